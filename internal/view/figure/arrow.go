package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/viewport"
)

// scaledArrow is the length in pixels of w where it is not drawn to scale.
const scaledArrow = 64

// inSight reports whether places are well inside a camera's area.
func inSight(camera Camera, places ...shape.Point) bool {
	return !slices.ContainsFunc(places, func(place shape.Point) bool { return !camera.Area.Inset(14).Contains(camera.Screen(place)) })
}

// detailed reports whether the latest update is shown worked out on the plane.
func (s *sheet) detailed() bool {
	return s.moment.Last != nil && s.Player.Slow() && (!s.atEnd() || s.Player.Tween() < 1)
}

// drawArrow draws w and, in slow play, the old w and η·y·x tip to tail. The arrows
// start at the origin, true to scale, where they fit. Otherwise they stand on the line, and say so.
func (p *plot) drawArrow() {
	const shortest, enlarged = 28, 96
	focus := p.focus
	after := p.lineOf(p.moment.Model, focus).W
	before := after
	if p.detailed() && p.plane.Flat() && !p.HidesW() {
		before = p.lineOf(p.moment.Trail[0], focus).W
	}
	longest := max(before.Len(), after.Len())
	if longest == 0 || math.IsInf(longest, 0) {
		return
	}
	start, scale := p.Camera.Screen(shape.Point{}), p.Camera.Scale
	toScale := p.plane.Kind == viewport.Whole && p.Player.Slow() && !p.HidesW() && inSight(p.Camera, shape.Point{}, before, after) && longest*scale >= shortest
	if !toScale {
		ends := p.Camera.segment(p.lines[focus])
		// They are divided first, since 1/longest may be beyond float64.
		before, after = shape.Pt(before.X/longest, before.Y/longest), shape.Pt(after.X/longest, after.Y/longest)
		start, scale = p.bounds.Center(), scaledArrow
		if ends != nil {
			start = ends[0].Towards(ends[1], 0.5)
		} else if before == after {
			return
		}
		if before != after {
			scale = enlarged
		}
	}
	tip := func(w shape.Point) shape.Point { return start.Add(shape.Pt(w.X*scale, -w.Y*scale)) }
	current := before.Towards(after, p.phase.move)
	if before != after {
		p.arrow(start, tip(before), 1.5, shape.Fade(p.theme.Accent, 0.45))
		p.drawAddend(start, tip(before), tip(after))
	}
	p.drawW(start, tip(current), toScale)
}

// nameOfW returns where the name of an arrow goes: beside it, since its tip may lie on a point.
func nameOfW(start, tip shape.Point) shape.Point {
	along := tip.Sub(start).Unit()
	return tip.Sub(along.Perp().Mul(17)).Sub(along.Mul(26))
}

// drawW draws the arrow of w with its name.
func (p *plot) drawW(start, tip shape.Point, toScale bool) {
	p.arrow(start, tip, 2.5, p.theme.Accent)
	along := tip.Sub(start)
	if along.Len() <= 8 {
		return
	}
	name := shape.Text{Text: "w", Size: 16, Color: p.theme.Accent, Align: shape.Center, Bold: true, Halo: shape.Fade(p.theme.Surface, 0.85)}
	along = along.Unit()
	if toScale {
		name.At = nameOfW(start, tip)
	} else {
		name.Text, name.Size = p.words.T("plane.w_scaled"), bodyType
		half := typeface.Width(name.Text, name.Size, true) / 2
		name.At = tip.Add(along.Mul(19)).Add(shape.Pt(along.X*half, 0))
		name.At.X = max(min(name.At.X, p.Size.X-half-4), half+4)
	}
	p.Add(name)
}

// drawAddend draws the arrow from one w to the next, as far as it has grown.
func (p *plot) drawAddend(start, from, end shape.Point) {
	to := from.Towards(end, p.phase.swell)
	color, name := p.theme.Class(p.points.Label(p.moment.Last.Own().Row)), "ηyx"
	if p.settings.Batch || p.moment.Model.HasLoss() {
		color, name = p.theme.Mistake, "−η∇L"
	}
	p.arrow(from, to, 2, color)
	if beside, ok := p.besideAddend(start, from, end); ok && to.Sub(from).Len() > 24 {
		p.tag(from.Towards(to, 0.5).Add(beside), name, color, shape.Center)
	}
}

// besideAddend returns the way from that arrow's middle to its name: outwards, unless a named point or the name of w is there.
func (p *plot) besideAddend(start, from, to shape.Point) (beside shape.Point, ok bool) {
	outwards, half := to.Sub(from).Unit().Perp(), shape.Pt(24, 6)
	if outwards.Dot(from.Sub(start)) < 0 {
		outwards = outwards.Mul(-1)
	}
	for _, distance := range []float64{19, -19, -32, 32, -44} {
		at := from.Towards(to, 0.5).Add(outwards.Mul(distance))
		if p.points.Len() > labelledRows || !p.covers(shape.Rect{Min: at.Sub(half), Max: at.Add(half)}) && at.Sub(nameOfW(start, to)).Len() > 22 {
			return outwards.Mul(distance), true
		}
	}
	return shape.Point{}, false
}
