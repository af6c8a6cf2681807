package figure

import (
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
)

// drawMyLine draws the user's own line, with each point's distance from it.
func (p *plot) drawMyLine() {
	g := p.grips(p.Camera, 0)
	if g.ends != nil {
		p.drawDistances(g)
	}
	p.drawGrippedLine(g, p.theme.Ink, 3)
	p.explainLine(0, p.theme.Ink)
}

func (p *plot) drawGrippedLine(g grips, color shape.Color, width float64) {
	if g.pointed.Kind == viewport.Slide {
		p.line(shape.Fade(p.theme.Accent, 0.18), 2*lineReach, 0, g.ends...)
	}
	p.line(shape.Fade(p.theme.Surface, 0.7), width+3, 0, g.ends...)
	p.line(color, width, 0, g.ends...)
}

// drawDistances joins points to the line at right angles: all of a few, and the mistakes of many.
func (p *plot) drawDistances(g grips) {
	const mostRows = 300
	few := p.points.Len() <= labelledRows
	var numbers []shape.Shape // on cards over all the dashes, which would read as decimal points
	taken := append([]shape.Point{g.tip, g.base.Towards(g.tip, 0.5), p.nameOfMyW(g).At}, g.knobs...)
	for row := 0; row < p.points.Len() && p.points.Len() <= mostRows; row++ {
		at, color := p.at(p.points, row), p.theme.Muted
		if p.moment.Model.Mistaken(p.points, row) {
			color = p.theme.Mistake
		} else if !few && row != p.lit.Row-1 {
			continue
		}
		to := foot(g.line, at)
		if !few {
			p.line(shape.Fade(color, 0.45), 1, 0, at, to)
			continue
		}
		p.line(shape.Fade(color, 0.8), 1.25, 3, at, to)
		if place, ok := p.roomForNumber(at, to, taken); ok {
			taken = append(taken, place)
			distance := numeral.Rounded(p.Viewport.Read(p.points, row).Distance, 3)
			size := shape.Pt(typeface.Width(distance, smallType, false)+4, 14)
			numbers = append(numbers, shape.Box{Rect: boxAt(place, size), Radius: 4, Fill: p.theme.Surface},
				shape.Text{At: place, Text: distance, Size: smallType, Color: color, Align: shape.Center})
		}
	}
	p.Add(numbers...)
}

// roomForNumber finds a place between a point and the line that is clear of the points and of other places.
func (p *plot) roomForNumber(from, to shape.Point, taken []shape.Point) (shape.Point, bool) {
	for _, share := range []float64{0.5, 0.65, 0.35, 0.8} {
		at := from.Towards(to, share)
		box := boxAt(at, shape.Pt(28, 10))
		if box.Distance(to) > 2 && !p.covers(box) && !slices.ContainsFunc(taken, func(other shape.Point) bool { return box.Distance(other) < tipRadius }) {
			return at, true
		}
	}
	return shape.Point{}, false
}

// drawGrips draws w and the knobs, which lie over the points because they are grabbed first.
func (p *plot) drawGrips() {
	g := p.grips(p.Camera, 0)
	p.drawKnobs(g, p.theme.Ink)
	if g.arrow == viewport.NoGrip {
		return
	}
	if g.ends != nil {
		// The arrow is carried on to the line, which it meets at a right angle.
		meeting := foot(g.line, g.base)
		p.line(shape.Fade(p.theme.Accent, 0.6), 1.25, 3, g.base, meeting)
		if side := g.line.W; g.line.At(g.base) < -1 {
			p.rightAngle(meeting, side.Mul(-1))
		} else {
			p.rightAngle(meeting, side)
		}
	}
	p.drawTip(g, p.theme.Accent)
	p.drawW(g.base, g.tip, p.nameOfMyW(g))
}

func (p *plot) nameOfMyW(g grips) shape.Text {
	name, _ := p.nameOfW(g.base, g.tip, arrows{g.base, g.tip, g.tip}, g.arrow == viewport.Tip)
	return name
}

func (p *plot) drawKnobs(g grips, color shape.Color) {
	at := p.Camera.Screen(g.pointed.At)
	for k, knob := range g.knobs {
		if g.pointed.Kind == viewport.Knob && at.Sub(knob).Len() <= at.Sub(g.knobs[1-k]).Len() {
			p.glow(knob, 2*knobRadius)
		}
		p.Add(shape.Markers{{At: knob, Radius: knobRadius, Fill: p.theme.Surface, Stroke: color, StrokeWidth: 2.5}})
	}
}

func (p *plot) drawTip(g grips, color shape.Color) {
	p.Add(shape.Markers{{At: g.tip, Radius: tipRadius, Fill: shape.Fade(color, 0.18), Stroke: color, StrokeWidth: 1.25}})
	if g.pointed.Kind == g.arrow {
		p.glow(g.tip, tipRadius+5)
	}
}

func (p *plot) glow(at shape.Point, radius float64) {
	p.Add(shape.Markers{{At: at, Radius: radius, Fill: shape.Fade(p.theme.Accent, 0.18)}})
}

// rightAngle marks the corner between a direction and the line across it.
func (p *plot) rightAngle(corner, direction shape.Point) {
	const side = 9
	out, along := direction.Mul(side), direction.Perp().Mul(side)
	p.line(p.theme.Accent, 1.25, 0, corner.Add(out), corner.Add(out).Add(along), corner.Add(along))
}
