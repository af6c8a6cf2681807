package panel

import (
	"math"
	"slices"

	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// worked is one change of the latest update, with the numbers that went into it.
type worked struct {
	*readout
	sim.Change
	moment        *player.Moment
	before, after *sim.Weights
	x             sim.Row // what the weights multiply
	y, eta        float64
}

func (p *readout) work(change sim.Change) worked {
	m := p.Player.Moment()
	return worked{
		readout: p, Change: change, moment: m, before: m.Trail[0].Vectors[change.Vector], after: m.Model.Vectors[change.Vector],
		x: m.Model.Input(p.Document.Points().Row(change.Row)), y: float64(change.Sign), eta: p.Player.State().Settings().Eta,
	}
}

// stepTab is the algorithm, over its latest update. All that comes and goes in play is below its controls.
func (p *Panel) stepTab() []ui.Element {
	switch model := p.Player.Moment().Model; {
	case model.HasHidden():
		return p.networkStep()
	case model.HasLoss():
		return []ui.Element{p.descentAlgorithm(), p.replay(), p.descentCard()}
	}
	return []ui.Element{p.algorithm(), p.replay(), p.stepCard(), p.twinStep()}
}

// stepCard works the latest update out, or before the first one says what is special about the rule.
func (p *readout) stepCard() ui.Element {
	m := p.Player.Moment()
	var lines []ui.Element
	switch {
	case m.Model.Err() != nil || m.Last != nil && m.Trail[0].Err() != nil:
	case m.Last == nil:
		lines = p.remarks()
	case p.Document.Settings().Batch:
		lines = p.work(m.Last.Own()).batch()
	case p.Player.Joint():
		lines = p.jointStep()
	default:
		lines = p.work(m.Last.Own()).single()
	}
	return group(ui.Card, "worked-step", lines...)
}

func (p *readout) dual() bool { return p.Player.Moment().Counts != nil }

// input names what the weights multiply: x, or the association units' outputs u.
func (p *readout) input() string {
	if p.Player.Moment().Model.HasLayer() {
		return "u"
	}
	return "x"
}

// matrix names what the dual form reads: the Gram matrix, or a kernel's.
func (p *readout) matrix() string {
	if p.Player.Moment().Model.HasTerms() {
		return "K"
	}
	return "G"
}

func (p *readout) biased(parts ...ui.Math) ui.Math {
	if p.Document.Settings().NoBias {
		return ui.Seq()
	}
	return ui.Seq(parts...)
}

// scoreSymbols writes the score of the row with the given index.
func (p *readout) scoreSymbols(index ui.Math) ui.Math {
	x := ui.Sub(ui.Var(p.input()), index)
	sum := ui.Seq(ui.Var("w"), times, x)
	if p.dual() {
		if len(index.Text) > 1 {
			index.Text = "," + index.Text // j35 would read as three indices
		}
		sum = ui.Seq(alphaSum, ui.Sub(ui.Var(p.matrix()), ui.Seq(ui.Var("j"), index)))
		if p.Player.State().Start(0) != nil {
			sum = ui.Seq(initialW, times, x, plus, sum)
		}
	}
	return ui.Seq(sum, p.biased(plus, ui.Var("b")))
}

func (p *readout) remarks() []ui.Element {
	s := p.Document.Settings()
	if p.Player.Joint() {
		return []ui.Element{caption(p.t("step.rule_joint"))}
	}
	gram := "step.rule_dual"
	if p.Player.Moment().Model.HasTerms() {
		gram = "step.rule_kernel"
	}
	return []ui.Element{
		p.liftedRow(-1), p.normalisedPoints(), caption(p.t("step.rule")), when(p.dual(), caption(p.t(gram))),
		when(p.Player.Moment().Model.HasLayer(), caption(p.t("step.rule_layer"))), when(p.tiesDecide(), p.tieRemark()),
		when(s.FixedBias, caption(p.t("step.fixed_bias"))), when(s.Batch, caption(p.t("step.rule_batch"))),
	}
}

// tiesDecide reports whether a score of exactly 0 can be right.
func (p *readout) tiesDecide() bool {
	s := p.Document.Settings()
	return s.Ties != sim.TiesMistake && s.Margin == 0
}

// threshold is the right side of the test for an update.
func (p *readout) threshold() ui.Math {
	if p.tiesDecide() {
		return ui.Seq(ui.Op("<"), number(0))
	}
	return ui.Seq(ui.Op("≤"), number(p.Document.Settings().Margin))
}

func (p *readout) tieRemark() ui.Element {
	if p.Document.Settings().Ties == sim.TiesPositive {
		return caption(p.t("step.tie_positive"))
	}
	return caption(p.t("step.tie_negative"))
}

func (w worked) title(key string, args ...any) ui.Element {
	e := heading(w.t(key, append([]any{w.moment.Step, numeral.Indexed("x", w.Row+1)}, args...)...))
	e.Link = ui.Link{Row: w.Row + 1, Step: w.moment.Step}
	return e
}

// score returns the row's score before the update.
func (w worked) score() float64 {
	return w.tidy(w.moment.Trail[0].Score(w.Vector, w.Document.Points().Row(w.Row)))
}

// testedSymbols is the row's y·s.
func (w worked) testedSymbols() ui.Math {
	if w.augmented() {
		return ui.Seq(ui.Var("ŵ"), times, ofRow("z", w.Row))
	}
	return ui.Seq(ofRow("y", w.Row), open, w.scoreSymbols(ui.Lit(numeral.Plain(float64(w.Row+1)))), shut)
}

func (w worked) single() []ui.Element {
	score := w.score()
	mistake, inMargin := "step.was_mistake", "step.was_in_margin"
	if w.early() && w.followable() {
		mistake, inMargin = "step.mistake", "step.in_margin"
	}
	title := w.title(mistake)
	if w.y*score > 0 {
		title = w.title(inMargin)
	}
	against := when(len(w.moment.Parts) > 1, caption(w.t("step.against_rest", w.Document.ClassName(w.Vector))))
	outcome, remark := w.threshold(), none
	if w.tiesDecide() && score == 0 {
		outcome, remark = ui.Seq(), w.tieRemark()
	}
	test := []ui.Math{w.testedSymbols(), ui.Seq(equals, number(w.y), times, open)}
	test = append(append(test, w.scoreTerms()...), ui.Seq(w.biased(addend(w.before.B)), shut))
	update := w.updateLines(ofRow("y", w.Row))
	if w.augmented() {
		test, update = w.augmentedTest(), w.augmentedUpdate()
	}
	test = append(test, ui.Seq(equals, ui.Seq(number(w.y*score), outcome).In(ui.Bad)))
	return slices.Concat([]ui.Element{title, against, w.passed(), w.liftedRow(w.Row), formula(test...), remark}, update, w.afterwards())
}

// updateLines writes what the change does. y is the sign's symbol, or nothing under a joint rule.
func (w worked) updateLines(y ui.Math) []ui.Element {
	symbol := plus
	if w.Player.Joint() {
		symbol = sign(w.y)
	}
	b := w.ofClass("b", w.Vector)
	bias := when(w.Document.Settings().LearnsBias(),
		formula(ui.Seq(b, becomes, b, symbol, eta, y), ui.Seq(equals, number(w.before.B), addend(w.y*w.eta)), result(number(w.after.B))))
	if !w.dual() {
		weights := w.ofClass("w", w.Vector)
		if w.hasWords() {
			return []ui.Element{w.wordChanges(ui.Seq(weights, becomes, weights, symbol, eta, y, ofRow("x", w.Row)), w.x), bias}
		}
		return []ui.Element{formula(ui.Seq(weights, becomes, weights, symbol, eta, y, ofRow(w.input(), w.Row)),
			ui.Seq(equals, tuple(w.before.W)), linked(w.Row, sign(w.y), number(w.eta), times, w.inputTuple(w.Row)), result(tuple(w.after.W))), bias}
	}
	return []ui.Element{w.alphaLine(), bias, w.rebuilt()}
}

func (w worked) alphaLine() ui.Element {
	count, alpha := w.moment.Counts[w.Vector][w.Row], ofRow("α", w.Row)
	if w.Player.Joint() {
		alpha = ui.Sub(ui.Var("α"), ui.Lit(w.subscript(w.Vector)+","+numeral.Plain(float64(w.Row+1))))
	}
	state := w.Player.State()
	return formula(ui.Seq(alpha, becomes, alpha, plus, eta), ui.Seq(equals, number(state.Alpha(count-w.Sign)), addend(w.eta)), result(number(state.Alpha(count))))
}

func (w worked) inputTuple(row int) ui.Math { return tuple(w.leadingInputs(row)) }

// leadingInputs returns as much of a row's input as a tuple needs.
func (p *readout) leadingInputs(row int) []float64 {
	points := p.Document.Points()
	x := p.Player.Moment().Model.Input(points.Row(row))
	values := make([]float64, min(p.Document.Settings().Inputs(points.Dim()), listedComponents+1))
	for j := range values {
		values[j] = x.At(j)
	}
	return values
}

// rebuilt writes w as the dual form recovers it from α.
func (w worked) rebuilt() ui.Element {
	listed := max(w.listed(listedTerms*2/3), 2)
	if !w.moment.Model.HasW() || w.Player.Joint() && w.Sign < 0 {
		return none
	}
	symbols, terms := ui.Seq(alphaSum, ofJ(w.input())), []ui.Math{}
	if start := w.Player.State().Start(w.Vector); start != nil {
		symbols, terms = ui.Seq(initialW, plus, symbols), append(terms, ui.Seq(equals, tuple(start[:len(start)-1])))
	}
	if w.hasWords() { // the first few words of a vocabulary would say nothing
		return formula(ui.Seq(w.ofClass("w", w.Vector), equals, symbols), result(w.weightsOf(w.after.W)))
	}
	for _, j := range w.moment.Support(w.Vector) {
		count := w.moment.Count(w.Vector, j)
		if len(terms) == listed {
			terms = append(terms, ui.Seq(plus, ellipsis))
			break
		}
		alpha := math.Copysign(w.Player.State().Alpha(count), float64(count))
		lead := addend(alpha)
		if len(terms) == 0 {
			lead = ui.Seq(equals, number(alpha))
		}
		terms = append(terms, linked(j, lead, times, w.inputTuple(j)))
	}
	return formula(append(append([]ui.Math{ui.Seq(w.ofClass("w", w.Vector), equals, symbols)}, terms...), result(tuple(w.after.W)))...)
}

// passed names the rows that were visited, and found right, on the way to the update.
func (p *readout) passed() ui.Element {
	const listed = 4
	last, hand := p.Player.Moment().Last, p.Document.Settings().HandPicks
	count, rows := p.Player.Passed(last, listed)
	switch {
	case last.Picked && slices.Contains(hand, p.Player.Moment().Step-1):
		return caption(p.t("step.picked"))
	case last.Picked && hand == nil:
		return caption(p.t("step.listed"))
	case count == 0 || !p.Player.Slow():
		return none
	}
	names := numeral.Join(rows, ", ", func(row int) string { return numeral.Indexed("x", row+1) })
	if count > listed {
		names = "…, " + names
	}
	return text(ui.Caption, ui.Good, p.t("step.passed", count, names))
}
