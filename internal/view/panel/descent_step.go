package panel

import (
	"slices"

	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// Adaline and logistic regression differ only in a point's δ = ∂L/∂s, so they share their lines.

var (
	lambda = ui.Var("λ")
	mean   = ui.Seq(ui.Lit("(1/"), ui.Var("n"), ui.Lit(") Σ "))
)

func tidiedTuple(values []float64) ui.Math {
	shown := slices.Clone(values[:min(len(values), listedComponents+1)])
	for k, x := range shown {
		shown[k] = numeral.Tidy(x)
	}
	return tuple(shown)
}

func (p *readout) manyClasses() bool { return p.Document.Points().Classes() > 2 }

// batched reports whether an update takes several rows.
func (p *readout) batched() bool { return p.Document.Settings().BatchRows(p.Document.Points()) > 1 }

// descentAlgorithm is the algorithm of a gradient learner with no hidden layer.
func (p *Panel) descentAlgorithm() ui.Element {
	s := p.Document.Settings()
	w, b := p.ofEach("w"), p.ofEach("b")
	delta := ofI("δ")
	if p.manyClasses() {
		delta = ui.Sub(ui.Var("δ"), ui.Seq(ui.Var("i"), ui.Var("c")))
	}
	if p.batched() {
		delta = ui.Seq(mean, delta)
	}
	update := []ui.Math{p.descentRule(w, ui.Seq(delta, ofI("x")), s.L2)}
	if s.LearnsBias() {
		update = []ui.Math{ui.Seq(update[0], comma), p.descentRule(b, delta, 0)}
	}
	slope := []ui.Math{ui.Seq(ofI("δ"), equals, ui.Lit("∂"), ui.Var("L"), ui.Lit("/∂"), ui.Var("s")), ui.Seq(equals, p.deltaSymbols(ofI))}
	title := formula(append(p.outputSymbols(), p.lossSymbols())...)
	return p.numbered(title, [5][]ui.Math{p.startSymbols(), p.takeSymbols(), slope, update, {ui.Lit(p.repeatEpochs())}})
}

func (p *readout) outputSymbols() []ui.Math {
	score := ui.Seq(p.ofEach("s"), equals, p.ofEach("w"), times, ui.Var("x"), p.biased(plus, p.ofEach("b")), comma)
	if !p.Player.Moment().Model.HasProbabilities() {
		return []ui.Math{score}
	}
	return []ui.Math{score, ui.Seq(ui.Var("p"), equals, p.squash(), open, ui.Var("s"), shut, comma)}
}

func (p *readout) squash() ui.Math {
	if p.manyClasses() {
		return ui.Lit("softmax")
	}
	return ui.Var("σ")
}

// lossSymbols defines a gradient learner's loss on one point.
func (p *readout) lossSymbols() ui.Math {
	miss, loss := ui.Seq(ui.Var("y"), minus, ui.Var("s")), ui.Seq(ui.Lit("−ln "), ui.Var("P"), open, ui.Var("y"), shut)
	switch squared := !p.Player.Moment().Model.HasProbabilities(); {
	case squared && p.manyClasses():
		loss = ui.Seq(ui.Lit("½‖"), miss, ui.Lit("‖²"))
	case squared:
		loss = ui.Seq(ui.Lit("½("), miss, ui.Lit(")²"))
	}
	return ui.Seq(ui.Var("L"), equals, loss)
}

// deltaSymbols is the output less its target.
func (p *readout) deltaSymbols(of func(name string) ui.Math) ui.Math {
	if p.Player.Moment().Model.HasProbabilities() {
		return ui.Seq(of("p"), minus, of("t"))
	}
	return ui.Seq(of("s"), minus, of("y"))
}

// descentRule writes how a variable moves against its gradient.
func (p *readout) descentRule(v, slope ui.Math, l2 float64) ui.Math {
	if l2 > 0 {
		slope = ui.Seq(open, slope, plus, lambda, v, shut)
	}
	return ui.Seq(v, becomes, v, minus, eta, slope)
}

// takeSymbols says which rows a gradient learner's update takes.
func (p *readout) takeSymbols() []ui.Math {
	switch rows := p.Document.Settings().BatchRows(p.Document.Points()); {
	case rows == 1 && !p.Document.Settings().Batch:
		return p.chooseSymbols()
	case rows >= p.Document.Points().Len():
		return []ui.Math{ui.Lit(p.t("descent.take_all", p.Document.Points().Len()))}
	default:
		return []ui.Math{ui.Lit(p.t("descent.take", rows))}
	}
}

func (p *readout) repeatEpochs() string {
	s, points := p.Document.Settings(), p.Document.Points()
	limits := s.Limits(points)
	if limits.Epochs == 0 || limits.Updates/s.UpdatesPerEpoch(points) < limits.Epochs {
		return p.t("descent.repeat_updates", limits.Updates)
	}
	return p.t("descent.repeat_epochs", limits.Epochs)
}

// updateTitle names a gradient learner's latest update and its rows.
func (p *readout) updateTitle() ui.Element {
	m := p.Player.Moment()
	if m.Last.Count == 1 {
		return p.work(m.Last.Own()).title("learner.update")
	}
	return heading(p.t("learner.update", m.Step, p.t("table.points", m.Last.Count)))
}

// descentCard works the latest update out or, before the first, says what the symbols mean.
func (p *readout) descentCard() ui.Element {
	m := p.Player.Moment()
	if m.Last == nil {
		meaning := [2]string{"descent.adaline", "descent.adaline_classes"}
		if m.Model.HasProbabilities() {
			meaning = [2]string{"descent.logistic", "descent.logistic_classes"}
		}
		return group(ui.Card, "worked-step", p.liftedRow(-1), caption(p.t("learner.rule")), caption(p.t(meaning[min(len(m.Model.Vectors)-1, 1)])), p.raschkasEta())
	}
	change := m.Last.Own()
	change.Vector = p.Viewport.Focus()
	w := p.work(change)
	lines := []ui.Element{p.updateTitle(), when(p.manyClasses(), caption(p.t("descent.of_class", p.Document.ClassName(w.Vector))))}
	if m.Last.Count == 1 {
		lines = append(lines, w.descendRow()...)
	} else {
		lines = append(lines, w.descendBatch()...)
	}
	return group(ui.Card, "worked-step", append(lines, p.raschkasEta())...)
}

// raschkasEta converts η for the batch Adaline of his Python Machine Learning, which sums the gradients where ours takes their mean.
func (p *readout) raschkasEta() ui.Element {
	s, rows := p.Player.State().Settings(), p.Document.Points().Len()
	if s.Learner != sim.Adaline || !s.Batch || s.L2 > 0 || rows == 0 || p.manyClasses() {
		return none
	}
	return caption(p.t("descent.raschka", numeral.Shown(s.Eta), rows, numeral.Shown(numeral.Tidy(s.Eta/float64(rows)))))
}

// through takes a row forwards and backwards through a model.
func (p *readout) through(model *sim.Model, row int) *gradient.Pass {
	points := p.Document.Points()
	pass := model.Forward(points.Row(row))
	pass.Backward(points.Labels()[row : row+1])
	return pass
}

// deltaLine writes a row's δ for the vector that is shown, as its output less its target.
func (w worked) deltaLine(of func(name string) ui.Math, output ui.Math, row int, pass *gradient.Pass) ui.Element {
	target := w.moment.Model.Net.Loss.Target(w.Vector, len(w.moment.Model.Vectors), w.Document.Points().Label(row))
	return formula(ui.Seq(of("δ"), equals, w.deltaSymbols(of)), ui.Seq(equals, output, minus, factor(target)), result(tidied(pass.Deltas[0].At(0, w.Vector))))
}

// descendRow works out an update on one row.
func (w worked) descendRow() []ui.Element {
	s, class, pass := w.Document.Settings(), w.Document.Points().Label(w.Row), w.through(w.moment.Trail[0], w.Row)
	of := func(name string) ui.Math { return w.ofClass(name, w.Vector) }
	score, delta := tidied(pass.Scores[0].At(0, w.Vector)), numeral.Tidy(pass.Deltas[0].At(0, w.Vector))
	sum := append([]ui.Math{ui.Seq(of("s"), equals, of("w"), times, ofRow("x", w.Row), w.biased(plus, of("b"))), equals}, w.scoreTerms()...)
	lines := []ui.Element{w.liftedRow(w.Row), formula(append(sum, w.biased(addend(numeral.Tidy(w.before.B))), result(score))...)}
	output := tidied(pass.Outputs[0].At(0, w.Vector))
	if probability := result(output); w.moment.Model.HasProbabilities() && w.manyClasses() {
		lines = append(lines, formula(ui.Seq(of("p"), equals, ui.Sub(w.squash(), ui.Lit(w.subscript(w.Vector)))), tidiedTuple(pass.Scores[0].Line(0)), probability))
	} else if w.moment.Model.HasProbabilities() {
		lines = append(lines, formula(ui.Seq(of("p"), equals, w.squash(), open, score, shut), probability))
	}
	lines = append(lines, w.deltaLine(of, output, w.Row, pass))
	lines = append(lines, w.descend(ui.Seq(of("δ"), ofRow("x", w.Row)), linked(w.Row, factor(delta), times, w.inputTuple(w.Row)), of("δ"), delta)...)
	before, after := pass.Loss(0, class), w.through(w.moment.Model, w.Row).Loss(0, class)
	change := formula(w.lossSymbols(), ui.Seq(ui.Lit(": "), tidied(before), ui.Lit(" → "), tidied(after).In(ui.Strong)))
	overshot := s.L2 == 0 && numeral.Tidy(after) > numeral.Tidy(before) && after > 1e-20
	return append(lines, change, when(overshot, text(ui.Caption, ui.Bad, w.t("descent.overshot", numeral.Indexed("x", w.Row+1)))))
}

// descendBatch lists the first rows' δ, and works out the update from their mean gradient g.
func (w worked) descendBatch() (lines []ui.Element) {
	const listedRows = 4
	last, s := w.moment.Last, w.Document.Settings()
	listed := min(last.Count, listedRows)
	if last.Count > listedRows {
		listed = w.listed(listedRows)
	}
	for _, change := range last.Changes[:listed] {
		pass, of := w.through(w.moment.Trail[0], change.Row), func(name string) ui.Math { return ofRow(name, change.Row) }
		output := tidied(pass.Outputs[0].At(0, w.Vector))
		if w.moment.Model.HasProbabilities() && !w.manyClasses() {
			output = ui.Seq(w.squash(), open, tidied(pass.Scores[0].At(0, 0)), shut)
		}
		lines = append(lines, w.deltaLine(of, output, change.Row, pass))
	}
	slopes := w.slopes(s.L2)
	share, inBias := ui.Lit("(1/"+numeral.Plain(float64(last.Count))+") Σ "), w.slope(w.before.B, w.after.B, 0)
	g, gb := ui.Sub(ui.Var("g"), ui.Var("w")), ui.Sub(ui.Var("g"), ui.Var("b"))
	lines = append(lines, when(last.Count > listed, caption(w.t("descent.more_rows", last.Count-listed))),
		when(!w.hasWords(), formula(ui.Seq(g, equals, share, ofI("δ"), ofI("x")), result(tuple(slopes)))),
		when(s.LearnsBias(), formula(ui.Seq(gb, equals, share, ofI("δ")), result(number(inBias)))))
	if w.hasWords() {
		g = ui.Seq(share, ofI("δ"), ofI("x"))
	}
	return append(lines, w.descend(g, tuple(slopes), gb, inBias)...)
}

// descend puts the numbers into the rule, given the gradients of w and of b in symbols and in numbers.
func (w worked) descend(symbols, slope, biasSymbols ui.Math, biasSlope float64) []ui.Element {
	s, before, rate := w.Document.Settings(), tidiedTuple(w.before.W), ui.Seq(minus, number(w.eta), times)
	rule, step := w.descentRule(w.ofClass("w", w.Vector), symbols, s.L2), []ui.Math{ui.Seq(rate, slope)}
	if s.L2 > 0 {
		step = []ui.Math{ui.Seq(rate, open, slope), ui.Seq(plus, number(s.L2), times, before, shut)}
	}
	weights := formula(slices.Concat([]ui.Math{rule, ui.Seq(equals, before)}, step, []ui.Math{result(tidiedTuple(w.after.W))})...)
	if w.hasWords() && w.moment.Last.Count == 1 {
		weights = w.wordChanges(rule, w.x)
	} else if w.hasWords() {
		weights = formula(rule, result(w.weightsOf(w.after.W)))
	}
	return []ui.Element{weights, when(s.LearnsBias(), formula(w.descentRule(w.ofClass("b", w.Vector), biasSymbols, 0),
		ui.Seq(equals, tidied(w.before.B), rate, factor(biasSlope)), result(tidied(w.after.B))))}
}
