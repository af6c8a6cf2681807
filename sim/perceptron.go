package sim

import (
	"cmp"
	"slices"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/history"
	"perceptronlab/sim/work"
)

// stepWork is what one turn of the training loop counts on a work.Meter, beyond its row.
const stepWork = 120

// perceptron is the learner of one part of a run. train.go has its algorithm; this file
// has its state and its bookkeeping.
type perceptron struct {
	*task
	history.Position // the exact weights, and the number of updates

	vectors []*vector      // one, or under a joint rule one for each class
	forms   []form         // of each vector; nil until it trains
	inDual  bool           // the forms are dual ones
	due     []exact.Change // the next update, once it is found
	end     Progress       // once the run has stopped
	err     error
	meter   *work.Meter // of the current call

	order
	pocket
	voters []exact.Change  // every update, under Voted; a cursor leaves that to the front
	scores []fast.Estimate // of each class, for the row under test

	plainTests int          // how many more rows are tested before the job counts as large
	paths      []*fast.Path // of each vector, in a large job
	bulk       bulk

	recording *recording  // nil for a Trainer
	records   bool        // its updates go into the recording's log
	rewound   bool        // it has moved along that log, which leaves its order, forms and pocket behind
	second    *perceptron // then stands at the step whose weights are in the pocket
}

// newPerceptron returns a part at step 0. shown says that its steps will be looked at.
func newPerceptron(t *task, part int, shown bool) *perceptron {
	p := &perceptron{task: t, plainTests: t.classroomTests(shown)}
	p.Sequence, p.random = &t.sequence, *NewRandom(t.Seed, pickStream|uint64(part)<<32)
	for index := part; index < part+len(t.starts)/t.parts(); index++ {
		v := &vector{task: t, index: index, start: t.starts[index]}
		v.exact = exact.NewVector(t.x, v.start, t.eta, t.LearnsBias(), t.Keep == Average)
		p.vectors, p.Vectors = append(p.vectors, v), append(p.Vectors, v.exact)
	}
	return p
}

// Step returns the number of updates made.
func (p *perceptron) Step() int { return p.Updates }

// Size returns about how many bytes a Snapshot takes.
func (p *perceptron) Size() int {
	perRow := 4
	if p.Keep == Average {
		perRow += 8
	}
	return len(p.vectors) * (512 + perRow*p.x.N)
}

// Snapshot copies the exact state and the place in the order. The rest follows from those.
func (p *perceptron) Snapshot() history.Learner {
	twin := &perceptron{task: p.task, Position: p.Position, end: p.end, err: p.err, order: p.order, pocket: p.pocket, plainTests: p.plainTests, recording: p.recording}
	twin.Vectors, twin.survey, twin.pocketSteps = nil, survey{}, slices.Clip(p.pocketSteps)
	for _, v := range p.vectors {
		own := &vector{task: p.task, index: v.index, start: v.start, exact: v.exact.Clone()}
		twin.vectors, twin.Vectors = append(twin.vectors, own), append(twin.Vectors, own.exact)
	}
	return twin
}

func (p *perceptron) ended() bool { return p.end.Stop != Running || p.err != nil }

// goesOn reports whether training can go on now, and readies the forms for it.
func (p *perceptron) goesOn(meter *work.Meter) bool {
	if p.ended() || !meter.More() {
		return false
	}
	if p.meter != meter {
		p.meter = meter
		for _, v := range p.vectors {
			v.meter = meter
		}
	}
	if inDual := p.dualForm || p.bulk.borrowsGram; p.forms == nil || p.inDual != inDual {
		return p.makeForms(inDual)
	}
	return true
}

func (p *perceptron) makeForms(inDual bool) bool {
	if !inDual && !p.sumUp(p.meter) {
		return false
	}
	p.forms, p.paths, p.inDual, p.bulk.dualBehind = make([]form, len(p.vectors)), nil, inDual, false
	for k, v := range p.vectors {
		v.labels = p.labelsOf[v.index]()
		if inDual {
			p.forms[k] = newDual(v)
		} else {
			p.forms[k] = newPrimal(v)
		}
	}
	return true
}

// sumUp works on the exact sums that the weights are read from, and reports whether they are done.
func (p *perceptron) sumUp(meter *work.Meter) bool {
	return p.Kernel.Implicit() || exact.CatchUpAll(p.Vectors, meter)
}

func (p *perceptron) countTest() {
	p.plainTests--
	p.meter.Spend(stepWork + len(p.forms)*p.x.RowWork())
}

// change returns the change that updates one of the vectors by row i.
func (p *perceptron) change(vector, i int) exact.Change {
	return exact.NewChange(vector, i, p.vectors[vector].labels[i])
}

// countUpdate enters the update that the forms have just made.
func (p *perceptron) countUpdate() {
	for k := 0; p.paths != nil && k < len(p.due); k++ {
		p.paths[p.due[k].Vector()].Follow(p.due[k].Row())
	}
	p.meter.Spend(stepWork + len(p.due)*(stepWork/4+p.x.RowWork()))
	p.enter(p.due, 1)
	p.due = p.due[:0]
	p.afterUpdate()
}

// enter adds updates to the exact weights and to the log.
func (p *perceptron) enter(changes []exact.Change, updates int) {
	if p.epoch > p.Epoch {
		changes[0] |= exact.OpensEpoch
	}
	p.Apply(changes, updates)
	if p.Keep == Voted && (p.records || p.recording == nil) {
		p.voters = append(p.voters, changes...)
		if len(p.voters) > MaxVoters {
			p.err = fail(TooManyVoters, MaxVoters)
		}
	}
	if p.records {
		p.recording.log.Append(changes, updates)
	}
}

func (p *perceptron) progress() Progress {
	if p.end.Stop != Running {
		return p.end
	}
	return Progress{Updates: p.Updates, Epochs: p.Epoch, Visits: p.Visits()}
}

// vector is what both forms know of one weight vector.
type vector struct {
	*task
	index   int
	labels  []int8    // y of each row: +1 in the vector's own class, and −1 outside it
	start   []float64 // w₀ and then b₀; nil for zeros
	exact   *exact.Vector
	meter   *work.Meter
	rounded *Weights // at some revision of exact
}

func (v *vector) y(i int) float64 { return float64(v.labels[i]) }

// mistakenExactly settles a close call in the given form. The tie rule decides a score of exactly 0.
func (v *vector) mistakenExactly(f form, i int, margin float64) bool {
	sign := 0 // of y·s − margin
	if v.exact.IsZero() {
		sign = cmp.Compare(0, margin)
	} else if !v.grid.OnlyTies(f.slack()) {
		sign = f.exactScore(i).Mul(exact.Int(int64(v.labels[i]))).Sub(exact.Of(margin)).Sign()
	}
	return sign < 0 || sign == 0 && (margin > 0 || v.Ties.mistaken(v.labels[i] > 0))
}

// initialScore returns w₀·xᵢ.
func (v *vector) initialScore(i int) float64 {
	if v.start == nil {
		return 0
	}
	return v.x.Row(i).Dot(v.start)
}

// exactInitialScore returns w₀·xᵢ + b₀.
func (v *vector) exactInitialScore(i int) exact.Decimal {
	if v.start == nil {
		return exact.Decimal{}
	}
	return exact.Score(func(j int) exact.Decimal { return exact.Of(v.start[j]) }, v.x.Dim, v.x.Row(i))
}
