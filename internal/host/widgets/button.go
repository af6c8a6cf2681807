package widgets

import (
	"strings"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

const (
	heroSide    = 52
	entryWidth  = 260
	checkSide   = 18
	tilePadding = 6
)

func iconOnly(e *ui.Element) bool {
	return e.Icon != nil && (e.Look == ui.Hero || e.Look == ui.IconOnly || e.Unlabel)
}

func hasChevron(e *ui.Element, in setting) bool {
	return e.Look == ui.Menu && (!in.tight || e.Icon != nil)
}

func buttonWidth(e *ui.Element, in setting) float64 {
	label := iconRoom(e.Icon) + bodyFont.width(e.Label)
	switch {
	case e.Kind == ui.Toggle:
		return checkSide + spacing + label + 4
	case e.Look == ui.Hero:
		return heroSide
	case iconOnly(e) || e.Look == ui.IconOnly:
		return controlHeight
	case e.Look == ui.Menu && !hasChevron(e, in):
		return label + controlInset
	case e.Look == ui.Menu:
		label += glyphRoom
	case e.Look == ui.Primary:
		label = iconRoom(e.Icon) + strongFont.width(e.Label) + 4
	case e.Look == ui.Entry: // whatever its name, so that every line of a list wraps alike
		return entryWidth
	case e.Look == ui.Item:
		label += 2*spacing + max(smallFont.width(e.Value), glyphRoom)
	}
	return label + 2*controlInset
}

func (t *Toolkit) button(e *ui.Element, width float64, in setting) block {
	switch {
	case e.Kind == ui.Toggle:
		return t.checkBox(e, width, in)
	case e.Look == ui.Entry:
		return fixed(width, max(iconSize(e.Icon).Y, 2*bodyFont.leading())+2*tilePadding, func(r shape.Rect) { t.entry(e, r) })
	case e.Look == ui.Item:
		return fixed(width, max(controlHeight, iconSize(e.Icon).Y+spacing), func(r shape.Rect) { t.item(e, r) })
	case e.Look == ui.Hero:
		return fixed(heroSide, heroSide, func(r shape.Rect) { t.push(e, r, in) })
	case !in.inline:
		width = min(width, buttonWidth(e, in))
	}
	return fixed(width, controlHeight, func(r shape.Rect) { t.push(e, r, in) })
}

// face draws what lies behind a button's label, and returns the label's colour.
func (t *Toolkit) face(e *ui.Element, r shape.Rect, radius float64, in setting) shape.Color {
	theme, wash, ink := t.theme, t.wash(e.ID, e.Disabled), t.ink(e.Tone)
	switch {
	case e.Look == ui.Primary || e.Look == ui.Hero:
		if e.Look == ui.Hero && e.Disabled == "" {
			t.shadow(r, radius, 6)
		}
		t.box(r, radius, dimmed(shape.Mix(theme.Accent, theme.Ink, 2.5*wash), e.Disabled))
		return theme.OnAccent
	case e.On:
		t.box(r, radius, shape.Fade(theme.Accent, 0.13+wash))
		ink = theme.Accent
	case e.Link.Matches(t.screen.Lit):
		t.box(r, radius, theme.Lit)
	case in.bar || e.Look == ui.IconOnly || e.Look == ui.Item || e.Look == ui.Entry:
		t.box(r, radius, shape.Fade(theme.Ink, wash))
	default:
		t.bordered(r, radius, shape.Mix(theme.Surface, theme.Ink, wash), theme.Border)
	}
	return dimmed(ink, e.Disabled)
}

// named returns the tooltip of a control whose name does not show.
func named(name, hint string) string {
	if strings.HasPrefix(hint, name) {
		return hint
	}
	return strings.TrimSpace(name + "\n" + hint)
}

// push draws a push button, or a menu's button and its menu.
func (t *Toolkit) push(e *ui.Element, r shape.Rect, in setting) {
	g, label, words := control(e, r), e.Label, r.Inset(2)
	if e.Look == ui.Hero {
		g.radius = heroSide / 2
	}
	ink := t.face(e, r, g.radius, in)
	if iconOnly(e) {
		label = ""
	} else if hasChevron(e, in) {
		words.Max.X -= glyphRoom
		t.chevron(shape.Pt(r.Max.X-controlInset-4, r.Center().Y+0.5), down(1), shape.Fade(ink, 0.7))
	}
	if !t.captioned(e.Icon, label, words, font{bodyFont.size, e.Look == ui.Primary}, ink, shape.Center) || label == "" {
		g.hint = named(e.Label, g.hint)
	}
	t.add(g)
	if e.Look == ui.Menu && e.On {
		t.popUp(e.ID, r, e.Children, layer{dismiss: e.Press})
	}
}

func (t *Toolkit) item(e *ui.Element, r shape.Rect) {
	g := control(e, r)
	ink, words := t.face(e, r, controlRadius, setting{}), narrowed(r, controlInset, controlInset)
	spare := words.Size().X - iconRoom(e.Icon) - bodyFont.width(e.Label) - spacing
	value := min(smallFont.width(e.Value), max(spare, words.Size().X/2))
	if e.On && e.Value == "" {
		value = glyphRoom
		t.tick(shape.Pt(words.Max.X-5, r.Center().Y), ink)
	}
	t.line(e.Value, narrowed(words, words.Size().X-value, 0), smallFont, dimmed(t.theme.Muted, e.Disabled), shape.Right)
	if !t.captioned(e.Icon, e.Label, narrowed(words, 0, value+min(value, spacing)), bodyFont, ink, shape.Left) {
		g.hint = named(e.Label, g.hint)
	}
	t.add(g)
}

func (t *Toolkit) entry(e *ui.Element, r shape.Rect) {
	g, ink, inner := control(e, r), t.face(e, r, controlRadius, setting{}), r.Inset(tilePadding)
	t.icon(e.Icon, shape.Pt(inner.Min.X+iconSize(e.Icon).X/2, r.Center().Y), ink)
	words, half := narrowed(inner, iconRoom(e.Icon)+iconGap, 0), down(bodyFont.leading()/2)
	whole := t.line(e.Label, shifted(words, half.Mul(-1)), strongFont, ink, shape.Left)
	if !t.line(e.Value, shifted(words, half), smallFont, t.theme.Muted, shape.Left) || !whole {
		g.hint = e.Label + "\n" + e.Value
	}
	t.add(g)
}

func (t *Toolkit) tileContent(e *ui.Element, width float64) block {
	ink := dimmed(t.ink(e.Tone), e.Disabled)
	picture := fixed(width, iconSize(e.Icon).Y, func(r shape.Rect) { t.icon(e.Icon, r.Center(), ink) })
	return column(4, picture, t.paragraph(e.Label, width, smallFont, ink, shape.Center))
}

func (t *Toolkit) tile(e *ui.Element, r shape.Rect) {
	t.face(e, r, controlRadius, setting{bar: true})
	t.tileContent(e, r.Size().X).draw(r.Min.Add(down(tilePadding)))
	t.add(control(e, r))
}

func (t *Toolkit) checkBox(e *ui.Element, width float64, in setting) block {
	boxAt, labelAt := width-checkSide, 0.0
	if in.inline {
		boxAt, labelAt = 2, checkSide+spacing+2
	}
	label := t.paragraph(e.Label, width-checkSide-spacing, bodyFont, dimmed(t.theme.Ink, e.Disabled), shape.Left)
	return fixed(width, max(label.height, controlHeight-4), func(r shape.Rect) {
		label.draw(shape.Pt(r.Min.X+labelAt, r.Center().Y-label.height/2))
		t.tickBox(e, shape.Pt(r.Min.X+boxAt+checkSide/2, r.Center().Y))
		t.add(control(e, r))
	})
}

func (t *Toolkit) tickBox(e *ui.Element, centre shape.Point) {
	box, wash := around(centre, checkSide, checkSide), t.wash(e.ID, e.Disabled)
	if e.On {
		t.box(box, 5, dimmed(shape.Mix(t.theme.Accent, t.theme.Ink, 2.5*wash), e.Disabled))
		t.tick(centre, t.theme.OnAccent)
	} else {
		t.bordered(box, 5, shape.Mix(t.theme.Surface, t.theme.Ink, wash), dimmed(shape.Fade(t.theme.Muted, 0.8), e.Disabled))
	}
}
