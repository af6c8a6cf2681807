package sim

import (
	"math"
	"sync"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// GramRows is the most rows for which a linear run in the dual form scores
// through the Gram matrix. Larger runs score through w, which takes the same
// updates in memory and time proportional to the rows.
const GramRows = 2048

// task is what the learners of a run share: the points, the settings and what follows from them.
type task struct {
	Settings
	points *Points
	layer  *Layer
	inputs *Points     // the same rows as x
	x      *vec.Matrix // what the weights multiply: the points, or the layer's outputs
	screen *vec.Screen // of x, for a large job that visits the rows in turn; may be nil
	gram   *vec.Gram   // nil for a linear run beyond GramRows

	bias     float64 // what an update adds to b, over η·y: 1, or 0 where b is not learned
	eta      exact.Decimal
	starts   [][]float64     // for each vector, w₀ and then b₀; nil for zeros
	labelsOf []func() []int8 // for each vector, y of each row
	sequence vec.Sequence
	limits   Limits
	dualForm bool // scores come from the Gram matrix

	startLoss *float64 // once StartLoss has found it. Only this and dualForm change

	rounding exact.Rounding
	grid     *exact.Grid
}

func newTask(points *Points, settings Settings) (*task, error) {
	if err := settings.Check(points); err != nil {
		return nil, err
	}
	settings.Eta = settings.Rate(points)
	t := &task{Settings: settings, points: points, eta: exact.Of(settings.Eta), limits: settings.Limits(points)}
	if t.LearnsBias() {
		t.bias = 1
	}
	inputs := points
	if t.Kernel.Kind == Rosenblatt {
		t.layer = newLayer(points, t.Kernel.Units, t.Seed)
		inputs = t.layer.mapRows(points, 0, points.Len())
	}
	t.inputs, t.x, t.sequence = inputs, &inputs.rows, settings.passOrder(points.Len())
	largestStart := 0.0
	for v := range points.vectors() {
		t.starts = append(t.starts, t.initialWeights(v))
		t.labelsOf = append(t.labelsOf, sync.OnceValue(func() []int8 { return points.signs(points.Positive(v)) }))
		largestStart = max(largestStart, vec.MaxAbs(t.starts[v]))
	}
	if t.Descends() {
		return t, nil
	}
	if t.Kernel.Implicit() {
		t.gram = vec.NewGram(t.x, t.Kernel.evalAll, GramRows*GramRows)
		t.rounding = exact.KernelRounding(t.x.N, t.Kernel.bound(points), t.Eta, t.Margin)
	} else {
		if t.x.N <= GramRows {
			t.gram = vec.NewGram(t.x, nil, GramRows*GramRows)
		}
		if t.sequence.Rows == nil && (t.x.Plane() || len(t.starts) > 1) {
			places, _ := exact.Places(t.x.Values[:min(len(t.x.Values), 1024)], 0)
			t.screen = vec.NewScreen(t.x, math.Pow10(places))
		}
		// A fixed b is rounded in every score, as a learned one is.
		t.rounding = exact.NewRounding(t.x, t.Eta, float64(vec.Count(!t.NoBias)), t.Margin, largestStart)
		t.grid = exact.NewGrid(t.x, inputs.places, t.Eta, t.Margin, t.starts)
	}
	t.setForm(t.Form)
	return t, nil
}

// setForm reports whether that changes how scores are computed.
func (t *task) setForm(form Form) (changed bool) {
	before := t.dualForm
	t.dualForm = t.Kernel.Implicit() || form == Dual && t.gram != nil
	return t.dualForm != before
}

func (t *task) initialWeights(vector int) []float64 {
	if t.Learner == Network { // see startingNetwork
		return nil
	}
	given := t.Init
	if t.ClassInits != nil && !t.RandomInit {
		given = t.ClassInits[vector]
	}
	if given == nil && !t.RandomInit {
		return nil
	}
	start := make([]float64, t.x.Dim+1)
	if !t.RandomInit {
		copy(start, given)
		return start
	}
	random := NewRandom(t.Seed, initStream|uint64(vector)<<32)
	for j := range t.x.Dim + vec.Count(!t.NoBias) {
		start[j] = float64(random.IntN(201)-100) / 100
	}
	return start
}

// budgetMeter returns the meter that stops after the work of scoring so many rows.
func (t *task) budgetMeter(budget int) *work.Meter {
	rowWork := int64(t.x.RowWork())
	return work.NewMeter(nil, min(int64(budget), work.NoLimit/rowWork)*rowWork)
}
