package still

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/view/export/picture"
	"perceptronlab/internal/view/figure"
	"perceptronlab/sim"
)

// The plane may have any size, and a picture cannot just be stretched to it: type and markers keep their
// size, and the rulers keep to the edges. So it is taken apart into marks, each a piece of SVG with
// a rule for its place. Other scales bring other grid lines and markers, and so other sheets of marks.

const (
	leastSide, mostSide = 200, 2000 // the plane's shorter side, in pixels
	longest             = 4         // the other side, in those
	extent              = longest * mostSide
)

// sheet is the marks for the scales from its own up to the next sheet's.
type sheet struct {
	Scale float64 `json:"scale"`
	layers
}

// layers are each a list of marks: the SVG, and its places across and down.
type layers struct {
	Grid   int `json:"grid"`
	Rulers int `json:"rulers"`
	Rest   int `json:"rest"`
}

// tracer takes the plane apart.
type tracer struct {
	*Still
	renderer *figure.Renderer
	window   shape.Point // the size of what must be in sight, in the plane's units
	err      error
}

func (s *Still) plane(l *lab.Lab) (int, error) {
	w := l.Viewport.Window()
	t := &tracer{Still: s, renderer: figure.NewRenderer(l.Reader()), window: shape.Pt(w.Right-w.Left, w.Top-w.Bottom)}
	opening, background := svg(t.renderer.Plane(shape.Point{}).Background)
	plane := map[string]any{
		"width": t.window.X, "height": t.window.Y, "opening": opening + background,
		"wide": t.sheets(shape.Pt(longest, 1)), "tall": t.sheets(shape.Pt(1, longest)),
	}
	return s.share(plane), t.err
}

// sheets finds by bisection each scale at which the marks change, on a plane that is so many windows across and down.
func (t *tracer) sheets(windows shape.Point) []sheet {
	const precision = 0.01
	var changes func(low, high sheet) []sheet
	changes = func(low, high sheet) []sheet {
		if low.layers == high.layers {
			return nil
		}
		if high.Scale-low.Scale < precision {
			return []sheet{high}
		}
		middle := t.sheet(windows, (low.Scale+high.Scale)/2)
		return append(changes(low, middle), changes(middle, high)...)
	}
	first := t.sheet(windows, leastSide/t.window.Y)
	return append([]sheet{first}, changes(first, t.sheet(windows, mostSide/t.window.Y))...)
}

// sheet leaves out the legend, whose words wrap and move with the size. The page says there that it is loading.
func (t *tracer) sheet(windows shape.Point, scale float64) sheet {
	size := shape.Pt(windows.X*t.window.X, windows.Y*t.window.Y).Mul(scale)
	// A place is a number of units from the middle, or a share of the side and a number of pixels.
	inUnits := func(at, side float64) any { return round((at-side/2)/scale, 1000) }
	fromEdge := func(at, side float64) any {
		share := math.Round(at / side)
		return []float64{share, round(at-share*side, 10)}
	}
	var grid, rulers, rest [][]any
	var across, down []float64 // where the grid's lines are
	var legend shape.Rect
	for _, each := range t.renderer.Plane(size).Shapes {
		switch s := each.(type) {
		case shape.Line:
			from, to := s.Points[0], s.Points[len(s.Points)-1]
			switch to.Sub(from) {
			case shape.Pt(0, size.Y):
				s.Points, across = []shape.Point{{}, {Y: extent}}, append(across, from.X)
				grid = append(grid, t.mark(s, inUnits(from.X, size.X), fromEdge(0, size.Y)))
			case shape.Pt(size.X, 0):
				s.Points, down = []shape.Point{{}, {X: extent}}, append(down, from.Y)
				grid = append(grid, t.mark(s, fromEdge(0, size.X), inUnits(from.Y, size.Y)))
			default:
				t.err = errors.New("the still cannot place a line that is not of the grid")
			}
		case shape.Text:
			at := s.At
			s.At = shape.Point{}
			switch {
			case legend.Contains(at):
			case slices.Contains(across, at.X):
				rulers = append(rulers, t.mark(s, inUnits(at.X, size.X), fromEdge(at.Y, size.Y)))
			case slices.Contains(down, at.Y):
				rulers = append(rulers, t.mark(s, fromEdge(at.X, size.X), inUnits(at.Y, size.Y)))
			default:
				rest = append(rest, t.mark(s, fromEdge(at.X, size.X), fromEdge(at.Y, size.Y)))
			}
		case shape.Markers:
			for _, m := range s {
				at := m.At
				m.At, m.Radius, m.StrokeWidth = shape.Point{}, round(m.Radius, 2), round(m.StrokeWidth, 2)
				rest = append(rest, t.mark(shape.Markers{m}, inUnits(at.X, size.X), inUnits(at.Y, size.Y)))
			}
		case shape.Box:
			legend = s.Rect
		default:
			t.err = fmt.Errorf("the still cannot place a %T", s)
		}
	}
	return sheet{round(scale, 1000), layers{t.share(grid), t.share(rulers), t.share(rest)}}
}

func (t *tracer) mark(s shape.Shape, across, down any) []any {
	_, content := svg(shape.Color{}, s)
	return []any{t.share(content), across, down}
}

// svg returns the opening tag and the content of a picture that is larger than any plane.
func svg(background shape.Color, shapes ...shape.Shape) (opening, content string) {
	var text strings.Builder
	_ = picture.SVG(&text, shape.Figure{Size: shape.Pt(extent, extent), Background: background, Shapes: shapes}, sim.Unpaced) // a Builder cannot fail
	opening, content, _ = strings.Cut(strings.TrimSuffix(text.String(), "</svg>\n"), "\n")
	return opening, content
}

// round goes to the nearest of so many parts of 1.
func round(x, parts float64) float64 { return math.Round(x*parts) / parts }
