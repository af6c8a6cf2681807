package widgets

import (
	"math"
	"slices"
	"strings"
	"time"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

const (
	menuPadding   = 6
	widestMenu    = 560
	dialogWidth   = 704
	dialogPadding = 20
	tooltipWidth  = 280
	tooltipDelay  = 450 * time.Millisecond
)

// popUp shows elements under or over an anchor, once all that lies below them is drawn.
func (t *Toolkit) popUp(id string, anchor shape.Rect, children []ui.Element, l layer) {
	t.popups = append(t.popups, func() {
		in, room := setting{menu: true}, t.window.Inset(spacing)
		width := t.groupWidth(&ui.Element{Children: children}, in) + 2*menuPadding
		tiled := slices.ContainsFunc(children, func(e ui.Element) bool { return e.Look == ui.Gallery })
		if !tiled {
			width = clamp(width, max(anchor.Size().X, 160), widestMenu)
		}
		width = min(width, room.Size().X)
		list := func(items []ui.Element) block {
			return padded(t.stack(items, width-2*menuPadding, in), menuPadding, menuPadding, menuPadding)
		}
		content := list(children)

		below, above := room.Max.Y-anchor.Max.Y-4, anchor.Min.Y-4-room.Min.Y
		if tall := max(below, above); !tiled && content.height > tall && content.height < 1.9*tall && 2*width <= room.Size().X {
			// Two columns show it all.
			half, shift := (len(children)+1)/2, shape.Pt(width-menuPadding, 0)
			left, right := list(children[:half]), list(children[half:])
			width += shift.X
			content = fixed(width, max(left.height, right.height), func(r shape.Rect) {
				left.draw(r.Min)
				right.draw(r.Min.Add(shift))
			})
		}
		x := clamp(anchor.Min.X, room.Min.X, room.Max.X-width)
		r := shape.XYWH(x, anchor.Max.Y+4, width, min(content.height, below))
		if height := min(content.height, above); height > below {
			r = shape.XYWH(x, anchor.Min.Y-4-height, width, height)
		}
		l.menu = true
		t.openLayer(l)
		t.sheet(r)
		t.scrolling(id+"/list", r, content)
	})
}

func (t *Toolkit) drawPopups() {
	for k := 0; k < len(t.popups); k++ { // a menu may hold a drop-down
		t.popups[k]()
	}
	t.popups = t.popups[:0]
}

// sheet draws a surface that floats, and keeps clicks from what lies below.
func (t *Toolkit) sheet(r shape.Rect) {
	t.shadow(r, cardRadius, 14)
	t.surface(r)
	t.add(target{rect: r})
}

func (t *Toolkit) dialog(e *ui.Element) {
	if len(e.Children) == 0 {
		return
	}
	room := t.window.Inset(gap)
	width := min(dialogWidth, room.Size().X)
	title := padded(t.paragraph(e.Label, width-2*dialogPadding-controlHeight, titleFont, t.theme.Ink, shape.Left), dialogPadding, 16, 6)
	content := column(0, title, t.footed("dialog/"+e.Label, e.Children, width, room.Size().Y-title.height, dialogPadding))
	// It hangs from near the top, so that its controls stay put when it grows.
	top := math.Round(clamp((room.Size().Y-content.height)/2, 0, room.Size().Y/10))
	r := sized(shape.Pt(math.Round(room.Center().X-width/2), room.Min.Y+top), width, content.height)

	t.box(t.window, 0, shape.Color{R: 8, G: 12, B: 26, A: 110})
	t.openLayer(layer{dismiss: e.Press})
	t.sheet(r)
	content.draw(r.Min)

	closer := &ui.Element{Kind: ui.Button, Look: ui.IconOnly, ID: CloseID, Tone: ui.Quiet, Press: e.Press}
	button := shape.XYWH(r.Max.X-gap-controlHeight, r.Min.Y+gap, controlHeight, controlHeight)
	ink := t.face(closer, button, controlRadius, setting{})
	t.stroke(button.Center(), ink, shape.Pt(-5, -5), shape.Pt(5, 5))
	t.stroke(button.Center(), ink, shape.Pt(-5, 5), shape.Pt(5, -5))
	t.add(control(closer, button))
}

// notes floats each child in a pill of its own at the bottom of the plane. A click a little off
// a note's button must not add a point, so only a note without one lets the pointer through.
func (t *Toolkit) notes(children []ui.Element, plane shape.Rect) {
	const padding, widest, aboveTicks = 14, 560, 30
	pills := make([]block, len(children))
	for k, e := range children {
		hasControl := slices.ContainsFunc(ui.Flatten(e), func(e ui.Element) bool { return e.Press != nil })
		width := min(t.width(&e, setting{}), widest, plane.Size().X-2*gap-2*padding)
		content := padded(t.block(&e, width, setting{}), padding, 6, 6)
		pills[k] = padded(fixed(width+2*padding, content.height, func(r shape.Rect) {
			t.shadow(r, cardRadius, 5)
			t.surface(r)
			t.add(target{rect: r, passive: !hasControl})
			content.draw(r.Min)
		}), math.Round((plane.Size().X-width)/2-padding), 0, 0)
	}
	all := column(6, pills...)
	t.clipped(plane, func() { all.draw(shape.Pt(plane.Min.X, plane.Max.Y-aboveTicks-all.height)) })
}

func (t *Toolkit) tooltipDue() bool { return t.clock-t.pointer.since >= tooltipDelay }

func (t *Toolkit) tooltip() {
	hint, anchor := t.pointer.hint, t.pointer.hinted
	if !t.tooltipDue() || t.pointer.down || t.pointer.clicked || t.editor != nil && t.editor.rect.Contains(anchor.Center()) {
		hint = ""
	}
	if g := t.find(t.Focus()); hint == "" && t.editor == nil {
		hint, anchor = g.hint, g.shown
	}
	if hint == "" || anchor.Empty() {
		return
	}
	room := t.window.Inset(4)
	lines := smallFont.style().Wrap(hint, smallFont.size, min(tooltipWidth, room.Size().X-2*spacing))
	width := smallFont.widest(lines)
	words := padded(t.paragraph(strings.Join(lines, "\n"), width, smallFont, t.theme.Page, shape.Left), spacing, 5, 5)
	width += 2 * spacing
	at := shape.Pt(math.Round(clamp(anchor.Center().X-width/2, room.Min.X, room.Max.X-width)), anchor.Max.Y+6)
	if at.Y+words.height > room.Max.Y {
		at.Y = anchor.Min.Y - 6 - words.height
	}
	t.box(sized(at, width, words.height), 6, t.theme.Ink)
	words.draw(at)
}
