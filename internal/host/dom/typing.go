package dom

import (
	"slices"
	"strings"

	"perceptronlab/internal/host/dom/internal/js"
)

// UsesKey reports whether the focused control has its own use for a key, so that the
// lab should leave it alone. The chord is written as in the lab's shortcuts.
func (p *Page) UsesKey(event js.Value, chord string) bool {
	target := event.Get("target")
	is := func(selector string) bool { return target.Call("matches", selector).Bool() }
	switch {
	case is("textarea"): // it has its own undo
		return !slices.Contains([]string{"Escape", "Ctrl+S", "Ctrl+O", "F1"}, chord)
	case p.screen != nil && p.screen.Paging && (chord == "PageUp" || chord == "PageDown"):
		return false
	}
	switch chord {
	case "Ctrl+S", "Ctrl+O", "F1", "Ctrl+Y", "Ctrl+Shift+Z":
		return false
	case "Escape", "Ctrl+Z":
		return p.takeBackTyping(event)
	case "Space":
		return is("button, input:not([type=range]), select")
	case "Enter":
		return !is("body, #plane")
	case "←", "→":
		return is("input:not([type=checkbox]), [role=tab], .table *")
	case "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown":
		return is("input:not([type=checkbox]), select, .pane, .table, .table *")
	}
	return is("input[type=text], select")
}

// takeBackTyping puts the value in use back into a half-typed field, and reports whether it did.
func (p *Page) takeBackTyping(event js.Value) bool {
	nodes := around(p.regions, event.Get("target"))
	if len(nodes) == 0 || nodes[0].attr("type") != "text" || nodes[0].element.Get("value").String() == *nodes[0].value {
		return false
	}
	nodes[0].element.Set("value", *nodes[0].value)
	event.Call("preventDefault")
	return true
}

// refuseNativeUndo turns off the browser's own history of the fields, which would
// change their text behind the lab's back.
func refuseNativeUndo(event js.Value) {
	if strings.HasPrefix(event.Get("inputType").String(), "history") && !event.Get("target").Call("matches", "textarea").Bool() {
		event.Call("preventDefault")
	}
}

// keepFocus stops a button from taking the focus as it goes down. That would enter a
// half-typed field, whose effect could move the button before it comes up.
func keepFocus(event js.Value) {
	if event.Get("target").Call("closest", "button").Truthy() {
		event.Call("preventDefault")
	}
}

// leaveField comes before a click is answered. It enters a half-typed field, and frees
// the keys, so that Space plays. A click made by a key leaves the focus where it is.
func (p *Page) leaveField(click js.Value) {
	if focused := p.document.Get("activeElement"); click.Get("detail").Int() > 0 && !focused.Equal(click.Get("target")) {
		focused.Call("blur")
	}
}

// freeKeys gives the keys back to the lab once a control has been set by pointer.
func (p *Page) freeKeys(n *node) {
	if p.byPointer {
		n.element.Call("blur")
	}
}
