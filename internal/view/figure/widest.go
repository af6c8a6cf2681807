package figure

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/analysis"
)

// widest is the hard-margin separator, beside the line that is looked at. A line's gap
// is the width of the widest empty band that has the line in its middle.
type widest struct {
	band *analysis.Band // nil if there is none

	own      *sim.Model
	ownGap   float64 // not above 0 unless the line separates the points
	measured bool
}

// prepareWidest returns that, once it is known, if the second view is the widest margin.
func (s *Renderer) prepareWidest(second string) *widest {
	if second != scene.Widest || s.HidesNext() || !s.Applies(second) || s.Player.Moment().Model.Err() != nil {
		return nil
	}
	band, known := s.Analyses.Widest()
	if !known {
		return nil
	}
	moment := s.Viewport.Moment()
	own := moment.Model
	if moment.Kept != own && moment.Kept.HasLine() {
		own = moment.Kept
	} else if moment.Last != nil && StageOf(s.Player) < Arriving {
		own = moment.Trail[0]
	}
	margin, measured := s.Analyses.Margin(own)
	return &widest{band, own, 2 * margin, measured}
}

// gapEntries name the two lines, with their gaps.
func (s *sheet) gapEntries(w *widest) (best, own entry) {
	name := cmp.Or(keptName(s.words, w.own.Keep), s.lastName(), s.words.T("widest.run"))
	if s.mine {
		name = s.words.T("command.my_line")
	}
	own = entry{text: s.words.T("widest.gap", name, numeral.Rounded(w.ownGap, 3)), color: s.theme.Ink}
	if !w.measured {
		own.text = s.words.T("widest.gap", name, "…")
	} else if !(w.ownGap > 0) {
		own.text = s.words.T("widest.no_gap", name)
	}
	return entry{text: s.words.T("widest.gap", s.words.T("widest.line"), numeral.Rounded(w.band.Gap, 3)), color: s.bandColor()}, own
}

// bandColor is the best separator's, unless a kept line has that.
func (s *sheet) bandColor() shape.Color {
	if s.settings.Keep != sim.Last {
		return s.theme.Accent
	}
	return s.theme.Good
}

// drawBands draws the widest line on the plane, and the empty band of each line.
func (p *plot) drawBands() {
	const mostRings = 200
	w := p.prepared.widest
	if w == nil || w.band == nil {
		return
	}
	best, _ := p.gapEntries(w)
	weights := &sim.Weights{W: w.band.W, B: w.band.B}
	if p.plane.Still() {
		p.drawBand(weights, 1, best.color)
		if own := w.own.Vectors[0]; w.measured && w.ownGap > 0 && p.phase.move == 1 {
			p.drawBand(own, w.ownGap/2*viewport.Norm(own.W), shape.Fade(p.theme.Ink, 0.7))
		}
		p.trace(weights, best, 2.5)
		p.legend = append(p.legend, entry{text: p.named(p.words.T("widest.line"), p.equation(weights)), color: best.color})
	}
	for _, row := range w.band.Support[:min(len(w.band.Support), mostRings)] {
		p.ring(p.at(p.points, row), p.marks.ring(row)+4, 2.5, best.color)
	}
	if p.Size.Y >= shortPlane {
		p.note("widest.ringed")
	}
}

// drawBand shows where a score is within ±edge.
func (p *plot) drawBand(weights *sim.Weights, edge float64, color shape.Color) {
	if p.plane.Flat() {
		p.fill(shape.Fade(color, 0.13), p.between(p.plane.Line(weights.W, weights.B), -edge, edge))
	}
	for _, shift := range []float64{-edge, edge} {
		p.trace(&sim.Weights{W: weights.W, B: weights.B + shift}, entry{color: color, dash: 4}, 1.25)
	}
}

