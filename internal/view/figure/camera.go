package figure

import (
	"math"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
)

// Camera shows a plane in an area of a figure, at the same scale across and up.
type Camera struct {
	Area   shape.Rect
	Centre shape.Point
	Scale  float64 // pixels to a unit
}

// NewCamera returns the camera that just fits a window into an area.
func NewCamera(w scene.Window, area shape.Rect) Camera {
	size := area.Size()
	return Camera{
		Area: area, Centre: shape.Pt(w.Left/2+w.Right/2, w.Bottom/2+w.Top/2),
		Scale: min(max(size.X, 1)/(w.Right-w.Left), max(size.Y, 1)/(w.Top-w.Bottom)),
	}
}

// Screen returns where a place is drawn.
func (c Camera) Screen(p shape.Point) shape.Point {
	const far = 1e7 // keeps what is off screen within every back end's range
	offset := p.Sub(c.Centre).Mul(c.Scale)
	if reach := max(math.Abs(offset.X), math.Abs(offset.Y)); reach > far {
		offset = shape.Pt(min(max(offset.X/reach, -1), 1), min(max(offset.Y/reach, -1), 1)).Mul(far)
		if math.IsInf(reach, 0) {
			offset = shape.Pt(far, far)
		}
	}
	return c.Area.Center().Add(shape.Pt(offset.X, -offset.Y))
}

// World returns the place that is drawn at a position.
func (c Camera) World(p shape.Point) shape.Point {
	offset := p.Sub(c.Area.Center())
	return c.Centre.Add(shape.Pt(offset.X/c.Scale, -offset.Y/c.Scale))
}

// Snap returns the place at a position, as short decimals no more than 2.5 pixels away.
func (c Camera) Snap(p shape.Point) shape.Point {
	step, at := viewport.NiceStep(2/c.Scale), c.World(p)
	return shape.Pt(viewport.Multiple(math.Round(at.X/step), step), viewport.Multiple(math.Round(at.Y/step), step))
}

// line returns a function of places as a function of positions on screen, scaled
// so that its value is the distance in pixels from its zeros. It reports false for a constant.
func (c Camera) line(l shape.Affine) (shape.Affine, bool) {
	length := l.W.Len()
	if !(length > 0 && length <= math.MaxFloat64) {
		return l, false
	}
	direction := l.W.Unit()
	normal := shape.Pt(direction.X, -direction.Y)
	const far = 1e9
	distance := min(max((direction.Dot(c.Centre)+l.B/length)*c.Scale, -far), far)
	return shape.Affine{W: normal, B: distance - normal.Dot(c.Area.Center())}, !math.IsNaN(distance)
}

// side returns the part of a convex polygon on screen where a function of places is positive.
func (c Camera) side(polygon []shape.Point, l shape.Affine) []shape.Point {
	if onScreen, ok := c.line(l); ok {
		return onScreen.Clip(polygon)
	}
	if l.B > 0 {
		return polygon
	}
	return nil
}

// segment returns the ends of the visible part of a line, or nil.
func (c Camera) segment(l shape.Affine) []shape.Point {
	onScreen, ok := c.line(l)
	if !ok {
		return nil
	}
	return shape.Zeros(onScreen.At, c.Area.Corners())
}
