package input_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/viewtest"
)

func at(d device, where shape.Point, actions ...input.Action) event {
	return func(r *viewtest.Rig) {
		for _, action := range actions {
			d.Action, d.At = action, where
			r.Input.OnPlane(input.Pointer(d))
		}
		r.Frame()
	}
}

// rim returns positions on the outer edge of every marker, ring and halo that is drawn around a place.
func rim(r *viewtest.Rig, centre shape.Point) (edge []shape.Point) {
	for _, m := range r.Read(r.Plane).Markers(func(m shape.Marker) bool { return m.At.Sub(centre).Len() < 0.01 }) {
		corners := m.Symbol.Outline()
		if corners == nil {
			corners = []shape.Point{{X: -1}, {Y: 1}}
		}
		for _, corner := range corners {
			edge = append(edge, centre.Add(corner.Mul(m.Radius+m.StrokeWidth/2)))
		}
	}
	return edge
}

func TestAPointIsHitWhereverItIsDrawn(t *testing.T) {
	for _, settings := range []string{"", "form=dual"} {
		for _, step := range []int{0, 4, 7} {
			s := liHang
			s.Settings = settings
			s.Test(t, fmt.Sprint(settings, " ", step), func(r *viewtest.Rig) {
				r.Seek(step)
				edge := rim(r, pixel(1, 1))
				r.Same("x₃ is drawn", true, len(edge) >= 3)
				for _, where := range edge {
					gestures := map[string]event{
						"right click": at(right, where, input.Down, input.Up),
						"drag":        together(at(left, where, input.Down), at(left, where.Add(shape.Pt(-50, 0)), input.Move, input.Up, input.Leave)),
					}
					for name, want := range map[string]string{"right click": "[1 1]+1", "drag": "[0 1]-1"} {
						gestures[name](r)
						r.Same(name, "[3 3]+1 [4 3]+1 "+want, r.Facts()["points"])
						keys("Ctrl+z")(r)
						r.Seek(step)
					}
					at(left, where, input.Down, input.Up)(r)
					if facts := r.Facts(); facts["notice"] == "" {
						r.Same("the last pick", true, strings.HasSuffix(facts["picks"], "3*"))
						keys("Ctrl+z")(r)
					}
					r.Same("points after a click", liHangPoints, r.Facts()["points"])
					r.Seek(step)
					at(left, where, input.Move)(r)
					r.Same("hovering", "{Row:3 Step:0}", r.Facts()["lit"])
					at(left, where, input.Leave)(r)
				}
			})
		}
	}
}

// While a run plays, halos come and go under a resting pointer.
func TestAClickDoesWhatHoveringShowed(t *testing.T) {
	liHang.Test(t, "", func(r *viewtest.Rig) {
		random := 0.0
		for k := range 60 {
			random = math.Mod(random+0.618, 1)
			where := pixel(1, 1).Add(shape.Pt(-10-14*random, 0))
			r.Seek(k % 7)
			at(left, where, input.Leave, input.Move)(r)
			want := map[bool]int{true: 3, false: 4}[r.Facts()["lit"] == "{Row:3 Step:0}"]
			r.Seek((k + 1) % 7)
			at(right, where, input.Down, input.Up)(r)
			r.Same("points", want, len(r.Data().X))
			keys("Ctrl+z")(r)
		}
	})
}

func TestADoubleClickLeavesTheRunPlaying(t *testing.T) {
	liHang.Test(t, "", func(r *viewtest.Rig) {
		together(keys("[ [ Space"), left.click(-2, 1), left.click(-2, 1))(r)
		facts := r.Facts()
		r.Same("playing, picks", []string{"true", ""}, []string{facts["playing"], facts["picks"]})
	})
}

func TestClearPutsTheEraserAway(t *testing.T) {
	liHang.Test(t, "", func(r *viewtest.Rig) {
		keys("x")(r)
		r.Press("clear")
		left.click(1, 1)(r)
		r.Same("points", "[1 1]+1", r.Facts()["points"])
		together(keys("x"), left.click(1, 1), left.click(1, 1))(r)
		r.Same("after a double click on the last point", []string{"", "add +1"}, []string{r.Facts()["points"], r.Facts()["tool"]})
	})
}

func TestOneUndoTakesBackClearPressedTwice(t *testing.T) {
	liHang.Test(t, "", func(r *viewtest.Rig) {
		before := r.Facts()["points"]
		r.Press("clear")
		r.Press("clear")
		r.Press("undo")
		r.Same("points", before, r.Facts()["points"])
	})
}

func TestADenseCloud(t *testing.T) {
	rows := append(slices.Repeat([][]float64{{3, 3, 1}}, 3001), []float64{1, 1, 0})
	viewtest.Scene{Rows: rows, Window: liHang.Window}.Test(t, "", func(r *viewtest.Rig) {
		together(left.move(1.04, 1))(r)
		r.Same("a dot by itself is lit", "{Row:3002 Step:0}", r.Facts()["lit"])
		finger.drag(1.3, 1, 1.3, 2)(r)
		r.Same("and dragged", []float64{1, 2}, r.Data().X[3001])
		together(left.move(3, 3))(r)
		r.Same("a solid part is not", "{Row:0 Step:0}", r.Facts()["lit"])
		left.click(3, 3)(r)
		r.Same("it takes a new point", 3003, len(r.Data().X))
		together(keys("x"), left.click(3, 3), keys("c"))(r)
		r.Same("and the eraser", 3002, len(r.Data().X))
		left.drag(3, 3, 4, 3)(r)
		r.Same("and pans", "-7 to 5, -5 to 5", r.Facts()["window"])
	})
}

func TestAFingerReachesSmallTargets(t *testing.T) {
	tap := func(s spot, off float64, touch bool) event {
		return func(r *viewtest.Rig) {
			for _, action := range []input.Action{input.Down, input.Up} {
				r.Input.OnSecond(input.Pointer{Action: action, At: s(r).Add(shape.Pt(off, 0)), Touch: touch})
			}
		}
	}
	play(t, showing(scene.Space), []script{
		{"a finger 20 pixels off the path", events{tap(weights(3, 3), 20, true)}, 0, facts{"step": "5"}},
		{"a mouse on its ring", events{tap(weights(3, 3), 8, false)}, 0, facts{"step": "5"}},
		{"a mouse 20 pixels off", events{tap(weights(3, 3), 20, false)}, 0, nil},
	})
}