// between returns the part of the figure where a score is between two values.
func (p *plot) between(score shape.Affine, low, high float64) []shape.Point {
	above, below := shape.Affine{W: score.W, B: score.B - low}, shape.Affine{W: score.W, B: score.B - high}
	return p.Camera.side(p.Camera.side(p.bounds.Corners(), above), below.Mul(-1))
}

// drawWidest looks along each of the two lines, so that their gaps can be compared in any number of dimensions.
func (s *sheet) drawWidest(area shape.Rect) {
	const listed = 8
	s.takeMyLine()
	w := s.prepared.widest
	switch {
	case s.HidesNext():
		s.placeholder(s.words.T("figure.hidden"))
		return
	case w == nil:
		s.placeholder(s.words.T("figure.working"))
		return
	case w.band == nil:
		s.placeholder(s.words.T("widest.none"))
		return
	}
	support := w.band.Support
	names := numeral.List(support, listed, func(row int) string { return numeral.Indexed("x", row+1) })
	cells := split(s.footnote(area, s.words.T("widest.support", names)), 2)
	best, own := s.gapEntries(w)
	s.drawGap(cells[0], best, &sim.Weights{W: w.band.W, B: w.band.B}, w.band.Gap, support)
	if !w.measured {
		w = &widest{band: w.band, own: w.own}
	}
	s.drawGap(cells[1], own, w.own.Vectors[0], w.ownGap, nil)
}

// drawGap places the points that are near a line by their distance from it.
func (s *sheet) drawGap(area shape.Rect, line entry, weights *sim.Weights, gap float64, support []int) {
	const gapsShown, mostRows, frameWork, narrow = 2.2, 400, 100_000, 240
	band := s.prepared.widest.band
	reach, length := gapsShown*band.Gap/2, viewport.Norm(weights.W)
	across := axis{low: -reach, high: reach}
	if area.Size().X > narrow {
		across.name = s.words.T("widest.distance")
	}
	c := s.newChart(s.title(area, line.text), across, axis{high: 1, bare: true})
	if gap > 0 {
		s.Add(shape.Box{Rect: c.column(-gap/2, gap/2), Fill: shape.Fade(line.color, 0.13)})
		c.upright(-gap/2, line.color, 4)
		c.upright(gap/2, line.color, 4)
	}
	c.upright(0, line.color, 0)
	stride := 1 + s.points.Len()/max(min(mostRows, frameWork/s.moment.Model.RowCost(s.points)), 1)
	rows := slices.Clone(band.Support[:min(len(band.Support), mostRows)])
	for row := 0; row < s.points.Len(); row += stride {
		if _, listed := slices.BinarySearch(band.Support, row); !listed {
			rows = append(rows, row)
		}
	}
	for k, row := range rows {
		distance := (s.points.Row(row).Dot(weights.W) + weights.B) / length
		if !(math.Abs(distance) <= reach) {
			continue
		}
		_, height := math.Modf(0.3 + float64(k)*math.Phi) // spreads any number of points evenly
		at := c.at(distance, 0.12+0.76*height)
		s.placeRow(at, s.points, row, true)
		if k < len(support) {
			s.ring(at, 9.5, 2, line.color)
		}
	}
}

// placeRow puts a point on a chart, solid or hollow. One of the training points can be pointed at, and a few are named.
func (s *sheet) placeRow(at shape.Point, points *sim.Points, row int, solid bool) {
	class := points.Label(row)
	m := shape.Marker{At: at, Symbol: shape.ClassSymbol(class), Radius: 4.5, Fill: s.theme.Class(class), Stroke: s.theme.Surface, StrokeWidth: 1}
	if !solid {
		m.Fill, m.Stroke = m.Stroke, m.Fill
	}
	s.Add(shape.Markers{m})
	if points != s.points {
		return
	}
	s.linkRow(at, row)
	if points.Len() <= labelledRows {
		s.tag(at.Add(shape.Pt(12, -8)), numeral.Indexed("x", row+1), s.theme.Ink, shape.Left)
	}
}
