package analyses

import (
	"math/bits"
	"slices"

	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// Curves is the run along its timeline.
type Curves struct {
	Points  *sim.Points
	Learner sim.Learner
	Vector  int
	Joint   bool     // one run trains all the classes
	Samples []Sample // by rising step, from 0 to the span
	Rows    int      // how many rows the samples were scored on
	Sampled bool     // steps or rows were left out

	// The mean updates of each EpochsPerBar epochs, and the step that each bar ends on.
	Bars         []Bar
	EpochsPerBar int

	key curvesKey
}

// Of reports whether these are the curves of a run.
func (c *Curves) Of(run player.History) bool { return c.key.run == run }

// Sample is the run at one step.
type Sample struct {
	Step    int
	Row     int       // that the step's update was on, from 1; 0 for none or a batch
	Updates int       // of the studied vector's own run
	Weights []float64 // as Flatten lists them; nil under a kernel and for a network
	Scores
}

// Link ties the sample to its step and its point.
func (s Sample) Link() ui.Link { return ui.Link{Row: s.Row, Step: s.Step} }

// Diverging reports whether a gradient learner's loss has grown by a sample as only too large an η makes it.
func (c *Curves) Diverging(s Sample) bool {
	return report.Standing{Loss: s.Last.Loss, StartLoss: c.Samples[0].Last.Loss}.Diverging()
}

// Bar is one or more epochs.
type Bar struct {
	Updates  float64
	LastStep int
}

type curvesKey struct {
	run          player.History
	test         *sim.Points
	span, vector int
}

// Curves returns the latest curves, and whether they are of the current run and timeline.
func (a *Reader) Curves() (*Curves, bool) {
	span, _ := a.player.Span()
	run := a.player.History()
	latest, working := a.curves.Key()
	key := curvesKey{run, a.document.Scene().Test, span, a.viewport.Studied()}
	// The curves last asked for are kept in two cases. While the timeline grows every frame, a new key would
	// restart the work for ever. And a run too long to be in memory would have to be played again.
	if growing := a.player.LookingAhead() || a.player.Seeking(); latest.run == run && (growing && working || !run.Whole()) {
		key = latest
	} else if !run.Whole() {
		return nil, false
	}
	points, model := a.document.Points(), a.player.Moment().Model
	earlier := a.curves.Latest()
	curves, current := a.curves.Get(a.jobs, key, func(pace sim.Pace) (*Curves, error) { return trace(key, earlier, points, model, pace) })
	if curves == nil || curves.Points.Dim() != points.Dim() || curves.Points.Classes() != points.Classes() {
		return nil, false
	}
	return curves, current
}

// sampledSteps returns steps from 0 to the span, evenly spaced. A gradient learner has to train again to
// reach one, so its steps are a power of two apart: as the timeline grows, most are those of its earlier curves.
func sampledSteps(span, samples int, descends bool) (steps []int) {
	stride := 1 << bits.Len(uint(max(span-1, 0)/max(samples, 1)))
	for step := 0; descends && step < span; step++ {
		if step > samples/5 { // the first few are followed one by one
			step = (step + stride - 1) / stride * stride
		}
		if step < span {
			steps = append(steps, step)
		}
	}
	for k := 0; !descends && k < samples; k++ {
		steps = append(steps, k*span/samples)
	}
	return append(steps, span)
}

// sampleAt returns the sample of a step, if the curves have one that also holds for a key.
func (c *Curves) sampleAt(step int, key curvesKey) (Sample, bool) {
	if c == nil || c.Learner == sim.Perceptron || c.key != (curvesKey{key.run, key.test, c.key.span, key.vector}) {
		return Sample{}, false
	}
	k, found := slices.BinarySearchFunc(c.Samples, step, func(s Sample, step int) int { return s.Step - step })
	return c.Samples[min(k, len(c.Samples)-1)], found
}

func trace(key curvesKey, earlier *Curves, points *sim.Points, model *sim.Model, pace sim.Pace) (*Curves, error) {
	const mostSamples, sampleWeights, sampleWork, kernelRows, fewestRows = 320, 400_000, 60_000, 200, 200
	samples := min(key.span, max(min(mostSamples, sampleWeights/(points.Dim()*len(model.Vectors))), 4))
	rows := max(sampleWork/model.RowCost(points)/4, fewestRows)
	if model.HasTerms() || key.run.Cursor().Settings().Keep == sim.Voted {
		rows = kernelRows
	}
	scored, test := Subsample(points, rows), key.test
	if test != nil {
		test = Subsample(test, rows)
	}
	c := &Curves{Points: points, Vector: key.vector, Rows: scored.Len(), Sampled: samples < key.span || scored != points || test != key.test, key: key}
	cursor := key.run.Cursor()
	c.Learner, c.Joint = cursor.Settings().Learner, cursor.Settings().Joint(points)
	part := min(key.vector, cursor.Parts()-1)
	for _, step := range sampledSteps(key.span, samples, model.HasLoss()) {
		if !key.run.Whole() {
			break
		} else if sample, known := earlier.sampleAt(step, key); known {
			c.Samples = append(c.Samples, sample)
			continue
		}
		// Seeking and scoring count their work afresh at each call, so short ones would never pause.
		if err := pace(float64(step) / float64(max(key.span, 1))); err != nil {
			return nil, err
		}
		it, err := report.IterationAt(cursor, step, pace)
		if err != nil {
			return nil, err
		}
		last := cursor.Model()
		sample, kept := Sample{Step: cursor.Step(), Row: it.Row, Updates: cursor.Part(part).Updates}, last
		if cursor.Settings().Keep != sim.Last {
			kept = cursor.Kept()
		}
		if last.HasW() && !last.HasHidden() && last.Err() == nil {
			sample.Weights = Flatten(last, key.vector, c.Joint)
		}
		sample.Scores, err = score(last, kept, scored, test, pace)
		if err != nil {
			return nil, err
		}
		c.Samples = append(c.Samples, sample)
	}
	if !key.run.Whole() || model.HasLoss() { // whose epochs all have as many updates
		return c, nil
	}
	return c, c.countEpochs(key, part, cursor.Part(part).Epochs, pace)
}

func (c *Curves) countEpochs(key curvesKey, part, epochs int, pace sim.Pace) error {
	const mostBars = 120
	if epochs == 0 {
		return nil
	}
	c.EpochsPerBar = (epochs + mostBars - 1) / mostBars
	c.Bars = make([]Bar, (epochs+c.EpochsPerBar-1)/c.EpochsPerBar)
	step := 0
	err := key.run.Walk(key.span, pace, func(of, _, epoch int) {
		step++
		if of == part && epoch > 0 {
			bar := &c.Bars[(epoch-1)/c.EpochsPerBar]
			bar.Updates, bar.LastStep = bar.Updates+1, step
		}
	})
	for k := range c.Bars {
		c.Bars[k].Updates /= float64(min(c.EpochsPerBar, epochs-k*c.EpochsPerBar))
		if k > 0 {
			c.Bars[k].LastStep = max(c.Bars[k].LastStep, c.Bars[k-1].LastStep)
		}
	}
	return err
}

// Subsample returns the points themselves, or an even sample of the given number of rows.
func Subsample(points *sim.Points, rows int) *sim.Points {
	if points.Len() <= rows {
		return points
	}
	// A random row from each stretch, since a fixed stride can fall in step with the classes.
	random, chosen := sim.NewRandom(1, 49), make([]int, rows)
	for k := range chosen {
		from, to := k*points.Len()/rows, (k+1)*points.Len()/rows
		chosen[k] = from + random.IntN(to-from)
	}
	return points.Select(chosen)
}
