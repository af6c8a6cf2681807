package dom

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"strings"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/export/picture"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// The class names that web/*.css styles.
var (
	lookClasses = [...]string{
		ui.Row: "row", ui.Card: "card", ui.Pane: "pane stack", ui.Menu: "menu", ui.Gallery: "gallery", ui.Spacer: "spacer",
		ui.Primary: "primary", ui.Hero: "hero", ui.IconOnly: "icon-only", ui.Item: "item", ui.Tile: "tile", ui.Entry: "entry",
		ui.Title: "title", ui.Heading: "heading", ui.Caption: "caption", ui.Readout: "readout",
	}
	toneNames = [...]string{ui.Quiet: "quiet", ui.Bad: "bad", ui.Good: "good", ui.Strong: "strong"}
)

func (p *Page) element(e ui.Element) *node {
	lags := e.Kind == ui.Table || e.Lags
	if lags && p.tables[e.ID] != nil {
		return p.tables[e.ID]
	}
	var n *node
	switch e.Kind {
	case ui.Group:
		n = p.group(e)
	case ui.Button:
		n = p.button(e)
	case ui.Toggle:
		n = p.toggle(e)
	case ui.Choice:
		n = p.choice(e)
	case ui.Slider:
		n = p.slider(e)
	case ui.Field:
		n = p.field(e)
	case ui.Text:
		n = p.text(e)
	case ui.Formula:
		n = el("div", "formula", each(e.Math.Parts, p.math)...).set("id", e.ID).set("role", "math").set("aria-label", e.Label)
		if e.On {
			n.set("aria-current", "step")
		}
	case ui.Table:
		n = p.table(e)
	case ui.Progress:
		n = el("progress", "").set("id", e.ID).set("aria-label", e.Label)
		if e.Done >= 0 {
			n.set("value", fmt.Sprintf("%.2f", e.Done))
		}
	}
	if lags {
		p.tables[e.ID] = n
	}
	n.key, n.reveal = e.ID, e.Reveal
	return p.link(n, e.Link).set("data-tone", toneNames[e.Tone]).flag("data-grow", e.Grow)
}

func each[T any](parts []T, describe func(T) *node) []*node {
	nodes := make([]*node, len(parts))
	for k, part := range parts {
		nodes[k] = describe(part)
	}
	return nodes
}

func (p *Page) group(e ui.Element) *node {
	if e.Look == ui.Menu {
		return p.menu(e)
	}
	if e.Look == ui.Blanks {
		return p.blanks(e)
	}
	n := el("div", cmp.Or(lookClasses[e.Look], "stack"), each(e.Children, p.element)...).set("id", e.ID)
	if reason := problem(e, n); reason != nil {
		n.children = append(n.children, reason)
	}
	if e.Lines > 0 {
		n.set("style", fmt.Sprintf("--lines:%d", e.Lines)).flag("data-lines", true)
	}
	if e.Look == ui.Pane {
		n.set("role", "tabpanel").set("aria-label", e.Label).set("tabindex", "0")
	}
	return n
}

func (p *Page) menu(e ui.Element) *node {
	opener := ui.Element{ID: e.ID, Label: e.Label, Icon: e.Icon, Hint: e.Hint, Disabled: e.Disabled, Press: e.Press}
	if e.Unlabel {
		opener.Look = ui.IconOnly
	}
	var content *node
	if e.On {
		content = el("div", "content stack", each(e.Children, p.element)...)
		p.menus = append(p.menus, e)
	}
	return el("div", "menu", p.button(opener).set("aria-expanded", fmt.Sprint(e.On)), content)
}

func (p *Page) dialog(e ui.Element) *node {
	if len(e.Children) == 0 {
		return nil
	}
	name := i18n.Load(i18n.Language(p.screen.Language)).T("page.close")
	shut := textIn("button", "icon-only", "✕").set("type", "button").set("aria-label", name).set("title", name).
		handle("click", func(*node, js.Value) { e.Press() })
	top := el("div", "row", textIn("h2", "", e.Label).set("id", "dialog-title").set("tabindex", "-1").flag("autofocus", true).flag("data-grow", true), shut)
	body := each(e.Children, p.element)
	var foot *node
	if last := len(body) - 1; e.Children[last].Look == ui.Row {
		body, foot = body[:last], body[last]
	}
	n := el("dialog", "", top, el("div", "stack", body...), foot).set("id", e.ID).set("aria-labelledby", "dialog-title").keyed(e.ID)
	n.after = func(element js.Value) {
		if !element.Get("open").Bool() {
			p.opener = p.document.Get("activeElement")
			element.Call("showModal")
		}
	}
	return n.handle("cancel", func(_ *node, event js.Value) {
		event.Call("preventDefault")
		e.Press()
	})
}

func (p *Page) text(e ui.Element) *node {
	switch e.Look {
	case ui.Title:
		return el("h1", "title", p.icon(e.Icon), textIn("span", "", e.Label)).set("id", e.ID)
	case ui.Heading:
		return textIn("h2", "heading", e.Label).set("id", e.ID)
	}
	if e.Icon != nil {
		return el("p", "with-icon "+lookClasses[e.Look], p.icon(e.Icon), textIn("span", "", e.Label)).set("id", e.ID)
	}
	return textIn("p", lookClasses[e.Look], e.Label).set("id", e.ID)
}

func (p *Page) icon(icon *ui.Icon) *node {
	const mostIcons = 2000 // each row of a table may have a picture of its own
	if icon == nil {
		return nil
	}
	style, ok := p.icons[icon.Key]
	if !ok {
		if len(p.icons) > mostIcons {
			clear(p.icons)
		}
		var svg strings.Builder
		_ = picture.SVG(&svg, icon.Figure, sim.Unpaced) // a Builder cannot fail
		style = fmt.Sprintf("--width:%g;--height:%g;--image:url(data:image/svg+xml;base64,%s)",
			icon.Figure.Size.X, icon.Figure.Size.Y, base64.StdEncoding.EncodeToString([]byte(svg.String())))
		p.icons[icon.Key] = style
	}
	return el("span", "icon").set("style", style).flag("data-tinted", icon.Tinted)
}

func (p *Page) math(m ui.Math) *node {
	var n *node
	switch m.Kind {
	case ui.Sequence:
		n = el("span", "", each(m.Parts, p.math)...)
	case ui.Variable:
		n = textIn("var", "", m.Text)
	case ui.Literal:
		n = textIn("span", "", m.Text)
	case ui.Operator:
		n = textIn("span", "operator", m.Text)
	case ui.Subscript:
		n = el("span", "", p.math(m.Parts[0]), el("sub", "", p.math(m.Parts[1])))
	}
	return p.link(n, m.Link).set("data-tone", toneNames[m.Tone])
}
