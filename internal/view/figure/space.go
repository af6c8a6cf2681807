package figure

import (
	"image"
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// In weight space a model is a point, and each training point is a half-plane of
// the models that get it right. Two weights vary; the others keep their current values.
type space struct {
	*sheet
	axes    [2]int    // index dim stands for b
	weights []float64 // w and then b
	vector  int
}

type spaceCache struct {
	of, sample *sim.Points // the training points, and those whose half-planes are drawn
	rows       int         // the size that the sample was asked to have
	camera     Camera      // held still while the weights are dragged
	loss       *image.RGBA
	revision   int
	surface    surface
}

// The most rows for which the region of solutions uses every one: at rest, and in quick play.
const exactRows, fastPlayRows = 3000, 300

// hasSpace reports whether the model is one line with at least two weights.
func (s *Renderer) hasSpace() bool {
	return s.Player.Moment().Model.HasLine() && !s.Player.Joint() && (s.Document.Points().Dim() > 1 || !s.Document.Settings().NoBias)
}

func (s *sheet) drawSpace(area shape.Rect) {
	if !s.hasSpace() {
		s.placeholder(s.words.T("space.none"))
		return
	}
	curves := s.curvesOrPlaceholder()
	if curves == nil {
		return
	}
	current := s.moment.Model.Vectors[s.Viewport.Studied()]
	w := space{s, s.Viewport.Plane2D().Axes, append(slices.Clone(current.W), current.B), s.Viewport.Studied()}
	title := s.words.T("space.title")
	if s.HidesNext() {
		curves, title = before(curves, s.moment.Step+1), s.words.T("space.title_plain")
	}
	if s.settings.Descends() {
		w.drawDescent(area, curves)
		return
	}
	s.sample(w.spaceRows())
	if w.inThreeD() {
		w.drawThreeD(area, curves)
		return
	}
	halfPlanes := w.halfPlanes()
	anySolution := s.HidesNext() || solvable(halfPlanes)

	area = s.title(area, dotted(s.againstRest(title), s.lastName()))
	remarks := area
	area = s.steadyFootnote(area, "", w.remark(outOfView, 8888, true))
	path := w.path(curves)
	w.frame(area, path)
	found := inView
	if !anySolution {
		found = nowhere
	} else if !s.HidesNext() && len(w.visibleSolutions(halfPlanes)) < 3 {
		found = outOfView
	}
	s.footnote(remarks, w.remark(found, current.B, s.mine))
	s.clipped(area, func() {
		if !s.HidesNext() {
			w.shadeLoss(halfPlanes)
		}
		s.grid(s.Camera)
		w.drawHalfPlanes(halfPlanes)
		w.drawWalk(curves, path)
	})
	s.Add(shape.Box{Rect: area, Stroke: s.theme.Border, StrokeWidth: 1})
	s.Place = func(at shape.Point) lab.Command { return w.moveTo(w.snap(at, halfPlanes)) }
}

// spaceRows returns how many rows a frame has time for.
func (w space) spaceRows() int {
	rows := max(min(exactRows, 200_000/w.points.Dim()), 50)
	if !w.Player.Slow() {
		return min(rows, fastPlayRows)
	}
	return rows
}

// sample returns the training points or, if they are more, so many of them.
func (s *sheet) sample(rows int) *sim.Points {
	cache := &s.spaceCache
	if cache.of != s.points || cache.rows != rows {
		cache.of, cache.rows, cache.sample = s.points, rows, analyses.Subsample(s.points, rows)
	}
	return cache.sample
}

// sampleRemark is a sentence to append if the last sample leaves points out.
func (s *sheet) sampleRemark() string {
	if sample := s.spaceCache.sample; sample != s.points {
		return " " + s.words.T("space.sampled", sample.Len())
	}
	return ""
}

// frame aims the camera at a path, the origin and the current weights.
func (w space) frame(area shape.Rect, path []shape.Point) {
	held := w.spaceCache.camera
	still := held.Area == area && (w.Document.Dragging() || w.mine && inSight(held, w.place(w.weights)))
	if low, high := extent(append(slices.Clip(path), shape.Point{}, w.place(w.weights))); !still {
		room := shape.Pt(1, 1).Mul(0.2 * max(high.X-low.X, high.Y-low.Y))
		w.spaceCache.camera = NewCamera(viewport.Around(low.Sub(room), high.Add(room)), area)
	}
	w.Camera = w.spaceCache.camera
}

// drawWalk draws the run's path, the current weights and the rulers.
func (w space) drawWalk(curves *analyses.Curves, path []shape.Point) {
	now := w.Camera.Screen(w.place(w.weights))
	if !w.mine {
		w.drawPath(curves, w.onScreen(path), now, w.theme.Ink)
	}
	w.dot(now, 6.5, w.theme.Accent)
	w.rulers(w.Camera, w.name(w.axes[0]), w.name(w.axes[1]))
}

func (w space) remark(found whereSolved, b float64, mine bool) string {
	settings, points := w.settings, w.points
	text, none, unseen := w.words.T("space.whole"), w.words.T("space.no_solution"), w.words.T("space.out_of_view")
	switch {
	case points.Dim() > 2:
		text = w.words.T("space.slice_features")
	case points.Dim() == 2 && !settings.NoBias && mine:
		text, none, unseen = w.words.T("space.slice_mine", numeral.Shown(b)), w.words.T("space.other_b"), w.words.T("space.out_of_view_mine")
	case points.Dim() == 2 && !settings.NoBias:
		text = w.words.T("space.slice", numeral.Shown(b))
	}
	if found != inView {
		text += " " + [...]string{nowhere: none, outOfView: unseen}[found]
	}
	text += w.sampleRemark()
	if w.Viewport.AllowsMyLine() {
		return text + " " + w.words.T("space.drag_line")
	}
	return text + " " + w.words.T("space.drag")
}

func (w space) name(axis int) string {
	if axis == len(w.weights)-1 {
		return "b"
	}
	name, schema := numeral.Indexed("w", axis+1), w.Document.Scene().Data.Schema
	if schema.Text != nil || axis >= schema.Own() { // words and terms keep their names
		name += " " + abridge(report.Symbol(schema, axis), bodyType, 120)
	}
	return name
}

func (w space) place(weights []float64) shape.Point {
	return shape.Pt(weights[w.axes[0]], weights[w.axes[1]])
}

// halfPlanes returns y·s of each sampled row as a function of the two weights.
func (w space) halfPlanes() []shape.Affine {
	points, dim := w.spaceCache.sample, len(w.weights)-1
	fixed := slices.Clone(w.weights)
	fixed[w.axes[0]], fixed[w.axes[1]] = 0, 0
	lines := make([]shape.Affine, points.Len())
	for i := range lines {
		x := points.Row(i)
		lines[i] = shape.Affine{W: shape.Pt(x.At(w.axes[0]), 1), B: x.Dot(fixed) + fixed[dim]}
		if w.axes[1] < dim {
			lines[i].W.Y = x.At(w.axes[1])
		}
		if points.Label(i) != w.points.Positive(w.vector) {
			lines[i] = lines[i].Mul(-1)
		}
	}
	return lines
}

// solutions returns what all the half-planes leave of a polygon.
func solutions(halfPlanes []shape.Affine, polygon []shape.Point) []shape.Point {
	for _, line := range halfPlanes {
		polygon = line.Clip(polygon)
	}
	return polygon
}

// solvable reports whether the half-planes have an area in common, in view or not.
func solvable(halfPlanes []shape.Affine) bool {
	const reach = 1e6 // in units of the furthest edge's distance from the origin
	unit, scale := slices.Clone(halfPlanes), 0.0
	for k, line := range unit {
		if length := line.W.Len(); length > 0 {
			unit[k] = shape.Affine{W: line.W.Unit(), B: line.B / length}
			scale = max(scale, math.Abs(unit[k].B))
		}
	}
	for k := 0; k < len(unit) && scale > 0; k++ {
		unit[k].B /= scale
	}
	region := solutions(unit, shape.XYWH(-reach, -reach, 2*reach, 2*reach).Corners())
	// Half-planes that only touch leave a sliver as wide as rounding.
	low, high := extent(region)
	return len(region) > 2 && area(region) > 1e-14*reach*high.Sub(low).Len()
}

// shadeLoss paints L = Σ max(0, −y·s) on a coarse grid.
func (w space) shadeLoss(halfPlanes []shape.Affine) {
	const side, mostTerms = 40, 400
	cell, area := w.Camera.Area.Size().Mul(1.0/side), w.Camera.Area
	loss := make([]float64, side*side)
	for row := range side {
		start := w.Camera.World(area.Min.Add(shape.Pt(cell.X/2, cell.Y*(float64(row)+0.5))))
		for k := 0; k < len(halfPlanes); k += 1 + len(halfPlanes)/mostTerms {
			agreement, slope := halfPlanes[k].At(start), halfPlanes[k].W.X*cell.X/w.Camera.Scale
			for column := range side {
				if value := agreement + slope*float64(column); value < 0 {
					loss[row*side+column] -= value
				}
			}
		}
	}
	most := slices.Max(loss)
	w.paintLoss(area, side, func(k int) float64 { return loss[k] / most })
}

// paintLoss shades an area by a square grid of losses, given as shares of the greatest.
func (w space) paintLoss(area shape.Rect, side int, share func(k int) float64) {
	picture, _ := paintPixels(side, side, work.Paced(nil), func(k int) shape.Color {
		if !(share(k) > 0) {
			return w.theme.Surface
		}
		return shape.Mix(w.theme.Surface, w.theme.Mistake, 0.3*math.Sqrt(share(k)))
	})
	if w.spaceCache.loss == nil || w.spaceCache.loss.Rect != picture.Rect {
		w.spaceCache.loss = picture
	}
	w.spaceCache.revision++
	copy(w.spaceCache.loss.Pix, picture.Pix)
	w.Add(shape.Picture{Rect: area, Image: w.spaceCache.loss, Revision: w.spaceCache.revision, Smooth: true})
}

func (w space) drawHalfPlanes(halfPlanes []shape.Affine) {
	const mostLines = 120
	area, points := w.Camera.Area, w.spaceCache.sample
	var region []shape.Point
	if !w.HidesNext() {
		region = w.onScreen(w.visibleSolutions(halfPlanes))
	}
	w.fill(shape.Fade(w.theme.Good, 0.28), region)
	for i := 0; i < len(halfPlanes); i += 1 + len(halfPlanes)/mostLines {
		color, ends := w.theme.Class(points.Label(i)), w.Camera.segment(halfPlanes[i])
		if ends == nil {
			continue
		}
		line, _ := w.Camera.line(halfPlanes[i])
		switch own := points == w.points; {
		case own && i == w.lit.Row-1:
			w.fill(shape.Fade(color, 0.16), line.Clip(area.Corners()))
			fallthrough
		case own && i == w.activeRow() && w.detailed():
			w.line(color, 3, 0, ends...)
		default:
			w.line(shape.Fade(color, 0.2+3/float64(len(halfPlanes)+3)), 1.25, 0, ends...)
		}
		if at := ends[0].Towards(ends[1], []float64{0.12, 0.85, 0.3, 0.68}[i%4]); len(halfPlanes) <= labelledRows {
			w.arrow(at, at.Add(line.W.Mul(14)), 1.25, color)
			w.tag(at.Add(line.W.Mul(25)), numeral.Indexed("x", i+1), color, shape.Center)
			w.linkRow(at.Add(line.W.Mul(25)), i)
		}
	}
	w.outline(shape.Fade(w.theme.Good, 0.6), 1, region)
}

func (w space) path(curves *analyses.Curves) (places []shape.Point) {
	for _, sample := range curves.Samples {
		if sample.Weights == nil {
			break
		}
		places = append(places, w.place(sample.Weights))
	}
	return places
}

func (w space) drawPath(curves *analyses.Curves, positions []shape.Point, now shape.Point, ink shape.Color) {
	reached := 0
	for k, at := range positions {
		sample := curves.Samples[k]
		if sample.Step <= w.moment.Step {
			reached = k + 1
		}
		w.linkStep(shape.Rect{Min: at, Max: at}, sample.Link())
	}
	ahead := shape.Fade(ink, 0.2)
	if w.settings.Descends() { // it retraces its epochs, and a faint line would add up to black
		ahead = shape.Mix(ink, w.theme.Surface, 0.75)
	}
	w.line(ahead, 1.25, 0, positions[max(reached-1, 0):]...)
	w.line(shape.Fade(ink, 0.8), 1.5, 0, append(positions[:reached:reached], now)...)
	for k, at := range positions {
		if k < reached && len(positions) <= 40 {
			w.dot(at, 3, w.theme.Ink)
		}
		if step := curves.Samples[k].Step; step > 0 && step == w.lit.Step {
			w.ring(at, 8, 2, w.theme.Accent)
		}
	}
	if len(positions) > 0 {
		w.ring(positions[0], 6, 2, w.theme.Ink)
	}
}

// whereSolved says where a slice has its solutions.
type whereSolved uint8

const (
	inView whereSolved = iota
	outOfView
	nowhere
)

func (w space) visibleSolutions(halfPlanes []shape.Affine) []shape.Point {
	var visible []shape.Point
	for _, corner := range w.Camera.Area.Inset(-4).Corners() {
		visible = append(visible, w.Camera.World(corner))
	}
	return solutions(halfPlanes, visible)
}
