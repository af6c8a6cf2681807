package figure

import (
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/lab/library/librarytest"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

func exampleAt(id string, step int) scene.Scene {
	s := must(must(scene.FindExample(id)).Scene())
	s.Step = step
	return s
}

// viewsOf prepares a scene's views, with its first point pointed at if so asked.
func viewsOf(s scene.Scene, prefs display.Prefs, pointed bool) *Renderer {
	p := must(player.At(s, sim.Unpaced))
	v := viewport.New(&p.Reader, s.View, func() {})
	v.SetSize(size)
	v.SetProbe([]float64{2, 2})
	if pointed {
		v.Light(ui.Link{Row: 1})
	}
	renderer := NewRenderer(lab.ReaderOf(s, p, v, nil, prefs, sim.Unpaced))
	renderer.Prepare()
	return renderer
}

var english = display.Prefs{Language: i18n.English}

func wordsOf(view *View) (words string) {
	for _, s := range view.Shapes {
		if text, ok := s.(shape.Text); ok {
			words += text.Text + "\n"
		}
	}
	return words
}

func ringsOf(view *View) (rings int) {
	for _, s := range view.Shapes {
		markers, _ := s.(shape.Markers)
		for _, m := range markers {
			if m.Stroke == shape.Light.Mistake {
				rings++
			}
		}
	}
	return rings
}

// A run that is stopped at a step has another future than the one that goes on, so no hidden view may tell them apart.
func TestHiddenViewsDoNotDependOnWhatComesNext(t *testing.T) {
	for _, id := range []string{"lihang", "cloud", "noisy", "xor_kernel"} {
		for _, second := range scene.SecondViews {
			for _, step := range []int{1, 5} {
				s := exampleAt(id, step)
				s.View.HideNext, s.View.Second = true, second
				goesOn := viewsOf(s, english, false)
				s.Settings.MaxUpdates = step
				stops := viewsOf(s, english, false)
				if !reflect.DeepEqual(goesOn.Plane(size).Shapes, stops.Plane(size).Shapes) {
					t.Errorf("%s at step %d beside %s: the plane tells whether the run goes on", id, step, second)
				}
				if !reflect.DeepEqual(goesOn.Second(second, size).Shapes, stops.Second(second, size).Shapes) {
					t.Errorf("%s at step %d: %s tells whether the run goes on", id, step, second)
				}
			}
		}
	}
}

func TestAHiddenPlaneHasNoRingsAndNoScores(t *testing.T) {
	for _, id := range []string{"lihang", "noisy", "xor_kernel", "corners"} {
		for _, hidden := range []bool{false, true} {
			for _, pointed := range []bool{false, true} {
				s := exampleAt(id, 0)
				s.View.HideNext = hidden
				view := viewsOf(s, english, pointed).Plane(size)
				words := strings.ReplaceAll(wordsOf(view), "Boundary: score 0", "")
				if rings, scores := ringsOf(view) > 0, strings.Contains(words, "score"); rings == hidden || scores == hidden {
					t.Errorf("%s, hidden %v: rings %v, and the words %q", id, hidden, rings, words)
				}
			}
		}
	}
}

func TestAHiddenWeightSpaceHasNoSolutions(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		s := exampleAt("lihang", 7)
		s.View.HideNext, s.View.Second = hidden, scene.Space
		green := false
		for _, part := range viewsOf(s, english, false).Second(scene.Space, size).Shapes {
			clip, _ := part.(shape.Clip)
			green = green || slices.ContainsFunc(clip.Shapes, func(s shape.Shape) bool {
				region, _ := s.(shape.Polygon)
				return region.Fill == shape.Fade(shape.Light.Good, 0.28)
			})
		}
		if green == hidden {
			t.Errorf("hidden %v: green %v", hidden, green)
		}
	}
}

func TestPresenterModeShowsOneLargeChart(t *testing.T) {
	projected := shape.Pt(290, 330) // about the second view's size at 1280 × 720
	for _, second := range []string{scene.Proof, scene.Curves} {
		s := exampleAt("lihang", 7)
		s.View.Second = second
		var charts []shape.Rect
		for _, part := range viewsOf(s, display.Prefs{Language: i18n.English, Presenter: true}, false).Second(second, projected).Shapes {
			if clip, ok := part.(shape.Clip); ok && !slices.Contains(charts, clip.Rect) {
				charts = append(charts, clip.Rect)
			}
		}
		if len(charts) != 1 || charts[0].Size().Y < projected.Y/2 {
			t.Errorf("%s has the charts %v", second, charts)
		}
	}
}

