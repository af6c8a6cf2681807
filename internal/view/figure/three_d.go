package figure

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/volume"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

// drawThreeD is the plane's picture in three dimensions. It is painted from the back: the
// walls, the points behind the boundary, the boundary, and the points before it.
func (p *plot) drawThreeD() {
	r, model := p.room(), p.moment.Model
	var scores []volume.Affine // of each vector, as drawn
	if p.points.Len() > 0 && model.HasLine() && model.Err() == nil {
		for _, weights := range p.movingModel().Vectors {
			scores = append(scores, p.plane.Score(weights.W, weights.B))
		}
	}
	// One plane is the boundary, unless it is the highest of several scores that counts.
	var boundary volume.Affine
	single := len(scores) == 1 || scores != nil && p.Viewport.PerClass()
	if single {
		boundary = scores[p.focus]
	}
	r.drawWalls(func(wall []volume.Point) {
		if p.plane.Third == viewport.Measured {
			p.tintRegions(wall, p.tintedScores(scores))
		}
	})
	r.drawRulers([3]string{p.axisName(0), p.axisName(1), p.axisName(2)})
	p.drawGround(scores)
	p.drawTestPoints()
	p.drawUpdate()

	facing := boundary.At(r.Eye())
	behind, before := p.pointsBySide(boundary.Mul(-math.Copysign(1, facing)))
	p.Add(behind...)
	switch {
	case single:
		p.drawPlane(boundary, facing)
	case scores != nil:
		p.drawBorders(scores)
	case p.points.Len() > 0 && model.Err() == nil:
		p.note("plane.3d_curved")
	}
	p.drawOrigin()
	p.drawPins()
	p.drawBest()
	p.drawBands()
	p.drawWrongLine()
	p.Add(before...)
	p.drawAskedPoint()
	p.nameRows()
	p.nameUpdate()
	p.explainProjection()
	p.drawLegend("")
	p.Add(p.remarks...)
	p.drawCaret()
	p.drawRowPictures()
	p.drawLitPoint()
}

func (p *plot) room() room { return room{p.sheet, p.plane.Lens} }

// winning returns the part of a polygon where a class is ahead of every other but one.
func winning(polygon []volume.Point, scores []volume.Affine, class, but int) []volume.Point {
	if len(scores) == 1 {
		return scores[0].Mul(float64(2*class - 1)).Clip(polygon)
	}
	for rival, score := range scores {
		if rival != class && rival != but {
			polygon = scores[class].Sub(score).Clip(polygon)
		}
	}
	return polygon
}

// tintedScores returns the last weights' scores, or the kept ones' in their place. A vote has no plane, and gives none.
func (p *plot) tintedScores(last []volume.Affine) []volume.Affine {
	switch kept := p.moment.Kept; {
	case !p.showsKept():
		return last
	case kept.HasLine() && kept.Err() == nil:
		return []volume.Affine{p.plane.Score(kept.Vectors[0].W, kept.Vectors[0].B)}
	}
	return nil
}

// tintRegions colours a polygon by the class that is predicted there.
func (p *plot) tintRegions(polygon []volume.Point, scores []volume.Affine) {
	for class := 0; class < p.points.Classes() && scores != nil; class++ {
		p.fill(shape.Fade(p.tint(class), 0.85), p.room().all(winning(polygon, scores, class, class)...))
	}
}

// drawPlane draws the boundary like a pane of glass, with the earlier and the kept ones as outlines.
func (p *plot) drawPlane(score volume.Affine, facing float64) {
	const earlierPlanes = 2
	r, color := p.room(), p.theme.Ink
	if len(p.moment.Model.Vectors) > 1 {
		color = p.theme.Class(p.focus)
	}
	for age := 0; age < min(len(p.moment.Trail), earlierPlanes) && !p.atEnd() && !p.crowded(); age++ {
		p.trace(p.moment.Trail[age].Vectors[p.focus], trailStyle(p.theme, age), 1.25)
	}
	p.drawTrialLines()
	section, opacity := r.Section(score), p.plane.Risen
	arrow := p.aside(func() { p.drawNormal(score, section) })
	if facing < 0 {
		p.Add(arrow...)
	}
	p.fill(shape.Fade(shape.Mix(p.theme.Surface, p.theme.Accent, 0.42), 0.36*opacity), r.all(section...))
	p.outline(shape.Fade(color, opacity*p.planeStrength()), 1.75, r.all(section...))
	p.drawCut(score, color)
	if facing >= 0 {
		p.Add(arrow...)
	}
	weights := p.explainWeights(p.focus, color)
	switch {
	case weights == nil:
	case len(section) < 3 && p.Player.Slow():
		p.note("plane.3d_out_of_view")
	default:
		p.explainCut()
	}
	p.traceMargin()
	p.drawKept(p.focus)
}

