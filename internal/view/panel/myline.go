package panel

import (
	"math"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// withMyLine adds My line to the tools where it applies. While it is in hand, no other tool is.
func (p *Panel) withMyLine(tools []ui.Element) []ui.Element {
	if !p.Viewport.AllowsMyLine() {
		return tools
	}
	tool := p.command("my_line", "")
	_, tool.On = p.Viewport.MyLine()
	tool.Look, tool.Icon = ui.Plain, cached("my-line", true, shape.Pt(iconSize, iconSize), func(f *shape.Figure) {
		f.Add(shape.Line{Points: path(3, 16, 17, 4), Color: ink, Width: 1.6}, shape.Markers{{At: shape.Pt(6, 13.4), Radius: 2.4, Fill: ink}, {At: shape.Pt(14, 6.6), Radius: 2.4, Fill: ink}})
	})
	tool.Press = func() { p.lab.Fail(p.lab.ShowMyLine(nil)) }
	for k := range tools {
		tools[k].On = tools[k].On && !tool.On
	}
	return append(tools, tool)
}

// myLineSide takes the place of the run's result and tabs, so that words and picture are of one line.
func (p *Panel) myLineSide() ui.Element {
	l := p.lab
	train := button("train-from-here", p.t("myline.train"), func() { l.Fail(l.TrainFromMyLine()) })
	train.Look, train.Hint = ui.Primary, p.t("myline.train.hint")
	back := button("leave-my-line", p.t("myline.leave"), l.Viewport.HideMyLine)
	pane := ui.Element{Look: ui.Pane, ID: "pane-my-line", Label: p.t("command.my_line"), Children: shown([]ui.Element{
		p.myLineScore(),
		p.myLineNumber("w1", "w₁", func(line *scene.Line) *float64 { return &line.W[0] }),
		when(p.Document.Points().Dim() > 1, p.myLineNumber("w2", "w₂", func(line *scene.Line) *float64 { return &line.W[1] })),
		when(!p.Document.Settings().NoBias, p.myLineNumber("b", "b", func(line *scene.Line) *float64 { return &line.B })),
		row("my-line-actions", train, back),
		p.myLineTable(),
		caption(p.t("myline.distance_is")), caption(p.t("myline.explained")), when(!p.Document.Settings().NoBias, caption(p.t("myline.slides"))),
	})}
	return stack("side-panel", pane)
}

// myLineScore says how the line does. Its height is fixed, so that the sliders hold still under a drag.
func (p *readout) myLineScore() ui.Element {
	e, counted := p.Analyses.MyLine()
	mistakes := text(ui.Heading, ui.Bad, p.t("myline.mistakes", e.Mistakes, e.Rows))
	switch rows := p.Document.Points().Len(); {
	case rows == 0:
		mistakes.Tone, mistakes.Label = ui.Quiet, p.t("myline.no_points")
	case !counted:
		mistakes.Tone, mistakes.Label = ui.Quiet, p.t("summary.counting", rows)
	case e.Mistakes == 0:
		mistakes.Tone, mistakes.Label = ui.Good, p.t("myline.solved")
	}
	loss := "…"
	if counted {
		loss = numeral.Shown(e.Loss)
	}
	remark := none
	if line, _ := p.Viewport.MyLine(); counted && e.Mistakes > 0 && e.Loss == 0 {
		remark = caption(p.t("myline.tie"))
	} else if length := viewport.Norm(line.W[:]); length > 0 {
		remark = caption(p.t("myline.offset", numeral.Rounded(math.Abs(line.B)/length, 3)))
	}
	score := stack("my-line-score", mistakes, caption(p.t("myline.loss", loss)), remark)
	score.Lines = 4
	return score
}

// myLineNumber is a slider and a field for one of the line's numbers.
func (p *Panel) myLineNumber(id, name string, number func(*scene.Line) *float64) ui.Element {
	line, _ := p.Viewport.MyLine()
	value := *number(&line)
	set := func(to float64) {
		moved, _ := p.Viewport.MyLine()
		*number(&moved) = to
		p.lab.MoveMyLine(moved)
	}
	// The range suits the points, and grows for a larger value only between drags.
	weight, reach := p.Viewport.LineScale()
	usual, atRest := 5*weight, value
	if id == "b" {
		usual = 3 * weight * reach
	}
	if before := p.Document.ViewBeforeDrag().Line; before != nil {
		atRest = *number(before)
	}
	return p.sliderAndField("my-"+id, name, value, max(usual, math.Abs(atRest)), set)
}

// sliderAndField sets one number. The slider reaches about so far each way, and a drag of it is one undo entry.
func (p *Panel) sliderAndField(id, name string, value, reach float64, set func(float64)) ui.Element {
	const stepsEachWay, largest = 100, 1e300
	if p.Document.Dragging() { // the fields follow the line again
		p.refused = refusal{}
	}
	l, step := p.lab, viewport.NiceStep(min(reach, largest)/stepsEachWay)
	slider := ui.Element{
		Kind: ui.Slider, Look: ui.Bare, ID: id + "-slider", Label: name, Grow: true, Value: numeral.Plain(value), Release: l.Document.EndDrag,
		Steps: 2 * stepsEachWay, Position: stepsEachWay + int(min(max(math.Round(value/step), -stepsEachWay), stepsEachWay)),
		Choose: func(index int) {
			if !l.Document.Dragging() {
				l.Document.BeginDrag()
			}
			set(viewport.Multiple(float64(index-stepsEachWay), step))
		},
	}
	field := p.field(id, name, numeral.Plain(value), func(text string) error {
		typed, err := exercise.Parse(text)
		if err != nil {
			return err
		}
		if math.Abs(typed.Floats()[0]) > largest {
			return i18n.M("myline.too_large")
		}
		set(typed.Floats()[0])
		return nil
	})
	field.Unlabel = true
	return row(id+"-row", slider, field)
}

// myLineTable has each point's score and distance.
func (p *Panel) myLineTable() ui.Element {
	columns := []ui.Column{{Title: p.t("myline.score"), Width: 10}, {Title: p.t("myline.distance"), Width: 8}}
	return p.judgedRows("my-line-table", p.t("myline.table"), p.Viewport.Moment().Model, columns, func(row int, tone ui.Tone) []ui.Cell {
		reading, distance := p.Viewport.Read(p.Document.Points(), row), "–"
		if reading.Distance >= 0 {
			distance = numeral.Rounded(reading.Distance, 3)
		}
		return []ui.Cell{{Text: numeral.Shown(reading.Score), Tone: tone}, {Text: distance}}
	})
}

// judgedRows is a table of the points of two classes, with a model's mistakes marked, and some more columns.
func (p *Panel) judgedRows(id, label string, model *sim.Model, columns []ui.Column, cells func(row int, tone ui.Tone) []ui.Cell) ui.Element {
	const visible = 6
	points := p.Document.Points()
	grid := &ui.Grid{Rows: points.Len(), Visible: visible, Current: -1, Columns: append([]ui.Column{
		{Title: p.t("table.point"), Width: 4 + float64(len(i18n.Count(points.Len())))}, {Title: "y", Width: 3},
	}, columns...)}
	grid.Fetch = p.fetchPoints(func(i int) ui.GridRow {
		name := ui.Cell{Text: numeral.Indexed("x", i+1)}
		if model.Mistaken(points, i) {
			name = ui.Cell{Text: name.Text + " ✗", Tone: ui.Bad}
		}
		return ui.GridRow{Link: ui.Link{Row: i + 1}, Cells: append([]ui.Cell{name, {Text: []string{"−1", "+1"}[points.Label(i)]}}, cells(i, name.Tone)...)}
	})
	return when(points.Len() > 0, ui.Element{Kind: ui.Table, ID: id, Label: label, Grid: grid})
}

// spokenMyLine says how the line does, and where it is.
func (p *readout) spokenMyLine() string {
	line, _ := p.Viewport.MyLine()
	equation := numeral.Linear(line.W[:], line.B, len(line.W), numeral.Shown, report.Component) + " = 0"
	return p.t("figure.named", p.myLineScore().Children[0].Label, equation)
}
