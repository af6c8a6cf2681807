//go:build go1.27 && goexperiment.simd

package vec

import "simd"

// productVectors computes the columns from the first on, and returns how many. It does not fuse.
func productVectors(p *product) (j int) {
	var v doubles
	n, a, b, columns, aStep := v.Len(), p.a, p.b, p.columns, p.aStep
	last, end := (p.lines-1)*p.aLine+(p.depth-1)*aStep, p.depth*columns
	_, _, _, _ = a[last], b[end-1], p.c[p.lines*columns-1], p.start[(p.lines-1)*p.startLine+columns-1]
	for ; j+4*n <= columns; j += 4 * n {
		for i := range p.lines {
			s := at[[4]doubles](p.start, i*p.startLine+j)
			s0, s1, s2, s3 := s[0], s[1], s[2], s[3]
			for ak, bk := i*p.aLine, j; bk < end; ak, bk = ak+aStep, bk+columns {
				x, w := simd.BroadcastFloat64s(*at[float64](a, ak)), at[[4]doubles](b, bk)
				s0, s1, s2, s3 = s0.Add(x.Mul(w[0])), s1.Add(x.Mul(w[1])), s2.Add(x.Mul(w[2])), s3.Add(x.Mul(w[3]))
			}
			c := at[[4]doubles](p.c, i*columns+j)
			c[0], c[1], c[2], c[3] = s0, s1, s2, s3
		}
	}
	// Two lanes alone are no quicker than the scalar loops.
	for ; n > 2 && j+1 < columns; j += n {
		width := min(n, columns-j)
		for i := range p.lines {
			s, _ := simd.LoadFloat64sPart(p.start[i*p.startLine+j:][:width])
			for ak, bk := i*p.aLine, j; bk < end; ak, bk = ak+aStep, bk+columns {
				w, _ := simd.LoadFloat64sPart(b[bk:])
				s = s.Add(simd.BroadcastFloat64s(*at[float64](a, ak)).Mul(w))
			}
			s.StorePart(p.c[i*columns+j:][:width])
		}
	}
	leaveVectors()
	return j
}