// planeStrength lets the cut, where there is one, stand out from the plane's outline.
func (p *plot) planeStrength() float64 {
	if p.plane.Third == viewport.Measured {
		return 1
	}
	return 0.45
}

// drawNormal stands an arrow on the plane, towards positive scores. It is w only where the axes have one scale.
func (p *plot) drawNormal(score volume.Affine, section []volume.Point) {
	const length = 0.5
	if len(section) < 3 || p.plane.Risen < 1 || p.showsKept() {
		return
	}
	r, foot, name := p.room(), volume.Middle(section), "w"
	if p.plane.Third == viewport.Constant {
		foot, name = volume.Point{}, "(w, b)"
	} else if p.points.Len() > labelledRows { // the middle is crowded
		foot = foot.Towards(slices.MaxFunc(section, func(a, b volume.Point) int { return cmp.Compare(r.at(a).X, r.at(b).X) }), 0.8)
	}
	if r.Stretched {
		name = className(p.Reader, p.points.Positive(p.focus))
	}
	from, to := r.at(foot), r.at(foot.Plus(length, r.Normal(score)))
	if along := to.Sub(from); along.Len() > 8 {
		p.dot(from, 3, p.theme.Accent)
		p.arrow(from, to, 2.5, p.theme.Accent)
		p.tagBeyond(to, along.Unit(), 4, name, p.theme.Accent)
	}
}

// drawBorders draws the faces on which two classes tie for the highest score.
func (p *plot) drawBorders(scores []volume.Affine) {
	const mostClasses = 12 // the work grows as their cube
	r := p.room()
	if len(scores) > mostClasses {
		return
	}
	for class := range scores {
		for rival := range class {
			border := r.all(winning(r.Section(scores[class].Sub(scores[rival])), scores, class, rival)...)
			p.fill(shape.Fade(shape.Mix(p.theme.Class(class), p.theme.Class(rival), 0.5), 0.18*p.plane.Risen), border)
			p.outline(shape.Fade(p.theme.Ink, 0.7*p.plane.Risen), 1.5, border)
		}
	}
	p.legend = append(p.legend, entry{text: dotted(p.lastName(), p.words.T("plane.borders")), color: p.theme.Ink})
}

// pointsBySide returns the points where a function is positive, and the others, each from far to near.
func (p *plot) pointsBySide(hidden volume.Affine) (behind, before []shape.Shape) {
	const mostFade = 2.2 // for each share of its size that distance takes from a point
	mistaken := p.mistaken()
	if p.marks.dense {
		return nil, p.aside(func() { p.drawDots(hidden, mistaken) })
	}
	var sides [2]shape.Markers
	for _, s := range p.sightings() {
		side, m := 1, p.marker(p.points, s.row, p.marks.radius(s.row)*s.size)
		if hidden.At(s.place) > 0 {
			side = 0
		}
		m.Fill = shape.Mix(m.Fill, p.theme.Surface, min(max(mostFade*(1-s.size), 0), 0.4))
		sides[side] = append(sides[side], m)
		if mistaken != nil && mistaken(s.row) {
			sides[side] = append(sides[side], p.mistakeRing(m.At, s.row, s.size))
		}
	}
	return []shape.Shape{sides[0]}, []shape.Shape{sides[1]}
}

// sighting is a row as the lens sees it.
type sighting struct {
	row   int
	place volume.Point
	size  float64
}

// sightings is the rows that are shown on a plane, from far to near.
type sightings struct {
	plane *viewport.Plane
	rows  []sighting
}

func (p *plot) sightings() []sighting {
	s := &p.sighted
	if s.plane != p.plane {
		see := func(row int) sighting {
			place := p.plane.InSpace(p.points.Row(row))
			return sighting{row, place, p.plane.Lens.Size(place)}
		}
		// Every frame of a turn sorts them, so each is packed into one integer: its size, and then its row.
		var order []uint64
		for row := 0; row < p.points.Len(); row += p.plane.Stride {
			order = append(order, uint64(math.Float32bits(float32(see(row).size)))<<32|uint64(row))
		}
		slices.Sort(order)
		s.plane, s.rows = p.plane, s.rows[:0]
		for _, packed := range order {
			s.rows = append(s.rows, see(int(uint32(packed))))
		}
	}
	return s.rows
}

// outlinePlane draws the edge of the plane that some weights give.
func (p *plot) outlinePlane(weights *sim.Weights, style entry, width float64) {
	r := p.room()
	if corners := r.all(r.Section(p.plane.Score(weights.W, weights.B))...); len(corners) > 2 {
		p.line(shape.Fade(style.color, p.plane.Risen), width, style.dash, append(corners, corners[0])...)
	}
}
