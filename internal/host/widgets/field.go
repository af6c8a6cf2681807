package widgets

import (
	"cmp"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/view/ui"
)

// blanks returns the children of Blanks, with what Enter goes on to do as each field's Press.
func (t *Toolkit) blanks(e *ui.Element) []ui.Element {
	children, then := slices.Clone(e.Children), e.Press
	for k, child := range slices.Backward(children) {
		if child.Kind == ui.Field {
			children[k].Look, children[k].Press = ui.Blanks, then
			then = func() { t.focus.claimed = child.ID }
		}
	}
	return children
}

func fieldWidth(e *ui.Element) float64 {
	if e.Look == ui.Blanks {
		return 68
	}
	if e.Unlabel && !e.Grow { // it stands beside a slider, whose track must not move as the value changes
		return 72
	}
	return clamp(max(bodyFont.width(e.Value), bodyFont.width(e.Placeholder))+2*controlInset, 72, 200)
}

// Editing returns the ID of the field or cell that is being typed in, if any.
func (t *Toolkit) Editing() string {
	if t.editor == nil {
		return ""
	}
	return t.editor.id
}

func (t *Toolkit) editing(id string) bool { return id != "" && t.Editing() == id }

// EditedRect returns where the text that is being typed lies.
func (t *Toolkit) EditedRect() shape.Rect {
	if t.editor == nil {
		return shape.Rect{}
	}
	return t.zoomed(t.editor.rect)
}

func (t *Toolkit) edit(owner, id, text string, commit func(string)) {
	if !t.editing(id) {
		t.editor = &editor{owner: owner, id: id, commit: commit}
		t.editor.reset(text)
	}
}

func (t *Toolkit) fieldBox(e *ui.Element, r shape.Rect) {
	box := shape.Box{Rect: r, Radius: controlRadius, Fill: dimmed(t.theme.Sunken, e.Disabled), Stroke: dimmed(t.theme.Border, e.Disabled), StrokeWidth: 1}
	if t.editing(e.ID) || t.ringed(e.ID) {
		box.Fill, box.Stroke, box.StrokeWidth = t.theme.Surface, t.theme.Accent, 2
	}
	box.Stroke = t.outline(e, box.Stroke)
	t.draw(box)
}

func (t *Toolkit) field(e *ui.Element, r shape.Rect) {
	g, words := control(e, r), narrowed(r, controlInset, controlInset)
	t.fieldBox(e, r)
	if e.Disabled == "" {
		g.enter = func() { t.edit(e.ID, e.ID, e.Value, e.Enter) }
		t.editable(&g, words, bodyFont, g.enter)
	}
	text := e.Value
	if t.editing(e.ID) {
		t.editor.commit, t.editor.then, t.editor.refused = e.Enter, e.Press, e.Problem != ""
		t.drawEditor(e.Value, words, bodyFont)
		text = string(t.editor.text) + t.editor.composed
	} else if !t.line(text, words, bodyFont, dimmed(t.ink(e.Tone), e.Disabled), shape.Left) && g.hint == "" {
		g.hint = smallFont.style().Shorten(text, smallFont.size, 3*tooltipWidth)
	}
	if text == "" {
		t.line(e.Placeholder, words, bodyFont, dimmed(shape.Fade(t.theme.Muted, 0.8), e.Disabled), shape.Left)
	}
	t.add(g)
}

// editable lets the pointer start typing in a target, place the caret and select.
// The first click selects everything, because values are mostly typed anew.
func (t *Toolkit) editable(g *target, words shape.Rect, f font, start func()) {
	id := g.id
	position := func(at shape.Point) int { return f.caretAt(t.editor.text, at.X-words.Min.X+t.editor.offset) }
	g.cursor = TextCursor
	g.down = func(at shape.Point) {
		placing := t.editing(id) && !t.pointer.double
		start()
		t.editor.anchor, t.editor.caret = 0, len(t.editor.text)
		if placing {
			t.editor.anchor, t.editor.caret = position(at), position(at)
		}
	}
	g.drag = func(at shape.Point) {
		if t.editing(id) && at.Sub(t.pointer.downAt).Len() > 3 {
			t.editor.anchor, t.editor.caret = position(t.pointer.downAt), position(at)
		}
	}
}

// drawEditor shows the text being typed. Until it is changed, that is the value in use.
func (t *Toolkit) drawEditor(value string, r shape.Rect, f font) {
	e := t.editor
	if !e.changed() && e.accepted != value {
		e.reset(value)
	}
	x := func(text string) float64 { return typeface.Width(text, f.size, f.bold) }
	from, to := e.selection()
	before, marked, after := string(e.text[:from]), cmp.Or(e.composed, string(e.text[from:to])), string(e.text[to:])
	caret := x(string(e.text[:e.caret]))
	if e.composed != "" {
		caret = x(before + e.composed[:min(e.composedCaret, len(e.composed))])
	}
	e.rect, e.offset = r, clamp(clamp(e.offset, caret-r.Size().X, caret), 0, x(before+marked+after)-r.Size().X)
	start := shape.Pt(r.Min.X-e.offset, r.Center().Y)
	t.clipped(narrowed(r, -2, -2), func() {
		mark := shape.XYWH(start.X+x(before), start.Y-9, x(marked), 18)
		if e.composed != "" {
			t.rule(shape.Pt(mark.Min.X, mark.Max.Y), x(marked), t.theme.Ink)
		} else {
			t.box(mark, 2, shape.Fade(t.theme.Accent, 0.25))
		}
		t.draw(shape.Text{At: start, Text: before + marked + after, Size: f.size, Color: t.theme.Ink})
		if from == to || e.composed != "" {
			t.box(shape.XYWH(start.X+caret, mark.Min.Y, 1, 18), 0, t.theme.Ink)
		}
	})
}
