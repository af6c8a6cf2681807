package figure

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

// entry is a line of a legend: a stroke and its meaning, or without a colour a remark.
type entry struct {
	text  string
	color shape.Color
	dash  float64
}

// The measures of entries that stand side by side.
const keySwatch, keyEntryGap = 20, 12

func keyWidth(e entry) float64 { return keySwatch + typeface.Width(e.text, smallType, false) }

func rowWidth(entries []entry) float64 {
	width := -float64(keyEntryGap)
	for _, e := range entries {
		width += keyWidth(e) + keyEntryGap
	}
	return width
}

// key writes entries side by side at the top of an area, and returns the rest.
func (s *sheet) key(area shape.Rect, entries ...entry) shape.Rect {
	const height = 16
	at := area.Min.Add(shape.Pt(0, 4))
	for _, e := range entries {
		width := keyWidth(e)
		if at.X > area.Min.X && at.X+width > area.Max.X {
			at = shape.Pt(area.Min.X, at.Y+height)
		}
		s.line(e.color, 2, e.dash*0.7, at.Add(shape.Pt(1, 0)), at.Add(shape.Pt(keySwatch-5, 0)))
		s.text(at.Add(shape.Pt(keySwatch, 0)), e.text, smallType, s.theme.Muted, shape.Left)
		at.X += width + keyEntryGap
	}
	area.Min.Y = at.Y + height - 3
	return area
}

// shortPlane is the height in pixels below which the legend's strokes go in a row.
const shortPlane = 330

// note adds a remark to the plane's legend.
func (p *plot) note(key string, args ...any) {
	p.legend = append(p.legend, entry{text: p.words.T(key, args...)})
}

// drawLegend puts the legend in the corner with the fewest points, and returns
// that corner: 0 is left or top, and 1 right or bottom.
func (p *plot) drawLegend(upName string) (corner shape.Point) {
	const mostCovered, widestRemark = 6, 340
	area := shape.Rect{Min: shape.Pt(44, 8), Max: p.Size.Sub(shape.Pt(8, 42))}
	if typeface.Width(upName, bodyType, true) > 34 {
		area.Min.Y = 26
	}
	slices.SortStableFunc(p.legend, func(a, b entry) int { return int(b.color.A) - int(a.color.A) }) // remarks last
	corner, covered := p.freestCorner(area)
	if p.Size.Y < shortPlane || covered > mostCovered && !p.cloudy() {
		area.Min.Y = p.drawLegendRow(area.Min.Y-6, 18+min(typeface.Width(upName, bodyType, true), 0.6*p.Size.X))
	}
	if p.plane.Kind == viewport.ThreeD { // the third axis is named at the left
		corner = shape.Pt(1, 0)
	}
	card := p.layOut(area, widestRemark, p.legend)
	box := inCorner(area, corner, card.size)
	if p.legendMayMove() && p.covers(box) {
		card, box = p.clearOfPoints(area, card, box)
	}
	p.drawCard(card, box)
	return corner
}

// freestCorner returns the corner in which the legend would cover the fewest of a sample of points, and how many.
func (p *plot) freestCorner(area shape.Rect) (corner shape.Point, fewest int) {
	const mostLooked = 150
	// A size that follows from the settings alone keeps the choice from changing as the run plays.
	typical := shape.Pt(280, 52)
	if p.settings.Keep != sim.Last || p.plane.Kind != viewport.Whole || p.view.Second == scene.Proof {
		typical = shape.Pt(340, 71)
	}
	if p.settings.Descends() { // its weights have many digits
		typical = shape.Pt(420, 71)
	}
	typical = shape.Pt(min(typical.X, area.Size().X), typical.Y+19*float64(len(p.Player.Pinned())))
	fewest = math.MaxInt
	for _, candidate := range []shape.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}} {
		box, covered := inCorner(area, candidate, typical).Inset(-10), 0
		for i := 0; i < p.points.Len() && p.plane.Flat(); i += 1 + p.points.Len()/mostLooked {
			if box.Contains(p.at(p.points, i)) {
				covered++
			}
		}
		if candidate.Y == 1 {
			covered *= 2 // notices and the readout appear at the bottom
		}
		if covered < fewest {
			corner, fewest = candidate, covered
		}
	}
	return corner, fewest
}

// legendMayMove holds for a legend with a remark. Among many points it must have nothing else, or it would wander in play.
func (p *plot) legendMayMove() bool {
	remarks := slices.IndexFunc(p.legend, func(e entry) bool { return e.color.A == 0 })
	return remarks >= 0 && p.points.Len() <= labelledRows || remarks == 0 && p.points.Len() <= avoidedRows
}

// clearOfPoints seeks a width and a place at which the legend covers no point. Failing that, it stays as it is.
func (p *plot) clearOfPoints(area shape.Rect, card entryCard, box shape.Rect) (entryCard, shape.Rect) {
	const narrowest, places = 64, 8
	for width := card.size.X; width >= narrowest; width *= 0.85 {
		narrower := p.layOut(area, width+1, p.legend)
		for k := 0; k < (places+1)*(places+1) && narrower.size.Y <= area.Size().Y; k++ {
			place := shape.Pt(float64(k%(places+1)), float64(k/(places+1))).Mul(1.0 / places)
			if moved := inCorner(area, place, narrower.size); !p.covers(moved) {
				return narrower, moved
			}
		}
	}
	return card, box
}

