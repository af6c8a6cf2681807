package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// surface is a gradient learner's loss over a slice of weight space.
type surface struct {
	surfaceKey
	heights []float64 // row by row; 0 is the lowest in view and 1 the highest
}

type surfaceKey struct {
	model  *sim.Model
	sample *sim.Points
	camera Camera
	axes   [2]int
	side   int
}

// surfaceRows is the most points whose loss a frame has time to add up all over a slice.
const surfaceRows = 150

// drawDescent shows a gradient learner's path over the contours of its loss.
func (w space) drawDescent(area shape.Rect, curves *analyses.Curves) {
	rows := surfaceRows
	if !w.Player.Slow() {
		rows /= 3
	}
	w.sample(min(rows, w.spaceRows()))
	area = w.title(area, w.words.T("descent.space"))
	area = w.steadyFootnote(area, w.descentRemark(curves, w.weights[len(w.weights)-1]), w.descentRemark(curves, -math.Pi/1e3))
	path := w.path(curves)
	// A diverging run would shrink its start to a dot, so the picture widens only as far as the run has come.
	framed := path
	if k := slices.IndexFunc(curves.Samples, func(m analyses.Sample) bool { return m.Step > w.moment.Step && curves.Diverging(m) }); k >= 0 {
		framed = framed[:min(max(k, 2), len(framed))]
	}
	w.frame(area, framed)
	w.clipped(area, func() {
		w.shadeSurface()
		w.grid(w.Camera)
		w.drawWalk(curves, path)
	})
	w.Add(shape.Box{Rect: area, Stroke: w.theme.Border, StrokeWidth: 1})
	w.Place = func(at shape.Point) lab.Command { return w.moveTo(w.Camera.Snap(at)) }
}

func (w space) descentRemark(curves *analyses.Curves, b float64) string {
	text := w.words.T("space.slice", numeral.Rounded(b, 3))
	if dim := w.points.Dim(); dim > 2 {
		text = w.words.T("space.slice_features")
	} else if dim == 1 || w.settings.NoBias {
		text = w.words.T("descent.whole")
	}
	text += w.sampleRemark()
	if count := len(curves.Samples); count > 0 && count <= curves.Samples[count-1].Step {
		text += " " + w.words.T("descent.path_sampled", count)
	}
	if w.mine {
		return text + " " + w.words.T("space.drag_line")
	}
	return text + " " + w.words.T("space.drag")
}

func (w space) shadeSurface() {
	const contours = 12
	key := surfaceKey{w.moment.Model, w.spaceCache.sample, w.Camera, w.axes, 33}
	if !w.Player.Slow() {
		key.side = 17
	} else if key.sample.Len() <= surfaceRows/4 { // few points make sharper valleys, and leave time for them
		key.side = 65
	}
	cached := &w.spaceCache.surface
	cell := w.Camera.Area.Size().Mul(1 / float64(key.side-1))
	position := func(node shape.Point) shape.Point {
		return w.Camera.Area.Min.Add(shape.Pt(node.X*cell.X, node.Y*cell.Y))
	}
	if cached.surfaceKey != key {
		*cached = surface{key, w.heights(key.side, position)}
	}
	half := shape.Pt(0.5, 0.5)
	w.paintLoss(shape.Rect{Min: position(half.Mul(-1)), Max: position(half.Mul(float64(2*key.side - 1)))}, key.side, func(node int) float64 { return cached.heights[node] })
	above := make([]float64, len(cached.heights))
	for contour := range contours {
		// The root of a squared loss rises evenly, so that its ellipses are evenly spaced.
		level := math.Pow((float64(contour)+0.5)/contours, 2)
		for node, height := range cached.heights {
			above[node] = height - level
		}
		march(above, key.side, shape.Crossing, func(from, to shape.Point) {
			w.line(shape.Mix(w.theme.Surface, w.theme.Mistake, 0.45), 1, 0, position(from), position(to))
		})
	}
}

// heights returns the mean loss, with the L2 penalty, at the nodes of a square grid, scaled from 0 to 1.
func (w space) heights(side int, position func(node shape.Point) shape.Point) []float64 {
	signed, loss := w.halfPlanes(), signedLoss(w.Player.Moment().Model.Net.Loss)
	heights := make([]float64, side*side)
	for node := range heights {
		at := w.Camera.World(position(shape.Pt(float64(node%side), float64(node/side))))
		for _, line := range signed {
			heights[node] += loss(line.At(at))
		}
		if w.axes[1] == w.points.Dim() {
			at.Y = 0 // b has no penalty
		}
		heights[node] = heights[node]/float64(len(signed)) + w.settings.L2*at.Dot(at)/2
	}
	low, high := slices.Min(heights), slices.Max(heights)
	for node, height := range heights {
		heights[node] = 0
		if share := (height - low) / (high - low); share > 0 {
			heights[node] = share
		}
	}
	return heights
}
