package panel

import (
	"math"

	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// listed returns how many terms to write: all of them only for a run that can be
// followed by hand, and fewest while they go by too fast to read.
func (p *readout) listed(byHand int) int {
	switch {
	case !p.Player.Slow():
		return byHand / 3
	case p.Document.Points().Len() > listedTerms:
		return byHand / 2
	}
	return byHand
}

// scoreTerms writes w·x, or the sum over the Gram row, term by term.
func (w worked) scoreTerms() (terms []ui.Math) {
	listed := w.listed(listedTerms)
	add := func(term ui.Math) bool {
		if len(terms) == listed {
			term = ellipsis
		}
		if len(terms) > 0 {
			term = ui.Seq(plus, term)
		}
		terms = append(terms, term)
		return len(terms) <= listed
	}
	state := w.Player.State()
	if !w.dual() {
		for k, value := range w.x.Values {
			if (value != 0 || len(w.x.Values) <= listedTerms) && !add(ui.Seq(w.ofWord(factor(w.tidy(w.before.W[w.x.Column(k)])), w.x.Column(k)), times, factor(value))) {
				break
			}
		}
	} else {
		if start := state.Start(w.Vector); start != nil {
			add(factor(w.startScore(start)))
		}
		for _, j := range w.termRows(listed) {
			count := w.moment.Count(w.Vector, j)
			if j == w.Row {
				count -= w.Sign
			}
			if count != 0 && !add(linked(j, number(state.Alpha(count)), times, factor(math.Copysign(1, float64(count))), times, factor(w.tidy(state.ExactGram(j, w.Row))))) {
				break
			}
		}
	}
	if terms == nil {
		add(number(0))
	}
	return terms
}

// termRows returns the rows in the sum. A kernel's terms differ by orders of
// magnitude, so where not all can be listed the largest come first.
func (w worked) termRows(listed int) (rows []int) {
	terms := w.before.Terms
	if len(terms) <= listed {
		return w.moment.Support(w.Vector)
	}
	kernel, values := w.Player.State().KernelRow(w.Row), make([]float64, len(terms))
	for k, t := range terms {
		values[k] = t.Coefficient * kernel[t.Row]
	}
	for _, k := range report.Heaviest(values, listed+1) {
		rows = append(rows, terms[k].Row)
	}
	return rows
}

func (w worked) startScore(start []float64) float64 {
	model := sim.Model{Vectors: []*sim.Weights{sim.NewWeights(start[:len(start)-1], 0)}}
	return model.Score(0, w.x)
}
