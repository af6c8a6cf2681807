package figure

import (
	"slices"

	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

// votersAreLines reports whether each voter of a model is a line on the plane that is quick to find.
func (p *plot) votersAreLines(model *sim.Model) bool {
	const mostFeatures = 32
	return model.Kernel.Kind == sim.Linear && p.plane.Kind != viewport.Lifted && p.points.Dim() <= mostFeatures
}

// drawsBoundary reports false for a vote that a frame has no time to count all over the plane.
func (p *plot) drawsBoundary(model *sim.Model) bool {
	const mostLines, mostCost = 20_000, 4000
	if !model.HasVotes() {
		return true
	}
	voters := 0
	for _, v := range model.Vectors {
		voters += len(v.Votes)
	}
	return p.plane.Kind != viewport.ThreeD && (p.votersAreLines(model) && voters <= mostLines || model.RowCost(p.points) <= mostCost)
}

// addVoters sets the sums from a vote among lines. Each is a threshold unit, for or against.
func (f *field) addVoters(model *sim.Model, vote *sim.Weights, sums []float64) {
	dim := model.Support.Dim()
	w, voters, swings, allAgainst := make([]float64, dim+1), &sim.Layer{}, []float64(nil), 0.5 // a tie is +1
	copy(w, vote.Start)
	for k, votes := range vote.Votes {
		if k > 0 {
			term := vote.Terms[k-1]
			model.Support.Row(term.Row).AddTo(w, model.Eta*term.Coefficient)
			if !model.NoBias {
				w[dim] += model.Eta * term.Coefficient
			}
		}
		voters.W, voters.B = append(voters.W, slices.Clone(w[:dim])), append(voters.B, w[dim])
		swings, allAgainst = append(swings, 2*float64(votes)), allAgainst-float64(votes)
	}
	f.addUnits(voters, swings, sums)
	for node := range sums {
		sums[node] += allAgainst
	}
}

// drawVote draws where the kept vote changes sides, beside the last line.
func (p *plot) drawVote(e entry) {
	if p.drawsBoundary(p.moment.Kept) {
		p.traceContour(&p.keptField, p.moment.Kept, e.color, 2.5)
		p.legend = append(p.legend, entry{text: e.text, color: e.color})
	} else {
		p.note("descent.vote_unseen")
	}
}
