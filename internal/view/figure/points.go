package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

func (p *plot) marker(points *sim.Points, row int, radius float64) shape.Marker {
	class := points.Label(row)
	m := shape.Marker{
		At: p.at(points, row), Symbol: shape.ClassSymbol(class), Radius: radius,
		Fill: p.theme.Class(class), Stroke: p.theme.Surface, StrokeWidth: min(radius/4, 1.5),
	}
	if followed := p.view.Follow - 1; followed >= 0 && class != followed {
		m.Fill = shape.Mix(m.Fill, p.theme.Surface, 0.55)
	}
	return m
}

func (p *plot) drawTestPoints() {
	if test := p.Document.Scene().Test; p.marks.test > 0 {
		var hollow shape.Markers
		for i := 0; i < test.Len(); i += p.plane.Stride {
			m := p.marker(test, i, p.marks.test)
			m.Fill, m.Stroke, m.StrokeWidth = shape.Fade(p.theme.Surface, 0.6), m.Fill, 1.4
			if p.points.Len() > labelledRows { // among many, the training points stand out
				m.Stroke = shape.Fade(m.Stroke, 0.55)
			}
			hollow = append(hollow, m)
		}
		p.Add(hollow)
	}
}

func (p *plot) drawPoints() {
	p.drawTestPoints()
	p.drawUpdate()
	if p.marks.dense {
		p.drawSupport()
	} else {
		p.drawMarkers()
	}
	p.drawAskedPoint()
	p.drawChosenPoint()
	p.nameUpdate()
}

// drawChosenPoint rings the point that the user follows through a network.
func (p *plot) drawChosenPoint() {
	if row, chosen := p.Viewport.ChosenRow(); chosen && p.moment.Model.HasHidden() {
		p.ring(p.at(p.points, row), p.marks.litRing(row), 2.5, p.theme.Ink)
	}
}

// drawnModel returns the old model until an update's animation is half way, and then the new.
func (p *plot) drawnModel() *sim.Model {
	if p.phase.move < 0.5 {
		return p.moment.Trail[0]
	}
	return p.moment.Model
}

// showsKept reports whether the rings and the shading are the kept model's. While the user follows single
// updates they are the last line's, since those mistakes make the updates.
func (p *plot) showsKept() bool { return p.crowded() && (!p.Player.Slow() || p.atEnd()) }

// mistaken judges rows by the model that is drawn. It returns nil where that would hold up the frame.
func (p *plot) mistaken() func(row int) bool {
	const frameWork = 12_000_000
	model := p.drawnModel()
	switch {
	case p.hidesScores():
		return func(int) bool { return false }
	case p.showsKept():
		model = p.moment.Kept
		p.note("plane.rings_whose", p.keptName())
	case p.crowded():
		p.note("plane.rings_whose", p.lastName())
	case p.Viewport.PerClass():
		p.note("plane.rings_of", className(p.Reader, p.focus))
	}
	switch {
	case model.HasTerms() && p.points.Len() <= markerRows:
		p.rowSums.follow(p.Reader, model)
		return func(row int) bool { return p.rowSums.mistaken(p.Reader, model, row) }
	case model.RowCost(p.points)*shownRows(p.points, p.plane) > frameWork:
		return nil
	case model.HasHidden() && p.plane.Stride == 1:
		return inHiddenSpace(model, p.points).mistaken
	}
	return func(row int) bool { return p.Viewport.Mistaken(model, row) }
}

func (p *plot) drawMarkers() {
	mistaken := p.mistaken()
	if mistaken == nil {
		p.note("plane.unmarked")
	}
	rows := shownRows(p.points, p.plane) + 1
	markers, rings := make(shape.Markers, 0, rows), shape.Markers{}
	visible := p.bounds.Inset(-24)
	for i := 0; i < p.points.Len(); i += p.plane.Stride {
		m := p.marker(p.points, i, p.marks.radius(i))
		if !visible.Contains(m.At) {
			continue
		}
		markers = append(markers, m)
		if mistaken != nil && mistaken(i) {
			rings = append(rings, p.mistakeRing(m.At, i, 1))
		}
	}
	p.Add(markers, rings)
	p.nameRows()
}

// mistakeRing is the ring around a row's marker, at a multiple of its usual size.
func (p *plot) mistakeRing(at shape.Point, row int, size float64) shape.Marker {
	return shape.Marker{At: at, Radius: size * p.marks.ring(row), Stroke: p.theme.Mistake, StrokeWidth: min(p.marks.usual/3.5, 1.8)}
}

