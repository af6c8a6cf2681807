package dom

import (
	"math"

	"perceptronlab/internal/host/dom/internal/js"
)

// strayPresses stops presses from reaching what they were not aimed at: the second half of
// a double click, when the first uncovered something else, and the click that closes a menu.
type strayPresses struct {
	target   js.Value // of the last press that counted: a control or a figure
	x, y, at float64
	dropping bool // the rest of the current press
}

// sameGesture reports whether a press is the second half of a double click.
func (s *strayPresses) sameGesture(down js.Value) bool {
	const milliseconds, pixels = 400, 12
	distance := math.Hypot(down.Get("clientX").Float()-s.x, down.Get("clientY").Float()-s.y)
	return s.target.Truthy() && down.Get("timeStamp").Float()-s.at < milliseconds && distance <= pixels
}

// guardPresses must hear of each event before the controls and the figures do.
func (p *Page) guardPresses(event js.Value) {
	s := &p.stray
	switch event.Get("type").String() {
	case "keydown":
		*s = strayPresses{}
	case "pointerdown":
		target := event.Get("target").Call("closest", "button, input, select, label, [id]")
		is := func(selector string) bool { return target.Call("matches", selector).Bool() }
		// A row's button is the same element after its row has been erased.
		repeated := s.sameGesture(event) && (!target.Equal(s.target) || is("td > button"))
		s.dropping = repeated || len(p.menus) > 0 && is("#plane, #second")
		if !repeated {
			s.target, s.x, s.y, s.at = target, event.Get("clientX").Float(), event.Get("clientY").Float(), event.Get("timeStamp").Float()
			p.closeMenus(event)
		}
	}
	if s.dropping {
		event.Call("stopImmediatePropagation")
		event.Call("preventDefault")
		s.dropping = event.Get("type").String() != "click"
	}
}
