package lab_test

import (
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/player"
	"perceptronlab/sim"
)

func TestOnlyThePickIsByHand(t *testing.T) {
	r := newRig(t, "lihang")
	pickAt := func(step, row int) {
		r.Player.GoTo(step)
		r.settle()
		r.ok(r.Pick(row))
		r.settle()
	}
	byHand := func() (steps []int) {
		for step := 1; step <= 8; step++ {
			r.Player.GoTo(step)
			r.settle()
			if r.lines("worked-step")[1] == "This point was picked by hand." {
				steps = append(steps, step)
			}
		}
		return steps
	}
	pickAt(4, 1)
	r.same("steps by hand", []int{5}, byHand())
	pickAt(6, 2)
	r.same("after a second pick", []int{5, 7}, byHand())
	r.same("as saved", "1,3,3,3,2*,3,3*", settings.Values(r.Document.Settings())["picks"])
	pickAt(0, 1)
	r.same("after an earlier one", []int{1}, byHand())
}

// The middle class of three in a row loops at once.
func classesInARow(t *testing.T) *rig {
	r := newRig(t, "lihang")
	points, err := sim.NewPoints(2, []float64{0, 0, 1, 0, 2, 0}, []uint8{0, 1, 2}, 3)
	r.ok(err)
	r.Document.Replace(r.Library.Begin(scene.New(scene.Unnamed(points), sim.Defaults())))
	r.ok(r.Set(map[string]string{"max-updates": "5000"}))
	return r
}

func TestALoopingClassLeavesNoOtherUntrained(t *testing.T) {
	for name, start := range map[string]func(*rig){
		"play":       func(r *rig) { r.Player.SetSpeed(player.DefaultSpeed); r.Player.TogglePlay() },
		"to the end": func(r *rig) { r.Player.ToEnd() },
	} {
		r := classesInARow(t)
		r.Player.GoTo(0)
		start(r)
		for frame := 0; frame < 500 && r.Busy(); frame++ {
			r.Advance()
		}
		var stops []sim.Stop
		for _, part := range r.Player.Moment().Parts {
			stops = append(stops, part.Stop)
		}
		r.same(name, []sim.Stop{sim.Converged, sim.UpdateLimit, sim.Converged}, stops)
	}
}

func TestNextClassGoesToWhereItBegins(t *testing.T) {
	r := classesInARow(t)
	r.Player.GoTo(0)
	for class := 1; class <= 2; class++ {
		r.settle()
		r.element("next-class").Press()
		r.settle()
		r.same("the class in training", class, r.Player.Moment().Training())
		r.same("its updates", 0, r.Player.Moment().Parts[class].Updates)
	}
	r.same("with none waiting", "No class is waiting for its turn.", r.element("next-class").Disabled)
}

func TestAVisitingOrderFollowsTheEditedPoints(t *testing.T) {
	r := newRig(t, "lihang")
	r.ok(r.Set(map[string]string{"visit": "2,3,1"}))
	r.ok(r.Editor.AddPoint([]float64{0, 0}, 0))
	r.ok(r.Editor.ErasePoint(1))
	r.same("the order", "2,1,3", settings.Values(r.Document.Settings())["visit"])
}

func TestAStartForEachClassLosesAndRegainsItsBias(t *testing.T) {
	r := classesInARow(t)
	r.ok(r.Set(map[string]string{"init": "1,0,5; 0,2,6; 1,1,7"}))
	for _, c := range [][2]string{{"true", "1,0;0,2;1,1"}, {"false", "1,0,5;0,2,6;1,1,7"}} {
		r.ok(r.Set(map[string]string{"no-bias": c[0]}))
		r.same("the starts", c[1], settings.Values(r.Document.Settings())["init"])
	}
}

func TestAnEditDropsPicksWithTheirMarks(t *testing.T) {
	r := newRig(t, "lihang")
	plain := r.Document.Settings()
	r.ok(r.Pick(2))
	r.place(1)
	r.same("the settings", plain, r.Document.Settings())
}
