package figure

import (
	"math"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// textBounds returns the rectangle that a text fills.
func textBounds(text shape.Text) shape.Rect {
	width := typeface.Width(text.Text, text.Size, text.Bold)
	left := text.At.X - width*map[shape.Align]float64{shape.Center: 0.5, shape.Right: 1}[text.Align]
	return shape.XYWH(left, text.At.Y-text.Size/2, width, text.Size)
}

func textStarting(t *testing.T, view *View, start string) shape.Rect {
	t.Helper()
	for _, text := range texts(view.Shapes) {
		if strings.HasPrefix(text.Text, start) {
			return textBounds(text)
		}
	}
	t.Fatalf("no text starts with %q", start)
	return shape.Rect{}
}

func TestTheLegendIsClearOfThePoints(t *testing.T) {
	iris := exampleAt("iris", 10)
	iris.View.Second = scene.Proof
	for _, c := range []struct {
		scene scene.Scene
		size  shape.Point
		text  string
	}{{exampleAt("cloud", 0), shape.Pt(900, 550), "w\u00a0=\u00a00"}, {iris, shape.Pt(495, 550), "Best separator"}} {
		renderer, points := rendererOf(c.scene), c.scene.Data.Points
		renderer.PreparePlane(c.size)
		view := renderer.Plane(c.size)
		words := textStarting(t, view, c.text)
		for i := range points.Len() {
			if words.Distance(view.Camera.Screen(shape.Pt(points.Row(i).At(0), points.Row(i).At(1)))) < 4 {
				t.Errorf("point %d is on %q", i+1, c.text)
			}
		}
	}
}

func TestThePointsNamesAreClearOfTheRuler(t *testing.T) {
	size := shape.Pt(360, 178)
	view := rendererOf(exampleAt("xor_network", 3)).Plane(size)
	for _, name := range []string{"x₁", "x₃"} {
		if box := textStarting(t, view, name); box.Max.Y > size.Y-18 {
			t.Errorf("%s ends at %v", name, box.Max.Y)
		}
	}
}

func TestTheAddendsNameIsClearOfThePointsNames(t *testing.T) {
	view := rendererOf(exampleAt("lihang", 2)).Plane(shape.Pt(348, 196))
	if name := textStarting(t, view, "x₁").Center(); textStarting(t, view, "ηyx").Distance(name) < 8 {
		t.Error("ηyx is on x₁")
	}
}

func TestTheUpdatesNamesAreOnNoPoint(t *testing.T) {
	for step := 1; step < 100; step++ {
		s := exampleAt("cloud", step)
		renderer, points := rendererOf(s), s.Data.Points
		view := renderer.Plane(shape.Pt(900, 550))
		for _, name := range []string{numeral.Indexed("x", renderer.Player.Moment().Last.Own().Row+1), "w"} {
			box := textStarting(t, view, name)
			for _, text := range texts(view.Shapes) {
				if text.Text == "ηyx" && !box.Intersect(textBounds(text)).Empty() {
					t.Errorf("at step %d, %s is on ηyx", step, name)
				}
			}
			for i := range points.Len() {
				if box.Distance(view.Camera.Screen(shape.Pt(points.Row(i).At(0), points.Row(i).At(1)))) < 4 {
					t.Errorf("at step %d, %s is on point %d", step, name, i+1)
				}
			}
		}
	}
}

func TestTheReadoutIsClearOfTheProbe(t *testing.T) {
	s, size := exampleAt("lihang", 7), shape.Pt(360, 310)
	run := must(player.At(s, sim.Unpaced))
	port := viewport.New(&run.Reader, s.View, func() {})
	renderer := NewRenderer(lab.ReaderOf(s, run, port, nil, display.Prefs{Language: "en"}, sim.Unpaced))
	for y := 200.0; y < size.Y; y += 10 {
		at := shape.Pt(250, y)
		probe := renderer.PlaneCamera(size).Snap(at)
		port.SetProbe([]float64{probe.X, probe.Y})
		if textStarting(t, renderer.Plane(size), "(").Distance(at) < 8 {
			t.Errorf("the readout is on the probe at %v", at)
		}
	}
}

func TestPinsDifferInColour(t *testing.T) {
	for _, theme := range []*shape.Theme{shape.Light, shape.Dark} {
		for _, classes := range []int{2, 5} {
			for a := range scene.MaxPins {
				for b := range a {
					c, d := PinColor(theme, a, classes), PinColor(theme, b, classes)
					if math.Hypot(math.Hypot(float64(c.R)-float64(d.R), float64(c.G)-float64(d.G)), float64(c.B)-float64(d.B)) < 90 {
						t.Errorf("among %d classes, pins %d and %d are %v and %v", classes, b+1, a+1, d, c)
					}
				}
			}
		}
	}
}

func TestAnotherRunsCurvesSayThatTheyAreOutOfDate(t *testing.T) {
	working := func(r *Renderer) bool {
		return strings.Contains(wordsOf(r.Second(scene.Curves, size)), "Working it out")
	}
	earlier, now := rendererOf(exampleAt("lihang", 7)), rendererOf(exampleAt("lihang", 7))
	earlier.PrepareSecond(scene.Curves)
	now.PrepareSecond(scene.Curves)
	own := working(now)
	now.prepared.curves = earlier.prepared.curves
	if other := working(now); own || !other {
		t.Errorf("out of date: its own curves %v, and another run's %v", own, other)
	}
}
