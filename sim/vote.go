package sim

import (
	"math"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
)

// The voted perceptron (Freund and Schapire, 1999) keeps every vector that the run has had, with
// a vote for each visit that it survived. It stores them as the updates that lead from one to the next.

// MaxVoters is the most updates of one class that a vote can hold.
const MaxVoters = 1 << 20

// HasVotes reports whether each vector is a vote among many: see [Weights.Votes]. Its score is
// then the votes for less those against, and a tied vote is +1.
func (m *Model) HasVotes() bool { return m.Keep == Voted }

// vote returns the vote of the weights after each visit so far.
func (p *perceptron) vote() *Weights {
	updates := p.voters
	if p.recording != nil { // a cursor's updates are the first of the front's
		updates = p.recording.front.voters[:p.Updates]
	}
	v := &Weights{Start: p.vectors[0].start, Terms: make([]Term, len(updates)), Votes: make([]int64, len(updates)+1)}
	epoch, counted := 0, int64(0)
	for k, change := range updates {
		v.Terms[k] = Term{change.Row(), float64(change.Sign())}
		epoch += change.Epochs()
		if epoch > 0 { // a pick is no visit
			before := p.sequence.VisitsBefore(epoch, change.Row())
			v.Votes[k], counted = before-counted, before
		}
	}
	v.Votes[len(updates)] = max(p.progress().Visits, 1) - counted
	return v
}

// voteScorer follows one point's score from update to update.
type voteScorer Model

func (s *voteScorer) quick(v *Weights, x Row) float64 {
	bias, score, slack := float64(vec.Count(!s.NoBias)), 0.0, 0.0
	// A dot product of n terms errs by at most n roundings of the sum of their sizes.
	size := 0.0
	for _, value := range x.Values {
		size += math.Abs(value)
	}
	rounding := float64(len(x.Values)+8) * exact.Epsilon
	if v.Start != nil {
		score, slack = x.Dot(v.Start)+v.Start[len(v.Start)-1], rounding*(size+1)*vec.MaxAbs(v.Start)
	}
	termSlack := rounding*s.Eta*(size*s.Support.rows.Largest+1) + 0x1p-1000*(1+s.Eta)*(1+size+s.Support.rows.Largest)
	settled, kernels, implicit := exactScores{voteScorer: s, v: v, x: x}, s.kernels(x, v.Terms), s.Kernel.Implicit()
	tieIsAgainst, total := s.Ties == TiesNegative, int64(0)
	for k, votes := range v.Votes {
		if k > 0 {
			score += float64(v.Terms[k-1].Coefficient * s.Eta * (kernels[k-1] + bias))
			slack += termSlack + exact.Epsilon*math.Abs(score)
		}
		against := vec.Count(!(score >= 0))
		if !(math.Abs(score) > slack+termSlack) && votes != 0 {
			sign := signOf(score) // a kernel's float64 is its definition
			if !implicit {
				sign = settled.sign(k, slack+termSlack)
			}
			against = vec.Count(sign < 0 || sign == 0 && tieIsAgainst)
		}
		total += votes * int64(1-2*against) // the signs come at random, so this has no branch
	}
	return float64(total)
}

// kernels returns K(row, x) for each term. A linear one may add in any order, since close calls are settled exactly.
func (s *voteScorer) kernels(x Row, terms []Term) []float64 {
	rows, kernels := &s.Support.rows, make([]float64, len(terms))
	dense := x.Values
	if x.Columns != nil {
		dense = nil
		if len(terms)*len(x.Values) >= rows.Dim/16 {
			dense = make([]float64, rows.Dim)
			x.AddTo(dense, 1)
		}
	}
	var ofRow []float64
	linear := !s.Kernel.Implicit() && dense != nil
	if rows.N <= 2*len(terms) { // all the rows in bulk are then quicker
		ofRow = make([]float64, rows.N)
		if linear {
			rows.Scores(dense, 0, 0, ofRow)
		} else {
			s.Kernel.evalAll(rows, vec.Row(x), ofRow)
		}
	}
	for k, term := range terms {
		switch {
		case ofRow != nil:
			kernels[k] = ofRow[term.Row]
		case linear:
			kernels[k] = rows.Row(term.Row).Dot(dense)
		default:
			kernels[k] = s.Kernel.eval(rows.Row(term.Row), vec.Row(x))
		}
	}
	return kernels
}

func (s *voteScorer) rounded(v *Weights, x Row) float64 { return s.quick(v, x) }

// estimate adds half a vote, which gives a tie to +1 and changes no other comparison.
func (s *voteScorer) estimate(v *Weights, x Row, _ *Points) (score, slack float64) {
	return s.quick(v, x) + 0.5, 0
}

func (s *voteScorer) exact(v *Weights, x Row) (exact.Decimal, int64) {
	return exact.Of(s.quick(v, x) + 0.5), 1
}

// exactScores settles the close calls of one point, by rising update.
type exactScores struct {
	*voteScorer
	v       *Weights
	x       Row
	grid    *exact.Grid
	score   exact.Decimal
	updates int // that are in the score
}

func (e *exactScores) sign(updates int, slack float64) int {
	if e.grid == nil {
		places := func() (int, bool) {
			own, short := e.Support.places()
			both, bothShort := exact.Places(e.x.Values, own)
			return both, short && bothShort
		}
		e.grid = exact.NewGrid(&e.Support.rows, places, e.Eta, 0, [][]float64{e.v.Start})
		if start := e.v.Start; start != nil {
			e.score = exact.Score(func(j int) exact.Decimal { return exact.Of(start[j]) }, len(start)-1, vec.Row(e.x))
		}
	}
	if e.grid.OnlyTies(slack) {
		return 0
	}
	for _, term := range e.v.Terms[e.updates:updates] {
		dot := exact.Dot(vec.Row(e.Support.Row(term.Row)), vec.Row(e.x)).Add(exact.Int(int64(vec.Count(!e.NoBias))))
		e.score = e.score.Add(exact.Of(term.Coefficient * e.Eta).Mul(dot))
	}
	e.updates = updates
	return e.score.Sign()
}
