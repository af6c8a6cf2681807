package figure

import (
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
)

const (
	margin    = 12
	smallType = 11
	bodyType  = 12.5
	titleType = 13.5
	leading   = 1.4
)

func (s *sheet) text(at shape.Point, text string, size float64, color shape.Color, align shape.Align) {
	s.Add(shape.Text{At: at, Text: text, Size: size, Color: color, Align: align})
}

// tag is text that stays readable over a plot.
func (s *sheet) tag(at shape.Point, text string, color shape.Color, align shape.Align) {
	s.Add(shape.Text{At: at, Text: text, Size: bodyType, Color: color, Align: align, Bold: true, Halo: shape.Fade(s.theme.Surface, 0.85)})
}

// title writes a heading at the top of an area, and returns the rest. It may hold numbers, so it is never cut.
func (s *sheet) title(area shape.Rect, text string) shape.Rect {
	const narrow = 200
	size := titleType
	if area.Size().X < narrow {
		size = smallType
	}
	for _, line := range typeface.Bold.Wrap(text, size, area.Size().X) {
		s.Add(shape.Text{At: area.Min.Add(shape.Pt(0, 8)), Text: line, Size: size, Color: s.theme.Ink, Bold: true})
		area.Min.Y += size * 4 / 3
	}
	area.Min.Y += 6
	return area
}

// footnote writes a remark at the bottom of an area, and returns the rest.
func (s *sheet) footnote(area shape.Rect, text string) shape.Rect {
	lines := typeface.Regular.Wrap(text, smallType, area.Size().X)
	area.Max.Y -= float64(len(lines)) * smallType * leading
	for k, line := range lines {
		s.text(shape.Pt(area.Min.X, area.Max.Y+(float64(k)+0.6)*smallType*leading), line, smallType, s.theme.Muted, shape.Left)
	}
	area.Max.Y -= 6
	return area
}

// placeholder says, in place of a view, why there is nothing to draw.
func (s *sheet) placeholder(text string) {
	lines := typeface.Regular.Wrap(text, titleType, min(s.Size.X-2*margin, 380))
	for k, line := range lines {
		down := (float64(k) - float64(len(lines)-1)/2) * titleType * leading
		s.text(s.bounds.Center().Add(shape.Pt(0, down)), line, titleType, s.theme.Muted, shape.Center)
	}
}

func (s *sheet) card(area shape.Rect) {
	s.Add(shape.Box{Rect: area, Radius: 8, Fill: shape.Fade(s.theme.Surface, 0.92), Stroke: s.theme.Border, StrokeWidth: 1})
}

// tooltip writes on a card that is some way above a position, or else below it, and inside the figure.
func (s *sheet) tooltip(at shape.Point, clearance float64, text string) {
	const padding, pitch = 8, 18
	lines, size := typeface.Regular.Wrap(text, bodyType, s.Size.X-4*padding), shape.Point{}
	for _, line := range lines {
		size = shape.Pt(max(size.X, typeface.Width(line, bodyType, false)+2*padding), size.Y+pitch)
	}
	size.Y += 6
	x, y := max(min(at.X-size.X/2, s.Size.X-size.X-4), 4), at.Y-size.Y-clearance
	if y < 4 {
		y = at.Y + clearance
	}
	s.card(shape.XYWH(x, y, size.X, size.Y))
	for k, line := range lines {
		s.text(shape.Pt(x+padding, y+3+pitch*(float64(k)+0.5)), line, bodyType, s.theme.Ink, shape.Left)
	}
}

// steadyFootnote is footnote with room for the longest text, so that the picture holds still as the words change.
func (s *sheet) steadyFootnote(area shape.Rect, text, longest string) shape.Rect {
	if text != "" {
		s.footnote(area, text)
	}
	area.Max.Y -= smallType*leading*float64(len(typeface.Regular.Wrap(longest, smallType, area.Size().X))) + 6
	return area
}
