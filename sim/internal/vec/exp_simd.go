//go:build go1.27 && goexperiment.simd

package vec

import (
	"math"
	"simd"
)

// expsVectors takes Exp's steps in Exp's order, on four vectors at once because each step waits for the last.
// It leaves out the values after the last whole group.
func expsVectors(values []float64, factor float64) (j int) {
	of := func(x float64) doubles { return simd.BroadcastFloat64s(x) }
	by, least, half, one, shift, biased := of(factor), of(leastExponent), of(0.5), of(1), of(shifter), of(shifter+1023)
	log2e, high, low := of(math.Log2E), of(ln2High), of(ln2Low)
	var r [4]doubles
	for n := by.Len(); j+4*n <= len(values); j += 4 * n {
		x := at[[4]doubles](values, j)
		for k := range r { // x becomes the power of two that is left when r is taken out
			v := x[k].Mul(by)
			inRange, above := v.GreaterEqual(least), half.Sub(v.Mul(log2e))
			halvings := rounded(above, shift)
			halvings = halvings.Sub(one.Masked(halvings.Greater(above)))
			r[k] = v.Add(halvings.Mul(high)).Add(halvings.Mul(low)).Masked(inRange)
			x[k] = biased.Sub(halvings).ToBits().ShiftAllLeft(52).BitsToFloat64().Masked(inRange)
		}
		first := of(expSeries[0])
		r0, r1, r2, r3, s0, s1, s2, s3 := r[0], r[1], r[2], r[3], first, first, first, first
		for k := 1; k < len(expSeries); k++ {
			term := of(expSeries[k])
			s0, s1, s2, s3 = s0.Mul(r0).Add(term), s1.Mul(r1).Add(term), s2.Mul(r2).Add(term), s3.Mul(r3).Add(term)
		}
		x[0], x[1], x[2], x[3] = s0.Mul(x[0]), s1.Mul(x[1]), s2.Mul(x[2]), s3.Mul(x[3])
	}
	leaveVectors()
	return j
}