// drawLegendRow takes the strokes out of the legend and writes them along the top edge, from
// a position on. A short or full plane has no corner free of points, but it has that margin. Where
// they do not fit on one line, they keep only their names. Given the height from which
// the plane is free, it returns that again.
func (p *plot) drawLegendRow(free, left float64) (bottom float64) {
	strokes := slices.DeleteFunc(slices.Clone(p.legend), func(e entry) bool { return e.color.A == 0 })
	p.legend = p.legend[len(strokes):]
	if len(strokes) == 0 {
		return free
	}
	area := shape.Rect{Min: shape.Pt(left, 7), Max: p.Size}
	for k, long := 0, rowWidth(strokes) > area.Size().X; k < len(strokes) && long; k++ {
		strokes[k].text, _, _ = strings.Cut(afterName.Replace(strokes[k].text), "\n")
		strokes[k].text = strings.TrimRight(strokes[k].text, ":：.。")
	}
	row := p.aside(func() { bottom = p.key(area, strokes...).Min.Y })
	if !p.cloudy() {
		p.card(shape.XYWH(left-5, 2, min(rowWidth(strokes)+11, p.Size.X-left+3), bottom-6))
	}
	for _, item := range row {
		if text, ok := item.(shape.Text); ok {
			text.Color, text.Halo = p.theme.Ink, p.theme.Surface
			item = text
		}
		p.Add(item)
	}
	return max(bottom, free)
}

// afterName breaks a long entry after its name, so that an equation stays whole.
var afterName = strings.NewReplacer(": ", ":\n", "：", "：\n", ". ", ".\n", "。", "。\n")

// entryCard is entries laid out one above another, with positions from the card's corner.
type entryCard struct {
	texts   []shape.Text
	strokes []shape.Line
	size    shape.Point
}

// layOut puts entries on as many lines as they need in an area.
func (p *plot) layOut(area shape.Rect, widestRemark float64, entries []entry) entryCard {
	const padding, swatch, narrow = 9, 26, 480
	pitch, entryType, remarkType := 19.0, titleType, bodyType
	if p.Size.X < narrow {
		pitch, entryType, remarkType = 15, smallType, smallType
	}
	var texts []shape.Text
	var strokes []shape.Line
	size := shape.Pt(0, padding-3)
	for _, e := range entries {
		style, room := shape.Text{At: shape.Pt(padding, 0), Size: remarkType, Color: p.theme.Muted}, min(area.Size().X, widestRemark)
		if middle := size.Y + pitch/2; e.color.A > 0 {
			style, room = shape.Text{At: shape.Pt(padding+swatch, 0), Size: entryType, Color: p.theme.Ink, Bold: true}, area.Size().X
			strokes = append(strokes, shape.Line{Points: []shape.Point{{X: padding + 1, Y: middle}, {X: padding + swatch - 8, Y: middle}}, Color: e.color, Width: 2.5, Dash: 0.7 * e.dash})
		}
		font := typeface.StyleOf(style.Bold, false)
		room -= style.At.X + padding
		if style.Bold && font.Width(e.text, style.Size) > room {
			e.text = afterName.Replace(e.text)
		}
		for _, line := range font.Wrap(e.text, style.Size, room) {
			style.Text, style.At.Y = line, size.Y+pitch/2
			texts = append(texts, style)
			size = shape.Pt(max(size.X, style.At.X+font.Width(line, style.Size)), size.Y+pitch)
		}
	}
	return entryCard{texts, strokes, size.Add(shape.Pt(padding, padding-3))}
}

// cloudy reports whether the points are a dense cloud, which a card would hide.
func (p *plot) cloudy() bool { return p.prepared.cloud != nil || p.prepared.testCloud != nil }

// drawCard writes entries in a box.
func (p *plot) drawCard(card entryCard, box shape.Rect) {
	halo := shape.Color{}
	if p.cloudy() {
		halo = p.theme.Surface
	} else if card.texts != nil {
		p.card(box)
	}
	for _, stroke := range card.strokes {
		stroke.Points = []shape.Point{box.Min.Add(stroke.Points[0]), box.Min.Add(stroke.Points[1])}
		p.Add(stroke)
	}
	for _, text := range card.texts {
		text.At, text.Halo = box.Min.Add(text.At), halo
		if text.Bold {
			p.Add(text)
		} else {
			text.Halo = p.theme.Surface
			p.remarks = append(p.remarks, text)
		}
	}
}

func inCorner(area shape.Rect, corner, size shape.Point) shape.Rect {
	spare := area.Size().Sub(size)
	return shape.XYWH(area.Min.X+corner.X*spare.X, area.Min.Y+corner.Y*spare.Y, size.X, size.Y)
}
