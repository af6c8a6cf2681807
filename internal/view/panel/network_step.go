package panel

import (
	"slices"
	"strconv"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// networkStep is the Step tab of a network. It starts from the weights that are shown, as the
// diagram does, and works out the update that is to come. Its controls stand above all that changes in play.
func (p *Panel) networkStep() []ui.Element {
	if p.Viewport.ByHand() {
		return p.byHand()
	}
	card := p.backpropCard()
	card.Lags = true // its many formulas are slow to lay out
	return []ui.Element{p.backpropChoices(), card, p.networkAlgorithm()}
}

func (p *Panel) networkAlgorithm() ui.Element {
	s, f := p.Document.Settings(), p.Player.Moment().Model.Net.Activation
	w, h, score, delta := ui.Var("w"), ui.Var("h"), ui.Var("s"), ui.Var("δ")
	title := formula(ui.Seq(ui.Var("f"), open, score, shut, equals, activationOf(f, score), comma), ui.Seq(slopeAt(score), equals, slopeOf(f, h)))
	start := p.t("backprop.start_random")
	if s.Init != nil || s.ClassInits != nil {
		start = p.t("backprop.start_given")
	}
	passes := []ui.Math{
		ui.Lit(p.t("backprop.line_forwards")), ui.Seq(score, equals, w, times, ui.Var("a"), plus, ui.Var("b"), comma), ui.Seq(h, equals, ui.Var("f"), open, score, shut, comma),
		ui.Seq(ui.Var("p"), equals, p.squash(), open, score, shut, comma), p.lossSymbols(),
	}
	slope := ui.Seq(delta, ui.Var("a"))
	if p.batched() {
		slope = ui.Seq(mean, slope)
	}
	update := []ui.Math{
		ui.Lit(p.t("backprop.line_backwards")), ui.Seq(delta, equals, ui.Var("p"), minus, ui.Var("t"), comma), ui.Seq(delta, equals, chainRule(score), comma), p.descentRule(w, slope, s.L2),
	}
	card := p.numbered(title, [5][]ui.Math{{ui.Lit(start)}, p.takeSymbols(), passes, update, {ui.Lit(p.repeatEpochs())}})
	card.Children = append(card.Children, caption(p.t("backprop.symbols")))
	return card
}

// backpropChoices choose the point, and lead to where the weight is chosen and to a hidden space that can be drawn.
func (p *Panel) backpropChoices() ui.Element {
	l, typed, second := p.lab, "", p.Viewport.View().Second
	if row, chosen := p.Viewport.ChosenRow(); chosen {
		typed = strconv.Itoa(row + 1)
	}
	point := p.field("backprop-point", p.t("table.point"), typed, func(text string) error {
		row, err := strconv.Atoi(numeral.Clean(text))
		if rows := p.Document.Points().Len(); numeral.Clean(text) != "" && (err != nil || row < 1 || row > rows) {
			return i18n.M("backprop.no_point", rows)
		}
		l.Viewport.ChooseRow(row - 1)
		return nil
	})
	point.Placeholder, point.Hint = p.t("backprop.next_point"), p.t("backprop.point.hint")
	weight := button("backprop-weight", p.t("backprop.choose_weight"), func() { l.Viewport.ShowSecond(scene.Network) })
	drawable := button("hidden-drawable", p.t("hidden.make_few", numeral.Join(p.DrawableLayers(), ", ", strconv.Itoa)), func() { l.Fail(l.MakeHiddenDrawable()) })
	return row("backprop-choices", point, when(second != scene.Network, weight), when(second == scene.Hidden && p.HiddenAxes() == 0, drawable))
}

func (p *readout) backpropCard() ui.Element {
	m := p.Player.Moment()
	switch {
	case p.Document.Points().Len() == 0:
		return none
	case p.HidesNext():
		return group(ui.Card, "worked-step", caption(p.t("backprop.hidden")))
	}
	row := p.FollowedRow()
	b, class := p.backprop(m.Model, row), p.Document.ClassName(p.Document.Points().Label(row))
	title := heading(p.t("backprop.title", numeral.Indexed("x", row+1), class))
	title.Link = ui.Link{Row: row + 1}
	x := b.inputs(0)
	part := func(key string, args ...any) ui.Element { return text(ui.Caption, ui.Strong, p.t(key, args...)) }
	return group(ui.Card, "worked-step", slices.Concat(
		[]ui.Element{title, part("backprop.forwards", numeral.Tuple(x[:len(x)-1], componentsOf(len(x)-1), briefText))}, b.forwards(),
		[]ui.Element{part("backprop.backwards", p.LinkName(b.Link))}, b.backwards(), []ui.Element{b.gradient()},
		p.weightUpdate(b, m.Next, m.Step))...)
}

// weightUpdate works out what the update after a step does to the chosen weight. If that
// does not take the chosen point, it first works out one that would.
func (p *readout) weightUpdate(b backprop, update *player.Update, step int) (lines []ui.Element) {
	if b.model.Net.Activation == gradient.Step {
		return []ui.Element{caption(p.t("stop.no_gradient"))}
	}
	if _, chosen := p.Viewport.ChosenRow(); chosen && (update == nil || !slices.ContainsFunc(update.Changes, func(c sim.Change) bool { return c.Row == b.row })) {
		delta, input := b.factors()
		lines = append(lines, text(ui.Caption, ui.Strong, p.t("backprop.alone", numeral.Indexed("x", b.row+1))), b.descend(delta*input))
	}
	if update == nil {
		return append(lines, caption(p.t("backprop.ended")))
	}
	whose := p.t("backprop.update_mean", step+1, update.Count)
	if own := update.Own().Row; update.Count == 1 {
		whose = p.t("backprop.update_one", step+1, numeral.Indexed("x", own+1))
	}
	lines = append(lines, text(ui.Caption, ui.Strong, whose))
	slopes, current := p.Analyses.Gradient(b.model, step)
	if !current {
		return append(lines, caption("…"))
	}
	g := slopes.Layers[b.Layer].Weight(b.Unit, b.Input)
	return append(lines, b.batchMean(update, g), b.descend(g))
}

// descend puts a gradient of the chosen weight into the rule.
func (b backprop) descend(g float64) ui.Element {
	rule := b.Document.Settings().Rule(b.Document.Points())
	if b.biasChosen() {
		rule = rule.ForBias()
	}
	w, slope := b.model.Net.Layers[b.Layer].Weight(b.Unit, b.Input), factor(numeral.Tidy(g))
	if rule.L2 > 0 {
		slope = ui.Seq(open, tidied(g), plus, number(rule.L2), times, factor(numeral.Tidy(w)), shut)
	}
	return formula(b.descentRule(b.weight(), ui.Var("g"), rule.L2),
		ui.Seq(equals, tidied(w)), ui.Seq(minus, number(rule.Eta), times, slope), result(tidied(rule.Next(w, g))))
}

// batchMean writes g as the mean of a small batch's gradients, each linked to its row.
func (b backprop) batchMean(update *player.Update, g float64) ui.Element {
	const mostRows, mostWeights = 10, 20_000
	if update.Count == 1 || update.Count > mostRows || b.model.Net.Size() > mostWeights {
		return none
	}
	parts := []ui.Math{ui.Seq(ui.Var("g"), equals, open)}
	for k, change := range update.Changes {
		delta, input := b.backprop(b.model, change.Row).factors()
		term := addend(numeral.Round(delta*input, briefDigits))
		if k == 0 {
			term = brief(delta * input)
		}
		parts = append(parts, linked(change.Row, term))
	}
	return formula(append(parts, ui.Seq(shut, ui.Lit("/"), number(float64(update.Count))), about(g))...)
}
