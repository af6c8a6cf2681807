package fast

import (
	"math"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// weights scores rows through w.
type weights struct {
	*Path
	w        []float64
	loop     vec.Perceptron
	gathered gathered
}

// ThroughWeights returns the path of a primal form. It works on that form's own w, b and bound.
func ThroughWeights(t Task, w []float64, b *float64, bound *exact.Bound) *Path {
	p := &Path{Task: t, bound: bound, b: b, screened: t.Screen.Weights(w, t.Eta)}
	loop := vec.Perceptron{W: w, Eta: t.Eta, EtaBias: t.Eta * t.Bias, Largest: t.X.Largest, Screen: t.Screen, Screened: p.screened}
	p.scorer = &weights{Path: p, w: w, loop: loop}
	p.countRows(t.X.RowWork())
	return p
}

func (s *weights) score(row int) float64 { return s.X.Row(row).Dot(s.w) + *s.b }

func (s *weights) scores(first int, out []float64) { s.X.Scores(s.w, *s.b, first, out) }

func (s *weights) follow(row int) {
	if s.screened != nil {
		s.screened.Follow(row, float64(s.Y[row]))
	}
}

func (s *weights) catchUp(*work.Meter) bool { return true }

func (s *weights) update(row int, meter *work.Meter) {
	step := s.Eta * float64(s.Y[row])
	s.X.Row(row).AddTo(s.w, step)
	*s.b += step * s.Bias
	s.follow(row)
	meter.Spend(s.rowWork)
}

func (s *weights) skip(from, to int, level float64) int {
	if !s.X.Sparse() {
		var none [1]int32
		idle := vec.Perceptron{W: s.w, B: *s.b, Right: level, Due: math.Inf(-1), Screen: s.Screen, Screened: s.screened}
		from, _ = idle.Pass(s.X.Values, s.Y[:to], from, none[:])
	}
	for from < to && float64(s.Y[from])*s.score(from) > level {
		from++
	}
	return from
}

func (s *weights) pass(place, to int, updated []int32, meter *work.Meter) (next, count int, ok bool) {
	if s.Stay || s.X.Sparse() {
		return 0, 0, false
	}
	loop := &s.loop
	loop.B, loop.Right, loop.Due = *s.b, s.Margin+s.Slack(), s.Margin-s.Slack()
	for g := &s.gathered; place < to; {
		g.cover(place, &s.Task)
		end := min(to-g.first, len(g.y))
		stopped, made := loop.Pass(g.values, g.y[:end], place-g.first, updated[count:])
		if rows := s.Sequence.Rows; rows != nil {
			for k, index := range updated[count:][:made] {
				updated[count+k] = rows[g.first+int(index)]
			}
		}
		place, count = g.first+stopped, count+made
		if stopped < end {
			break
		}
	}
	*s.b = loop.B
	meter.Spend(count * (callWork/4 + s.rowWork/2))
	return place, count, true
}

// gathered is the dense rows of consecutive places, next to each other in memory.
type gathered struct {
	first  int
	values []float64
	y      []int8
}

// cover makes it include the given place. Shuffled rows are copied a block at a
// time, so that the waits for memory overlap.
func (g *gathered) cover(place int, t *Task) {
	const blockValues = 2048
	if t.Sequence.Rows == nil {
		g.values, g.y = t.X.Values, t.Y
	}
	if place >= g.first && place < g.first+len(g.y) {
		return
	}
	dim, all := t.X.Dim, t.X.Values
	block := min(1+blockValues/dim, t.X.N)
	if g.y == nil {
		g.values, g.y = make([]float64, block*dim), make([]int8, block)
	}
	rows := t.Sequence.Rows[place:min(place+block, t.X.N)]
	values, y := g.values[:len(rows)*dim], g.y[:len(rows)]
	for k, row := range rows {
		y[k] = t.Y[row]
	}
	for k, row := range rows {
		// A call to copy would keep the loads of short rows from overlapping.
		if from := int(row) * dim; dim == 2 {
			values[2*k], values[2*k+1] = all[from], all[from+1]
		} else {
			copy(values[k*dim:], all[from:from+dim])
		}
	}
	*g = gathered{place, values, y}
}

// RoundToGrid restores the exact weights of a run in the plane without summing its rows,
// which takes long on a million: on short decimals, a weight that has drifted less than half
// a step of the grid can be rounded back. It reports whether it could.
func (p *Path) RoundToGrid(grid *exact.Grid, r *exact.Rounding) bool {
	s, ok := p.scorer.(*weights)
	if !ok || !p.X.Plane() || p.bound.Renewals == 1 {
		return false
	}
	// The drift is that of a score, so RowNorm times that of a weight.
	scale, largest := grid.WeightScale(), max(vec.MaxAbs(s.w), math.Abs(*s.b))
	if !(scale > 0 && 4*p.bound.Drift*scale < r.RowNorm && largest*scale < 1<<48) {
		return false
	}
	for _, weight := range []*float64{&s.w[0], &s.w[1], s.b} {
		*weight = math.Round(*weight*scale) / scale
	}
	p.bound.Reset(r.OfScore(largest + 1/scale))
	return true
}
