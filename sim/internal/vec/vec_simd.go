//go:build go1.27 && goexperiment.simd

package vec

import (
	"math"
	"simd"
	"slices"
)

func dotVectors(w, x []float64) float64 {
	var s0, s1 doubles
	n, j := s0.Len(), 0
	w = w[:len(x)]
	for ; j+8*n <= len(x); j += 8 * n {
		a, b := at[[8]doubles](w, j), at[[8]doubles](x, j)
		s0 = a[3].MulAdd(b[3], a[2].MulAdd(b[2], a[1].MulAdd(b[1], a[0].Mul(b[0])))).Add(s0)
		s1 = a[7].MulAdd(b[7], a[6].MulAdd(b[6], a[5].MulAdd(b[5], a[4].Mul(b[4])))).Add(s1)
	}
	for ; j+2*n <= len(x); j += 2 * n {
		a, b := at[[2]doubles](w, j), at[[2]doubles](x, j)
		s0, s1 = a[0].MulAdd(b[0], s0), a[1].MulAdd(b[1], s1)
	}
	for ; j < len(x); j += n {
		a, _ := simd.LoadFloat64sPart(w[j:])
		b, _ := simd.LoadFloat64sPart(x[j:])
		s0 = a.MulAdd(b, s0)
	}
	sum := s0.Add(s1)
	leaveVectors()
	return total(&sum)
}

func addScaledVectors(w []float64, scale float64, x []float64) {
	c := simd.BroadcastFloat64s(scale)
	n, j := c.Len(), 0
	w = w[:len(x)]
	for ; j+8*n <= len(x); j += 8 * n {
		a, b := at[[8]doubles](w, j), at[[8]doubles](x, j)
		a[0] = b[0].MulAdd(c, a[0])
		a[1] = b[1].MulAdd(c, a[1])
		a[2] = b[2].MulAdd(c, a[2])
		a[3] = b[3].MulAdd(c, a[3])
		a[4] = b[4].MulAdd(c, a[4])
		a[5] = b[5].MulAdd(c, a[5])
		a[6] = b[6].MulAdd(c, a[6])
		a[7] = b[7].MulAdd(c, a[7])
	}
	for ; j+2*n <= len(x); j += 2 * n {
		a, b := at[[2]doubles](w, j), at[[2]doubles](x, j)
		a[0] = b[0].MulAdd(c, a[0])
		a[1] = b[1].MulAdd(c, a[1])
	}
	for ; j < len(x); j += n {
		a, _ := simd.LoadFloat64sPart(w[j:])
		b, _ := simd.LoadFloat64sPart(x[j:])
		b.MulAdd(c, a).StorePart(w[j:])
	}
	leaveVectors()
}

// fourDotsVectors is Dot for four neighbouring rows, which share each load of w.
func fourDotsVectors(w, rows []float64) (d0, d1, d2, d3 float64) {
	var s0, s1, s2, s3 doubles
	n, dim, j := s0.Len(), len(w), 0
	rows = rows[:4*dim]
	for ; j+2*n <= dim; j += 2 * n {
		a, x0, x1, x2, x3 := at[[2]doubles](w, j), at[[2]doubles](rows, j), at[[2]doubles](rows, dim+j), at[[2]doubles](rows, 2*dim+j), at[[2]doubles](rows, 3*dim+j)
		s0 = x0[1].MulAdd(a[1], x0[0].Mul(a[0])).Add(s0)
		s1 = x1[1].MulAdd(a[1], x1[0].Mul(a[0])).Add(s1)
		s2 = x2[1].MulAdd(a[1], x2[0].Mul(a[0])).Add(s2)
		s3 = x3[1].MulAdd(a[1], x3[0].Mul(a[0])).Add(s3)
	}
	for ; j < dim; j += n {
		a, _ := simd.LoadFloat64sPart(w[j:])
		x0, _ := simd.LoadFloat64sPart(rows[j:dim])
		x1, _ := simd.LoadFloat64sPart(rows[dim+j : 2*dim])
		x2, _ := simd.LoadFloat64sPart(rows[2*dim+j : 3*dim])
		x3, _ := simd.LoadFloat64sPart(rows[3*dim+j:])
		s0, s1, s2, s3 = x0.MulAdd(a, s0), x1.MulAdd(a, s1), x2.MulAdd(a, s2), x3.MulAdd(a, s3)
	}
	t0, t1, t2, t3 := s0, s1, s2, s3
	leaveVectors()
	return total(&t0), total(&t1), total(&t2), total(&t3)
}

// maxAbsVectors leaves out the values after the last whole group. As whole numbers, the bits
// of a float's size have its order, with NaN on top.
func maxAbsVectors(x []float64) (largest float64, j int) {
	var m0, m1 simd.Int64s
	size := simd.BroadcastInt64s(math.MaxInt64)
	for n := size.Len(); j+8*n <= len(x); j += 8 * n {
		a := at[[8]simd.Int64s](x, j)
		m0 = greater(m0, greater(greater(a[0].And(size), a[1].And(size)), greater(a[2].And(size), a[3].And(size))))
		m1 = greater(m1, greater(greater(a[4].And(size), a[5].And(size)), greater(a[6].And(size), a[7].And(size))))
	}
	var lanes [8]int64
	greater(m0, m1).Store(lanes[:])
	leaveVectors()
	return math.Float64frombits(uint64(slices.Max(lanes[:]))), j
}

func greater(a, b simd.Int64s) simd.Int64s { return a.IfElse(a.Greater(b), b) }
