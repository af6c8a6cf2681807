package exercise

import "slices"

// The numbers that a statement, a hint or a worked answer is written with.

// After returns what the student has written down after some updates.
func (e *Exercise) After(step int) (w, alpha []float64, b float64) {
	s := e.states[step]
	return s.w.Floats(), s.alpha.Floats(), nearest(s.b)
}

// Y returns a row's label, as +1 or −1.
func (e *Exercise) Y(row int) float64 { return nearest(e.y(row)) }

// X returns a row's features.
func (e *Exercise) X(row int) []float64 {
	x := make([]float64, e.Points.Dim())
	e.Points.Row(row).AddTo(x, 1)
	return x
}

// GramRow returns a row's inner product with every row.
func (e *Exercise) GramRow(row int) []float64 {
	entries := make([]float64, e.Points.Len())
	for j := range entries {
		entries[j] = nearest(e.x(row).dot(e.x(j)))
	}
	return entries
}

// Visit is the test of one row.
type Visit struct {
	Row      int
	Score    float64
	Mistaken bool
}

// Test tests a row after some updates.
func (e *Exercise) Test(step, row int) Visit {
	score := e.score(e.states[step], row)
	return Visit{row, nearest(score), e.mistaken(row, score)}
}

// Search returns the tests that follow some updates: up to the next mistake, or of every row if there is none.
func (e *Exercise) Search(step int) (visits []Visit) {
	for _, row := range e.from(e.states[step].place) {
		visits = append(visits, e.Test(step, row))
		if visits[len(visits)-1].Mistaken {
			break
		}
	}
	return visits
}

// from returns one round of the rows, starting at a place in their order.
func (e *Exercise) from(place int) []int { return slices.Concat(e.order[place:], e.order[:place]) }
