package e2e

import (
	"fmt"
	"testing"

	"perceptronlab/internal/draw/shape"
)

func (r desktopRig) pinsAndPad(t *testing.T) {
	w := r.openLiHang(t)
	w.click("pin")
	w.control("pin-table")
	for _, id := range []string{"examples", "example-digits", "end", "view-draw"} {
		w.click(id)
	}
	// The pad is at the top of the second view, which ends where the side panel begins.
	at := w.control("wipe-pad").Min.Add(shape.Pt(-230, 90))
	// Each key follows the mouse through the event queue, and its answer shows that the window has seen both.
	w.answered("mousemove", "--window", w.id, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "mousedown", "1", "key", "bracketleft")
	w.answered("mousemove_relative", "0", "120", "key", "bracketright")
	w.answered("mouseup", "1")
	w.click("teach")
	w.click("teach-1")
	w.await("the stroke as a row", func(s *desktopState) bool { return s.Rows == 1798 })
}
