package figure

import (
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// plot is the plane being drawn.
type plot struct {
	*sheet
	plane   *viewport.Plane
	phase   phase
	marks   *marks
	lines   []shape.Affine // each vector's score as drawn; nil where the boundary is no line
	taken   []shape.Rect   // by the names of the update's point and of w, as far as they are placed
	legend  []entry
	remarks []shape.Shape // the legend's small print, which is painted over the points
}

// phase is how far each part of an update's animation has come, from 0 to 1. The
// rows that pass are visited, the mistaken point swells, and then the line moves.
type phase struct{ visit, swell, move float64 }

func newPhase(t float64) phase {
	return phase{visit: min(t/0.25, 1), swell: viewport.Ease(t, 0.22, 0.42), move: viewport.Ease(t, 0.45, 1)}
}

// PlaneCamera returns the camera of the plane at a size.
func (s *Renderer) PlaneCamera(size shape.Point) Camera {
	if lens := s.Viewport.Plane().Lens; lens != nil {
		return roomCamera(lens, s.Viewport.Orbit().Zoom, shape.Rect{Max: size})
	}
	return NewCamera(s.Viewport.Window(), shape.Rect{Max: size})
}

// Plane draws the points and the boundary.
func (s *Renderer) Plane(size shape.Point) *View {
	p := &plot{sheet: s.newSheet(size), plane: s.Viewport.Plane(), phase: newPhase(s.Player.Tween()), marks: s.marks(size)}
	p.Camera, p.Lens = s.PlaneCamera(size), p.plane.Lens
	p.takeMyLine()
	if p.bounds.Empty() {
		return p.View
	}
	if p.plane.Kind == viewport.ThreeD {
		p.drawThreeD()
		return p.View
	}
	shadeRegions, drawBoundary := p.orUnit(p.boundaryStyle())
	if p.showsKept() {
		shadeRegions = p.shadeKept
	}
	shadeRegions()
	p.grid(p.Camera)
	p.drawCloud(p.prepared.testCloud)
	p.drawCloud(p.prepared.cloud)
	drawBoundary()
	p.drawPins()
	p.drawBest()
	p.drawBands()
	p.drawWrongLine()
	// The points add to the legend, so they come first; but they are painted over it, so that it hides none.
	points := p.aside(func() {
		p.drawPoints()
		if p.mine {
			p.drawGrips()
		} else if p.Viewport.ByHand() {
			p.drawUnitGrips()
		} else if p.lines != nil && !p.showsKept() {
			p.drawArrow()
		}
	})
	across, up := p.axisNames()
	p.rulers(p.Camera, across, up)
	p.explainProjection()
	p.drawReadout(p.drawLegend(up))
	p.Add(points...)
	p.Add(p.remarks...)
	p.drawProbe()
	p.drawCaret()
	p.drawRowPictures()
	p.drawLitPoint()
	return p.View
}

// boundaryStyle chooses how to shade the model's regions and how to draw their boundary.
func (p *plot) boundaryStyle() (shade, draw func()) {
	switch model := p.moment.Model; {
	case p.mine:
		p.lines = p.movingLines()
		return p.shadeRegions, p.drawMyLine
	case p.Viewport.ByHand():
		return p.shadeByHand, p.drawByHand
	case p.points.Len() == 0 || p.plane.Kind == viewport.Principal || model.Err() != nil:
		return func() {}, func() {}
	case p.plane.Kind == viewport.Lifted && model.HasLine():
		return p.shadeField, p.drawLiftedCurve
	case model.HasLine() && model.HasProbabilities() && len(model.Vectors) == 1:
		p.lines = p.movingLines()
		return p.shadeProbability, p.drawProbableLines
	case model.HasLine() && model.HasProbabilities() && p.plane.Flat():
		p.lines = p.movingLines()
		return p.shadeField, p.drawLines
	case model.HasLine():
		p.lines = p.movingLines()
		return p.shadeRegions, p.drawLines
	case model.HasLayer() && len(model.Layer.B) <= cellUnits && p.plane.Kind != viewport.Lifted:
		return p.shadeCells, func() { p.drawCurved(p.drawCellBorders) }
	}
	return p.shadeField, func() { p.drawCurved(p.drawContour) }
}

func (p *plot) at(points *sim.Points, row int) shape.Point {
	return p.Camera.Screen(p.plane.Of(points.Row(row)))
}

func (p *plot) axisNames() (across, up string) {
	switch p.plane.Kind {
	case viewport.AlongW:
		return p.words.T("plane.along_w"), p.words.T("plane.across_w")
	case viewport.Principal:
		return p.words.T("plane.principal", 1), p.words.T("plane.principal", 2)
	}
	if p.plane.Kind == viewport.Lifted && p.plane.Own() == 1 {
		return p.axisName(0), ""
	}
	return p.axisName(p.plane.Axes[0]), p.axisName(p.plane.Axes[1])
}

// axisName gives a feature's symbol and its own name.
func (p *plot) axisName(j int) string {
	if j == 2 && p.plane.Third == viewport.Constant {
		return p.words.T("three_d.constant")
	}
	own, symbol := p.Document.Translated(FeatureName(p.Document.Scene(), j)), report.Symbol(p.Document.Scene().Data.Schema, j)
	if own == symbol || own == "" {
		return own
	}
	return symbol + " " + own
}

func (p *plot) explainProjection() {
	switch p.plane.Kind {
	case viewport.Lifted:
		if p.plane.Own() > 2 {
			p.note("plane.slice", p.plane.Own()-2)
		}
	case viewport.ThreeD:
		if p.Document.Scene().Test != nil && p.marks.test == 0 {
			p.note("plane.3d_no_test")
		}
	case viewport.Slice:
		p.note("plane.slice", p.points.Dim()-2)
	case viewport.AlongW:
		p.note("plane.true_boundary", p.points.Dim())
	case viewport.Principal:
		p.note("plane.projection", p.points.Dim())
	}
	if p.plane.Stride > 1 {
		p.note("plane.sampled", p.plane.Stride)
	}
}

// probe returns what the model makes of the point that is typed or pointed at, unless that is a training point.
func (p *plot) probe() (viewport.Reading, bool) {
	reading, ok := p.Viewport.ReadProbe()
	return reading, ok && p.points.Len() > 0 && !p.hidesScores() && p.lit.Row == 0 && p.Viewport.Grip().Kind == viewport.NoGrip
}

// drawProbe marks the point that the neuron view is given.
func (p *plot) drawProbe() {
	reading, ok := p.probe()
	if !ok || p.view.Second != scene.Neuron {
		return
	}
	at := p.Camera.Screen(p.plane.Of(reading.X))
	if p.lines != nil && p.plane.Kind != viewport.Slice {
		if line, ok := p.Camera.line(p.lines[p.focus]); ok {
			p.line(p.theme.Muted, 1.25, 4, at, foot(line, at))
		}
	}
	p.ring(at, 5, 2, p.theme.Class(reading.Class))
}

// drawReadout words the probe at the bottom, on the side where the legend is not, or else just above the probe.
func (p *plot) drawReadout(legendCorner shape.Point) {
	const clearance = 12
	reading, ok := p.probe()
	if !ok || p.Display.Notice() != nil { // a notice takes its place
		return
	}
	text := ReadingText(p.Reader, reading)
	if p.plane.Kind <= viewport.Lifted && p.plane.Own() <= 2 {
		shown := reading.X.Values
		if p.plane.Kind == viewport.Lifted {
			shown = shown[:p.plane.Own()]
		}
		text = numeral.Tuple(shown, 2, numeral.Shown) + "  " + text
	}
	corner := shape.Pt(1-legendCorner.X*legendCorner.Y, 1)
	area := shape.Rect{Min: shape.Pt(44, 8), Max: p.Size.Sub(shape.Pt(40, 22))}
	card := p.layOut(area, p.Size.X, []entry{{text: text}})
	box, at := inCorner(area, corner, card.size), p.Camera.Screen(p.plane.Of(reading.X))
	if box.Distance(at) < clearance {
		area.Max.Y = at.Y - clearance
		box = inCorner(area, corner, card.size)
	}
	p.drawCard(card, box)
}

// drawCaret draws the crosshair that the keyboard moves.
func (p *plot) drawCaret() {
	caret, ok := p.Viewport.Caret()
	if !ok {
		return
	}
	at := p.Camera.Screen(caret)
	for _, arm := range []shape.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		p.line(p.theme.Accent, 2.5, 0, at.Add(arm.Mul(6)), at.Add(arm.Mul(20)))
	}
}
