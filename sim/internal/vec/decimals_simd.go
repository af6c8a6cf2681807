//go:build go1.27 && goexperiment.simd

package vec

import (
	"math/bits"
	"simd"
)

func wholesVectors(wholes, x []float64, scale float64) (j int) {
	by, shift := simd.BroadcastFloat64s(scale), simd.BroadcastFloat64s(shifter)
	wholes = wholes[:len(x)]
	for n := by.Len(); j+4*n <= len(x); j += 4 * n {
		a, out := at[[4]doubles](x, j), at[[4]doubles](wholes, j)
		w0, w1, w2, w3 := rounded(a[0].Mul(by), shift), rounded(a[1].Mul(by), shift), rounded(a[2].Mul(by), shift), rounded(a[3].Mul(by), shift)
		if !none(w0.Div(by).NotEqual(a[0]).Or(w1.Div(by).NotEqual(a[1])).Or(w2.Div(by).NotEqual(a[2])).Or(w3.Div(by).NotEqual(a[3]))) {
			break
		}
		out[0], out[1], out[2], out[3] = w0, w1, w2, w3
	}
	leaveVectors()
	return j
}

// decimalsVectors leaves out the values after the last whole vector.
//
// Dekker's product gives what x·scale has beyond a whole number, to within 2⁻⁵⁴. That is then written in the
// power of ten that makes the gap between floats 1 to 10 units wide, with an error below 2⁻¹³. As in
// exact.Shortest, the decimal is the multiple of ten within half a gap, or else the nearest whole number.
// A choice is sure if it is 2⁻¹¹ clear of changing, and x is no power of two, whose two gaps differ.
func decimalsVectors(wholes, fine, x []float64, scale float64, unsure []int32) (j int, _ []int32) {
	const splitter, clearBy, exponentBits = 1<<27 + 1, 0x1p-11, 0x7ff << 52
	high := float64(scale*splitter) - (float64(scale*splitter) - scale)
	low, gapScale := scale-high, scale*0x1p-52
	of := func(x float64) doubles { return simd.BroadcastFloat64s(x) }
	by, byHigh, byLow, gapBy := of(scale), of(high), of(low), of(gapScale)
	shift, split, zero, half, one, ten, tenth := of(shifter), of(splitter), of(0), of(0.5), of(1), of(10), of(0.1)
	e2, e5, e8, e9, fineUnits := of(1e2), of(1e5), of(1e8), of(1e9), of(1e12)
	near, tie, exponent := of(clearBy), of(0.5-clearBy), simd.BroadcastUint64s(exponentBits)

	wholes, fine = wholes[:len(x)], fine[:len(x)]
	for n := by.Len(); j+n <= len(x); j += n {
		v := *at[doubles](x, j)
		product, spread := v.Mul(by), v.Mul(split)
		vHigh := spread.Sub(spread.Sub(v))
		vLow, whole := v.Sub(vHigh), rounded(product, shift)
		lost := vHigh.Mul(byHigh).Sub(product).Add(vHigh.Mul(byLow)).Add(vLow.Mul(byHigh)).Add(vLow.Mul(byLow))

		// The power is one of 10⁵ to 10¹², and is found by halving that range.
		binade := v.ToBits().And(exponent).BitsToFloat64()
		gap := binade.Mul(gapBy)
		power := e9.IfElse(gap.Mul(e8).Less(one), e5)
		power = power.Mul(e2).IfElse(gap.Mul(power).Less(tenth), power)
		power = power.Mul(ten).IfElse(gap.Mul(power).Less(one), power)
		gap = gap.Mul(power)

		rest := product.Sub(whole).Add(lost).Mul(power)
		nearest, tens := rounded(rest, shift), rounded(rest.Mul(tenth), shift).Mul(ten)
		beyond := rest.Sub(tens).Abs().Sub(gap.Mul(half))
		digits := tens.IfElse(beyond.Less(zero), nearest)
		doubt := beyond.Abs().Less(near).Or(rest.Sub(nearest).Abs().Greater(tie)).Or(gap.Less(one)).Or(binade.Equal(v.Abs())).And(v.NotEqual(zero))

		*at[doubles](wholes, j), *at[doubles](fine, j) = whole, digits.Mul(fineUnits.Div(power))
		for left := union(at[simd.Uint64s](laneBits[:], 0).Masked(doubt)); left != 0; left &= left - 1 {
			k := j + bits.TrailingZeros64(left)
			wholes[k], fine[k], unsure = 0, 0, append(unsure, int32(k))
		}
	}
	leaveVectors()
	return j, unsure
}
