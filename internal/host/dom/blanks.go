package dom

import (
	"slices"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// blanks is a row of fields for numbers. It brings its own keypad, which the style sheet shows on a
// touch screen: a phone's numeric keyboard lacks minus or slash, and its full one covers the plane.
func (p *Page) blanks(e ui.Element) *node {
	var fields []ui.Element
	line := el("div", "row", each(e.Children, p.element)...)
	showKeypad := func(*node, js.Value) {
		p.document.Call("getElementById", e.ID).Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
	for k, child := range e.Children {
		if child.Kind == ui.Field {
			fields = append(fields, child)
			line.children[k].children[1].set("inputmode", "none").handle("input", p.onValue(child.Enter)).handle("click", showKeypad)
		}
	}
	inputOf := func(k int) js.Value { return p.document.Call("getElementById", fields[k].ID) }
	focused := func() int {
		id := p.document.Get("activeElement").Get("id").String()
		return slices.IndexFunc(fields, func(field ui.Element) bool { return field.ID == id })
	}
	enter := func(k int) {
		inputOf(k).Call("dispatchEvent", js.Global().Get("Event").New("change", map[string]any{"bubbles": true}))
	}
	moveOn := func(k int) {
		enter(k)
		if k+1 < len(fields) {
			focus(inputOf(k + 1))
		} else {
			e.Press()
		}
	}
	line.handle("keydown", func(_ *node, event js.Value) {
		if k := focused(); k >= 0 && event.Get("key").String() == "Enter" && !event.Get("isComposing").Bool() {
			event.Call("preventDefault")
			moveOn(k)
		}
	})
	// A key is for the field with the focus, or else for the first.
	key := func(face, name string, press func(k int)) *node {
		n := textIn("button", "", face).set("type", "button").set("tabindex", "-1").set("aria-label", name)
		n.keepsFocus = true
		return n.handle("click", func(*node, js.Value) {
			if focused() < 0 {
				focus(inputOf(0))
			}
			press(focused())
		})
	}
	write := func(k int, text string, back int) {
		from, to := inputOf(k).Get("selectionStart").Int(), inputOf(k).Get("selectionEnd").Int()
		if from == to {
			from = max(from-back, 0)
		}
		inputOf(k).Call("setRangeText", text, from, to, "end")
		enter(k)
	}
	keypad, words := el("div", "keypad"), i18n.Load(i18n.Language(p.screen.Language))
	for _, r := range "12345-/67890." {
		keypad.children = append(keypad.children, key(numeral.Typeset(string(r)), "", func(k int) { write(k, string(r), 0) }))
	}
	keypad.children = append(keypad.children,
		key("←", words.T("keypad.delete"), func(k int) { write(k, "", 1) }), key(words.T("keypad.next"), "", func(k int) { focus(inputOf((k + 1) % len(fields))) }))
	return el("div", "blanks stack", line, problem(e, line), keypad).set("id", e.ID)
}
