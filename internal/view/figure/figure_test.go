package figure

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var size = shape.Pt(480, 400)

// alongRun draws an example at steps that go back and forth, with one renderer throughout.
func alongRun(example string, values map[string]string, check func(lab.Reader, *Renderer, *View)) {
	s := must(must(scene.FindExample(example)).Scene())
	s.Settings = must(settings.Apply(s.Settings, values))
	p := must(player.At(s, sim.Unpaced))
	l := lab.ReaderOf(s, p, viewport.New(&p.Reader, s.View, func() {}), nil, display.Prefs{Language: i18n.English}, sim.Unpaced)
	renderer := NewRenderer(l)
	for _, step := range []int{0, 1, 2, 9, 10, 4, 30, 3} {
		must(0, p.Reach(step, sim.Unpaced))
		renderer.PreparePlane(size)
		check(l, renderer, renderer.Plane(size))
	}
}

var runs = []struct {
	example string
	values  map[string]string
}{
	{"cloud", nil}, {"xor_kernel", nil}, {"circles", nil}, {"spiral", map[string]string{"no-bias": "true", "gamma": "9"}},
	{"moons", map[string]string{"kernel": "rosenblatt", "units": "40"}}, {"moons", map[string]string{"kernel": "rosenblatt", "units": "90"}},
	{"corners", map[string]string{"multiclass": "rivals", "kernel": "rbf", "gamma": "0.1"}},
}

func TestRingsMarkExactlyTheMistakes(t *testing.T) {
	for _, run := range runs {
		alongRun(run.example, run.values, func(l lab.Reader, _ *Renderer, view *View) {
			rings := ringsOf(view)
			if want := must(l.Player.Moment().Model.Evaluate(l.Document.Points(), sim.Unpaced)).Mistakes; rings != want {
				t.Errorf("%v at step %d: %d rings for %d mistakes", run, l.Player.Moment().Step, rings, want)
			}
		})
	}
}

func TestCurvedRegionsAreTheModels(t *testing.T) {
	for _, run := range runs[1:] {
		alongRun(run.example, run.values, func(l lab.Reader, renderer *Renderer, view *View) {
			model, f := l.Player.Moment().Model, &renderer.field
			scoreAt := func(at shape.Point) float64 {
				return model.Score(0, sim.Row{Values: l.Viewport.Plane().Lift(view.Camera.World(at))})
			}
			for node := 0; node < f.columns*f.rows; node += 97 {
				got, want := f.sums[0][node]+model.Vectors[0].B, scoreAt(shape.Pt(float64(node%f.columns), float64(node/f.columns)).Mul(f.cell))
				if math.Abs(got-want) > 1e-9*(1+math.Abs(want)) {
					t.Fatalf("%v at step %d: node %d has %v, not %v", run, l.Player.Moment().Step, node, got, want)
				}
			}
			for k, class := range renderer.cells.classes(model) {
				corners := renderer.cells.all[k].corners
				if inside := corners[0].Towards(corners[1], 0.5).Towards(corners[2], 0.3); scoreAt(inside) >= 0 != (class == 1) {
					t.Fatalf("%v at step %d: cell %d is not of class %d", run, l.Player.Moment().Step, k, class)
				}
			}
			if f.model == nil && renderer.cells.all == nil {
				t.Errorf("%v has no regions", run)
			}
		})
	}
}

func TestSnappingStaysCloseAndShort(t *testing.T) {
	random := sim.NewRandom(1, 91)
	for range 2000 {
		reach := math.Pow(10, 12*random.Float64()-6)
		camera := NewCamera(scene.Window{Left: reach, Bottom: -reach, Right: 3 * reach, Top: reach}, shape.Rect{Max: size})
		at := shape.Pt(size.X*random.Float64(), size.Y*random.Float64())
		snapped := camera.Snap(at)
		if miss := camera.Screen(snapped).Sub(at); max(math.Abs(miss.X), math.Abs(miss.Y)) > 2.51 || snapped.X != numeral.Round(snapped.X, 4) {
			t.Fatalf("%v snaps to %v, %v away", camera.World(at), snapped, miss)
		}
	}
}

func TestWeightSpaceHoldsTheSolutions(t *testing.T) {
	wedge := []shape.Affine{{W: shape.Pt(1, 0)}, {W: shape.Pt(-1, 1)}}
	if got := area(solutions(wedge, shape.XYWH(-2, -2, 4, 4).Corners())); math.Abs(got-2) > 1e-12 {
		t.Errorf("0 < w₁ < w₂ < 2 has the area %v", got)
	}
	if !solvable([]shape.Affine{{W: shape.Pt(1e150, 0), B: -1}, {W: shape.Pt(-1e150, 1e150), B: 1}}) {
		t.Error("huge points have no solutions")
	}
	if solvable(append(wedge, shape.Affine{W: shape.Pt(0.1, -0.1)})) {
		t.Error("half-planes that only touch have solutions")
	}
}

func rendererOf(s scene.Scene) *Renderer {
	p := must(player.At(s, sim.Unpaced))
	return NewRenderer(lab.ReaderOf(s, p, viewport.New(&p.Reader, s.View, func() {}), nil, display.Prefs{Language: i18n.English}, sim.Unpaced))
}

func texts(shapes []shape.Shape) (all []shape.Text) {
	for _, s := range shapes {
		if text, ok := s.(shape.Text); ok {
			all = append(all, text)
		}
	}
	return all
}

