// Package fast is the perceptron's fast path, for jobs beyond classroom size.
//
// It scores many rows at a time in float64, and acts only on those whose score is
// clear of the threshold by more than rounding can explain. It stops at any other row
// and leaves it to the plain learner, so both make the same updates.
package fast

import (
	"slices"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// What the loops count on a work.Meter.
const (
	callWork      = 120 // one turn of a general loop
	scatteredWork = 40  // fetching a row out of turn
	surveyWork    = 6   // listing a row
)

// BlockRows is the most rows that Survey takes.
const BlockRows = 256

// Task is what one weight vector is trained on.
type Task struct {
	X                 *vec.Matrix
	Screen            *vec.Screen // of X; may be nil
	Y                 []int8      // ±1 for each row
	Sequence          *vec.Sequence
	Stay              bool // an updated row is visited again at once
	Eta, Bias, Margin float64
}

// scorer is a way to score rows in bulk: through w, or through Gram rows.
type scorer interface {
	score(row int) float64
	// scores writes those of the rows from first on.
	scores(first int, out []float64)
	// skip returns the first row in [from, to) whose y·s is not above the level, or to.
	skip(from, to int, level float64) int
	update(row int, meter *work.Meter)
	// pass is Path.passAny in one tight loop. It reports false for an order that it has no loop for.
	pass(from, to int, updated []int32, meter *work.Meter) (next, count int, ok bool)
	// follow is told of an update that the plain learner made, and catchUp takes those in.
	follow(row int)
	catchUp(meter *work.Meter) bool
}

// Path is the fast path of one weight vector.
type Path struct {
	Task
	scorer   scorer
	bound    *exact.Bound
	screened *vec.Screened // nil without a screen of wide rows
	b        *float64      // of a primal form
	rowWork  int
	updated  [exact.ShortestPeriod]int32
	block    []float64 // Survey's scores
}

func (p *Path) countRows(work int) {
	p.rowWork = work
	if p.Sequence.Rows != nil {
		p.rowWork += scatteredWork
	}
}

// Slack bounds the error of the path's scores.
func (p *Path) Slack() float64 { return p.bound.Slack }

// Follow tells the path that the plain learner has updated the vector by a row.
func (p *Path) Follow(row int) { p.scorer.follow(row) }

// Update makes an update on a screen in the plain learner's place. Its weights may then lag behind until Settle.
func (p *Path) Update(row int) {
	p.screened.Update(row, float64(p.Y[row]))
	*p.b += float64(p.Y[row]) * p.Eta * p.Bias
	if p.bound.Room == 1 { // the bound is about to measure them
		p.Settle()
	}
	p.bound.Count(1)
}

// Screened reports whether the path scores wide rows on a screen.
func (p *Path) Screened() bool { return p.screened != nil }

// Settle brings the weights up to date.
func (p *Path) Settle() {
	if p.Screened() {
		p.screened.Settle()
	}
}

// Score returns a row's score, to within Slack.
func (p *Path) Score(row int) float64 {
	p.Settle()
	return p.scorer.score(row)
}

// Estimate is a score in floats, and a bound on its rounding error.
type Estimate struct{ Score, Slack float64 }

// Estimates writes a row's score on each path. A screen is quicker than Score, and has a wider slack.
func Estimates(paths []*Path, row int, out []Estimate) {
	for k, p := range paths {
		if p.screened == nil {
			out[k] = Estimate{p.scorer.score(row), p.Slack()}
			continue
		}
		dot, slack := p.screened.Dot(row)
		out[k] = Estimate{dot + *p.b, slack + p.Slack()}
	}
}

// CatchUp must have reported true, since the last Follow, before the path is used.
func (p *Path) CatchUp(meter *work.Meter) bool { return p.scorer.catchUp(meter) }

// reach returns the place at which the meter's next pause is due.
func (p *Path) reach(from int, meter *work.Meter) int {
	if left := meter.Left(); (p.X.N-from)*p.rowWork > left {
		return from + 1 + left/(p.rowWork+1)
	}
	return p.X.N
}

// Skip goes on from a place in the epoch, past rows that clearly need no update.
// found is true if it stopped at another row, and unclear if that may need none either.
func (p *Path) Skip(from int, meter *work.Meter) (place int, found, unclear bool) {
	to := p.reach(from, meter)
	place = p.skip(from, to)
	meter.Spend((place - from) * p.rowWork)
	return place, place < to, place < to && !p.clearlyDue(p.Sequence.RowAt(place))
}

func (p *Path) skip(from, to int) int {
	level := p.Margin + p.Slack()
	if p.Sequence.Rows == nil {
		return p.scorer.skip(from, to, level)
	}
	for k, row := range p.Sequence.Rows[from:to] {
		if !(float64(p.Y[row])*p.scorer.score(int(row)) > level) {
			return from + k
		}
	}
	return to
}

func (p *Path) clearlyDue(row int) bool {
	return float64(p.Y[row])*p.scorer.score(row) < p.Margin-p.Slack()
}

// Train goes on from a place in the epoch, and updates the rows that clearly need it,
// at most the given number. It appends their changes, and returns the next place.
func (p *Path) Train(place, most int, changes []exact.Change, meter *work.Meter) (int, []exact.Change) {
	for most > 0 && place < p.X.N && meter.Left() > 0 {
		from, to := place, p.reach(place, meter)
		updated := p.updated[:min(len(p.updated), p.bound.Room, most)]
		next, count, ok := p.scorer.pass(from, to, updated, meter)
		if !ok {
			next, count = p.passAny(from, to, updated, meter)
		}
		changes = slices.Grow(changes, count)[:len(changes)+count]
		added, y := changes[len(changes)-count:], p.Y
		for k, row := range updated[:len(added)] {
			added[k] = exact.NewChange(0, int(row), y[row])
		}
		p.bound.Count(count)
		meter.Spend((next - from) * p.rowWork)
		place, most = next, most-count
		if count < len(updated) {
			break
		}
	}
	return place, changes
}

// passAny lists the rows that it updates, until the list is full or a row is unclear.
func (p *Path) passAny(place, to int, updated []int32, meter *work.Meter) (next, count int) {
	for ; count < len(updated) && meter.Left() > 0; count++ {
		place = p.skip(place, to)
		if place == to || !p.clearlyDue(p.Sequence.RowAt(place)) {
			break
		}
		row := p.Sequence.RowAt(place)
		p.scorer.update(row, meter)
		meter.Spend(2 * callWork)
		updated[count] = int32(row)
		place += vec.Count(!p.Stay)
	}
	return place, count
}

// Survey appends those of the rows in [from, to) that need an update to due, which has room
// for all. It also counts the mistakes, which under a margin are fewer. It asks plain about unclear rows.
func (p *Path) Survey(from, to int, due []int32, plain func(row int) (due, wrong bool), meter *work.Meter) (_ []int32, mistakes int) {
	if p.block == nil {
		p.block = make([]float64, BlockRows)
	}
	scores, slack := p.block[:to-from], p.Slack()
	p.scorer.scores(from, scores)
	meter.Spend(len(scores) * (p.rowWork + surveyWork))

	// Mistakes come at random, so this loop lists rows without a branch.
	y, suspects, found := p.Y[from:to][:len(scores)], due[len(due):][:len(scores)], 0
	for k, score := range scores {
		signed := float64(y[k]) * score
		suspects[found] = int32(from + k)
		found += 1 - vec.Count(signed > p.Margin+slack)
		mistakes += vec.Count(signed < -slack)
	}
	if found == mistakes {
		return due[:len(due)+found], mistakes
	}
	for _, row := range suspects[:found] {
		signed := float64(p.Y[row]) * scores[int(row)-from]
		isDue := signed < -slack || signed > slack && signed < p.Margin-slack
		if !isDue {
			var wrong bool
			isDue, wrong = plain(int(row))
			mistakes += vec.Count(wrong)
		}
		if isDue {
			due = append(due, row)
		}
	}
	return due, mistakes
}
