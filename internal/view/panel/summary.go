package panel

import (
	"unicode/utf8"

	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

func (p *Panel) follow() ui.Element {
	l := p.lab
	if p.Document.Points().Classes() == 2 {
		return none
	}
	options := append([]string{p.t("summary.all_classes")}, p.classNames()...)
	follow := choice("follow", p.t("summary.follow"), options, p.Viewport.View().Follow, func(index int) {
		view := p.Viewport.View()
		view.Follow = index
		l.Viewport.SetView(view)
	})
	if p.Player.Joint() || p.HidesNext() {
		return follow
	}
	next := button("next-class", p.t("summary.next_class"), l.Player.NextClass)
	next.Hint, next.Disabled = p.t("summary.next_class.hint"), p.unless(len(p.Player.Moment().Waiting()) > 0, "summary.none_waiting")
	follow.Grow = true
	return row("follow-row", follow, next)
}

// model shows the last weights, and under them the kept ones if those are others.
func (p *readout) model() ui.Element {
	m, vector := p.Player.Moment(), p.Viewport.Focus()
	if m.Model.Err() != nil || m.Kept.Err() != nil {
		return none
	}
	if m.Model.HasHidden() {
		return p.networkSummary()
	}
	class, symbol := "", func(name string) ui.Math { return p.ofClass(name, vector) }
	if name := p.subscript(vector); len(m.Model.Vectors) > 1 && utf8.RuneCountInString(name) > 2 {
		class, symbol = p.t("summary.of_class", name), ui.Var // a long name is written only once
	}
	line := func(id, name string, model *sim.Model, first ui.Math) ui.Element {
		e := formula(ui.Seq(ui.Lit(name), first), gap, p.biased(symbol("b"), equals, number(p.tidy(model.Vectors[vector].B))))
		if p.augmented() {
			e = formula(ui.Seq(ui.Lit(name), symbol("ŵ"), p.biased(equals, open, ui.Var("w"), ui.Lit(", "), ui.Var("b"), shut)), ui.Seq(equals, p.augmentedWeights(model.Vectors[vector])))
		}
		e.ID = id
		return e
	}
	weights := func(model *sim.Model) ui.Math {
		return ui.Seq(symbol("w"), equals, p.weightsOf(model.Vectors[vector].W))
	}
	shown := p.shownModel()
	last := weights(shown)
	if m.Counts != nil {
		last = ui.Seq(symbol("α"), equals, p.alphas(vector))
	}
	if m.Model.HasLoss() || m.Kept.Keep == sim.Last && len(m.Model.Vectors) > 1 && p.Document.Points().Dim() > 2 {
		return line("last-model", class, shown, last) // in smaller type
	} else if m.Kept.Keep == sim.Last {
		return line("model", class, shown, last)
	}
	kept := [...]string{sim.Pocket: "summary.kept_pocket", sim.Average: "summary.kept_average"}
	keptLine := none
	if m.Kept.HasW() {
		keptLine = line("kept-model", p.t(kept[m.Kept.Keep]), m.Kept, weights(m.Kept))
	} else if m.Kept.HasVotes() {
		keptLine = p.votes(m.Kept.Vectors[vector].Votes)
	}
	return stack("models", line("last-model", class+p.t("summary.last"), shown, last), keptLine)
}

// networkSummary stands in for weights that are too many to write.
func (p *readout) networkSummary() ui.Element {
	model := p.Player.Moment().Model
	activation := p.t("settings.activation." + settings.Values(sim.Settings{Activation: model.Net.Activation})["activation"])
	e := text(ui.Plain, ui.Strong, p.t("summary.network", report.Shape(model), activation, model.Net.Size()))
	e.ID = "last-model" // in smaller type
	return e
}

// votes lists how many visits each w of the run has survived, which is its say in the vote.
func (p *readout) votes(votes []int64) ui.Element {
	const listed = 8
	latest := numeral.Join(votes[max(len(votes)-listed, 0):], ", ", func(count int64) string { return numeral.Plain(float64(count)) })
	if len(votes) > listed {
		latest = "…, " + latest
	}
	e := formula(ui.Lit(p.t("descent.votes", latest)))
	e.ID = "kept-model"
	return e
}

func (p *readout) alphas(vector int) ui.Math {
	const listed = 8
	values := make([]float64, min(p.Document.Points().Len(), listed+1))
	for i := range values {
		values[i] = p.Player.State().Alpha(p.shownCount(vector, i))
	}
	return ui.Lit(numeral.Tuple(values, listed, numeral.Shown))
}

// scores says how the last and the kept model do.
func (p *readout) scores() ui.Element {
	if p.Document.Points().Len() == 0 || p.HidesNext() {
		return none
	}
	scores, counted := p.Analyses.Scores()
	line := func(training, test sim.Evaluation) string {
		if !counted {
			return p.t("summary.counting", p.Document.Points().Len())
		}
		words := p.t("summary.mistakes", training.Mistakes, training.Rows)
		if p.Document.Points().Classes() > 2 {
			words = p.t("summary.wrong", training.Mistakes, training.Rows)
		}
		if test.Rows > 0 {
			words += p.t("summary.test_error", numeral.Percent(test.ErrorRate()))
		}
		return words
	}
	kept := none
	switch m := p.Player.Moment(); {
	case p.Document.Settings().Keep == sim.Pocket && len(m.Parts) == 1:
		kept = text(ui.Caption, ui.Good, p.t("summary.pocket_from", m.PocketStep, line(scores.Kept, scores.KeptTest)))
	case p.Document.Settings().Keep == sim.Pocket:
		kept = text(ui.Caption, ui.Good, p.t("summary.pocket", line(scores.Kept, scores.KeptTest)))
	case m.Kept.HasVotes():
		kept = text(ui.Caption, ui.Good, p.t("summary.voted", line(scores.Kept, scores.KeptTest)))
	case p.Document.Settings().Keep == sim.Average && len(m.Parts) > 1:
		kept = text(ui.Caption, ui.Good, p.t("summary.averages", line(scores.Kept, scores.KeptTest)))
	case p.Document.Settings().Keep == sim.Average:
		kept = text(ui.Caption, ui.Good, p.t("summary.average", m.Progress.Visits, line(scores.Kept, scores.KeptTest)))
	}
	if p.early() {
		scores.Last, scores.LastTest, counted = p.earlyScores()
	}
	last := line(scores.Last, scores.LastTest)
	if p.Document.Settings().Keep != sim.Last {
		last = p.t("summary.of_last", last)
	}
	if p.Player.Moment().Model.HasLoss() && counted {
		kept = caption(figure.LossText(p.words, scores))
		if scores.LastTest.Rows == 0 { // one line leaves room for long weights
			last, kept = last+" · "+kept.Label, none
		}
	}
	return stack("scores", caption(last), kept)
}
