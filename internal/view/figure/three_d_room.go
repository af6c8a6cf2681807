package figure

import (
	"math"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/draw/volume"
	"perceptronlab/internal/words/numeral"
)

// room is a box being drawn in perspective. The sheet's camera shows the lens's picture.
type room struct {
	*sheet
	*volume.Lens
}

// roomCamera fits a lens's picture into an area, with space around it for the rulers.
func roomCamera(lens *volume.Lens, zoom float64, area shape.Rect) Camera {
	reach := lens.Reach().Mul(1 / zoom)
	inner := area.Inset(min(26, area.Size().Y/12))
	inner.Min.X, inner.Max.X, inner.Min.Y = inner.Min.X+8, inner.Max.X-8, inner.Min.Y+area.Size().Y/40
	c := NewCamera(scene.Window{Left: -reach.X, Bottom: -reach.Y, Right: reach.X, Top: reach.Y}, inner)
	c.Area = area
	return c
}

func (r room) at(p volume.Point) shape.Point { return r.Camera.Screen(r.Place(p)) }

// all returns where the corners of a shape are drawn, or nothing if working them out has overflowed.
func (r room) all(points ...volume.Point) []shape.Point {
	positions := make([]shape.Point, len(points))
	for k, p := range points {
		positions[k] = r.at(p)
		if math.IsNaN(positions[k].X + positions[k].Y) {
			return nil
		}
	}
	return positions
}

// ticks returns round values along an axis, about a centimetre apart where it is seen from the side.
func (r room) ticks(axis int) []float64 {
	gap := min(44, 0.55*r.Camera.Scale) // a small box still has a few
	return ticks(r.Low[axis], r.High[axis], gap/r.Camera.Scale*r.Unit[axis])
}

// drawWalls draws the faces of the box that lie behind its contents, each with a grid over what shade paints.
func (r room) drawWalls(shade func(wall []volume.Point)) {
	eye := r.Eye()
	for axis := range 3 {
		for side, level := range []float64{r.Low[axis], r.High[axis]} {
			if eye[axis] > level == (side == 1) {
				continue
			}
			wall := r.Level(axis, level)
			r.fill(shape.Mix(r.theme.Surface, r.theme.Sunken, [3]float64{0.3, 0.5, 0.85}[axis]), r.all(wall...))
			shade(wall)
			r.drawGrid(axis, level)
			r.outline(shape.Fade(r.theme.Ink, 0.16), 1, r.all(wall...))
		}
	}
}

// drawGrid rules the level at which one coordinate has a value.
func (r room) drawGrid(axis int, level float64) {
	for _, ruled := range []int{(axis + 1) % 3, (axis + 2) % 3} {
		for _, value := range r.ticks(ruled) {
			strength := 0.065
			if value == 0 {
				strength = 0.2
			}
			r.line(shape.Fade(r.theme.Ink, strength), 1, 0, r.at(r.Low.With(axis, level).With(ruled, value)), r.at(r.High.With(axis, level).With(ruled, value)))
		}
	}
}

// drawRulers numbers and names each axis on the outline of the box: two along the floor, and the third at the left.
func (r room) drawRulers(names [3]string) {
	const shortest = 40
	middle := r.at(r.Low.Plus(1, r.Half()))
	for axis, name := range names {
		start := r.rulerStart(axis)
		from, to := r.at(start.With(axis, r.Low[axis])), r.at(start.With(axis, r.High[axis]))
		if !(to.Sub(from).Len() >= shortest) { // it is seen end on
			continue
		}
		along := to.Sub(from).Unit()
		outwards := along.Perp()
		if outwards.Dot(from.Sub(middle)) < 0 {
			outwards = outwards.Mul(-1)
		}
		r.line(shape.Fade(r.theme.Ink, 0.4), 1, 0, from, to)
		widest, last := 0.0, shape.Rect{}
		for _, value := range r.ticks(axis) {
			at, text := r.at(start.With(axis, value)), numeral.Typeset(numeral.Plain(value))
			r.line(shape.Fade(r.theme.Ink, 0.4), 1, 0, at, at.Add(outwards.Mul(4)))
			box := beyond(at, outwards, 6, shape.Pt(typeface.Width(text, smallType, false), smallType))
			if box.Inset(-3).Intersect(last).Empty() {
				r.text(box.Center(), text, smallType, r.theme.Muted, shape.Center)
				widest, last = max(widest, 2*(box.Center().Sub(at).Dot(outwards)-6)), box
			}
		}
		name = typeface.Bold.Shorten(name, bodyType, 0.4*r.Camera.Area.Size().X)
		if axis == 2 { // above its ruler, where a long name has room
			r.tagBeyond(to, along, 8, name, r.theme.Muted)
		} else {
			r.tagBeyond(from.Towards(to, 0.5), outwards, widest+11, name, r.theme.Muted)
		}
	}
}

// rulerStart returns a corner of the edge that an axis is numbered along.
func (r room) rulerStart(axis int) (start volume.Point) {
	best := math.Inf(-1)
	for _, corner := range r.Level(2, r.Low[2]) {
		merit := -r.at(corner).X
		if axis < 2 { // the edge that is nearer, or from above the lower or the left one
			middle := corner.With(axis, r.Low[axis]+r.Half()[axis])
			merit = r.Size(middle) - 1e-3*r.Place(middle).Dot(shape.Pt(1, 1))
		}
		if merit > best {
			start, best = corner, merit
		}
	}
	return start
}

// tagBeyond writes a name a gap from a position, in a direction, but inside the camera's area.
func (s *sheet) tagBeyond(at, direction shape.Point, gap float64, name string, color shape.Color) {
	size := tagSize(name)
	centre, free := beyond(at, direction, gap, size).Center(), s.Camera.Area.Inset(4)
	if free.Contains(at) {
		centre.X = max(min(centre.X, free.Max.X-size.X/2), free.Min.X+size.X/2)
		centre.Y = max(min(centre.Y, free.Max.Y-size.Y/2), free.Min.Y+size.Y/2)
	}
	s.tag(centre, name, color, shape.Center)
}
