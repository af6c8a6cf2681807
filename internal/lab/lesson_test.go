package lab_test

import (
	"testing"

	"perceptronlab/internal/lab/lesson"
)

func TestAPageKeepsItsWordsWhileItsRunIsPlayedToTheEnd(t *testing.T) {
	r := newRig(t, "xor")
	r.OpenLesson(lesson.Find("digit"), 2)
	frames := 0
	for ; r.Player.Seeking(); frames++ {
		r.same("off the page on the way", false, r.OffPage())
		r.Advance()
	}
	r.same("a wait, and off the page at the end", []bool{true, false}, []bool{frames > 0, r.OffPage()})
	r.press("back")
	r.same("off the page a step before", true, r.OffPage())
}
