//go:build go1.27 && goexperiment.simd

package vec

import (
	"math/bits"
	"simd"
)

// Each of these passes is one function, because under WASM a call costs as much as a short row.
// All score several rows at once, and a bit count finds the next mistake with no branch to mispredict.

// passNarrowVectors is Pass for up to widestNarrow features. It stops a few rows short of the end.
func passNarrowVectors(p *Perceptron, rows []float64, y []int8, i int, updated []int32) (next, count int) {
	// The weights are padded with zeros, so the last vectors of a row may reach into the next rows.
	// Four sums follow them in memory, where their lanes can be added up.
	var room [widestNarrow + 5*cacheLine]float64
	w := aligned(room[:])[:widestNarrow+4*cacheLine]
	t := at[[4]doubles](w, widestNarrow)
	var v doubles
	n, dim := v.Len(), copy(w, p.W)
	stride := max(n, 4)
	width := (dim + stride - 1) / stride * stride
	last := len(y) - 5 - stride/dim
	inRow := at[[2]simd.Int64s](rowEnds[:], 8-(dim-width+stride)) // masks the last stride of a row
	b, right, due := p.B, p.Right, p.Due
	for i <= last && count < len(updated) {
		var s0, s1, s2, s3 doubles
		x := rows[i*dim:]
		for j := 0; j < width; j += stride {
			a, x0, x1, x2, x3 := at[[2]doubles](w, j), at[[2]doubles](x, j), at[[2]doubles](x, dim+j), at[[2]doubles](x, 2*dim+j), at[[2]doubles](x, 3*dim+j)
			s0, s1, s2, s3 = x0[0].MulAdd(a[0], s0), x1[0].MulAdd(a[0], s1), x2[0].MulAdd(a[0], s2), x3[0].MulAdd(a[0], s3)
			if n < stride {
				s0, s1, s2, s3 = x0[1].MulAdd(a[1], s0), x1[1].MulAdd(a[1], s1), x2[1].MulAdd(a[1], s2), x3[1].MulAdd(a[1], s3)
			}
		}
		t[0], t[1], t[2], t[3] = s0, s1, s2, s3
		leaveVectors()
		s := at[[4]int8](y, i)
		y0, y1, y2, y3 := float64(s[0])*(total(&t[0])+b), float64(s[1])*(total(&t[1])+b), float64(s[2])*(total(&t[2])+b), float64(s[3])*(total(&t[3])+b)
		passed := Count(y0 > right) | Count(y1 > right)<<1 | (Count(y2 > right)<<2 | Count(y3 > right)<<3)
		if passed == 0xf {
			i += 4
			continue
		}
		k := bits.TrailingZeros64(^uint64(passed)) & 3
		i += k
		if (Count(y0 < due)|Count(y1 < due)<<1|Count(y2 < due)<<2|Count(y3 < due)<<3)>>k&1 == 0 {
			break
		}
		sign := float64(s[k])
		b += sign * p.EtaBias
		step, j := simd.BroadcastFloat64s(sign*p.Eta), 0
		for ; j+stride < width; j += stride {
			a, row := at[[2]doubles](w, j), at[[2]doubles](x, k*dim+j)
			a[0] = row[0].MulAdd(step, a[0])
			if n < stride {
				a[1] = row[1].MulAdd(step, a[1])
			}
		}
		a, row := at[[2]doubles](w, j), at[[2]doubles](x, k*dim+j)
		a[0] = row[0].ToBits().And(inRow[0].ToBits()).BitsToFloat64().MulAdd(step, a[0])
		if n < stride {
			a[1] = row[1].ToBits().And(inRow[1].ToBits()).BitsToFloat64().MulAdd(step, a[1])
		}
		leaveVectors()
		updated[count] = int32(i)
		i, count = i+1, count+1
	}
	p.B = b
	copy(p.W, w)
	return i, count
}

// rowEnds is eight lanes that are on, and then lanes that are off. A load from the middle masks the end of a row.
var rowEnds = [24]int64{-1, -1, -1, -1, -1, -1, -1, -1}

// passDualVectors is Dual.Pass.
func passDualVectors(d *Dual, i, to int, updated []int32) (next, count int) {
	const group = 16 // rows
	bias, right, due := simd.BroadcastFloat64s(d.B), simd.BroadcastFloat64s(d.Right), simd.BroadcastFloat64s(d.Due)
	eta, etaBias := simd.BroadcastFloat64s(d.Eta), simd.BroadcastFloat64s(d.EtaBias)
	n, bit, known := bias.Len(), at[[8]simd.Uint64s](laneBits[:], 0), d.Gram.rows
	sums, y := d.Sums[:padded(len(known))], d.Y[:padded(len(known))]
	for to = min(to, len(known)); i < to && count < len(updated); {
		first := i &^ (group - 1)
		s, signs := at[[8]doubles](sums, first), at[[8]doubles](y, first)
		passed := bit[0].Masked(s[0].Add(bias).Mul(signs[0]).Greater(right)).Or(bit[1].Masked(s[1].Add(bias).Mul(signs[1]).Greater(right)))
		if 2*n < group {
			passed = passed.Or(bit[2].Masked(s[2].Add(bias).Mul(signs[2]).Greater(right)).Or(bit[3].Masked(s[3].Add(bias).Mul(signs[3]).Greater(right))))
		}
		if 4*n < group {
			passed = passed.Or(bit[4].Masked(s[4].Add(bias).Mul(signs[4]).Greater(right)).Or(bit[5].Masked(s[5].Add(bias).Mul(signs[5]).Greater(right))).
				Or(bit[6].Masked(s[6].Add(bias).Mul(signs[6]).Greater(right)).Or(bit[7].Masked(s[7].Add(bias).Mul(signs[7]).Greater(right)))))
		}
		left := (union(passed) ^ (1<<group - 1)) >> (i & (group - 1))
		if left == 0 {
			i = first + group
			continue
		}
		i += bits.TrailingZeros64(left)
		if i >= to {
			break
		}
		row, sign := known[i].Load(), simd.BroadcastFloat64s(*at[float64](y, i))
		if row == nil || none(simd.BroadcastFloat64s(*at[float64](sums, i)).Add(bias).Mul(sign).Less(due)) {
			break
		}
		step, j := sign.Mul(eta), 0
		for ; j+8*n <= len(known); j += 8 * n {
			a, g := at[[8]doubles](sums, j), at[[8]doubles](row.entries, j)
			a[0] = g[0].MulAdd(step, a[0])
			a[1] = g[1].MulAdd(step, a[1])
			a[2] = g[2].MulAdd(step, a[2])
			a[3] = g[3].MulAdd(step, a[3])
			a[4] = g[4].MulAdd(step, a[4])
			a[5] = g[5].MulAdd(step, a[5])
			a[6] = g[6].MulAdd(step, a[6])
			a[7] = g[7].MulAdd(step, a[7])
		}
		for ; j < len(known); j += n { // a Gram row is padded too
			a := at[doubles](sums, j)
			*a = at[doubles](row.entries, j).MulAdd(step, *a)
		}
		bias = sign.MulAdd(etaBias, bias)
		updated[count] = int32(i)
		i, count = i+1, count+1
	}
	last := bias
	leaveVectors()
	d.B = firstLane(&last)
	return min(i, to), count
}
