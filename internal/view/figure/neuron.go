package figure

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// connection is one input of the diagram and the weight on it.
type connection struct {
	name          string
	value, weight float64
}

// neuronReading returns the point to send through the diagram, and its name.
func (s *sheet) neuronReading() (viewport.Reading, string) {
	row := s.lit.Row - 1
	if read, _, ok := s.shownSentence(); ok {
		return s.Viewport.Read(read.Point, 0), "“" + abridge(read.Text, titleType, 220) + "”"
	}
	if reading, ok := s.Viewport.ReadProbe(); ok && row < 0 {
		return reading, s.words.T("neuron.probe")
	}
	if row < 0 || row >= s.points.Len() {
		row = max(s.activeRow(), 0)
	}
	return s.Viewport.Read(s.points, row), numeral.Indexed("x", row+1)
}

func (s *sheet) connections(x sim.Row) (all []connection) {
	model := s.moment.Model
	weights := model.Vectors[s.focus]
	if model.HasTerms() {
		for _, term := range weights.Terms {
			name := "K(" + numeral.Indexed("x", term.Row+1) + ", x)"
			all = append(all, connection{name, model.Kernel.Eval(model.Support.Row(term.Row), x), model.Eta * term.Coefficient})
		}
		return all
	}
	input, schema := model.Input(x), s.Document.Scene().Data.Schema
	for k, value := range input.Values {
		j := input.Column(k)
		name := numeral.Indexed("u", j+1)
		if model.HasLine() {
			name = abridge(report.Symbol(schema, j), bodyType, 90)
		}
		all = append(all, connection{name, value, weights.W[j]})
	}
	return all
}

func (s *sheet) drawNeuron(area shape.Rect) {
	const lowestRow = 30
	reading, name := s.neuronReading()
	title := dotted(s.words.T("neuron.title", name), s.vectorName(s.focus), s.lastName())
	area = s.footnote(s.title(area, title), vectorText(s.Reader, reading))
	inputs := s.connections(reading.X)
	if room := max(min(int(area.Size().Y/lowestRow)-2, 10), 2); len(inputs) > room {
		area = s.footnote(area, s.words.T("neuron.strongest", room, len(inputs)))
		slices.SortStableFunc(inputs, func(a, b connection) int { return cmp.Compare(math.Abs(b.value*b.weight), math.Abs(a.value*a.weight)) })
		inputs = inputs[:room]
	}
	units := len(inputs)
	if !s.settings.NoBias {
		inputs = append(inputs, connection{s.words.T("neuron.bias"), 1, s.moment.Model.Vectors[s.focus].B})
	}
	width := min(area.Size().X, 680)
	column := func(share float64) float64 { return area.Center().X + width*(share-0.5) }
	pitch := min(area.Size().Y/float64(max(len(inputs), 1)), 78)
	inputAt := func(k, count int, share float64) shape.Point {
		return shape.Pt(column(share), area.Center().Y+pitch*(float64(k)-float64(count-1)/2))
	}
	first := 0.17
	if s.moment.Model.HasTerms() {
		first = 0.24
	}
	if s.moment.Model.HasLayer() && len(reading.X.Values) <= 4 && reading.X.Columns == nil {
		first = 0.3
		for j, value := range reading.X.Values {
			from := inputAt(j, len(reading.X.Values), 0.06)
			for u := range units {
				s.line(s.theme.Border, 1, 0, from, inputAt(u, len(inputs), first))
			}
			s.node(from, 20, numeral.Rounded(value, 3), s.theme.Muted)
		}
	}
	sum, heaviest := shape.Pt(column(0.66), area.Center().Y), 0.0
	for _, input := range inputs {
		heaviest = max(heaviest, math.Abs(input.weight))
	}
	for k, input := range inputs {
		s.drawConnection(input, inputAt(k, len(inputs), first), sum, heaviest, min(pitch/2-1.5, 21))
	}
	s.drawOutput(reading, sum, shape.Pt(column(0.82), sum.Y), shape.Pt(column(0.955), sum.Y))
}

func (s *sheet) drawConnection(input connection, from, to shape.Point, heaviest, radius float64) {
	color, width := s.theme.Border, 1.5
	if input.weight != 0 {
		color, width = signColor(s.theme, input.weight), 1.5+5*math.Abs(input.weight)/heaviest
	}
	s.line(shape.Mix(color, s.theme.Surface, 0.3), width, 0, from, to)
	at, text := from.Towards(to, 0.42), "× "+numeral.Rounded(input.weight, 4)
	half := shape.Pt(typeface.Width(text, bodyType, false)/2+5, 8.5)
	s.Add(shape.Box{Rect: shape.Rect{Min: at.Sub(half), Max: at.Add(half)}, Radius: 8, Fill: s.theme.Surface, Stroke: color, StrokeWidth: 1})
	s.text(at, text, bodyType, s.theme.Ink, shape.Center)
	s.node(from, radius, numeral.Rounded(input.value, 3), s.theme.Muted)
	s.tag(from.Sub(shape.Pt(radius+6, 0)), input.name, s.theme.Muted, shape.Right)
}

func (s *sheet) node(at shape.Point, radius float64, text string, color shape.Color) {
	s.Add(shape.Markers{{At: at, Radius: radius, Fill: s.theme.Surface, Stroke: color, StrokeWidth: 1.5}})
	size := min(0.72*radius, 17, 3.1*radius/float64(max(len([]rune(text)), 1)))
	s.text(at, text, size, s.theme.Ink, shape.Center)
}

func (s *sheet) drawOutput(reading viewport.Reading, sum, sign, output shape.Point) {
	const half = 17
	s.line(s.theme.Muted, 1.5, 0, sum, sign)
	s.arrow(sign, output.Sub(shape.Pt(13, 0)), 1.5, s.theme.Muted)
	s.node(sum, 25, "Σ", s.theme.Ink)
	s.tag(sum.Add(shape.Pt(0, 40)), "s = "+s.shown(reading.Score), s.theme.Ink, shape.Center)
	s.Add(shape.Box{Rect: shape.Rect{Min: sign, Max: sign}.Inset(-half), Radius: 7, Fill: s.theme.Surface, Stroke: s.theme.Ink, StrokeWidth: 1.5})
	rule := "sign"
	if len(s.moment.Model.Vectors) > 1 {
		rule = "argmax"
		s.text(sign, "max", smallType, s.theme.Ink, shape.Center)
	} else {
		s.line(s.theme.Ink, 2, 0, sign.Add(shape.Pt(-10, 8)), sign.Add(shape.Pt(0, 8)), sign.Add(shape.Pt(0, -8)), sign.Add(shape.Pt(10, -8)))
	}
	s.text(sign.Sub(shape.Pt(0, half+11)), rule, bodyType, s.theme.Muted, shape.Center)
	s.Add(shape.Markers{{At: output, Symbol: shape.ClassSymbol(reading.Class), Radius: 9, Fill: s.theme.Class(reading.Class)}})
	s.tag(shape.Pt(output.X+14, output.Y+26), typeface.Bold.Shorten(s.Document.ClassName(reading.Class), bodyType, 64), s.theme.Ink, shape.Right)
}
