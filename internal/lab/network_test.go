package lab_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/input"
	"perceptronlab/sim"
)

// networkRig has the moons' network paused at a step.
func networkRig(t *testing.T, step int) *rig {
	r := newRig(t, "moons_network")
	r.Player.GoTo(step)
	r.settle()
	return r
}

func (r *rig) units() [][]float64 { return r.Player.Moment().Model.Net.Units() }

// stroke presses on the second view at the first position, and lets go at the last.
func (r *rig) stroke(touch bool, positions ...shape.Point) {
	r.input.OnSecond(input.Pointer{Action: input.Down, At: positions[0], Touch: touch})
	for _, at := range positions[1:] {
		r.input.OnSecond(input.Pointer{Action: input.Move, At: at, Touch: touch})
		r.settle()
	}
	r.input.OnSecond(input.Pointer{Action: input.Up, At: positions[len(positions)-1], Touch: touch})
	r.settle()
}

func TestChoosingTheNetworkOpensItAndLearnsWithinSeconds(t *testing.T) {
	for _, id := range []string{"xor", "circles", "moons", "spiral_network"} {
		r := newRig(t, id)
		r.ok(r.Set(map[string]string{"learner": "network"}))
		r.same("the view", scene.Network, r.Viewport.View().Second)
		perFrame := player.Speeds[r.Player.Speed()].PerFrame
		for frames, learned := range map[int]bool{15: false, 600: true} {
			r.Player.GoTo(frames * perFrame)
			r.settle()
			scores, _ := r.Analyses.Scores()
			r.same(id+" is learned", learned, scores.Last.Mistakes == 0)
		}
	}
}

func TestALearnerGetsItsSettingsBack(t *testing.T) {
	for id, trip := range map[string][]string{"xor_kernel": {"adaline", "network", "perceptron"}, "spiral_network": {"perceptron", "network"}} {
		r := newRig(t, id)
		want := r.Document.Settings()
		for _, learner := range trip {
			r.ok(r.Set(map[string]string{"learner": learner}))
			r.settle()
			r = r.reloaded()
		}
		r.same(id, want, r.Document.Settings())
	}
}

func TestALearnersSettingsStayWithTheirPiece(t *testing.T) {
	r := newRig(t, "xor_kernel")
	r.ok(r.Set(map[string]string{"learner": "adaline"}))
	r.Clear()
	r.ok(r.Set(map[string]string{"learner": "perceptron"}))
	r.same("the kernel", "linear", settings.Values(r.Document.Settings())["kernel"])
}

func TestASwipeOverALinkChangesNothing(t *testing.T) {
	r := networkRig(t, 500)
	at, _ := r.input.Second.Diagram.Where(scene.Link{Layer: 1, Input: 2})
	r.stroke(true, at, at.Add(shape.Pt(0, -40)), at.Add(shape.Pt(0, -140)))
	r.same("the step", 500, r.Player.Moment().Step)
}

func TestAFailedNetworkGetsAdvice(t *testing.T) {
	r := newRig(t, "spiral_network")
	r.ok(r.Set(map[string]string{"hidden": "2", "max-epochs": "3"}))
	r.Viewport.ShowSecond(scene.Network)
	r.Player.ToEnd()
	r.settle()
	r.same("it is given", true, strings.Contains(strings.Join(texts(r.input.Second.Shapes), " "), "Mistakes remain."))
}

func TestTheDiagramGoesWithItsNetwork(t *testing.T) {
	r := newRig(t, "circles")
	r.ok(r.Set(map[string]string{"learner": "network"}))
	r.same("3-D for a bias", false, r.Viewport.AllowsThreeD())
	r.Document.Undo()
	r.same("the view after an undo", "", r.Viewport.View().Second)
}

