package figure

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

const (
	tileStrength = 0.85 // of the colour of an output of ±1
	buttonRadius = 9
)

// diagram is the Network view being drawn.
type diagram struct {
	*sheet
	net *gradient.Network
	all []column // from the inputs on

	x      sim.Row // the point whose numbers are shown
	xName  string
	picked bool // the user has pointed at it or chosen it
	pass   *gradient.Pass

	unit    scene.Unit // that is pointed at or chosen
	hasUnit bool
}

func (s *sheet) drawNetwork(area shape.Rect) {
	const roomy, headings = 330, 38
	d := &diagram{sheet: s, net: s.moment.Model.Net}
	d.unit, d.hasUnit = s.Viewport.ShownUnit()
	d.takePoint()
	d.all = d.columns()
	s.Diagram = &Diagram{all: d.all}
	if area.Size().Y < roomy {
		area = area.Inset(-margin / 2)
	} else {
		area = s.steadyFootnote(area, d.advice(), d.explanation())
	}
	area = d.drawHeader(area)
	tiles := area
	tiles.Min.Y += headings
	tiles.Min.X += d.namesWidth(0)
	tiles.Max.X -= d.namesWidth(len(d.all) - 1)
	if slices.ContainsFunc(d.all, func(c column) bool { return c.paged() }) {
		tiles.Max.Y -= 14
	}
	arrange(d.all, tiles)
	d.paintMaps()
	d.drawLinks()
	d.drawTiles()
	for l := range d.all {
		d.drawHeading(&d.all[l], tiles.Min.Y) // where its buttons stay, however many units there are
	}
	d.drawBlockLinks()
	d.drawBiases()
	d.drawReadings()
}

// takePoint sends through the network the point that is pointed at, or else the chosen one, the user's drawing or sentence, or the run's own.
func (d *diagram) takePoint() {
	_, chosen := d.Viewport.ChosenRow()
	row, lit := d.FollowedRow(), d.lit.Row > 0 && d.lit.Row <= d.points.Len()
	if lit {
		row = d.lit.Row - 1
	}
	d.x, d.xName, d.picked = d.points.Row(row), numeral.Indexed("x", row+1), lit || chosen
	if reading, probed := d.Viewport.ReadProbe(); probed && !lit {
		d.x, d.xName, d.picked = reading.X, d.words.T("neuron.probe"), true
	} else if drawn := d.images.reading; drawn != nil && !d.picked {
		d.x, d.xName = drawn.X, d.words.T("network.drawing")
	} else if read, name, ok := d.shownSentence(); ok && !d.picked && d.view.Sentence != "" {
		d.x, d.xName = read.Point.Row(0), name
	}
	d.pass = d.moment.Model.Forward(d.x)
}

// output returns a unit's output for that point.
func (d *diagram) output(u scene.Unit) float64 {
	if u.Layer < 0 {
		return d.x.At(u.Unit)
	}
	return d.pass.Outputs[u.Layer].At(0, u.Unit)
}

// withheld reports whether a unit's numbers would give away what a student is to work out.
func (d *diagram) withheld(layer int) bool { return layer == len(d.net.Layers)-1 && d.HidesNext() }

// advice is the explanation, unless something else needs saying.
func (d *diagram) advice() string {
	unit, chosen := d.Viewport.ChosenUnit()
	switch {
	case !d.hasButtons():
	case chosen && d.Viewport.Plane().Flat() && !d.Viewport.SteersNetwork():
		return d.words.T("network.release", d.UnitName(unit))
	case d.prepared.unlearned:
		return d.words.T("network.try_more")
	}
	return d.explanation()
}

// explanation says what the tiles show.
func (d *diagram) explanation() string {
	tiles := "network.outputs"
	if d.all[0].pixels {
		tiles = "network.pictures"
	} else if d.mapPixels() > 0 {
		tiles = "network.maps"
	}
	if !d.hasButtons() {
		return d.words.T(tiles)
	}
	return d.words.T("network.help", d.words.T(tiles))
}

// hasButtons reports false for an export, which has no use for buttons.
func (s *sheet) hasButtons() bool { return s.Viewport.Size() != shape.Point{} }

// drawHeader writes the number of layers between its buttons, and the losses. It returns the rest of the area.
func (d *diagram) drawHeader(area shape.Rect) shape.Rect {
	layers, at := len(d.all)-2, area.Min.Add(shape.Pt(0, buttonRadius))
	if d.hasButtons() {
		d.drawButton(at.Add(shape.Pt(buttonRadius, 0)), buttonRadius, false, layers > 1, (*lab.Lab).RemoveLayer)
		d.drawButton(at.Add(shape.Pt(3*buttonRadius+6, 0)), buttonRadius, true, layers < gradient.MaxHidden, (*lab.Lab).AddLayer)
		at.X += 4*buttonRadius + 14
	}
	title := d.words.T("network.layers", layers)
	d.Add(shape.Text{At: at, Text: title, Size: titleType, Color: d.theme.Ink, Bold: true})
	if losses := d.prepared.losses; at.X+typeface.Width(title, titleType, true)+8+typeface.Width(losses, bodyType, false) <= area.Max.X {
		d.text(shape.Pt(area.Max.X, at.Y), losses, bodyType, d.theme.Muted, shape.Right)
	}
	area.Min.Y += 2*buttonRadius + 6
	return area
}

