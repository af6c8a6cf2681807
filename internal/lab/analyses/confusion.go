package analyses

import (
	"cmp"

	"perceptronlab/internal/lab/player"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// ListedMistakes is the most wrong rows of one class that a Confusion lists.
const ListedMistakes = 200

// Confusion is what the kept model takes the rows of each class for.
type Confusion struct {
	Points *sim.Points // the test points, or without any the training points
	Step   int
	Counts [][]int     // by true class, and then by predicted class
	Wrong  [][]Mistake // by true class
}

// Mistake is a row, and the wrong class that is predicted for it.
type Mistake struct{ Row, Predicted int }

// Errors returns how many rows of a class are predicted wrongly.
func (c *Confusion) Errors(class int) (errors int) {
	for _, count := range c.Counts[class] {
		errors += count
	}
	return errors - c.Counts[class][class]
}

type confusionKey struct {
	run    player.History
	moment *player.Moment
	points *sim.Points
}

// Confusion returns the latest count for these points, or nil. It may be of an earlier step.
func (a *Reader) Confusion() *Confusion {
	key := confusionKey{a.player.History(), a.player.Moment(), cmp.Or(a.document.Scene().Test, a.document.Points())}
	// In play a new key might restart the count for ever.
	latest, working := a.confusion.Key()
	same := latest.run == key.run && latest.points == key.points
	if working && same && (a.player.Playing() || !a.player.Slow()) {
		key = latest
	}
	a.confusion.Urgent = !same // a run's first count need not wait its turn behind the verdict
	c, _ := a.confusion.Get(a.jobs, key, func(pace sim.Pace) (*Confusion, error) { return confuse(key.moment, key.points, pace) })
	if c == nil || c.Points != key.points {
		return nil
	}
	return c
}

func confuse(m *player.Moment, points *sim.Points, pace sim.Pace) (*Confusion, error) {
	c := &Confusion{Points: points, Step: m.Step, Wrong: make([][]Mistake, points.Classes())}
	for range points.Classes() {
		c.Counts = append(c.Counts, make([]int, points.Classes()))
	}
	meter, cost := work.Paced(pace), 8*m.Kept.RowCost(points)
	for row := 0; row < points.Len() && meter.Tick(cost) == nil; row++ {
		class, predicted := points.Label(row), m.Kept.Predict(points, row)
		c.Counts[class][predicted]++
		if class != predicted && len(c.Wrong[class]) < ListedMistakes {
			c.Wrong[class] = append(c.Wrong[class], Mistake{row, predicted})
		}
	}
	return c, meter.Err()
}