func TestAnEditedWeightIsOneUndoAndALinkHoldsIt(t *testing.T) {
	link := scene.Link{Layer: 1, Input: 2}
	for name, edit := range map[string]func(r *rig, at shape.Point) float64{
		"typed": func(r *rig, at shape.Point) float64 {
			r.stroke(true, at.Add(shape.Pt(0, 3)))
			r.element("net-weight").Enter("−0.75")
			return -0.75
		},
		"dragged": func(r *rig, at shape.Point) float64 {
			before := r.Reader().Weight(link)
			r.stroke(false, at, at.Add(shape.Pt(0, -20)), at.Add(shape.Pt(10, -40)))
			return float64(int(100*before+1100.5)-1000) / 100
		},
	} {
		r := networkRig(t, 500)
		trained, want := r.units(), r.units()
		at, _ := r.input.Second.Diagram.Where(link)
		want[8][2] = edit(r, at)
		r.settle()
		r.same(name, want, r.units())
		r.same("step", 0, r.Player.Moment().Step)

		r.Player.GoTo(700)
		r.settle()
		fragment, err := scene.Fragment(r.Document.Scene(), sim.Unpaced)
		r.ok(err)
		other := newRig(t, "lihang")
		other.Importer.OpenAsIs("", []byte("#"+fragment), other.ok)
		other.settle()
		chosen, _ := other.Viewport.ChosenLink()
		r.same("the run from its link", []any{r.units(), link}, []any{other.units(), chosen})

		r.Document.Undo()
		r.settle()
		r.same("undone", []any{trained, 500}, []any{r.units(), r.Player.Moment().Step})
	}
}

func TestABadWeightChangesNothing(t *testing.T) {
	r := networkRig(t, 40)
	r.Viewport.ChooseLink(&scene.Link{})
	before := r.units()
	for _, text := range []string{"", "heavy", "1e31"} {
		r.element("net-weight").Enter(text)
		r.settle()
		r.same(text, []any{true, before}, []any{r.element("net-weight").Problem != "", r.units()})
	}
}

func TestRewindingANetworkGivesTheSameWeights(t *testing.T) {
	r := networkRig(t, 1234)
	want := r.units()
	for _, step := range []int{9000, 3, 1234} {
		r.Player.GoTo(step)
		r.settle()
	}
	r.same("weights", want, r.units())
}

func TestButtonsShapeTheNetwork(t *testing.T) {
	r := networkRig(t, 0)
	const fewerLayers, moreLayers, fewerUnits, moreUnits = 0, 1, 2, 3
	press := func(button, times int, want ...int) {
		for range times {
			r.stroke(true, r.input.Second.Targets[button].Rect.Min.Add(shape.Pt(3, -8)))
		}
		r.same("layers", want, r.Document.Settings().Hidden)
	}
	press(fewerLayers, 1, 8)
	place := r.input.Second.Targets[fewerUnits].Rect.Min
	press(fewerUnits, 9, 1)
	r.same("the button stays under the pointer", true, r.input.Second.Targets[fewerUnits].Rect.Min.Sub(place).Len() < 3)
	press(moreUnits, 2, 3)
	press(moreLayers, 7, 3, 3, 3, 3, 3, 3)
	r.same("a limit is explained", true, r.Display.Notice() != nil)
	press(moreUnits+2, 1, 3, 4, 3, 3, 3, 3)
	press(fewerLayers, 4, 3, 4)
}

func TestKeysWorkTheDiagram(t *testing.T) {
	r := networkRig(t, 0)
	press := func(shift bool, names ...string) {
		for _, name := range names {
			r.input.Key(input.Key{Name: name, Shift: shift})
			r.settle()
		}
	}
	r.press("net-keys")
	press(false, ">", "ArrowRight", "-", "-", "+", "ArrowDown")
	r.same("layers", []int{8, 7}, r.Document.Settings().Hidden)
	press(true, "ArrowDown", "ArrowUp")
	r.same("spoken", "h₂,₂, in a layer of 7. 1 → h₂,₂", r.panel.Screen().Announcement[:len("h₂,₂, in a layer of 7. 1 → h₂,₂")])
	r.element("net-weight").Enter("2")
	press(true, "ArrowLeft", "ArrowLeft")
	r.same("the bias", 1.8, r.units()[9][8])
	press(false, "Escape", "ArrowRight")
	r.same("the arrows step again", 1, r.Player.Moment().Step)
}

func TestANetworkReadsThePad(t *testing.T) {
	r := newRig(t, "digits_network")
	r.Player.GoTo(600)
	r.Viewport.ShowSecond(scene.Pad)
	r.settle()
	r.MovePen(100, 20)
	r.LowerPen()
	r.MovePen(100, 180)
	r.LiftPen()
	r.settle()
	r.same("the digit", 1, r.Analyses.ReadPad().Class)
	r.Viewport.ShowSecond(scene.Network)
	r.settle()
	r.same("it goes through the diagram", true, slices.Contains(texts(r.input.Second.Shapes), "your drawing"))
}
