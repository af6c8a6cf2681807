package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
)

// avoidedRows is the most points that words on the plane keep clear of. Among more there is no room.
const avoidedRows = 300

// beyond returns a box of a size that begins a gap from a position, in a direction.
func beyond(at, direction shape.Point, gap float64, size shape.Point) shape.Rect {
	half := size.Mul(0.5)
	return boxAt(at.Add(direction.Mul(gap+math.Abs(direction.X)*half.X+math.Abs(direction.Y)*half.Y)), size)
}

// covers reports whether a box meets a point, with its ring and any name.
func (p *plot) covers(box shape.Rect) bool {
	const nameWidth = 12
	named := p.points.Len() <= labelledRows
	for row := range p.points.Len() {
		at := p.at(p.points, row)
		if box.Distance(at) < p.marks.ring(row)+2 || named && box.Distance(at.Add(shape.Pt(0, p.marks.halo(row)+8))) < nameWidth {
			return true
		}
	}
	return false
}

// boxAt returns the box of a size around a centre.
func boxAt(centre, size shape.Point) shape.Rect {
	return shape.Rect{Min: centre.Sub(size.Mul(0.5)), Max: centre.Add(size.Mul(0.5))}
}

func tagSize(name string) shape.Point {
	return shape.Pt(typeface.Width(name, bodyType, true), bodyType)
}

// around lists the centres for a name of a size near a position: a gap away in the usual direction,
// then turned ever further from that to either side, and then all those again further out.
func around(at, usual shape.Point, gap float64, size shape.Point, widestAngle float64) (centres []shape.Point) {
	for _, gap := range []float64{gap, gap + 12, gap + 24} {
		for angle := 0.0; angle <= widestAngle; angle += math.Pi / 8 {
			for _, side := range []float64{1, -1} {
				way := usual.Mul(math.Cos(angle)).Add(usual.Perp().Mul(side * math.Sin(angle)))
				centres = append(centres, at.Add(shape.Pt(way.X*(gap+size.X/2), way.Y*(gap+size.Y/2))))
			}
		}
	}
	return centres
}

// firstWithRoom returns the index of the first centre at which a name is on the plane, and on no taken box and no point.
// Without one it returns 0. In quick play it does not look at the points, or the name would flicker.
func (p *plot) firstWithRoom(centres []shape.Point, size shape.Point, taken []shape.Rect) (index int, found bool) {
	avoidsPoints, overlap := p.Player.Slow() && p.points.Len() <= avoidedRows, 0.0
	if p.points.Len() > labelledRows {
		overlap = 4 // among many it may touch a ring
	}
	index = slices.IndexFunc(centres, func(centre shape.Point) bool {
		box := boxAt(centre, size)
		meets := func(other shape.Rect) bool { return !box.Inset(-4).Intersect(other).Empty() }
		return p.bounds.Intersect(box) == box && !slices.ContainsFunc(taken, meets) && (!avoidsPoints || !p.covers(box.Inset(overlap)))
	})
	return max(index, 0), index >= 0
}
