package panel

import (
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// slope returns the gradient that took a weight from one value to the next, less its L2 term. What is only rounding is 0.
func (w worked) slope(before, after, l2 float64) float64 {
	if change := numeral.Tidy((before-after)/w.eta - l2*before); change*change > 1e-24*before*before/(w.eta*w.eta) {
		return change
	}
	return 0
}

// slopes returns the slope of as many weights as a tuple needs.
func (w worked) slopes(l2 float64) []float64 {
	slopes := make([]float64, min(len(w.after.W), listedComponents+1))
	for j := range slopes {
		slopes[j] = w.slope(w.before.W[j], w.after.W[j], l2)
	}
	return slopes
}

// batch writes the update as a step of gradient descent on L = −Σ y·s.
func (w worked) batch() []ui.Element {
	descent := func(name string, symbols, before, slope, after ui.Math) ui.Element {
		v := w.ofClass(name, w.Vector)
		return formula(ui.Seq(v, becomes, v, minus, eta, open, ui.Lit("−Σ "), symbols, shut), ui.Seq(equals, before), ui.Seq(minus, number(w.eta), times, slope), result(after))
	}
	const listedRows, listedAlphas = 10, 4
	last, inBias := w.moment.Last, w.slope(w.before.B, w.after.B, 0)
	names := numeral.List(last.Changes, listedRows, func(c sim.Change) string { return numeral.Indexed("x", c.Row+1) })
	lines := []ui.Element{heading(w.t("step.batch", w.moment.Step, last.Count)), caption(w.t("step.gradient", names))}
	if w.dual() {
		for _, change := range last.Changes[:min(last.Count, listedAlphas)] {
			lines = append(lines, w.work(change).alphaLine())
		}
		lines = append(lines, when(last.Count > listedAlphas, formula(ellipsis)))
	} else if w.hasWords() {
		v := w.ofClass("w", w.Vector)
		lines = append(lines, formula(ui.Seq(v, becomes, v, minus, eta, open, ui.Lit("−Σ "), ofJ("y"), ofJ("x"), shut), result(w.weightsOf(w.after.W))))
	} else if w.augmented() {
		return append(lines, descent("ŵ", ofJ("z"), w.augmentedWeights(w.before), w.extended(w.slopes(0), inBias), w.augmentedWeights(w.after)))
	} else {
		lines = append(lines, descent("w", ui.Seq(ofJ("y"), ofJ(w.input())), tuple(w.before.W), tuple(w.slopes(0)), tuple(w.after.W)))
	}
	return append(lines,
		when(w.Document.Settings().LearnsBias(), descent("b", ofJ("y"), number(w.before.B), factor(inBias), number(w.after.B))),
		when(w.dual(), w.rebuilt()))
}

// jointStep compares the scores of the classes involved, and works out each one's change.
func (p *readout) jointStep() []ui.Element {
	const listedRivals = 2
	m := p.Player.Moment()
	own, rivals := p.work(m.Last.Own()), m.Last.Changes[:len(m.Last.Changes)-1]
	score := func(w worked) ui.Element {
		parts := append([]ui.Math{ui.Seq(p.ofClass("s", w.Vector), equals)}, w.scoreTerms()...)
		return formula(append(parts, w.biased(addend(w.before.B)), result(number(w.score())))...)
	}
	lines := []ui.Element{own.title("step.joint", p.Document.ClassName(own.Vector)), p.passed(), p.liftedRow(own.Row), when(p.dual(), caption(p.t("step.joint_dual"))), score(own)}
	updates := own.updateLines(ui.Seq())
	for _, change := range rivals[:min(len(rivals), listedRivals)] {
		rival := score(p.work(change))
		lines = append(lines, formula(append(rival.Math.Parts, ui.Seq(ui.Op("≥"), p.ofClass("s", own.Vector)).In(ui.Bad))...))
		updates = append(updates, p.work(change).updateLines(ui.Seq())...)
	}
	return append(append(lines, updates...), when(len(rivals) > listedRivals, caption(p.t("step.more_rivals", len(rivals)-listedRivals))))
}
