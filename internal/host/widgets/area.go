package widgets

import (
	"slices"
	"strings"
	"unicode/utf8"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
)

// areaEditor is what an editor has besides when its text takes several lines.
type areaEditor struct {
	starts []int  // of the lines as last drawn, in characters, and then one past the end
	first  int    // the line at the top
	caret  int    // where it was when that was chosen
	found  string // the text before the typing, which Ctrl+Z brings back
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", ", ")

// typed passes on each change of an area or of Blanks at once.
func (e *editor) typed() {
	if (e.area != nil || e.then != nil) && e.changed() {
		e.accepted = string(e.text)
		e.commit(e.accepted)
	}
}

// lineStarts wraps text, and returns where each line starts and then one past the end.
func lineStarts(text string, width float64) (starts []int) {
	at := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, line := range bodyFont.style().Wrap(paragraph, bodyFont.size, width) {
			spaces := strings.Index(paragraph, line) // that ended the line before
			starts = append(starts, at+spaces)
			at, paragraph = at+spaces+utf8.RuneCountInString(line), paragraph[spaces+len(line):]
		}
		at += utf8.RuneCountInString(paragraph) + 1
	}
	return append(starts, at)
}

// lineOf returns the line that a position is on.
func (a *areaEditor) lineOf(position int) int {
	line, _ := slices.BinarySearch(a.starts, position+1)
	return clamp(line-1, 0, len(a.starts)-2)
}

func textSpan(text []rune) float64 { return typeface.Width(string(text), bodyFont.size, false) }

// positionAt returns the place in the text that is nearest to a distance along a line.
func (e *editor) positionAt(line int, x float64) int {
	starts := e.area.starts
	line = clamp(line, 0, len(starts)-2)
	start, end := min(starts[line], len(e.text)), min(starts[line+1]-1, len(e.text))
	return start + bodyFont.caretAt(e.text[start:end], x)
}

// areaKey handles the keys that mean something else on several lines.
func (e *editor) areaKey(k input.Key) bool {
	const farRight = 1e6
	line := e.area.lineOf(e.caret)
	x := textSpan(e.text[min(e.area.starts[line], e.caret):e.caret])
	switch {
	case k.Name == "Enter":
		e.replace("\n")
	case k.Ctrl && k.Name == "z":
		e.anchor, e.caret = 0, len(e.text)
		e.replace(e.area.found)
	case k.Name == "ArrowUp":
		e.caret = e.positionAt(line-1, x)
	case k.Name == "ArrowDown":
		e.caret = e.positionAt(line+1, x)
	case k.Name == "Home" && !k.Ctrl:
		e.caret = e.positionAt(line, 0)
	case k.Name == "End" && !k.Ctrl:
		e.caret = e.positionAt(line, farRight)
	default:
		return false
	}
	if !k.Shift {
		e.anchor = e.caret
	}
	return true
}

// area lays out a field of several lines under its label.
func (t *Toolkit) area(e *ui.Element, width float64) block {
	const padding = 6
	label := t.paragraph(e.Label, width, bodyFont, t.theme.Ink, shape.Left)
	return column(4, label, fixed(width, float64(e.Lines)*bodyFont.leading()+2*padding, func(r shape.Rect) {
		t.fieldBox(e, r)
		words := narrowed(r, controlInset, controlInset)
		words.Min.Y, words.Max.Y = r.Min.Y+padding, r.Max.Y-padding
		shown := &editor{text: []rune(e.Value), area: new(areaEditor)}
		if t.editing(e.ID) {
			shown, t.editor.commit = t.editor, e.Enter
			if shown.accepted != e.Value { // the lab has refused the change, or has another text
				shown.text, shown.accepted = []rune(e.Value), e.Value
				shown.caret, shown.anchor = min(shown.caret, len(shown.text)), min(shown.anchor, len(shown.text))
			}
		}
		shown.area.starts = lineStarts(string(shown.text), words.Size().X)
		t.drawArea(shown, words, e.Lines)
		if e.Value == "" && shown.composed == "" {
			t.paragraph(e.Placeholder, words.Size().X, bodyFont, shape.Fade(t.theme.Muted, 0.8), shape.Left).draw(words.Min)
		}
		t.add(t.areaTarget(e, r, words, shown.area))
	}))
}

func (t *Toolkit) areaTarget(e *ui.Element, r, words shape.Rect, area *areaEditor) target {
	g := control(e, r)
	position := func(at shape.Point) int {
		return t.editor.positionAt(area.first+int((at.Y-words.Min.Y)/bodyFont.leading()), at.X-words.Min.X)
	}
	g.cursor = TextCursor
	g.enter = func() {
		if !t.editing(e.ID) {
			t.edit(e.ID, e.ID, e.Value, e.Enter)
			t.editor.area, t.editor.anchor, area.found = area, t.editor.caret, e.Value
		}
	}
	g.down = func(at shape.Point) {
		g.enter()
		t.editor.anchor, t.editor.caret = position(at), position(at)
	}
	g.drag = func(at shape.Point) {
		if t.editing(e.ID) {
			t.editor.caret = position(at)
		}
	}
	g.scroll = func(by shape.Point) bool {
		before := area.first
		if t.editing(e.ID) {
			area.first = clamp(before+int(by.Y/bodyFont.leading()), 0, max(len(area.starts)-1-e.Lines, 0))
		}
		return area.first != before
	}
	return g
}

func (t *Toolkit) drawArea(e *editor, r shape.Rect, lines int) {
	a, leading, caretLine := e.area, bodyFont.leading(), e.area.lineOf(e.caret)
	if a.caret != e.caret {
		a.caret, a.first = e.caret, clamp(a.first, caretLine-lines+1, caretLine)
	}
	a.first = clamp(a.first, 0, max(len(a.starts)-1-lines, 0))
	from, to := e.selection()
	t.clipped(narrowed(r, -2, -2), func() {
		for line := a.first; line < min(a.first+lines, len(a.starts)-1); line++ {
			start, end, top := a.starts[line], min(a.starts[line+1], len(e.text)), r.Min.Y+float64(line-a.first)*leading
			x := func(position int) float64 { return r.Min.X + textSpan(e.text[start:clamp(position, start, end)]) }
			text := string(e.text[start:end])
			t.box(shape.XYWH(x(from), top, x(to)-x(from), leading), 2, shape.Fade(t.theme.Accent, 0.25))
			if e == t.editor && line == caretLine {
				composing := textSpan([]rune(e.composed))
				text = string(e.text[start:e.caret]) + e.composed + string(e.text[e.caret:end])
				e.rect = shape.XYWH(x(e.caret), top, composing+1, leading)
				t.rule(shape.Pt(x(e.caret), top+leading-1), composing, t.theme.Ink)
				t.box(shape.XYWH(x(e.caret)+composing, top+1, 1, leading-2), 0, t.theme.Ink)
			}
			t.draw(shape.Text{At: shape.Pt(r.Min.X, top+leading/2), Text: strings.TrimSuffix(text, "\n"), Size: bodyFont.size, Color: t.theme.Ink})
		}
	})
}
