package figure

import (
	"image"

	"perceptronlab/internal/data/images"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// imageFigures is what the views of rows as pictures, the pad and the mistakes have prepared.
type imageFigures struct {
	style     *images.Style
	reading   *analyses.PadReading
	confusion *analyses.Confusion

	theme *shape.Theme
	rows  map[*float64]*image.RGBA // by a row's first value, so that the screen keeps their textures
}

// prepareImages is given the second view that is to be drawn, if any.
func (s *Renderer) prepareImages(view string) {
	const mostKept = 400
	f, style := &s.images, s.Analyses.Style()
	if style != f.style || f.theme != s.Display.Theme() || len(f.rows) > mostKept {
		f.style, f.theme, f.rows = style, s.Display.Theme(), map[*float64]*image.RGBA{}
	}
	f.reading, f.confusion = nil, nil
	if view == scene.Pad && !s.HidesNext() {
		f.reading = s.Analyses.ReadPad()
	} else if view == scene.Mistakes && !s.HidesNext() {
		f.confusion = s.Analyses.Confusion()
	}
}

// RowPicture paints a row as ink on paper.
func RowPicture(style *images.Style, x sim.Row, theme *shape.Theme) *image.RGBA {
	shades := style.Shades(x)
	picture, _ := paintPixels(style.Side, style.Side, work.Paced(nil), func(k int) shape.Color { return shape.Mix(theme.Sunken, theme.Ink, shades[k]) })
	return picture
}

// showsPictures reports whether drawRow can draw the rows of some points.
func (s *sheet) showsPictures(points *sim.Points) bool {
	style := s.images.style
	return style != nil && style.Side*style.Side == points.Dim() && !points.Sparse()
}

func (s *sheet) drawRow(rect shape.Rect, x sim.Row, frame shape.Color) {
	picture := s.images.rows[&x.Values[0]]
	if picture == nil {
		picture = RowPicture(s.images.style, x, s.theme)
		s.images.rows[&x.Values[0]] = picture
	}
	s.Add(shape.Picture{Rect: rect, Image: picture}, shape.Box{Rect: rect.Inset(-1.5), Radius: 2, Stroke: frame, StrokeWidth: 1.5})
}

// markedRow returns the row that is pointed at, or else the one just corrected in slow play, or −1.
func (s *sheet) markedRow() int {
	if row := s.lit.Row - 1; row >= 0 && row < s.points.Len() {
		return row
	} else if s.detailed() {
		return s.activeRow()
	}
	return -1
}

// drawRowPictures shows the marked row's picture beside its point.
func (p *plot) drawRowPictures() {
	const side, gap = 48, 22
	row := p.markedRow()
	if row < 0 || !p.showsPictures(p.points) || !p.bounds.Contains(p.at(p.points, row)) {
		return
	}
	at := p.at(p.points, row)
	left := at.X + gap
	if left+side > p.Size.X-4 {
		left = at.X - gap - side
	}
	p.drawRow(shape.XYWH(left, min(at.Y-gap/2, p.Size.Y-side-4), side, side), p.points.Row(row), p.theme.Class(p.points.Label(row)))
}

// drawPictureSum shows the latest update as pictures: w before it, plus or minus the row, is w after it.
func (s *sheet) drawPictureSum(area shape.Rect, side int) {
	const caption, sign, gap = 18, 26, 6
	last := s.moment.Last
	if last == nil || s.moment.Trail[0].Err() != nil {
		s.title(area, s.words.T("pictures.no_update"))
		return
	}
	area = s.title(area, s.words.T("pictures.update", s.moment.Step))
	changes := []sim.Change{last.Own()}
	if s.Player.Joint() { // and a class that won wrongly, which loses the picture
		changes = append(changes, last.Changes[0])
	}
	size := min((area.Size().X-2*sign)/3, area.Size().Y/float64(len(changes))-caption-gap, 120)
	for line, change := range changes[:min(len(changes), len(last.Changes))] {
		before, after, x := s.moment.Trail[0].Vectors[change.Vector].W, s.moment.Model.Vectors[change.Vector].W, s.points.Row(change.Row).Values
		w, scale := "w", max(largestFinite(before), largestFinite(after))
		if name := s.vectorName(change.Vector); name != "" {
			w = "w(" + abridge(name, smallType, size/2) + ")"
		}
		added := numeral.Indexed("x", change.Row+1)
		if s.settings.Eta != 1 {
			added = numeral.Shown(s.settings.Eta) + "·" + added
		}
		operator := map[bool]string{true: "+", false: "−"}[change.Sign > 0]
		corner := shape.Pt(area.Center().X-1.5*size-sign, area.Min.Y+float64(line)*(size+caption+gap))
		for k, term := range []struct {
			values     []float64
			scale      float64
			name, then string
		}{{before, scale, w, operator}, {x, largestFinite(x), added, "="}, {after, scale, s.words.T("pictures.new", w), ""}} {
			rect := shape.XYWH(corner.X+float64(k)*(size+sign), corner.Y, size, size)
			s.Add(shape.Picture{Rect: rect, Image: s.heatPicture(term.values, term.scale, side)}, shape.Box{Rect: rect.Inset(-1), Stroke: s.theme.Border, StrokeWidth: 1})
			s.text(shape.Pt(rect.Center().X, rect.Max.Y+10), term.name, smallType, s.theme.Ink, shape.Center)
			if term.then != "" {
				s.text(shape.Pt(rect.Max.X+sign/2, rect.Center().Y), term.then, 18, s.theme.Ink, shape.Center)
			}
			if k == 1 {
				s.linkStrip(rect, change.Row)
			}
		}
	}
}
