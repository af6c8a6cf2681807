package sim

import (
	"slices"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// This file is the seam between the plain perceptron and package fast, which only large jobs cross.

// classroomTests returns how many rows a run tests before it counts as large. A run of
// which only the result is wanted may be one of thousands of trials, so it gets less room.
func (t *task) classroomTests(shown bool) int {
	switch few := t.x.N <= fast.BlockRows; {
	case few && shown:
		return 1 << 20
	case few || t.x.N <= GramRows && (shown || t.joint()):
		return 1 << 15
	}
	return 0
}

func (p *perceptron) large() bool { return p.plainTests <= 0 }

// bulk is what a perceptron keeps for its fast paths.
type bulk struct {
	changes     []exact.Change
	dualBehind  bool // the dual form has missed updates that its path made
	borrowsGram bool // see shouldBorrowGram
}

// fastForward does what the fast path can, short of the update that leads to the given step.
// It reports whether the plain loop has to take the next turn.
func (p *perceptron) fastForward(step int) (plainTurn bool) {
	defer p.meter.Spend(stepWork) // last, so that the smallest budget still gets somewhere
	if p.place == 0 && p.shouldBorrowGram(step) {
		p.bulk.borrowsGram = true
		return false
	}
	if !p.readyPaths() {
		return false
	}
	switch scanning := p.scanning(); {
	case scanning && p.joint():
		return p.trainOrSkipJointly(step)
	case scanning:
		return p.trainOrSkip(step)
	case p.surveying() && !p.joint() && p.survey.next < p.x.N:
		p.surveyBlock()
		return false
	}
	return true
}

// shouldBorrowGram reports whether a Trainer's primal run should go on in the dual form. Where
// updates are rare and rows are few and wide, that is less work. A Run never does: its steps are shown.
func (p *perceptron) shouldBorrowGram(step int) bool {
	n, visits := int64(p.x.N), int64(p.epoch)*int64(p.x.N)
	return !p.inDual && p.recording == nil && step > p.Updates+1 && p.gram != nil && !p.x.Plane() &&
		visits > 4*n*n && visits*int64(p.x.Widest) > 2*int64(p.Updates)*n
}

// readyPaths reports whether the fast paths are up to date.
func (p *perceptron) readyPaths() bool {
	// Rounding errors pile up in w. When the exact weights are at hand, w starts again from them.
	const periodsPerRestart = 16
	for k, f := range p.forms {
		if old, ok := f.(*primal); ok && old.bound.Renewals > periodsPerRestart && old.exact.Summed() {
			p.forms[k], p.paths = newPrimal(old.vector), nil
			p.meter.Spend(p.x.Dim * exact.BigWork)
		}
	}
	if p.paths == nil {
		for k, v := range p.vectors {
			p.paths = append(p.paths, v.pathOf(p.forms[k]))
		}
	}
	for _, path := range p.paths {
		if !path.CatchUp(p.meter) {
			return false
		}
	}
	return true
}

func (v *vector) pathOf(f form) *fast.Path {
	t := fast.Task{X: v.x, Screen: v.screen, Y: v.labels, Sequence: &v.sequence, Stay: v.Order == Stay, Eta: v.Eta, Bias: v.bias, Margin: v.Margin}
	if p, ok := f.(*primal); ok {
		return fast.ThroughWeights(t, p.w, &p.b, p.bound)
	}
	d := f.(*dual)
	terms := make([]fast.Term, len(d.support))
	for k, j := range d.support {
		terms[k] = fast.Term{Row: j, AlphaY: d.alpha[j] * d.y(j)}
	}
	return fast.ThroughGram(t, v.gram, &v.rounding, terms, d.b, v.start, d.slack())
}

// bulkRoom returns how many updates the fast path may make now.
func (p *perceptron) bulkRoom(step int) int {
	if p.epoch == 0 || p.limit != Running || p.Keep == Pocket {
		return 0
	}
	return min(step, p.limits.Updates) - p.Updates - 1
}

// trainOrSkip makes clear updates in bulk where it may, and stops at the next row that is left to the plain loop.
func (p *perceptron) trainOrSkip(step int) (plainTurn bool) {
	path := p.paths[0]
	if most := p.bulkRoom(step); most > 0 {
		const mostAtOnce = 1024
		p.place, p.bulk.changes = path.Train(p.place, min(most, mostAtOnce), p.bulk.changes[:0], p.meter)
		made := len(p.bulk.changes)
		if made > 0 {
			p.enter(p.bulk.changes, made)
			p.bulk.dualBehind = p.inDual
		}
		if p.place == p.x.N || made == mostAtOnce || p.meter.Left() == 0 && made > 0 {
			return p.place == p.x.N
		}
	}
	var found, unclear bool
	p.place, found, unclear = path.Skip(p.place, p.meter)
	switch {
	case !found:
		return false
	case p.bulk.dualBehind:
		p.forms[0], p.bulk.dualBehind = newDual(p.vectors[0]), false
	case unclear && !p.inDual && !p.Vectors[0].Summed() && !p.grid.OnlyTies(path.Slack()):
		// The close call needs the exact weights, which on many rows can take several slices.
		if !path.RoundToGrid(p.grid, &p.rounding) {
			p.Vectors[0].CatchUp(p.meter)
		}
		return false
	}
	return true
}

// surveyBlock is surveyRow for many rows.
func (p *perceptron) surveyBlock() {
	judge := p.judge
	if v := p.vectors[0]; v.exact.IsZero() { // every score is 0, which takes no Gram row to see
		judge = func(i int) (due, wrong bool) {
			return v.mistakenExactly(p.forms[0], i, p.Margin), v.mistakenExactly(p.forms[0], i, 0)
		}
	}
	s, end := &p.survey, min(p.survey.next+fast.BlockRows, p.x.N)
	due, mistakes := p.paths[0].Survey(s.next, end, slices.Grow(s.due, p.x.N-len(s.due)), judge, p.meter)
	s.next, s.due, s.mistakes = end, due, s.mistakes+mistakes
}

// trainOrSkipJointly goes past the rows whose own class clearly scores highest. On a screen it also makes the updates.
func (p *perceptron) trainOrSkipJointly(step int) (plainTurn bool) {
	for ; p.place < p.x.N && p.meter.Left() > 0; p.place++ {
		i, beaten := p.sequence.RowAt(p.place), 0
		p.scoreClasses(i)
		own := p.scores[p.points.Label(i)]
		for _, other := range p.scores {
			beaten += vec.Count(own.Score-other.Score > 2*(own.Slack+other.Slack))
		}
		if beaten < len(p.scores)-1 {
			if !p.paths[0].Screened() || p.Order == Stay || p.bulkRoom(step) <= 0 {
				break
			}
			p.updateOnScreens(i)
		}
		p.meter.Spend(len(p.scores) * (stepWork/4 + p.x.RowWork()))
	}
	for _, path := range p.paths {
		path.Settle()
	}
	return true
}

func (p *perceptron) updateOnScreens(i int) {
	p.compareAllClasses(i)
	for _, change := range p.due {
		p.paths[change.Vector()].Update(i)
	}
	if len(p.due) > 0 {
		p.meter.Spend(len(p.due) * (stepWork + p.x.RowWork()))
		p.enter(p.due, 1)
		p.due = p.due[:0]
	}
}
