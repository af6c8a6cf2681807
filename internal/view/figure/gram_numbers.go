package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/words/numeral"
)

// cellGap is the least room between two numbers of the matrix.
const cellGap = 6

// writeAll returns the texts of some values, and the width of the widest in small type.
func writeAll(values []float64, write func(float64) string, font typeface.Style) (texts []string, widest float64) {
	for _, value := range values {
		texts = append(texts, write(value))
		widest = max(widest, font.Width(write(value), smallType))
	}
	return texts, widest
}

// fitEntries writes a matrix's entries in full if each fits a cell's width, and otherwise
// to as many digits as do. It returns no texts if fewer than two would.
func (s *sheet) fitEntries(values []float64, width float64) (texts []string, widest float64, rounded bool) {
	const mostDigits, fewestDigits = 5, 2
	largest, model := largestFinite(values), s.moment.Model
	exact, widest := writeAll(values, s.shown, typeface.Regular)
	texts = exact
	if model.HasTerms() && largest <= 1 { // a similarity from 0 to 1, whose digits never end
		texts, widest = writeAll(values, func(x float64) string { return numeral.Rounded(x, 2) }, typeface.Regular)
	}
	for digits := mostDigits; widest+cellGap > width; digits-- {
		if digits < fewestDigits {
			return nil, 0, false
		}
		texts, widest = writeAll(values, func(x float64) string { return roundedTo(x, largest, digits) }, typeface.Regular)
	}
	return texts, widest, !slices.Equal(texts, exact)
}

// drawGramNumbers writes the matrix out under its title, with α beside it, if there is room.
func (s *sheet) drawGramNumbers(area shape.Rect, title string) bool {
	const titleRoom, lowestCell, mostRows, nameRoom = 24, 15, 14, 26
	n, state := s.points.Len(), s.Player.State()
	if n > mostRows || (area.Size().Y-titleRoom)/float64(n+1) < lowestCell {
		return false
	}
	values, alphas := make([]float64, n*n), make([]float64, n)
	for k := range values {
		values[k], alphas[k/n] = state.ExactGram(k/n, k%n), state.Alpha(s.count(k/n))
	}
	alphaTexts, alphaRoom := writeAll(alphas, numeral.Shown, typeface.Bold)
	alphaRoom = max(alphaRoom+cellGap, 34) // enough for most runs, so that the matrix holds still as α grows
	width := (area.Size().X - nameRoom - alphaRoom) / float64(n)
	texts, widest, rounded := s.fitEntries(values, width)
	if texts == nil || slices.ContainsFunc(values, math.IsNaN) {
		return false
	}
	if rounded {
		title = s.words.T("gram.rounded", title)
	}
	area = s.title(area, title)

	// Where there is room to spare, the names and α get columns as wide as the others, and the type grows.
	cell := shape.Pt(min(width, max(70, 2*widest)), min(area.Size().Y/float64(n+1), 54))
	if even := area.Size().X / float64(n+2); even >= max(widest+2*cellGap, alphaRoom) {
		cell.X = min(cell.X, even)
	}
	spare := area.Size().X - cell.X*float64(n) - nameRoom - alphaRoom
	left, right := min(nameRoom+spare/2, max(cell.X, nameRoom)), min(alphaRoom+spare/2, max(cell.X, alphaRoom))
	size := max(min(smallType*(cell.X-cellGap)/widest, smallType*right/alphaRoom, cell.Y*0.55, 17), smallType)
	corner := area.Center().Sub(shape.Pt(cell.X*float64(n)+right-left, cell.Y*float64(n-1)).Mul(0.5))
	box := func(row, column int) shape.Rect {
		return shape.XYWH(corner.X+cell.X*float64(column), corner.Y+cell.Y*float64(row), cell.X, cell.Y)
	}
	nameAt, alphaAt, largest := corner.X-left/2, corner.X+cell.X*float64(n)+right/2, largestFinite(values)
	s.text(shape.Pt(alphaAt, box(-1, 0).Center().Y), "α", size, s.theme.Muted, shape.Center)
	for i := range n {
		name, strength := numeral.Indexed("x", i+1), 0.3
		strip := shape.XYWH(corner.X-left, box(i, 0).Min.Y, left+cell.X*float64(n)+right, cell.Y)
		if i == s.activeRow() {
			strength = 0.5
			s.Add(shape.Box{Rect: strip, Radius: 5, Fill: s.theme.Lit})
		}
		s.text(shape.Pt(nameAt, strip.Center().Y), name, size, s.theme.Muted, shape.Center)
		s.text(box(-1, i).Center(), name, size, s.theme.Muted, shape.Center)
		s.linkStrip(box(-1, i), i)
		for j := range n {
			s.Add(shape.Box{Rect: box(i, j).Inset(1), Radius: 4, Fill: shape.Mix(s.theme.Sunken, heatColor(s.theme, values[i*n+j]/largest), strength)})
			s.text(box(i, j).Center(), texts[i*n+j], size, s.theme.Ink, shape.Center)
		}
		s.Add(shape.Text{At: shape.Pt(alphaAt, strip.Center().Y), Text: alphaTexts[i], Size: size, Color: s.theme.Class(s.points.Label(i)), Align: shape.Center, Bold: true})
		s.markGramRow(i, strip)
	}
	return true
}
