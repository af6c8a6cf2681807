package panel

import (
	"math"
	"slices"

	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// result has the learner, the form switch and η, over the model as that form sees it.
func (p *Panel) result() ui.Element {
	form := p.setting("form")
	form.Look, form.Unlabel = ui.Segments, true
	choose := form.Choose
	form.Choose = func(index int) {
		choose(index)
		p.chosenForm = form.Options[index].Label
	}
	learner := p.setting("learner")
	learner.Unlabel, learner.Grow = true, true
	choices := row("learner-row", learner, when(!p.Player.Moment().Model.HasLoss(), form))
	choices.Reveal = p.chosenForm // on a phone the Gram matrix pushes the switch down
	return stack("result", p.padControls(), p.sentenceField(), choices, row("form-row", p.etaSlider(), p.etaField(), p.pinButton()), p.follow(), p.standing(), p.comparison(), p.startHere())
}

// standing says where the run is. Its height depends on the scene and never on the
// step, so that the tabs under it hold still in play.
func (p *readout) standing() ui.Element {
	lines := 5 // the model, the situation and the scores, with one to spare
	if _, twin := p.twin(); twin == nil && len(p.Player.Pinned()) > 0 {
		lines-- // the table needs the spare line more
	}
	if p.Document.Points().Dim() > 2 {
		lines++
	}
	if p.manyClasses() && !p.Player.Moment().Model.HasLoss() {
		lines += 2 // the situation names classes
	}
	if p.Player.Moment().Model.HasLoss() {
		lines++ // the loss
	}
	if p.Player.Moment().Model.HasHidden() { // a line names the network, however many weights it has
		lines = 4
		if p.Document.Scene().Test != nil {
			lines++ // both losses
		}
	}
	if p.Document.Settings().Keep != sim.Last {
		lines += 3 // the kept weights, and their mistakes
	}
	tone, sentence := p.situation()
	situation, warning := text(ui.Plain, tone, p.why(sentence)), none
	situation.ID = "situation"
	if unusual := p.labelWarning(); unusual != nil {
		warning = caption(p.why(unusual))
		lines++
	}
	e := stack("form-card", p.model(), p.twinModel(), situation, warning, p.scores())
	e.Lines = lines
	return e
}

// etaStops are the slider's values: short decimals, which keep the worked step easy to check.
var etaStops = []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.5, 2, 3, 5, 10}

// descentStops are those of a gradient learner, for which the order of magnitude is what matters.
var descentStops = []float64{1e-5, 2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10}

// etaSlider is dragged like a point: the run's result follows it, and the whole drag is one undo entry.
func (p *Panel) etaSlider() ui.Element {
	l, eta := p.lab, p.Player.State().Settings().Eta
	stops := etaStops
	if p.Player.Moment().Model.HasLoss() {
		stops = descentStops
	}
	above, _ := slices.BinarySearch(stops, eta)
	nearest := min(above, len(stops)-1)
	if nearest > 0 && eta < math.Sqrt(stops[nearest-1]*stops[nearest]) {
		nearest--
	}
	return ui.Element{
		Kind: ui.Slider, Look: ui.Bare, ID: "eta-slider", Label: p.t("settings.eta"), Hint: p.t("settings.eta.help"), Grow: true,
		Position: nearest, Steps: len(stops) - 1, Value: numeral.Plain(eta), Release: l.Document.EndDrag,
		Choose: func(index int) {
			if !l.Document.Dragging() {
				l.Document.BeginDrag()
			}
			l.Fail(l.Set(map[string]string{"eta": numeral.Plain(stops[index])}))
		},
	}
}

func (p *Panel) etaField() ui.Element {
	e := p.setting("eta")
	e.Unlabel = true
	return e
}
