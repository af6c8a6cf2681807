package lab_test

import (
	"testing"
	"time"

	"perceptronlab/internal/data/scene"
)

func TestCurvesOfShortStepsStillPause(t *testing.T) {
	r := newRig(t, "noisy")
	r.Viewport.ShowSecond("")
	r.ok(r.Set(map[string]string{"seed": "2"}))
	r.settle()
	_, current := r.Analyses.Curves()
	r.same("traced within one frame", false, current)
	r.settle()
	curves, _ := r.Analyses.Curves()
	r.same("samples", 301, len(curves.Samples))
}

func TestMistakesAreCountedWhileUpdatesComeSooner(t *testing.T) {
	r := newRig(t, "digits_network")
	r.Viewport.ShowSecond(scene.Mistakes)
	r.Player.SetSpeed(4) // ten a second
	r.tick = 20 * time.Millisecond
	for range 40 {
		r.Advance()
		r.draw()
	}
	c := r.Analyses.Confusion()
	r.same("playing, and counted", []bool{true, true}, []bool{r.Player.Playing(), c != nil && c.Step > 0})
}

func TestALongVoteIsNotScoredInFastPlay(t *testing.T) {
	r := newRig(t, "noisy")
	r.ok(r.Set(map[string]string{"keep": "voted", "order": "cyclic", "max-updates": "2000"}))
	r.Viewport.ShowSecond("")
	r.Player.GoTo(1100)
	r.settle()
	r.Player.SetSpeed(5) // one a frame
	r.Player.TogglePlay()
	r.tick = 0
	r.Advance()
	_, scored := r.Analyses.Scores()
	r.same("scored", false, scored)
}