// unlearned reports whether a network's run has ended with more mistakes than noise would explain.
func (s *Renderer) unlearned() bool {
	const usualNoise = 0.12
	scores, counted := s.Analyses.Scores()
	return counted && s.atEnd() && s.Player.Moment().Step > 0 && !s.HidesNext() && scores.Last.ErrorRate() > usualNoise
}

// networkLosses words the training and the test loss. While there is no time to count them it takes a few rows.
func (s *Renderer) networkLosses() string {
	const frameWork, leastRows = 250_000, 10
	words, model, points := s.Display.Words(), s.Player.Moment().Model, s.Document.Points()
	switch scores, counted := s.Analyses.Scores(); {
	case s.HidesNext():
	case counted:
		return LossText(words, scores)
	case frameWork/model.RowCost(points) >= leastRows:
		sample, _ := model.Evaluate(analyses.Subsample(points, min(frameWork/model.RowCost(points), 100)), sim.Unpaced) // fails only through its pace
		return words.T("network.about_loss", numeral.Rounded(sample.Loss, 2), sample.Rows)
	}
	return ""
}

// drawButton draws a round + or −. One that is not allowed is pale, and says why when it is pressed.
func (d *diagram) drawButton(at shape.Point, radius float64, plus, allowed bool, press lab.Command) {
	const arm = 4
	at = shape.Pt(math.Round(at.X), math.Round(at.Y))
	ink := d.theme.Accent
	if !allowed {
		ink = d.theme.Border
	}
	d.Add(shape.Markers{{At: at, Radius: radius, Fill: d.theme.Sunken, Stroke: d.theme.Border, StrokeWidth: 1}})
	d.Add(shape.Box{Rect: shape.XYWH(at.X-arm, at.Y-1, 2*arm, 2), Fill: ink})
	if plus {
		d.Add(shape.Box{Rect: shape.XYWH(at.X-1, at.Y-arm, 2, 2*arm), Fill: ink})
	}
	d.Targets = append(d.Targets, Target{Rect: shape.Rect{Min: at, Max: at}, Reach: radius + 5, Press: press})
}

// drawHeading writes over a column how many units it has, with the buttons that change that.
func (d *diagram) drawHeading(c *column, top float64) {
	at, label := shape.Pt(c.bounds().Center().X, top-9), strconv.Itoa(c.width)
	room := d.all[1].corner.X - d.all[0].bounds().Max.X + c.bounds().Size().X - 4
	switch {
	case c.layer < 0 && d.maps.pictures[0] == nil:
		at.Y, label = c.corner.Y-11, d.xName
	case c.layer < 0:
		at.Y, label = c.corner.Y-11, d.words.T("network.inputs")
	case c.layer == len(d.all)-2:
		at.Y, label = c.corner.Y-11, d.words.T("network.output")
	default:
		if text := d.words.T("network.units", c.width); typeface.Width(text, smallType, false) <= room {
			label = text
		}
		if d.hasButtons() {
			radius := min(buttonRadius, max(room/4-1, 5))
			for _, by := range []int{-1, 1} {
				d.drawButton(at.Add(shape.Pt(float64(by)*(radius+1), -18)), radius, by > 0, c.width+by >= 1 && c.width+by <= gradient.MaxUnits,
					func(l *lab.Lab) error { return l.AddUnits(c.layer, by) })
			}
		}
	}
	if c.paged() {
		d.drawPager(c)
	}
	d.text(at, label, smallType, d.theme.Muted, shape.Center)
}

// drawPager says which units of a wide layer are shown. Pressing it turns to the next.
func (d *diagram) drawPager(c *column) {
	last := c.units[len(c.units)-1]
	text := strconv.Itoa(c.units[0]+1) + "–" + strconv.Itoa(last+1) + " →"
	at, half := shape.Pt(c.bounds().Center().X, c.bounds().Max.Y+10), shape.Pt(typeface.Width(text, smallType, false)/2, 6)
	d.text(at, text, smallType, d.theme.Accent, shape.Center)
	d.Targets = append(d.Targets, Target{Rect: shape.Rect{Min: at.Sub(half), Max: at.Add(half)}, Reach: 4, Press: func(l *lab.Lab) error {
		l.Viewport.ChooseUnit(&scene.Unit{Layer: c.layer, Unit: (last + 1) % c.width})
		return nil
	}})
}

// sideName returns what is written beside an input or an output.
func (d *diagram) sideName(l, unit int) string {
	const widest = 64
	switch c := &d.all[l]; {
	case c.isBlock() || l > 0 && (l < len(d.all)-1 || c.width == 1):
		return ""
	case l > 0:
		return abridge(d.Document.ClassName(unit), smallType, widest)
	}
	return abridge(d.UnitName(scene.Unit{Layer: -1, Unit: unit}), smallType, widest)
}