// The sizes are those of the second view at 1366 × 768, there beside a lesson, and on a phone.
func TestClickedPointsGetAGramMatrixWithNumbers(t *testing.T) {
	random := sim.NewRandom(1, 92)
	for _, size := range []shape.Point{{X: 410, Y: 530}, {X: 410, Y: 330}, {X: 360, Y: 190}} {
		for n := 1; n <= 6+int(size.Y/200)*2; n++ {
			values, labels := make([]float64, 2*n), make([]uint8, n)
			for k := range values {
				values[k], labels[k/2] = float64(random.IntN(601)-300)/50, uint8(k/2%2)
			}
			s := scene.New(scene.Unnamed(must(sim.NewPoints(2, values, labels, 2))), sim.Defaults())
			s.Settings.Form, s.Settings.Eta, s.Step = sim.Dual, 0.125, 500
			var entries []float64
			var boxes []shape.Rect
			for _, text := range texts(rendererOf(s).Second(scene.Gram, size).Shapes)[1:] {
				half := shape.Pt(typeface.Width(text.Text, text.Size, text.Bold), typeface.DigitHeight*text.Size).Mul(0.5)
				box := shape.Rect{Min: text.At.Sub(half), Max: text.At.Add(half)}
				overlaps := slices.ContainsFunc(boxes, func(other shape.Rect) bool { return !other.Intersect(box).Empty() })
				if overlaps || box.Intersect(shape.Rect{Max: size}) != box || text.Size < smallType || strings.Contains(text.Text, "…") {
					t.Errorf("%d points at %v: %q is cut, crowded or tiny", n, size, text.Text)
				}
				if value, err := numeral.Parse(text.Text); err == nil && !text.Bold {
					entries = append(entries, value)
				}
				boxes = append(boxes, box)
			}
			if len(entries) != n*n {
				t.Fatalf("%d points at %v: %d entries", n, size, len(entries))
			}
			for k, got := range entries {
				want := s.Data.Points.Row(k / n).Dot(s.Data.Points.Row(k % n).Values)
				if math.Abs(got-want) > 0.501 || n <= 6 && math.Abs(got-want) > 0.00501 {
					t.Errorf("%d points at %v: %v is shown as %v", n, size, want, got)
				}
			}
		}
	}
}

func TestLongClassNamesLeaveTheNumbersWhole(t *testing.T) {
	s := must(must(scene.FindExample("corners")).Scene())
	data := *s.Data
	data.Classes = nil
	for _, cohort := range "ABCD" {
		data.Classes = append(data.Classes, strings.Repeat("Patients who responded, ", 9)+"cohort "+string(cohort))
	}
	s.Data, s.Step = &data, sim.Unlimited
	renderer, size, all := rendererOf(s), shape.Pt(360, 400), ""
	for _, text := range slices.Concat(texts(renderer.Plane(size).Shapes), texts(renderer.ClassKey(size).Beneath(shape.Figure{Size: size}).Shapes)) {
		if text.Align == shape.Left && text.At.X+typeface.Width(text.Text, text.Size, text.Bold) > size.X {
			t.Errorf("%q runs off the figure", text.Text)
		}
		all += text.Text + "\n"
	}
	w := renderer.Player.Moment().Model.Vectors[3]
	for _, want := range []string{numeral.Linear(w.W, w.B, 3, numeral.Shown, report.Component) + " = 0", "cohort A\n", "cohort B\n", "cohort C\n", "cohort D\n"} {
		if !strings.Contains(all, want) {
			t.Errorf("%q is not in\n%s", want, all)
		}
	}
}

func TestOnAShortPlaneTheLegendStaysAboveThePoints(t *testing.T) {
	s := must(must(scene.FindExample("noisy")).Scene())
	s.Step, s.View.Second = 50, scene.Curves
	view, top := rendererOf(s).Plane(shape.Pt(390, 228)), math.Inf(1)
	for i := range s.Data.Points.Len() {
		top = min(top, view.Camera.Screen(shape.Pt(0, s.Data.Points.Row(i).At(1))).Y)
	}
	for _, name := range []string{"Last weights", "Pocket", "Target line"} {
		if !slices.ContainsFunc(texts(view.Shapes), func(text shape.Text) bool { return text.Text == name && text.At.Y+text.Size/2 < top-3 }) {
			t.Errorf("%q is not above the points", name)
		}
	}
}

// With no queue and no analyses, a view that asked for work would panic. Only the trials are read as they stand.
func TestDrawingStartsNoWork(t *testing.T) {
	dense := scene.New(scene.Unnamed(must(sim.NewPoints(2, make([]float64, 8000), make([]uint8, 4000), 2))), sim.Defaults())
	for _, s := range []scene.Scene{must(must(scene.FindExample("lihang")).Scene()), must(must(scene.FindExample("xor")).Scene()), dense} {
		for _, name := range scene.SecondViews {
			renderer := rendererOf(s)
			renderer.PreparePlane(size)
			renderer.PrepareSecond(name)
			renderer.Jobs, renderer.Analyses = nil, &analyses.Reader{}
			for _, text := range slices.Concat(texts(renderer.Plane(size).Shapes), texts(renderer.Second(name, size).Shapes)) {
				if strings.HasPrefix(text.Text, "Working") {
					t.Errorf("%s of %d points is not prepared", name, s.Data.Points.Len())
				}
			}
		}
	}
}

// An export may draw a view that is not the open one.
func TestTheNeuronWordsTheClassThatItDraws(t *testing.T) {
	s := exampleAt("corners", 40)
	s.Settings = must(settings.Apply(s.Settings, map[string]string{"learner": "logistic"}))
	closed := wordsOf(viewsOf(s, english, false).Second(scene.Neuron, size))
	s.View.Second = scene.Neuron
	if open := wordsOf(viewsOf(s, english, false).Second(scene.Neuron, size)); closed != open || !strings.Contains(open, "while") {
		t.Errorf("closed it says %q, and open %q", closed, open)
	}
}
