package figure

import (
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

// atEnd reports whether the run may be seen to be over. While what comes next is hidden, its last step looks like any other.
func (s *Renderer) atEnd() bool { return s.Player.AtEnd() && !s.HidesNext() }

// hidesScores reports whether the model's scores and mistakes are for the user to work out.
// Those of their own line never are.
func (s *sheet) hidesScores() bool { return s.HidesNext() && !s.mine }

// answerColor marks what the student has answered. On homework nothing says that it is a mistake.
func (s *sheet) answerColor() shape.Color {
	if s.OnHomework() {
		return s.theme.Accent
	}
	return s.theme.Mistake
}

// drawWrongLine draws the boundary that the student's wrong answer would give.
func (p *plot) drawWrongLine() {
	w, b, ok := p.WrongLine()
	if !ok {
		return
	}
	if viewport.Norm(w) == 0 {
		p.note("plane.wrong_no_line")
		return
	}
	weights := &sim.Weights{W: w, B: b}
	style := entry{p.named(p.words.T("plane.wrong_line"), p.equation(weights)), p.answerColor(), 6}
	if p.OnHomework() {
		style.dash = 0
	}
	if p.plane.Kind != viewport.Lifted && p.plane.Kind != viewport.ThreeD {
		line := p.plane.Line(w, b)
		if onScreen, isLine := p.Camera.line(line); isLine && p.Camera.segment(line) == nil {
			p.pointTowards(onScreen, style.color)
		}
	}
	p.trace(weights, style, 2.5)
	p.legend = append(p.legend, p.asTraced(style))
}

// drawAskedPoint rings the mistake that the student has found, while they work on it.
func (p *plot) drawAskedPoint() {
	if row, ok := p.AskedRow(); ok && p.HidesNext() {
		p.Add(shape.Markers{{At: p.at(p.points, row), Radius: p.marks.ring(row), Stroke: p.answerColor(), StrokeWidth: 2.2}})
	}
}
