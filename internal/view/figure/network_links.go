package figure

import (
	"math"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
)

// Diagram is where the parts of a network were drawn.
type Diagram struct {
	all   []column
	wires []wire
}

// wire is a link as it is drawn. That of a bias is a single point.
type wire struct {
	scene.Link
	points []shape.Point
}

// At returns the unit or the link that is aimed at. A tile wins over the links that end at it.
func (d *Diagram) At(aim Aim) (found viewport.Pointed) {
	const slack, biasReach = 7, 5
	nearest := aim.reach(slack)
	for _, c := range d.all {
		for k, unit := range c.units {
			if gap := 2 * c.tile(k).Distance(aim.At); gap < nearest {
				found, nearest = viewport.Pointed{OnUnit: true, Unit: scene.Unit{Layer: c.layer, Unit: unit}}, gap
			}
		}
	}
	for _, w := range d.wires {
		gap := w.points[0].Sub(aim.At).Len()
		if len(w.points) == 1 && gap <= biasReach {
			return viewport.Pointed{OnLink: true, Link: w.Link}
		}
		for k, to := range w.points[1:] {
			along := to.Sub(w.points[k])
			share := min(max(aim.At.Sub(w.points[k]).Dot(along)/along.Dot(along), 0), 1)
			gap = min(gap, w.points[k].Towards(to, share).Sub(aim.At).Len())
		}
		if gap < nearest {
			found, nearest = viewport.Pointed{OnLink: true, Link: w.Link}, gap
		}
	}
	return found
}

// Where returns a position at which a link is drawn, and whether it is.
func (d *Diagram) Where(link scene.Link) (shape.Point, bool) {
	for _, w := range d.wires {
		if w.Link == link { // short of the middle, where links cross in pairs
			return w.points[len(w.points)*2/3], true
		}
	}
	return shape.Point{}, false
}

// Tile returns where a unit is drawn, and whether it is.
func (d *Diagram) Tile(u scene.Unit) (shape.Rect, bool) { return d.all[u.Layer+1].find(u.Unit) }

// linkPath returns an S from one tile to another, in so many pieces.
func linkPath(from, to shape.Rect, pieces int) []shape.Point {
	start, end := shape.Pt(from.Max.X, from.Center().Y), shape.Pt(to.Min.X, to.Center().Y)
	points := make([]shape.Point, pieces+1)
	for k := range points {
		t := float64(k) / float64(pieces)
		t = (t + t*t*(3-2*t)) / 2 // the pieces are shorter at the ends, where it bends
		points[k] = shape.Pt(start.X+(end.X-start.X)*t*(1.2+t*(0.4*t-0.6)), start.Y+(end.Y-start.Y)*t*t*(3-2*t))
	}
	return points
}

// heft returns how boldly a weight is drawn, from 0 to 1. The scale is fixed, so that weights are seen to grow.
func heft(weight float64) float64 { return math.Abs(weight) / (math.Abs(weight) + 1.5) }

// drawLinks draws each link between two columns, or one band for them all if either is a block.
func (d *diagram) drawLinks() {
	const budget = 1200 // pieces of curve in a frame of fast play
	count := 1
	for l, to := range d.all[1:] {
		if from := d.all[l]; !from.isBlock() && !to.isBlock() {
			count += len(from.units) * len(to.units)
		}
	}
	pieces := 12
	if !d.Player.Slow() {
		pieces = min(max(budget/count, 3), pieces)
	}
	for l := range d.all[1:] {
		from, to := &d.all[l], &d.all[l+1]
		if from.isBlock() || to.isBlock() {
			d.drawBand(from, to)
			continue
		}
		for k, unit := range to.units {
			for j, input := range from.units {
				d.drawWire(wire{scene.Link{Layer: l, Unit: unit, Input: input}, linkPath(from.tile(j), to.tile(k), pieces)})
			}
		}
	}
}

func (d *diagram) drawWire(w wire) {
	weight := d.net.Layers[w.Layer].Weight(w.Unit, w.Input)
	opacity := 0.22 + 0.9*heft(weight)
	if d.hasUnit && w.From() != d.unit && w.To() != d.unit {
		opacity *= 0.25
	}
	d.Diagram.wires = append(d.Diagram.wires, w)
	d.Add(shape.Line{Points: w.points, Color: shape.Fade(signColor(d.theme, weight), opacity), Width: d.wireWidth(weight)})
}

