package vec

// product is the one loop behind a Table:
//
//	c[i·columns + j] = start[i·startLine + j] + Σₖ a[i·aLine + k·aStep]·b[k·columns + j]
//
// start may be c itself.
type product struct {
	c, start, a, b          []float64
	lines, columns, depth   int
	startLine, aLine, aStep int
}

func (p *product) compute() {
	if p.lines == 0 || p.depth == 0 {
		return
	}
	j := 0
	if vectorised && p.columns > 1 {
		j = productVectors(p)
	}
	for ; j+4 <= p.columns; j += 4 {
		p.fourColumns(j)
	}
	for ; j < p.columns; j++ {
		p.column(j)
	}
}

func (p *product) fourColumns(j int) {
	a, b, columns, aStep, end := p.a, p.b, p.columns, p.aStep, p.depth*p.columns
	for i := range p.lines {
		s := (*[4]float64)(p.start[i*p.startLine+j:])
		s0, s1, s2, s3 := s[0], s[1], s[2], s[3]
		for ak, bk := i*p.aLine, j; bk < end; ak, bk = ak+aStep, bk+columns {
			x, w := a[ak], (*[4]float64)(b[bk:bk+4])
			s0, s1, s2, s3 = s0+float64(x*w[0]), s1+float64(x*w[1]), s2+float64(x*w[2]), s3+float64(x*w[3])
		}
		c := (*[4]float64)(p.c[i*columns+j:])
		c[0], c[1], c[2], c[3] = s0, s1, s2, s3
	}
}

func (p *product) column(j int) {
	a, b, columns, aStep, end := p.a, p.b, p.columns, p.aStep, p.depth*p.columns
	for i := range p.lines {
		s := p.start[i*p.startLine+j]
		for ak, bk := i*p.aLine, j; bk < end; ak, bk = ak+aStep, bk+columns {
			s += float64(a[ak] * b[bk])
		}
		p.c[i*columns+j] = s
	}
}
