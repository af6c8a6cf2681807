package dom

import (
	"fmt"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
)

const focusable = "button, input:enabled, select:enabled, [tabindex]"

// followFocus notes what is around the focus while it is still in the page.
func (p *Page) followFocus(event js.Value) {
	p.focused = nil
	for at := event.Get("target"); at.Truthy(); at = at.Get("parentElement") {
		p.focused = append(p.focused, at)
	}
}

// focusOnArrival gives the focus to a control that asks for it, unless it was on the page already.
func (p *Page) focusOnArrival(e ui.Element, n *node) {
	if e.Focus && p.document.Call("getElementById", e.ID).IsNull() {
		n.after = focus
	}
}

// focus also selects a field's text, ready to be replaced.
func focus(control js.Value) {
	control.Call("focus")
	if control.Call("matches", "[type=text]").Bool() {
		control.Call("select")
	}
}

// rescueFocus gives the focus to the nearest control when its own has been removed:
// itself in a new place, the opener of a menu or a dialog, or a neighbour.
func (p *Page) rescueFocus() {
	lost := p.focused
	if len(lost) == 0 || lost[0].Get("isConnected").Bool() {
		return
	}
	p.focused = nil
	if moved := p.document.Call("getElementById", lost[0].Get("id")); moved.Truthy() {
		lost = append([]js.Value{moved}, lost...)
	}
	for _, ancestor := range lost {
		if !ancestor.Get("isConnected").Bool() {
			continue
		}
		heir := ancestor
		if ancestor.Get("id").String() == "dialog" {
			heir = p.opener
		} else if !ancestor.Call("matches", focusable).Bool() {
			heir = ancestor.Call("querySelector", focusable)
		}
		if heir.Truthy() {
			heir.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}

// steer moves through a table's rows, of which Tab knows only those in view. It
// moves the current row if rows can be pressed, and else the focus within its column.
func (p *Page) steer(grid *ui.Grid, at *scroll, event js.Value) {
	target, key := event.Get("target"), event.Get("key").String()
	page := max(at.visible-1, 1)
	rows, steers := map[string]int{"ArrowUp": -1, "ArrowDown": 1, "PageUp": -page, "PageDown": page, "Home": -grid.Rows, "End": grid.Rows}[key]
	if !steers || event.Get("isComposing").Bool() || target.Get("localName").String() == "input" && (key == "Home" || key == "End") {
		return
	}
	moved := func(row int) int { return min(max(row+rows, 0), grid.Rows-1) }
	switch cell := target.Call("closest", "td"); {
	case cell.Truthy():
		from := placeOf(cell)
		if at.focus != nil {
			from = *at.focus // keys can come faster than frames
		}
		at.focus = &place{moved(from.row), from.column}
		at.first, at.moved = min(max(at.first, at.focus.row-at.visible+1), at.focus.row), true
		// This enters what was typed, before its row can go.
		target.Call("blur")
		target.Call("focus")
		p.changed()
	case grid.Press != nil:
		grid.Press(moved(grid.Current))
	default:
		return
	}
	event.Call("preventDefault")
}

// focusCell focuses a cell's control or, if it has none, its row's first.
func focusCell(table js.Value, at place) {
	row := fmt.Sprintf(`[aria-rowindex="%d"]`, at.row+2)
	for _, selector := range []string{fmt.Sprintf("%s > :nth-child(%d) :is(%s)", row, at.column+1, focusable), row + " :is(" + focusable + ")"} {
		if control := table.Call("querySelector", selector); control.Truthy() {
			focus(control)
			return
		}
	}
}
