package panel

import (
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
)

// byHand is the Step tab of two threshold units, which take no steps: one unit's numbers, over what all three make of each point.
func (p *Panel) byHand() []ui.Element {
	const weightReach = 5
	l, held := p.lab, p.Viewport.HeldUnit()
	units := choice("by-hand-unit", p.t("by_hand.unit"), []string{"h₁", "h₂", p.t("by_hand.output")}, held, l.Viewport.HoldUnit)
	units.Look = ui.Segments
	_, reach := p.Viewport.LineScale()
	if held == viewport.OutputUnit {
		reach = 1
	}
	control := func(id, name string, reach float64, number func(*scene.Line) *float64) ui.Element {
		return p.sliderAndField("unit-"+id, name, *number(new(p.Viewport.UnitLine(held))), weightReach*reach, func(to float64) {
			if p.Viewport.ByHand() { // leaving a field enters it, which can come after the network has gone
				line := p.Viewport.UnitLine(p.Viewport.HeldUnit())
				*number(&line) = to
				l.MoveHeldLine(line)
			}
		})
	}
	smooth := button("train-smooth", p.t("by_hand.smooth"), func() { l.Fail(l.TrainSmooth()) })
	smooth.Hint = p.t("by_hand.smooth.hint")
	return []ui.Element{
		row("by-hand-choices", units, spacer, smooth),
		control("w1", "w₁", 1, func(line *scene.Line) *float64 { return &line.W[0] }),
		control("w2", "w₂", 1, func(line *scene.Line) *float64 { return &line.W[1] }),
		control("b", "b", reach, func(line *scene.Line) *float64 { return &line.B }),
		when(!p.HidesNext(), p.truthTable()), caption(p.t("by_hand.explained")),
	}
}

// truthTable has what the two units give for each point, and the output's score on those.
func (p *Panel) truthTable() ui.Element {
	model := p.Player.Moment().Model
	columns := []ui.Column{{Title: "h₁", Width: 3}, {Title: "h₂", Width: 3}, {Title: "s = w·h + b", Width: 10}}
	return p.judgedRows("truth-table", p.t("by_hand.table"), model, columns, func(row int, tone ui.Tone) []ui.Cell {
		x := p.Document.Points().Row(row)
		h := model.Input(x).Values
		return []ui.Cell{{Text: numeral.Plain(h[0])}, {Text: numeral.Plain(h[1])}, {Text: numeral.Shown(model.Score(0, x)), Tone: tone}}
	})
}
