package fast

import (
	"math"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// sums scores rows through the dual form's sums, where a score is a look-up.
type sums struct {
	*Path
	dual vec.Dual

	// What the sums have yet to take in: first the α that they started from, then later updates.
	terms     []Term
	termError float64
	rows      []int32
}

// Term is αᵢ·yᵢ of one row.
type Term struct {
	Row    int
	AlphaY float64
}

// ThroughGram returns the path of a dual form with the given terms, b and initial weights,
// which may be nil. slack bounds the error of adding those up.
func ThroughGram(t Task, gram *vec.Gram, r *exact.Rounding, terms []Term, b float64, start []float64, slack float64) *Path {
	p := &Path{Task: t}
	s := &sums{Path: p, dual: vec.NewDual(gram, t.Y), terms: terms, termError: slack}
	d := &s.dual
	d.B, d.Eta, d.EtaBias = b, t.Eta, t.Eta*t.Bias
	if start != nil {
		t.X.Scores(start[:t.X.Dim], 0, 0, d.Sums[:t.X.N])
	}
	p.scorer, p.bound = s, exact.NewBound(r, func() float64 { return vec.MaxAbs(d.Sums) + math.Abs(d.B) })
	p.countRows(2)
	return p
}

func (s *sums) score(row int) float64 { return s.dual.Sums[row] + s.dual.B }

func (s *sums) scores(first int, out []float64) {
	for k, sum := range s.dual.Sums[first:][:len(out)] {
		out[k] = sum + s.dual.B
	}
}

func (s *sums) skip(from, to int, level float64) int {
	var none [1]int32
	s.dual.Right, s.dual.Due = level, math.Inf(-1)
	from, _ = s.dual.Pass(from, to, none[:])
	return from
}

func (s *sums) update(row int, meter *work.Meter) {
	s.add(row, s.Eta*s.dual.Y[row], meter)
	s.dual.B += s.dual.EtaBias * s.dual.Y[row]
}

func (s *sums) add(row int, times float64, meter *work.Meter) {
	s.dual.Add(row, times, meter)
	meter.Spend(callWork + s.X.N)
}

func (s *sums) pass(row, to int, updated []int32, meter *work.Meter) (next, count int, ok bool) {
	if s.Stay || s.Sequence.Rows != nil {
		return 0, 0, false
	}
	s.dual.Right, s.dual.Due = s.Margin+s.Slack(), s.Margin-s.Slack()
	for count < len(updated) && meter.Left() > 0 {
		var made int
		most := min(len(updated), count+1+meter.Left()/s.X.N)
		row, made = s.dual.Pass(row, to, updated[count:most])
		count += made
		meter.Spend(made * (callWork + s.X.N) / 2)
		if count == most {
			continue
		}
		if row == to || !s.clearlyDue(row) {
			break
		}
		s.update(row, meter)
		updated[count] = int32(row)
		row, count = row+1, count+1
	}
	return row, count, true
}

func (s *sums) follow(row int) { s.rows = append(s.rows, int32(row)) }

func (s *sums) catchUp(meter *work.Meter) bool {
	for ; len(s.terms) > 0; s.terms = s.terms[1:] {
		if !meter.More() {
			return false
		}
		s.add(s.terms[0].Row, s.terms[0].AlphaY, meter)
	}
	if s.bound.Renewals == 0 {
		s.bound.Reset(s.termError)
	}
	for ; len(s.rows) > 0; s.rows = s.rows[1:] {
		if !meter.More() {
			return false
		}
		s.update(int(s.rows[0]), meter)
		s.bound.Count(1)
	}
	return true
}