func TestARemarkKeepsClearOfAFewPoints(t *testing.T) {
	for _, language := range []i18n.Language{i18n.English, "zh-Hans", "zh-Hant"} {
		for _, id := range []string{"xor", "lihang"} {
			for _, phone := range []shape.Point{{X: 360, Y: 200}, {X: 360, Y: 310}, {X: 390, Y: 230}, {X: 390, Y: 345}} {
				s := exampleAt(id, 0)
				renderer := viewsOf(s, display.Prefs{Language: language}, true)
				view := renderer.Plane(phone)
				k := slices.IndexFunc(view.Shapes, func(s shape.Shape) bool { _, ok := s.(shape.Box); return ok })
				card := view.Shapes[k].(shape.Box).Rect
				for row := range s.Data.Points.Len() {
					at := view.Camera.Screen(renderer.Viewport.Plane().Of(s.Data.Points.Row(row)))
					if card.Distance(at) < 13 {
						t.Errorf("%s in %s at %v: the card %v meets the point at %v", id, language, phone, card, at)
					}
				}
			}
		}
	}
}

type storeOnly struct{ lab.Host }

func (storeOnly) Store() library.Store { return librarytest.New() }

// practised answers questions on an example's points, and draws the plane.
func practised(example, form string, answers ...string) *View {
	l := lab.New(storeOnly{}, display.Prefs{Language: i18n.English, ReducedMotion: true}, time.Now)
	must(0, errors.Join(l.OpenExample(example), l.Set(map[string]string{"form": form}), l.PractiseScene()))
	for _, answer := range answers {
		must(0, l.AnswerPractice(strings.Fields(answer)...))
		for l.Player.Seeking() {
			l.Advance()
		}
	}
	l.Viewport.SetThreeD(false)
	return NewRenderer(l.Reader()).Plane(size)
}

func TestAWrongAnswersLineIsDashedAndNamed(t *testing.T) {
	view := practised("lihang", "primal", "1", "0", "3 -3 1")
	if words := wordsOf(view); !strings.Contains(words, "Your answer: 3x⁽¹⁾ − 3x⁽²⁾ + 1 = 0") || ringsOf(view) != 1 {
		t.Errorf("%d rings, and the words %q", ringsOf(view), words)
	}
	k := slices.IndexFunc(view.Shapes, func(s shape.Shape) bool {
		line, _ := s.(shape.Line)
		return line.Color == shape.Light.Mistake && line.Dash > 0
	})
	for _, end := range view.Shapes[k].(shape.Line).Points {
		if at := view.Camera.World(end); math.Abs(3*at.X-3*at.Y+1) > 1e-9 {
			t.Errorf("the dashed line passes through %v", at)
		}
	}
}

func TestAWrongAnswerOnLiftedPointsIsACurve(t *testing.T) {
	view, pieces := practised("xor_lift", "primal", "1", "0", "1 1 -2 -0.25"), 0
	for _, s := range view.Shapes {
		if line, _ := s.(shape.Line); line.Color == shape.Light.Mistake && line.Points[0].Y != line.Points[1].Y { // the legend's is level
			pieces++
			if at := view.Camera.World(line.Points[0]); math.Abs(at.X+at.Y-2*at.X*at.Y-0.25) > 1e-3 {
				t.Fatalf("the curve passes through %v", at)
			}
		}
	}
	if pieces == 0 {
		t.Error("there is no curve")
	}
}

func TestDualPracticeKeepsWToItself(t *testing.T) {
	words := wordsOf(practised("lihang", "dual", "18 21 6", "25 7", "2", "1", "0", "1 1"))
	if !strings.Contains(words, "w·x + b = 0") || !strings.Contains(words, "w (not to scale)") || !strings.Contains(words, "x₃") {
		t.Errorf("after one update the plane says %q", words)
	}
}

func TestHomeworkMarksNothingAsAMistake(t *testing.T) {
	set := must(homework.Decode(must(os.ReadFile("../../data/homework/testdata/problems-1.json")), sim.Unpaced))
	l := lab.New(storeOnly{}, english, time.Now)
	l.Importer.OpenAsIs("", must(scene.Encode(set.Scene(set.Problems[0]), sim.Unpaced)), func(err error) { must(0, err) })
	for l.Busy() {
		l.Advance()
	}
	for column, text := range []string{"1", "3", "3", "1"} {
		l.Practice.Write(0, column, text)
	}
	view := NewRenderer(l.Reader()).Plane(size)
	ringed := slices.ContainsFunc(view.Shapes, func(s shape.Shape) bool {
		ring, _ := s.(shape.Markers)
		return len(ring) == 1 && ring[0].Stroke == shape.Light.Accent && ring[0].At == view.Camera.Screen(shape.Pt(3, 3))
	})
	if words := wordsOf(view); !ringed || ringsOf(view) != 0 || !strings.Contains(words, "3x⁽¹⁾ + 3x⁽²⁾ + 1 = 0") {
		t.Errorf("x₁ is ringed: %v; %d red rings, and the words %q", ringed, ringsOf(view), words)
	}
}
