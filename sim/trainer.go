package sim

import (
	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/work"
)

// Trainer plays a run forwards and keeps no history.
type Trainer struct {
	State
}

// NewTrainer returns a run at step 0.
func NewTrainer(points *Points, settings Settings) (*Trainer, error) {
	t, err := newTask(points, settings)
	if err != nil {
		return nil, err
	}
	trainer := &Trainer{State: State{task: t}}
	if t.Descends() {
		trainer.parts = []learner{newDescent(t)}
		return trainer, nil
	}
	for part := range t.parts() {
		trainer.parts = append(trainer.parts, newPerceptron(t, part, false))
	}
	return trainer, nil
}

// Train plays a run to its end.
func Train(points *Points, settings Settings) (*State, error) {
	trainer, err := NewTrainer(points, settings)
	if err != nil {
		return nil, err
	}
	_, err = trainer.Advance(Unlimited)
	return &trainer.State, err
}

// Advance does about budget rows' work, and reports whether the run is over.
func (t *Trainer) Advance(budget int) (over bool, err error) {
	meter := t.task.budgetMeter(budget)
	if t.task.Descends() {
		return t.parts[0].Train(Unlimited, meter), nil
	}
	for part := range t.parts {
		p := t.perceptron(part)
		if over := p.finish(meter); p.err != nil || !over {
			return over, p.err
		}
	}
	return true, nil
}

// AdvanceParts is Advance for the parts from first up to end. They go over the rows
// side by side, so each row comes from memory once for all of them. Ranges that do not
// overlap may advance in different goroutines, and the result does not depend on that.
// On large data, the quickest way is to give each core one range.
func (t *Trainer) AdvanceParts(first, end, budget int) (over bool, err error) {
	if t.task.Descends() {
		return t.Advance(budget)
	}
	// So few rows stay in the processor's cache for the next part's turn.
	turnWork := 1<<17 + 8*t.task.x.RowWork()
	meter := t.task.budgetMeter(budget)
	for {
		last, leastVisits := -1, int64(0)
		for part := first; part < end; part++ {
			p := t.perceptron(part)
			if p.err != nil {
				return true, p.err
			}
			if visits := int64(p.epoch)*int64(p.x.N) + int64(p.place); !p.ended() && (last < 0 || visits < leastVisits) {
				last, leastVisits = part, visits
			}
		}
		switch {
		case last < 0:
			return t.sumUp(first, end, meter), nil
		case !meter.More():
			return false, nil
		case end-first == 1:
			t.perceptron(last).Train(Unlimited, meter)
		default:
			meter.Turn(turnWork, func(turn *work.Meter) { t.perceptron(last).Train(Unlimited, turn) })
		}
	}
}

// sumUp works on the exact sums of a range of parts together, and reports whether they are done.
func (t *Trainer) sumUp(first, end int, meter *work.Meter) bool {
	var vectors []*exact.Vector
	for part := first; part < end; part++ {
		vectors = append(vectors, t.perceptron(part).Vectors...)
	}
	return len(vectors) == 0 || t.task.Kernel.Implicit() || exact.CatchUpAll(vectors, meter)
}

// finish is Train to the end and then the exact sums, so that reading the model is quick.
func (p *perceptron) finish(meter *work.Meter) (over bool) {
	return p.Train(Unlimited, meter) && (p.err != nil || p.sumUp(meter))
}

// Step makes one more update, and reports false when the run is over instead.
func (t *Trainer) Step() (updated bool, err error) {
	if t.task.Descends() {
		return !t.parts[0].Train(t.parts[0].Step()+1, work.Paced(nil)), nil
	}
	for part := range t.parts {
		p := t.perceptron(part)
		if ended := p.Train(p.Updates+1, work.Paced(nil)); p.err != nil || !ended {
			return !ended, p.err
		}
	}
	return false, nil
}

// SetForm changes the form from this step on. The updates stay the same.
func (t *Trainer) SetForm(form Form) { t.task.setForm(form) }
