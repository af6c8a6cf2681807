package figure

import (
	"math"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
)

// roundedTo writes x to the place that a number the size of scale has its given
// digit in. What float64 leaves of a sum that should be 0 is then written as 0.
func roundedTo(x, scale float64, digits int) string {
	if step := math.Pow(10, math.Floor(math.Log10(scale))+1-float64(digits)); step > 0 {
		x = viewport.Multiple(math.Round(x/step), step)
	}
	return numeral.Shown(x)
}

// ticks returns the multiples of a nice step, at least the given one, from low to high.
func ticks(low, high, leastStep float64) (values []float64) {
	const most = 100
	step := viewport.NiceStep(leastStep)
	first := math.Ceil(low / step)
	for k := 0.0; k < most && (first+k)*step <= high; k++ {
		values = append(values, viewport.Multiple(first+k, step))
	}
	return values
}

// grid draws the camera's grid lines and its axes through the origin.
func (s *sheet) grid(c Camera) {
	color := func(value float64) shape.Color {
		if value == 0 {
			return shape.Fade(s.theme.Ink, 0.35)
		}
		return shape.Fade(s.theme.Ink, 0.065)
	}
	across, up := c.ticks()
	for _, x := range across {
		at := c.Screen(shape.Pt(x, c.Centre.Y)).X
		s.line(color(x), 1, 0, shape.Pt(at, c.Area.Min.Y), shape.Pt(at, c.Area.Max.Y))
	}
	for _, y := range up {
		at := c.Screen(shape.Pt(c.Centre.X, y)).Y
		s.line(color(y), 1, 0, shape.Pt(c.Area.Min.X, at), shape.Pt(c.Area.Max.X, at))
	}
}

func (c Camera) ticks() (across, up []float64) {
	low, high := c.World(shape.Pt(c.Area.Min.X, c.Area.Max.Y)), c.World(shape.Pt(c.Area.Max.X, c.Area.Min.Y))
	gap := 42.0
	if digits := len(numeral.Plain(viewport.Multiple(math.Round(low.X/viewport.NiceStep(gap/c.Scale)), viewport.NiceStep(gap/c.Scale)))); digits > 4 {
		gap = 9 * float64(digits)
	}
	return ticks(low.X, high.X, gap/c.Scale), ticks(low.Y, high.Y, gap/c.Scale)
}

// rulers numbers the grid along the bottom and the left, and names the axes.
func (s *sheet) rulers(c Camera, acrossName, upName string) {
	number := func(at shape.Point, value float64, align shape.Align) {
		s.text(at, numeral.Rounded(value, 17), smallType, s.theme.Muted, align)
	}
	across, up := c.ticks()
	for _, x := range across {
		if at := c.Screen(shape.Pt(x, c.Centre.Y)).X; at > c.Area.Min.X+24 && at < c.Area.Max.X-14 {
			number(shape.Pt(at, c.Area.Max.Y-10), x, shape.Center)
		}
	}
	for _, y := range up {
		if at := c.Screen(shape.Pt(c.Centre.X, y)).Y; at > c.Area.Min.Y+30 && at < c.Area.Max.Y-22 {
			number(shape.Pt(c.Area.Min.X+6, at), y, shape.Left)
		}
	}
	widest := c.Area.Size().X * 0.6
	s.tag(c.Area.Max.Sub(shape.Pt(8, 28)), typeface.Bold.Shorten(acrossName, bodyType, widest), s.theme.Muted, shape.Right)
	s.tag(c.Area.Min.Add(shape.Pt(6, 13)), typeface.Bold.Shorten(upName, bodyType, widest), s.theme.Muted, shape.Left)
}
