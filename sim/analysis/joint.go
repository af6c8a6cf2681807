package analysis

import "perceptronlab/sim"

const (
	allClasses = -1
	// maxJointWeights bounds the memory of a joint problem.
	maxJointWeights = 1 << 22
)

// CheckJoint decides whether there is a vector for each class such that every row's own
// class scores strictly highest. That is what the argmax and rivals rules look for, and it
// can hold where no class is separable from the rest. The limit is as in CheckWithin.
//
// By Kesler's construction it is a problem of one long vector: row x of class a, with
// each rival class c, gives the point z that has x̂ in a's place and −x̂ in c's. So the
// verdict's W holds w and then b of each class in turn, its B is 0, and each weight of
// a witness has its rival in Rivals. The bounds on updates hold for the argmax rule.
func CheckJoint(p *sim.Points, bias bool, limit int64, pace sim.Pace) (*Verdict, error) {
	v, err := CheckWithin(p, allClasses, bias, limit, pace)
	if err != nil {
		return nil, err
	}
	v.Joint = true
	for k, weight := range v.Witness {
		row, rival := rivalry(p, weight.Row)
		v.Witness[k].Row, v.Rivals = row, append(v.Rivals, rival)
	}
	return v, nil
}

// rivalry returns the row and the rival class of a joint problem's point i.
func rivalry(p *sim.Points, i int) (row, rival int) {
	row, rival = i/(p.Classes()-1), i%(p.Classes()-1)
	if rival >= p.Label(row) {
		rival++
	}
	return row, rival
}

// jointParts returns the row behind point i, and the w and b in v of its own class and of the rival.
// The search works on those, which is several times quicker than writing the point out.
func (p *problem) jointParts(i int, v []float64) (x sim.Row, own, rival []float64) {
	row, class := rivalry(p.points, i)
	x, size := p.points.Row(row), p.points.Dim()+1
	p.spend(2 * (len(x.Values) + rowCost))
	return x, v[p.points.Label(row)*size:][:size], v[class*size:][:size]
}

// jointDot returns z·v for point i.
func (p *problem) jointDot(i int, v []float64) float64 {
	x, own, rival := p.jointParts(i, v)
	dot := x.Dot(own) - x.Dot(rival)
	if b := p.points.Dim(); p.withBias {
		dot += own[b] - rival[b]
	}
	return dot
}

// addJoint adds scale·z of point i to v.
func (p *problem) addJoint(v []float64, scale float64, i int) {
	x, own, rival := p.jointParts(i, v)
	x.AddTo(own, scale)
	x.AddTo(rival, -scale)
	if b := p.points.Dim(); p.withBias {
		own[b], rival[b] = own[b]+scale, rival[b]-scale
	}
}

// jointRow returns point i of Kesler's construction, valid until the next call.
func (p *problem) jointRow(i int) sim.Row {
	row, rival := rivalry(p.points, i)
	x, own, dim := p.points.Row(row), p.points.Label(row), p.points.Dim()
	p.spend(6*len(x.Values) + 2*rowCost)
	values, columns := p.rivalry.Values[:0], p.rivalry.Columns[:0]
	for _, class := range [2]int{min(own, rival), max(own, rival)} {
		sign, first := 1.0, class*(dim+1)
		if class == rival {
			sign = -1
		}
		for k, value := range x.Values {
			values, columns = append(values, sign*value), append(columns, int32(first+x.Column(k)))
		}
		if p.withBias {
			values, columns = append(values, sign), append(columns, int32(first+dim))
		}
	}
	p.rivalry = sim.Row{Values: values, Columns: columns}
	return p.rivalry
}