func (d *diagram) wireWidth(weight float64) float64 {
	return 0.6 + heft(weight)*min(d.all[1].side/7, 6.5)
}

func (d *diagram) drawBand(from, to *column) {
	a, b := from.bounds(), to.bounds()
	a.Max.X, b.Min.X = a.Max.X+4, b.Min.X-4
	corners := []shape.Point{{X: a.Max.X, Y: a.Min.Y}, b.Min, {X: b.Min.X, Y: b.Max.Y}, a.Max}
	d.fill(d.theme.Sunken, corners)
	d.outline(d.theme.Sunken, 1.5, corners)
}

// drawBlockLinks draws, over the tiles, the heaviest links of the unit in view that a band stands for.
func (d *diagram) drawBlockLinks() {
	const most = 12
	for l := range d.all[1:] {
		from, to := &d.all[l], &d.all[l+1]
		var links []scene.Link
		switch {
		case !d.hasUnit || !from.isBlock() && !to.isBlock():
		case d.unit.Layer == to.layer:
			for _, input := range from.units {
				links = append(links, scene.Link{Layer: l, Unit: d.unit.Unit, Input: input})
			}
		case d.unit.Layer == from.layer:
			for _, unit := range to.units {
				links = append(links, scene.Link{Layer: l, Unit: unit, Input: d.unit.Unit})
			}
		}
		weights := make([]float64, len(links))
		for k, link := range links {
			weights[k] = d.Weight(link)
		}
		for _, k := range report.Heaviest(weights, most) {
			if w, shown := d.wireOf(links[k]); shown {
				d.drawWire(w)
			}
		}
	}
}

// wireOf returns how a link is drawn, if its ends are shown.
func (d *diagram) wireOf(link scene.Link) (wire, bool) {
	to, shown := d.Diagram.Tile(link.To())
	if link.Input == d.all[link.Layer].width {
		return wire{link, []shape.Point{{X: to.Min.X, Y: to.Max.Y - 2}}}, shown
	}
	from, alsoShown := d.Diagram.Tile(link.From())
	return wire{link, linkPath(from, to, 12)}, shown && alsoShown
}

// drawBiases draws each bias as a dot at its tile's corner.
func (d *diagram) drawBiases() {
	const leastSide = 20
	var dots shape.Markers
	for l, c := range d.all[1:] {
		for _, unit := range c.units {
			if c.side < leastSide || c.isBlock() {
				break
			}
			w, _ := d.wireOf(scene.Link{Layer: l, Unit: unit, Input: d.all[l].width})
			bias := d.net.Layers[l].B[unit]
			d.Diagram.wires = append(d.Diagram.wires, w)
			dots = append(dots, shape.Marker{At: w.points[0], Radius: min(c.side/9, 4.5), Fill: heatColor(d.theme, math.Copysign(math.Sqrt(heft(bias)), bias)), Stroke: d.theme.Muted, StrokeWidth: 1})
		}
	}
	d.Add(dots)
}

// markLink picks a link out, and returns where its number belongs.
func (d *diagram) markLink(link scene.Link) (at shape.Point, shown bool) {
	w, shown := d.wireOf(link)
	if !shown {
		return at, false
	}
	d.Diagram.wires = append(d.Diagram.wires, w)
	if weight := d.Weight(link); len(w.points) == 1 {
		d.ring(w.points[0], 7, 2, d.theme.Accent)
	} else {
		d.line(d.theme.Accent, d.wireWidth(weight)+5, 0, w.points...)
		d.line(d.theme.Surface, d.wireWidth(weight)+2, 0, w.points...)
		d.line(signColor(d.theme, weight), d.wireWidth(weight), 0, w.points...)
	}
	return w.points[len(w.points)/2], true
}

// linkReading words a link's weight, and what it carries for the point in view.
func (d *diagram) linkReading(link scene.Link) string {
	name, weight := d.LinkName(link), d.Weight(link)
	if link.Input == d.all[link.Layer].width {
		return d.words.T("network.bias", d.UnitName(link.To()), numeral.Rounded(weight, 4))
	}
	input := d.output(link.From())
	return d.words.T("network.link", name, numeral.Rounded(weight, 4), d.xName, numeral.Rounded(input, 4), numeral.Rounded(weight*input, 4))
}
