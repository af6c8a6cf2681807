package sim

import (
	"bytes"
	"math"

	"perceptronlab/sim/gradient"
	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// Evaluation is how a model does on some points.
type Evaluation struct {
	Rows     int
	Mistakes int // as Model.Mistaken counts them
	Errors   int // wrong predictions; under TiesMistake a tie can be a mistake and no error

	// Loss is, for a perceptron of two classes, L = −Σ y·s over the mistakes, in plain float64.
	// For a model that HasLoss it is the mean over the rows, without the L2 penalty.
	Loss float64
}

// ErrorRate returns the fraction of wrong predictions.
func (e Evaluation) ErrorRate() float64 { return float64(e.Errors) / float64(max(e.Rows, 1)) }

// Evaluate scores the model on all the points.
func (m *Model) Evaluate(p *Points, pace Pace) (Evaluation, error) {
	e, meter := evaluator{Evaluation: Evaluation{Rows: p.Len()}}, work.Paced(pace)
	// A block stays in the cache while each vector goes over it.
	const blockCost, workPerCost = 1 << 16, 6
	rowCost := m.RowCost(p)
	block := max(1, min(blockRows, blockCost/rowCost))
	for from := 0; from < e.Rows && meter.More(); from += block {
		to := min(from+block, e.Rows)
		closeCalls := e.addBlock(m, p, from, to)
		meter.Spend((to-from)*rowCost*workPerCost + closeCalls*(1+p.rows.Widest)*exact.BigWork)
		meter.Done = float64(to) / float64(e.Rows)
	}
	if m.HasLoss() {
		e.Loss /= float64(max(e.Rows, 1))
		if !finite(e.Loss) { // on test points far beyond gradient.Limit
			e.Loss = math.MaxFloat64
		}
	}
	return e.Evaluation, meter.Err()
}

// RowCost estimates the multiplications that predicting one of the points takes.
func (m *Model) RowCost(p *Points) int {
	const kernelOverhead = 24
	cost := 0
	for _, v := range m.Vectors {
		cost += 2 + p.rows.Widest + len(v.Terms)*(p.rows.Widest+kernelOverhead)
	}
	if m.Layer != nil {
		cost += len(m.Layer.B) * (2 + p.rows.Widest + len(m.Vectors))
	}
	if m.HasHidden() {
		cost += m.Net.Size() - (p.Dim()-p.rows.Widest)*m.Net.Layers[0].Units
	}
	return cost
}

const blockRows = 256

// evaluator screens blocks of rows in float64, and asks the model about close calls.
type evaluator struct {
	Evaluation
	scores, own, rival [blockRows]float64
	pass               *gradient.Pass
}

// addBlock returns how many rows it had to score exactly.
func (e *evaluator) addBlock(m *Model, p *Points, from, to int) (closeCalls int) {
	if m.HasLoss() {
		return e.addDescended(m, p, from, to)
	}
	if m.Layer != nil && m.HasW() {
		return e.addBlock(&Model{Vectors: m.Vectors, Ties: m.Ties}, m.Layer.mapRows(p, from, to), 0, to-from)
	}
	slack, zero := 0.0, true
	for _, v := range m.Vectors {
		slack, zero = max(slack, v.slack(&p.rows)), zero && v.zero
	}
	signs := [2]float64{1, 1} // that turn a score into the lead of the row's own class
	switch {
	case m.HasW() && zero:
		e.addTies(m, p.labels[from:to])
		return 0
	case !m.HasW() || !(slack < exact.SafeMagnitude*exact.Epsilon):
		for i := from; i < to; i++ {
			e.addRow(m, p, i)
		}
		return 0
	case len(m.Vectors) > 1:
		e.leads(m, p, from, to)
		slack *= 4
	default:
		p.rows.Scores(m.Vectors[0].W, m.Vectors[0].B, from, e.scores[:to-from])
		signs[0] = -1
	}
	right, wrong, loss, labels := 0, 0, 0.0, p.labels[from:to]
	for k, score := range e.scores[:len(labels)] {
		lead := score * signs[labels[k]&1]
		mistake := vec.Count(lead < -slack)
		right, wrong, loss = right+vec.Count(lead > slack), wrong+mistake, loss-float64(mistake)*lead
	}
	e.Mistakes, e.Errors = e.Mistakes+wrong, e.Errors+wrong
	if len(m.Vectors) == 1 {
		e.Loss += loss
	}
	closeCalls = to - from - right - wrong
	for i := from; closeCalls > 0 && i < to; i++ {
		if math.Abs(e.scores[i-from]) <= slack {
			e.addRow(m, p, i)
		}
	}
	return closeCalls
}

// leads sets each row's score to that of its own class less the best other's.
func (e *evaluator) leads(m *Model, p *Points, from, to int) {
	scores, labels := e.scores[:to-from], p.labels[from:to]
	for k := range scores {
		e.own[k], e.rival[k] = -exact.SafeMagnitude, -exact.SafeMagnitude
	}
	seenZero := false
	for class, v := range m.Vectors {
		// Classes that have yet to be trained tie everywhere, and only the first can win.
		if v.zero && seenZero {
			continue
		}
		seenZero = seenZero || v.zero
		p.rows.Scores(v.W, v.B, from, scores)
		for k, score := range scores {
			if int(labels[k]) == class {
				e.own[k] = score
			} else if score > e.rival[k] {
				e.rival[k] = score
			}
		}
	}
	for k := range scores {
		scores[k] = e.own[k] - e.rival[k]
	}
}

func (e *evaluator) addRow(m *Model, p *Points, i int) {
	if len(m.Vectors) > 1 {
		wrong := vec.Count(m.winner(p, i) != p.Label(i))
		e.Mistakes, e.Errors = e.Mistakes+wrong, e.Errors+wrong
		return
	}
	sign, positive := m.Sign(0, p, i), p.Label(i) == 1
	switch {
	case sign == 0:
		e.addTies(m, p.labels[i:i+1])
	case sign > 0 != positive && m.HasVotes(): // its score is no distance
		e.Mistakes, e.Errors = e.Mistakes+1, e.Errors+1
	case sign > 0 != positive:
		var score [1]float64
		m.QuickScores(p.Row(i), score[:])
		e.Mistakes, e.Errors, e.Loss = e.Mistakes+1, e.Errors+1, e.Loss+math.Abs(score[0])
	}
}

// addTies counts rows on which every score is exactly 0, as at the start of most runs.
func (e *evaluator) addTies(m *Model, labels []uint8) {
	first := bytes.Count(labels, []byte{0})
	others := len(labels) - first
	if len(m.Vectors) > 1 { // the first class wins
		e.Mistakes, e.Errors = e.Mistakes+others, e.Errors+others
		return
	}
	e.Mistakes += first*vec.Count(m.Ties.mistaken(false)) + others*vec.Count(m.Ties.mistaken(true))
	if m.Ties == TiesNegative {
		e.Errors += others
	} else {
		e.Errors += first
	}
}