// nameRows writes each of a few points' names under it. One that would crowd an earlier name
// moves aside if a little will do, and otherwise goes over its point, as does one that would meet the ruler.
func (p *plot) nameRows() {
	const rulerHeight = 18
	var taken []shape.Rect
	for i := 0; i < p.points.Len() && (p.points.Len() <= labelledRows || p.Practising()); i++ {
		name := numeral.Indexed("x", i+1)
		if p.moment.Counts != nil && !p.Practising() {
			name = numeral.Indexed("α", i+1) + " = " + numeral.Shown(p.Player.State().Alpha(p.moment.Count(p.focus, i)))
		}
		at, size := p.at(p.points, i), shape.Pt(typeface.Width(name, bodyType, true)+12, 14)
		box, over := beyond(at, shape.Pt(0, 1), p.marks.halo(i)+1, size), beyond(at, shape.Pt(0, -1), p.marks.halo(i)+1, size)
		if k := slices.IndexFunc(taken, func(other shape.Rect) bool { return !box.Intersect(other).Empty() }); k >= 0 {
			aside := shape.Pt(math.Copysign(box.Intersect(taken[k]).Size().X, at.X-taken[k].Center().X), 0)
			box = shape.Rect{Min: box.Min.Add(aside), Max: box.Max.Add(aside)}
			if aside.Len() > size.X/3 {
				box = over
			}
		}
		if box.Max.Y > p.Size.Y-rulerHeight && at.Y < p.Size.Y {
			box = over
		}
		taken = append(taken, box)
		p.tag(box.Center(), name, p.theme.Ink, shape.Center)
	}
}

// drawSupport sizes some of a large cloud's points by α.
func (p *plot) drawSupport() {
	var markers shape.Markers
	support := p.moment.Support(p.focus)
	for _, i := range support {
		markers = append(markers, p.marker(p.points, i, p.marks.radius(i)))
	}
	if len(support) == player.ListedSupport {
		p.note("plane.some_alphas", len(support))
	}
	p.Add(markers)
}

// drawUpdate marks the rows that passed and the point that is corrected.
func (p *plot) drawUpdate() {
	last := p.moment.Last
	if p.marks.updated == nil {
		return
	}
	if p.detailed() && p.phase.move < 0.5 && !p.hidesScores() {
		_, passed := p.Player.Passed(last, 40)
		for _, row := range passed[:int(p.phase.visit*float64(len(passed)))] {
			p.tag(p.at(p.points, row).Add(shape.Pt(p.marks.radius(row)+6, -p.marks.radius(row)-4)), "✓", p.theme.Good, shape.Center)
		}
	}
	var halos shape.Markers
	for k, change := range last.Changes {
		if k == 0 || change.Row != last.Changes[k-1].Row {
			color := p.theme.Class(p.points.Label(change.Row))
			halos = append(halos, shape.Marker{At: p.at(p.points, change.Row), Radius: p.marks.halo(change.Row) * p.marks.swelling, Fill: shape.Fade(color, 0.25), Stroke: color, StrokeWidth: 1.5})
		}
	}
	p.Add(halos)
}

func (p *plot) nameUpdate() {
	if last := p.moment.Last; p.detailed() && p.points.Len() > labelledRows && !p.Practising() && !p.settings.Batches() && p.phase.swell > 0 {
		row := last.Own().Row
		name := numeral.Indexed("x", row+1)
		centres := around(p.at(p.points, row), shape.Pt(0, 1), p.marks.halo(row)+4, tagSize(name), math.Pi)
		k, _ := p.firstWithRoom(centres, tagSize(name), p.taken)
		p.taken = append(p.taken, boxAt(centres[k], tagSize(name)))
		p.tag(centres[k], name, p.theme.Ink, shape.Center)
	}
}

func (p *plot) drawLitPoint() {
	row := p.lit.Row - 1
	if row < 0 || row >= p.points.Len() {
		return
	}
	at, x := p.at(p.points, row), p.points.Row(row)
	if !p.bounds.Contains(at) {
		return
	}
	p.ring(at, p.marks.litRing(row), 2.5, p.theme.Accent)
	name := numeral.Indexed("x", row+1)
	if sentences := p.Document.Scene().Data.Sentences; sentences != nil {
		name += " " + abridge(sentences[row], bodyType, 320)
	} else if x.Columns == nil {
		name += " = " + numeral.Tuple(x.Values, 4, numeral.Shown)
	}
	class, clearance := className(p.Reader, p.points.Label(row)), p.marks.litRing(row)+5
	if p.hidesScores() {
		p.tooltip(at, clearance, p.words.T("plane.point_unscored", name, class))
		return
	}
	reading := p.Viewport.Read(p.points, row)
	outcome := p.words.T("plane.point_score", p.shown(reading.Score))
	if len(p.moment.Model.Vectors) > 1 {
		if p.view.Follow == 0 && reading.Class != p.points.Label(row) { // a wrong winner is compared with the right class
			reading.Vector = p.points.Label(row)
			reading.Score = p.moment.Model.Score(reading.Vector, reading.X)
		}
		outcome = predictionText(p.Reader, reading)
	}
	if p.lastName() != "" {
		outcome = p.words.T("plane.point_last", outcome)
	}
	p.tooltip(at, clearance, p.words.T("plane.point", name, class, outcome))
}
