// Package analyses works out what the views say about a run: the verdict, the
// mistakes, the curves and the trials. Each is computed between frames, and only while a view asks for it.
package analyses

import (
	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/images"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/document"
	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
	"perceptronlab/sim/analysis"
	"perceptronlab/sim/gradient"
)

// Analyses has the commands on the trials.
type Analyses struct{ Reader }

// Reader is a view's access to the Analyses.
type Reader struct {
	document *document.Reader
	player   *player.Reader
	viewport *viewport.Reader
	jobs     *job.Reader

	verdict   job.Memo[verdictKey, *analysis.Verdict]
	joint     job.Memo[verdictKey, *analysis.Verdict]
	scores    job.Memo[scoresKey, Scores]
	myLine    job.Memo[myLineKey, sim.Evaluation]
	widest    job.Memo[verdictKey, *analysis.Band]
	gradient  job.Memo[*sim.Model, *gradient.Network]
	labels    job.Memo[*sim.Points, LabelCheck]
	curves    job.Memo[curvesKey, *Curves]
	margin    job.Memo[myLineKey, float64]
	style     job.Memo[*dataset.Dataset, *images.Style]
	pad       job.Memo[padKey, *PadReading]
	confusion job.Memo[confusionKey, *Confusion]

	trials *Trials
	pinned [scene.MaxPins]*Reader
}

// New returns the analyses of a player's run.
func New(d *document.Reader, p *player.Reader, v *viewport.Reader, jobs *job.Reader) *Analyses {
	return &Analyses{Reader{document: d, player: p, viewport: v, jobs: jobs}}
}

type verdictKey struct {
	points   *sim.Points
	positive int
	bias     bool
}

// Verdict returns whether the studied vector's class can be separated from the
// rest, or nil while that is being worked out.
func (a *Reader) Verdict() *analysis.Verdict {
	key := a.studied()
	verdict, current := a.verdict.Get(a.jobs, key, func(pace sim.Pace) (*analysis.Verdict, error) {
		return analysis.Check(key.points, key.positive, key.bias, pace)
	})
	if !current {
		return nil
	}
	return verdict
}

// Widest returns the hard-margin separator of the same class, which is nil if there is none,
// and whether that is known yet.
func (a *Reader) Widest() (*analysis.Band, bool) {
	key := a.studied()
	return a.widest.Get(a.jobs, key, func(pace sim.Pace) (*analysis.Band, error) {
		return analysis.Widest(key.points, key.positive, key.bias, analysis.FullWork, pace)
	})
}

func (a *Reader) studied() verdictKey {
	return verdictKey{a.document.Points(), a.document.Points().Positive(a.viewport.Studied()), !a.document.Settings().NoBias}
}

// JointVerdict returns whether a vector for each class can get every point right, which
// is what a joint rule looks for, or nil while that is being worked out.
func (a *Reader) JointVerdict() *analysis.Verdict {
	key := verdictKey{points: a.document.Points(), bias: !a.document.Settings().NoBias}
	verdict, current := a.joint.Get(a.jobs, key, func(pace sim.Pace) (*analysis.Verdict, error) {
		return analysis.CheckJoint(key.points, key.bias, analysis.FullWork, pace)
	})
	if !current {
		return nil
	}
	return verdict
}

// Scores is how the models at one step do.
type Scores struct {
	Last, Kept         sim.Evaluation
	LastTest, KeptTest sim.Evaluation
	StartLoss          float64 // of a gradient learner, at step 0
}

type scoresKey struct {
	moment *player.Moment
	test   *sim.Points
}

// Scores returns them for the step shown, or false while they are being counted.
// On large data that waits for a pause, since no count would last a frame.
func (a *Reader) Scores() (Scores, bool) {
	m, points, test := a.player.Moment(), a.document.Points(), a.document.Scene().Test
	rows := points.Len()
	if test != nil {
		rows += test.Len()
	}
	if a.waitsForPause(rows, m.Model) || a.waitsForPause(rows, m.Kept) {
		return Scores{}, false
	}
	state := a.player.State()
	return a.scores.Get(a.jobs, scoresKey{m, test}, func(pace sim.Pace) (Scores, error) {
		s, err := score(m.Model, m.Kept, points, test, pace)
		if err == nil && m.Model.HasLoss() {
			s.StartLoss, err = state.StartLoss(pace)
		}
		return s, err
	})
}

func (a *Reader) waitsForPause(rows int, model *sim.Model) bool {
	const frameWork = 400_000
	return rows*model.RowCost(a.document.Points()) > frameWork && (!a.player.Slow() || a.player.Seeking())
}

func score(last, kept *sim.Model, points, test *sim.Points, pace sim.Pace) (s Scores, err error) {
	both := func(p *sim.Points) (ofLast, ofKept sim.Evaluation) {
		if p == nil || err != nil {
			return ofLast, ofKept
		}
		ofLast, err = last.Evaluate(p, pace)
		if kept == last || err != nil {
			return ofLast, ofLast
		}
		ofKept, err = kept.Evaluate(p, pace)
		return ofLast, ofKept
	}
	s.Last, s.Kept = both(points)
	s.LastTest, s.KeptTest = both(test)
	return s, err
}

// LabelCheck is what is unusual about the labels of a set of points.
type LabelCheck struct {
	ClassesSeen int
	Clash       [2]int // two rows, from 1, on one spot with different labels; zeros for none
}

// CheckLabels looks the points over. Clashes are sought among the first rows only:
// the verdict covers the rest.
func (a *Reader) CheckLabels() LabelCheck {
	points := a.document.Points()
	labels, current := a.labels.Get(a.jobs, points, func(sim.Pace) (c LabelCheck, _ error) {
		var seen [sim.MaxClasses]bool
		for _, label := range points.Labels() {
			if !seen[label] {
				seen[label], c.ClassesSeen = true, c.ClassesSeen+1
			}
		}
		c.Clash = firstClash(points)
		return c, nil
	})
	if !current {
		return LabelCheck{ClassesSeen: points.Classes()}
	}
	return labels
}

func firstClash(points *sim.Points) (rows [2]int) {
	const mostRows, mostFeatures = 2000, 4
	if points.Dim() > mostFeatures || points.Sparse() {
		return rows
	}
	spots := map[[mostFeatures]float64]int{}
	for i := range min(points.Len(), mostRows) {
		var spot [mostFeatures]float64
		copy(spot[:], points.Row(i).Values)
		if earlier, taken := spots[spot]; !taken {
			spots[spot] = i
		} else if points.Label(earlier) != points.Label(i) {
			return [2]int{earlier + 1, i + 1}
		}
	}
	return rows
}
