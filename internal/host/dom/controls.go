package dom

import (
	"cmp"
	"strconv"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
)

// pressable makes a node answer clicks. A disabled one keeps its focus and tooltip, and says why.
func (p *Page) pressable(n *node, disabled string, press func()) *node {
	return n.flag("aria-disabled", disabled != "").handle("click", func(*node, js.Value) {
		if disabled != "" {
			p.refuse(disabled)
		} else {
			press()
		}
	})
}

func (p *Page) button(e ui.Element) *node {
	n, hint := el("button", lookClasses[e.Look], p.icon(e.Icon)).set("type", "button").set("id", e.ID), e.Hint
	if e.Look == ui.IconOnly || e.Look == ui.Hero {
		n.set("aria-label", e.Label)
		hint = cmp.Or(hint, e.Label)
	} else {
		n.children = append(n.children, textIn("span", "label", e.Label))
		if e.Value != "" {
			n.children = append(n.children, textIn("span", "value", e.Value))
		}
	}
	switch e.Look {
	case ui.Entry:
		n.set("aria-label", e.Label+", "+e.Value).flag("aria-current", e.On)
	case ui.Plain:
		n.flag("data-on", e.On)
	}
	p.focusOnArrival(e, n)
	return p.pressable(n.set("title", cmp.Or(e.Disabled, hint)), e.Disabled, e.Press)
}

func (p *Page) checkBox(on bool, disabled string, press func()) *node {
	box := p.pressable(el("input", "").set("type", "checkbox"), disabled, press)
	box.checked = &on
	return box.handle("change", func(n *node, _ js.Value) {
		n.checked = new(n.element.Get("checked").Bool())
		p.freeKeys(n)
		p.changed()
	})
}

func (p *Page) toggle(e ui.Element) *node {
	return el("label", "control toggle", textIn("span", "label", e.Label), p.checkBox(e.On, e.Disabled, e.Press).set("id", e.ID)).
		set("title", cmp.Or(e.Disabled, e.Hint)).flag("data-disabled", e.Disabled != "")
}

// problem marks a control or a group as wrong, and returns the reason to put under it, or nil.
func problem(e ui.Element, marked *node) *node {
	if e.Problem == "" {
		return nil
	}
	marked.flag("aria-invalid", e.Kind != ui.Group).flag("data-problem", true).set("aria-describedby", e.ID+"-problem")
	reason := textIn("p", "problem", e.Problem).set("id", e.ID+"-problem").set("role", "alert")
	reason.reveal = e.Problem
	return reason
}

// labelled puts a control with its label, which may be for screen readers only.
func labelled(e ui.Element, class string, control, readout *node) *node {
	var label *node
	control.set("id", e.ID).flag("disabled", e.Disabled != "")
	if e.Unlabel {
		control.set("aria-label", e.Label)
	} else {
		label = textIn("label", "label", e.Label).set("for", e.ID)
	}
	return el("div", "control "+class, label, control, readout, problem(e, control)).set("title", cmp.Or(e.Disabled, e.Hint)).flag("data-disabled", e.Disabled != "")
}

// onValue calls use with what the user has put into a control. If the lab does
// not take it, the next patch puts the lab's value back.
func (p *Page) onValue(use func(value string)) func(*node, js.Value) {
	return func(n *node, _ js.Value) {
		n.value = new(n.element.Get("value").String())
		use(*n.value)
		p.changed()
	}
}

func (p *Page) onIndex(choose func(int)) func(*node, js.Value) {
	return p.onValue(func(value string) {
		if index, err := strconv.Atoi(value); err == nil {
			choose(index)
		}
	})
}

func (p *Page) choice(e ui.Element) *node {
	switch e.Look {
	case ui.Segments:
		return p.segments(e)
	case ui.TabStrip:
		return p.tabStrip(e)
	}
	list := el("select", "").handle("change", func(n *node, event js.Value) {
		p.onIndex(e.Choose)(n, event)
		p.freeKeys(n)
	})
	list.value = new(strconv.Itoa(e.Selected))
	for index, option := range e.Options {
		label := option.Label
		// A finger gets no tooltip, but a phone's list wraps its lines.
		if option.Disabled != "" && p.document.Get("defaultView").Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
			label += " — " + option.Disabled
		}
		list.children = append(list.children, textIn("option", "", label).set("value", strconv.Itoa(index)).set("title", option.Disabled).flag("disabled", option.Disabled != ""))
	}
	return labelled(e, "choice", list, nil)
}

func (p *Page) segments(e ui.Element) *node {
	buttons := each(e.Buttons(), func(b ui.Element) *node { return p.button(b).set("aria-pressed", strconv.FormatBool(b.On)) })
	group := el("div", "segments", buttons...).set("role", "group")
	if e.Unlabel {
		return group.set("id", e.ID).set("aria-label", e.Label)
	}
	return el("div", "control", textIn("span", "label", e.Label), group.set("id", e.ID).set("aria-label", e.Label), problem(e, group))
}

func (p *Page) tabStrip(e ui.Element) *node {
	tabs := each(e.Buttons(), func(b ui.Element) *node {
		return p.button(b).set("role", "tab").set("aria-selected", strconv.FormatBool(b.On))
	})
	return el("div", "tab-strip", tabs...).set("id", e.ID).set("role", "tablist").set("aria-label", e.Label).
		handle("keydown", func(_ *node, event js.Value) {
			neighbour := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[event.Get("key").String()]
			if next := event.Get("target").Get(neighbour); next.Truthy() {
				next.Call("focus")
			}
		})
}

func (p *Page) slider(e ui.Element) *node {
	release := func(n *node, _ js.Value) {
		if e.Release != nil {
			e.Release()
		}
		p.freeKeys(n)
	}
	// A drag that ends where it began raises no change event.
	track := el("input", "").set("type", "range").set("max", strconv.Itoa(e.Steps)).set("aria-valuetext", e.Value).
		set("style", "--filled:"+strconv.FormatFloat(float64(e.Position)/float64(max(e.Steps, 1)), 'f', 3, 64)).
		handle("input", p.onIndex(e.Choose)).handle("change", release).handle("pointerup", release).handle("pointercancel", release)
	track.value = new(strconv.Itoa(e.Position))
	if e.Look == ui.Bare {
		return labelled(e, "slider", track, nil)
	}
	return labelled(e, "slider", track, textIn("span", "readout", e.Value))
}

func (p *Page) textInput(value string, enter func(string)) *node {
	n := el("input", "").set("type", "text").set("autocomplete", "off").set("spellcheck", "false").set("autocapitalize", "off").handle("change", p.onValue(enter))
	n.value = &value
	return n
}

func (p *Page) field(e ui.Element) *node {
	if e.Look == ui.Area {
		area := el("textarea", "").set("rows", strconv.Itoa(e.Lines)).set("placeholder", e.Placeholder).set("spellcheck", "false").handle("input", p.onValue(e.Enter))
		area.value = &e.Value
		p.focusOnArrival(e, area)
		return labelled(e, "area", area, nil)
	}
	entry := p.textInput(e.Value, e.Enter).set("placeholder", e.Placeholder)
	p.focusOnArrival(e, entry)
	return labelled(e, "field", entry, nil)
}
