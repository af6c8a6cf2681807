package figure

import "perceptronlab/internal/draw/shape"

func (s *sheet) line(color shape.Color, width, dash float64, points ...shape.Point) {
	if len(points) > 1 {
		s.Add(shape.Line{Points: points, Color: color, Width: width, Dash: dash})
	}
}

func (s *sheet) fill(color shape.Color, polygon []shape.Point) {
	if len(polygon) > 2 {
		s.Add(shape.Polygon{Points: polygon, Fill: color})
	}
}

func (s *sheet) outline(color shape.Color, width float64, polygon []shape.Point) {
	if len(polygon) > 1 {
		s.line(color, width, 0, append(polygon[:len(polygon):len(polygon)], polygon[0])...)
	}
}

func (s *sheet) ring(at shape.Point, radius, width float64, color shape.Color) {
	s.Add(shape.Markers{{At: at, Radius: radius, Stroke: color, StrokeWidth: width}})
}

func (s *sheet) dot(at shape.Point, radius float64, color shape.Color) {
	s.Add(shape.Markers{{At: at, Radius: radius, Fill: color, Stroke: s.theme.Surface, StrokeWidth: 1.25}})
}

func (s *sheet) arrow(from, to shape.Point, width float64, color shape.Color) {
	length := to.Sub(from).Len()
	if !(length >= 3) {
		return
	}
	head := min(4+2.5*width, length)
	along := to.Sub(from).Unit()
	base := to.Sub(along.Mul(head))
	tip := []shape.Point{to, base.Add(along.Perp().Mul(0.42 * head)), base.Sub(along.Perp().Mul(0.42 * head))}
	s.line(color, width, 0, from, base)
	s.fill(color, tip)
	s.outline(color, 1, tip)
}
