package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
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
	restingStart := start
	toScale := p.plane.Kind == viewport.Whole && p.Player.Slow() && !p.HidesW() && inSight(p.Camera, shape.Point{}, before, after) && longest*scale >= shortest
	if !toScale {
		if before == after && p.Camera.segment(p.lines[focus]) == nil {
			return
		}
		// They are divided first, since 1/longest may be beyond float64.
		before, after = shape.Pt(before.X/longest, before.Y/longest), shape.Pt(after.X/longest, after.Y/longest)
		start, restingStart, scale = p.middleOf(p.lines[focus]), p.middleOf(p.lineOf(p.moment.Model, focus)), scaledArrow
		if before != after {
			scale = enlarged
		}
	}
	from := func(start shape.Point) arrows {
		tip := func(w shape.Point) shape.Point { return start.Add(shape.Pt(w.X*scale, -w.Y*scale)) }
		return arrows{start, tip(before), tip(after)}
	}
	now, rest := from(start), from(restingStart)
	tip := now.before.Towards(now.after, p.phase.move)
	name, box := p.nameOfW(start, tip, rest, toScale)
	p.taken = append(p.taken, box)
	if before != after {
		p.arrow(start, now.before, 1.5, shape.Fade(p.theme.Accent, 0.45))
		p.drawAddend(now, rest)
	}
	p.drawW(start, tip, name)
}

// arrows is where w starts on the screen, and its tip before and after an update.
type arrows struct{ start, before, after shape.Point }

// others returns small boxes along the old w and the arrow that is added to it.
func (a arrows) others() (boxes []shape.Rect) {
	for share := 0.0; share <= 1 && a.before != a.after; share += 0.125 {
		boxes = append(boxes, boxAt(a.start.Towards(a.before, share), shape.Pt(2, 2)), boxAt(a.before.Towards(a.after, share), shape.Pt(2, 2)))
	}
	return boxes
}

// middleOf returns the middle of what is seen of a line, or else that of the plane.
func (p *plot) middleOf(line shape.Affine) shape.Point {
	if ends := p.Camera.segment(line); ends != nil {
		return ends[0].Towards(ends[1], 0.5)
	}
	return p.bounds.Center()
}

// nameOfW places the name of an arrow. Its side is chosen for where the arrows will rest, so that
// it does not hop on the way, and the box is the one that it will fill there.
func (p *plot) nameOfW(start, tip shape.Point, rest arrows, toScale bool) (shape.Text, shape.Rect) {
	name := shape.Text{Text: "w", Size: 16, Color: p.theme.Accent, Align: shape.Center, Bold: true, Halo: shape.Fade(p.theme.Surface, 0.85)}
	size, taken := shape.Pt(14, 12), p.taken
	centres := func(start, tip shape.Point) (beside []shape.Point) { // not beyond a true tip, which may lie on a point
		along := tip.Sub(start).Unit()
		for _, back := range []float64{26, 10, 42} {
			at := tip.Sub(along.Mul(back))
			beside = append(beside, at.Sub(along.Perp().Mul(17)), at.Add(along.Perp().Mul(17)))
		}
		return beside
	}
	if !toScale {
		name.Text, name.Size = p.words.T("plane.w_scaled"), bodyType
		size, taken = tagSize(name.Text), append(rest.others(), taken...) // this name is long enough to hide them
		centres = func(start, tip shape.Point) []shape.Point {
			along := tip.Sub(start).Unit()
			return append(around(tip, along, 13, size, 0.7*math.Pi), around(start, along.Mul(-1), 10, size, 0.3*math.Pi)...)
		}
	}
	atRest := centres(rest.start, rest.after)
	k, _ := p.firstWithRoom(atRest, size, taken)
	name.At = centres(start, tip)[k]
	name.At.X = max(min(name.At.X, p.Size.X-size.X/2-4), size.X/2+4)
	return name, boxAt(atRest[k], size)
}

// drawW draws the arrow of w, with its name if it is long enough to have a direction.
func (p *plot) drawW(start, tip shape.Point, name shape.Text) {
	p.arrow(start, tip, 2.5, p.theme.Accent)
	if tip.Sub(start).Len() > 8 {
		p.Add(name)
	}
}

// drawAddend draws the arrow from one w to the next, as far as it has grown. Its name goes
// outside the triangle of the three arrows if it can, and is left out where it has no room.
func (p *plot) drawAddend(now, rest arrows) {
	from, to := now.before, now.before.Towards(now.after, p.phase.swell)
	color, name := p.theme.Class(p.points.Label(p.moment.Last.Own().Row)), "ηyx"
	if p.settings.Batch || p.moment.Model.HasLoss() {
		color, name = p.theme.Mistake, "−η∇L"
	}
	p.arrow(from, to, 2, color)
	middle, outwards := rest.before.Towards(rest.after, 0.5), rest.after.Sub(rest.before).Unit().Perp()
	if outwards.Dot(rest.before.Sub(rest.start)) < 0 {
		outwards = outwards.Mul(-1)
	}
	var centres []shape.Point
	for _, distance := range []float64{19, -19, -32, 32, -44} {
		centres = append(centres, middle.Add(outwards.Mul(distance)))
	}
	if k, found := p.firstWithRoom(centres, tagSize(name).Add(shape.Pt(6, 0)), p.taken); found && to.Sub(from).Len() > 24 {
		p.tag(from.Towards(to, 0.5).Add(centres[k].Sub(middle)), name, color, shape.Center)
	}
}
