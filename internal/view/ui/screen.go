package ui

import "perceptronlab/internal/draw/shape"

// Screen is everything but the figures. A part without children takes no room.
//
//	┌ Header ─────────────────────────────────┐
//	│ Banner                       │ Side     │
//	│ Tools                        │          │
//	│ the plane, with │ the second │          │
//	│ Notes over it   │ view       │          │
//	│ Tabs                         │          │
//	├ Transport ──────────────────────────────┤
//
// On a narrow screen Banner and Side scroll under the figures, which stay in view.
type Screen struct {
	Header, Tools, Tabs, Transport Element

	SecondControls Element // over the Tabs; a second view that has them is worked in, and takes more room than the plane

	Banner Element // words about the figures, such as a lesson's; it scrolls if it needs much of the height
	Side   Element // a stack that fills the height: its Pane takes what the other children leave
	Notes  Element // floats at the bottom of the plane; a note with a control in it takes the pointer
	Dialog Element // modal, titled by its Label; its Press closes it; a last child that is a Row stays in view

	FastPlay                bool   // a run is going by too fast to read, so a host may let tables lag a little
	Paging                  bool   // PageUp and PageDown turn a lesson's pages, whatever has the focus
	SecondView              bool   // the second view is open
	PlaneLabel, SecondLabel string // the figures in words
	Announcement            string // for screen readers; spoken when it changes
	Language                string
	Theme                   *shape.Theme
	Zoom                    float64 // of all type and controls: above 1 in presenter mode
	Lit                     Link    // elements and table rows with this link are highlighted
	Point                   func(Link)
}

// All returns every element on the screen.
func (s *Screen) All() []Element {
	return Flatten(s.Header, s.Banner, s.Tools, s.SecondControls, s.Tabs, s.Side, s.Transport, s.Notes, s.Dialog)
}

// Flatten returns some elements and all that is in them. A Choice's options are among those, as buttons.
func Flatten(parts ...Element) (all []Element) {
	for _, e := range parts {
		all = append(all, e)
		all = append(all, e.Buttons()...)
		all = append(all, Flatten(e.Children...)...)
	}
	return all
}

// Link ties elements to shapes: pointing at one lights all that share its link.
// Hosts report what is under the pointer to Screen.Point, and the zero Link
// when it leaves.
type Link struct {
	Row  int // a point, from 1
	Step int // an update, from 1
}

// Matches reports whether l refers to the point or the update that lit does.
func (l Link) Matches(lit Link) bool {
	if l.Step != 0 && lit.Step != 0 {
		return l.Step == lit.Step
	}
	return l.Row != 0 && l.Row == lit.Row
}
