package figure

import (
	"image/color"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

func (p *plot) shadeField() { p.shadeFieldOf(&p.field, p.shadedModel()) }

// shadeFieldOf tints the plane by a curved model's class, the deeper the surer: by its probability, if it has one.
func (p *plot) shadeFieldOf(f *field, model *sim.Model) {
	f.follow(p, model)
	const step, shades = 7, 32
	typical, probable := 0.0, p.moment.Model.HasProbabilities()
	for node := 0; node < f.columns*f.rows && !probable; node += step {
		_, lead := f.winner(node)
		typical += lead * step / float64(f.columns*f.rows)
	}
	palette := make([][shades + 1]color.RGBA, p.points.Classes())
	for class := range palette {
		for k := range palette[class] {
			strength := 0.07 + 0.27*float64(k)/shades
			if probable {
				strength = depth(float64(k) / shades)
			}
			palette[class][k] = color.RGBA(shape.Mix(p.theme.Surface, p.theme.Class(class), strength))
		}
	}
	for node := range f.columns * f.rows {
		class, lead := f.winner(node)
		shade, sureness := color.RGBA(p.theme.Surface), lead/(lead+typical)
		if probable {
			sureness = f.sureness(node, class, lead)
		}
		if lead > 0 && sureness >= 0 && sureness <= 1 {
			shade = palette[class][int(shades*sureness)]
		}
		f.picture.SetRGBA(node%f.columns, node/f.columns, shade)
	}
	p.Background = shape.Color{} // the picture covers it
	p.drawField(f)
}

// drawField stretches a field's newly painted picture over the plane, with a pixel about each node.
func (p *plot) drawField(f *field) {
	f.revision++
	rect := shape.XYWH(-f.cell/2, -f.cell/2, f.cell*float64(f.columns), f.cell*float64(f.rows))
	p.Add(shape.Picture{Rect: rect, Image: f.picture, Revision: f.revision, Smooth: p.Player.Slow()}) // smoothing is slow, and is not missed in fast play
}

// drawCurved draws the boundaries of the last model and the kept one, each by a call of borders.
func (p *plot) drawCurved(borders func(model *sim.Model, ink shape.Color)) {
	const mostUnitLines = 200
	if layer := p.moment.Model.Layer; p.moment.Model.HasLayer() && p.plane.Kind != viewport.Lifted {
		for u := range min(len(layer.B), mostUnitLines) {
			p.line(shape.Fade(p.theme.Accent, 0.25+2/float64(len(layer.B)+4)), 1.25, 5, p.Camera.segment(p.plane.Line(layer.W[u], layer.B[u]))...)
		}
		p.legend = append(p.legend, entry{p.words.T("plane.units", len(layer.B)), p.theme.Accent, 5})
	}
	borders(p.drawnModel(), p.theme.Ink)
	boundary := entry{text: p.words.T("plane.curved"), color: p.theme.Ink}
	if p.points.Classes() > 2 {
		boundary.text = p.words.T("plane.borders")
	}
	boundary.text = dotted(p.lastName(), boundary.text)
	p.legend = append(p.legend, boundary)
	if kept, ok := p.keptEntry(); p.moment.Kept.HasVotes() {
		p.drawVote(kept)
	} else if ok {
		borders(p.moment.Kept, kept.color)
		p.legend = append(p.legend, entry{text: kept.text, color: kept.color})
	}
}

// drawContour draws the boundary of the last model or the kept one.
func (p *plot) drawContour(model *sim.Model, ink shape.Color) {
	f := &p.field
	if model != p.drawnModel() {
		f = &p.keptField
	}
	p.traceContour(f, model, ink, 2.25)
}

// traceContour draws where a model's prediction changes.
func (p *plot) traceContour(f *field, model *sim.Model, ink shape.Color, width float64) {
	if !p.drawsBoundary(model) {
		return
	}
	f.follow(p, model)
	leads, crossing := make([]float64, f.columns*f.rows), shape.Crossing
	if model.HasLayer() || model.HasVotes() {
		crossing = func(_, _ float64) float64 { return 0.5 } // a step has no slope to follow
	}
	for class := range f.sums {
		for node := range leads {
			leads[node] = f.lead(class, node)
		}
		march(leads, f.columns, crossing, func(from, to shape.Point) { p.line(ink, width, 0, from.Mul(f.cell), to.Mul(f.cell)) })
	}
}

// march finds where a grid's values, given row by row, change sign (marching squares). It
// gives each piece of that curve in columns and rows.
func march(grid []float64, columns int, crossing func(a, b float64) float64, piece func(from, to shape.Point)) {
	corners := [4]shape.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}
	for node := range len(grid) - columns - 1 {
		values := [4]float64{grid[node], grid[node+1], grid[node+1+columns], grid[node+columns]}
		if first := values[0] > 0; first == (values[1] > 0) && first == (values[2] > 0) && first == (values[3] > 0) || node%columns == columns-1 {
			continue
		}
		origin := shape.Pt(float64(node%columns), float64(node/columns))
		ends := make([]shape.Point, 0, 4)
		for k, a := range values {
			if b := values[(k+1)%4]; a > 0 != (b > 0) {
				ends = append(ends, origin.Add(corners[k].Towards(corners[(k+1)%4], crossing(a, b))))
			}
		}
		for k := 0; k < len(ends); k += 2 {
			piece(ends[k], ends[k+1])
		}
	}
}