// namesWidth returns the room beside the first or the last column. It does not follow the words of a sentence, which change in play.
func (d *diagram) namesWidth(l int) (width float64) {
	if d.all[l].words {
		return 68
	}
	for _, unit := range d.all[l].units {
		width = max(width, typeface.Width(d.sideName(l, unit), smallType, false))
	}
	return width + 6
}

// drawTiles draws every unit: as its picture, or else in the colour of its output for the point in view.
func (d *diagram) drawTiles() {
	const leastForNumber = 24
	for l, c := range d.all {
		if picture := d.maps.pictures[l]; picture != nil {
			rect := shape.XYWH(c.corner.X, c.corner.Y, float64(c.across)*c.pitch, float64(c.down())*c.pitch)
			d.Add(shape.Picture{Rect: rect, Image: picture, Revision: d.maps.revision, Smooth: !d.all[0].pixels && d.Player.Slow()})
		}
	}
	for l, c := range d.all {
		if c.pixels {
			d.Add(shape.Picture{Rect: c.bounds(), Image: RowPicture(d.images.style, d.x, d.theme)})
			continue
		}
		outputs, mapped := make([]float64, len(c.units)), d.maps.pictures[l] != nil
		for k, unit := range c.units {
			outputs[k] = d.output(scene.Unit{Layer: c.layer, Unit: unit})
		}
		for k, unit := range c.units {
			tile := c.tile(k)
			box := shape.Box{Rect: tile.Inset(-1), Radius: min(c.side/8, 4), Stroke: shape.Mix(d.theme.Border, d.theme.Muted, 0.45), StrokeWidth: min(c.side/12, 1.5)}
			if !mapped && !d.withheld(c.layer) {
				box.Fill = shape.Color(d.newUnitScale(c.layer, unit, 0.6).of(outputs[k] / reach(d.net, c.layer, outputs)))
			}
			d.Add(box)
			if c.side >= leastForNumber && !d.withheld(c.layer) && (!mapped || d.picked && !d.all[0].pixels) {
				d.drawOutputOn(tile, outputs[k], mapped)
			}
			if name := d.sideName(l, unit); l == 0 {
				d.text(shape.Pt(tile.Min.X-6, tile.Center().Y), name, smallType, d.theme.Ink, shape.Right)
			} else if name != "" {
				d.text(shape.Pt(tile.Max.X+6, tile.Center().Y), name, smallType, d.theme.Ink, shape.Left)
			}
		}
	}
}

func (d *diagram) drawOutputOn(tile shape.Rect, output float64, overMap bool) {
	text := numeral.Rounded(output, 2)
	if math.Abs(output) < 10 {
		text = roundedTo(output, 1, 3)
	}
	label := shape.Text{At: tile.Center(), Text: text, Color: d.theme.Ink, Align: shape.Center}
	label.Size = min(bodyType, math.Floor(bodyType*(tile.Size().X-3)/max(typeface.Width(text, bodyType, false), 30)))
	if overMap {
		d.Add(shape.Box{Rect: shape.XYWH(tile.Min.X+1, label.At.Y-7, tile.Size().X-2, 14), Fill: shape.Fade(d.theme.Surface, 0.75)})
	}
	d.Add(label)
}

// drawReadings marks what is chosen and what is pointed at, and gives their numbers.
func (d *diagram) drawReadings() {
	pointed := d.Viewport.Pointed()
	link, hasLink := d.Viewport.ChosenLink()
	if hasLink && (!pointed.OnLink || pointed.Link != link) {
		if at, shown := d.markLink(link); shown {
			d.tooltip(at, 6, numeral.Rounded(d.Weight(link), 4))
		}
	}
	if unit, chosen := d.Viewport.ChosenUnit(); chosen {
		d.markUnit(unit)
	}
	if pointed.OnLink {
		if at, shown := d.markLink(pointed.Link); shown {
			d.tooltip(at, 26, d.linkReading(pointed.Link))
		}
	} else if _, shown := d.Diagram.Tile(d.unit); d.hasUnit && shown {
		tile := d.markUnit(d.unit)
		if pointed.OnUnit || d.Viewport.SteersNetwork() && (!hasLink || link.To() != d.unit) {
			d.tooltip(tile.Center(), tile.Size().Y/2+6, d.unitReading(d.unit))
		}
	}
}

func (d *diagram) markUnit(u scene.Unit) shape.Rect {
	tile, shown := d.Diagram.Tile(u)
	if shown {
		d.Add(shape.Box{Rect: tile.Inset(-3), Radius: 5, Stroke: d.theme.Accent, StrokeWidth: 2.5})
	}
	return tile
}

func (d *diagram) unitReading(u scene.Unit) string {
	name, output := d.UnitName(u), numeral.Rounded(d.output(u), 4)
	if d.withheld(u.Layer) {
		return name
	} else if u.Layer < 0 {
		return d.words.T("network.input", d.xName, name, output)
	}
	return d.words.T("network.unit", d.xName, name, output, numeral.Rounded(d.pass.Scores[u.Layer].At(0, u.Unit), 4))
}
