//go:build go1.27 && goexperiment.simd

package vec

import (
	"simd"
	"unsafe"
)

// chunk returns how many float32 values fill four vectors.
func chunk() int { return simd.VectorBitSize() / 8 }

func tileDotsVectors(w, tile []float32) (d0, d1, d2, d3 float64) {
	var s0, s1, s2, s3 singles
	tile = tile[:tileSize*len(w)]
	for j := 0; j+4*s0.Len() <= len(w); j += 4 * s0.Len() {
		a, x := at[[4]singles](w, j), at[[16]singles](tile, tileSize*j)
		a0, a1, a2, a3 := a[0], a[1], a[2], a[3]
		s0 = x[3].MulAdd(a3, x[2].MulAdd(a2, x[1].MulAdd(a1, x[0].Mul(a0)))).Add(s0)
		s1 = x[7].MulAdd(a3, x[6].MulAdd(a2, x[5].MulAdd(a1, x[4].Mul(a0)))).Add(s1)
		s2 = x[11].MulAdd(a3, x[10].MulAdd(a2, x[9].MulAdd(a1, x[8].Mul(a0)))).Add(s2)
		s3 = x[15].MulAdd(a3, x[14].MulAdd(a2, x[13].MulAdd(a1, x[12].Mul(a0)))).Add(s3)
	}
	t0, t1, t2, t3 := s0, s1, s2, s3
	leaveVectors()
	return singleTotal(&t0), singleTotal(&t1), singleTotal(&t2), singleTotal(&t3)
}

func singleTotal(v *singles) float64 {
	a := (*[16]float32)(unsafe.Pointer(v))
	sum := a[0] + a[1] + (a[2] + a[3])
	if v.Len() > 4 {
		sum += a[4] + a[5] + (a[6] + a[7])
	}
	if v.Len() > 8 {
		sum += a[8] + a[9] + (a[10] + a[11]) + (a[12] + a[13] + (a[14] + a[15]))
	}
	return float64(sum)
}

func addTileRowVectors(w []float32, step float32, tile []float32, row int) {
	c := simd.BroadcastFloat32s(step)
	chunk := 4 * c.Len()
	tile = tile[row*chunk:][:tileSize*len(w)-(tileSize-1)*chunk]
	for j := 0; j+chunk <= len(w); j += chunk {
		a, x := at[[4]singles](w, j), at[[4]singles](tile, tileSize*j)
		a[0] = x[0].MulAdd(c, a[0])
		a[1] = x[1].MulAdd(c, a[1])
		a[2] = x[2].MulAdd(c, a[2])
		a[3] = x[3].MulAdd(c, a[3])
	}
	leaveVectors()
}

// skipPairsVectors returns how many rows, in whole groups, have y·(w·x + b) above the level.
// If it stops at a group, it writes a byte for each of those rows, which is 0xff for any that is not above.
func skipPairsVectors(w1, w2, b, level float32, pairs []float32, y []int8, stops *[longestChunk]uint8) (i int) {
	u, v, bias, least := simd.BroadcastFloat32s(w1), simd.BroadcastFloat32s(w2), simd.BroadcastFloat32s(b), simd.BroadcastFloat32s(level)
	sign := simd.BroadcastUint32s(1 << 31)
	pairs = pairs[:2*len(y)]
	for group := 4 * u.Len(); i+group <= len(y); i += group {
		x, labels := at[[8]singles](pairs, 2*i), *at[simd.Uint32s](y, i)
		// A label of −1 has its top bit set, which turns the sign of its row's score.
		s0 := x[0].MulAdd(u, x[4].MulAdd(v, bias)).ToBits().Xor(labels.ShiftAllLeft(24).And(sign)).BitsToFloat32()
		s1 := x[1].MulAdd(u, x[5].MulAdd(v, bias)).ToBits().Xor(labels.ShiftAllLeft(16).And(sign)).BitsToFloat32()
		s2 := x[2].MulAdd(u, x[6].MulAdd(v, bias)).ToBits().Xor(labels.ShiftAllLeft(8).And(sign)).BitsToFloat32()
		s3 := x[3].MulAdd(u, x[7].MulAdd(v, bias)).ToBits().Xor(labels.And(sign)).BitsToFloat32()
		stopped := s0.LessEqual(least).Or(s1.LessEqual(least)).Or(s2.LessEqual(least).Or(s3.LessEqual(least)))
		if union(stopped.ToInt32s().ToBits().ReshapeToUint64s()) != 0 {
			const first = 0xff
			*at[simd.Uint32s](stops[:], 0) = simd.BroadcastUint32s(first).Masked(s0.LessEqual(least)).Or(simd.BroadcastUint32s(first << 8).Masked(s1.LessEqual(least))).
				Or(simd.BroadcastUint32s(first << 16).Masked(s2.LessEqual(least)).Or(simd.BroadcastUint32s(first << 24).Masked(s3.LessEqual(least))))
			break
		}
	}
	leaveVectors()
	return i
}
