package dom

import (
	"fmt"
	"math"
	"strconv"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
)

// scroll is where a table is. Only the rows in view exist; an empty box under them
// gives the scroll bar its length.
type scroll struct {
	first   int
	visible int // how many rows are in view
	room    int // how many fit, in a table that grows
	current int
	top     float64 // the scrollTop that goes with first
	moved   bool    // first was changed here, so the scroll bar has to follow
	focus   *place  // the cell that a key has sent the focus to
}

type place struct{ row, column int }

// Browsers cap an element's height, so longer tables scroll more than a row for each row's height.
const tallestRows = 200_000

func (p *Page) table(e ui.Element) *node {
	grid, at, element := e.Grid, p.scrolls[e.ID], p.document.Call("getElementById", e.ID)
	if at == nil || element.IsNull() {
		at = &scroll{current: -1}
		p.scrolls[e.ID] = at
	}
	at.visible = min(max(grid.Visible, at.room), grid.Rows)
	hidden := grid.Rows - at.visible
	aimedAt := grid.Playing && element.Truthy() && element.Call("matches", ":hover").Bool()
	if grid.Current != at.current && grid.Current >= 0 && !aimedAt {
		first := min(max(at.first, grid.Current-at.visible+2), grid.Current-1)
		at.first, at.moved = first, at.moved || first != at.first
	}
	at.first, at.current = min(max(at.first, 0), hidden), grid.Current

	table := el("table", "", p.tableHead(grid), p.tableBody(grid, at.first, at.visible)).set("aria-rowcount", strconv.Itoa(grid.Rows+1))
	n := el("div", "table", table, el("div", "table-rest")).set("id", e.ID).set("role", "group").set("tabindex", "0").set("aria-label", e.Label).
		set("style", fmt.Sprintf("--visible:%d;--hidden:%d", at.visible, min(hidden, tallestRows))).flag("data-whole", hidden == 0)
	reach := func(element js.Value) float64 {
		return element.Get("scrollHeight").Float() - element.Get("clientHeight").Float()
	}
	n.after = func(element js.Value) {
		if at.moved {
			element.Set("scrollTop", reach(element)*float64(at.first)/float64(max(hidden, 1)))
			at.top, at.moved = element.Get("scrollTop").Float(), false
		}
		if at.focus != nil {
			focusCell(element, *at.focus)
			at.focus = nil
		}
		coverCutColumns(element)
		if e.Grow {
			p.fill(at, element)
		}
	}
	n.handle("keydown", func(_ *node, event js.Value) { p.steer(grid, at, event) })
	n.handle("scroll", func(n *node, _ js.Value) {
		coverCutColumns(n.element)
		if top := n.element.Get("scrollTop").Float(); top != at.top {
			at.top, at.first = top, int(math.Round(top/max(reach(n.element), 1)*float64(hidden)))
			p.leaveHiddenCell(at, n.element)
			clear(p.tables)
			p.changed()
		}
	})
	return el("div", "table-frame", n).handle("click", func(frame *node, event js.Value) { uncoverColumn(frame.element, event) })
}

// fill counts the rows that fit in a growing table's frame, and asks to show them.
func (p *Page) fill(at *scroll, table js.Value) {
	const headerAndScrollBar = 1.5 // rows
	rowHeight := table.Call("querySelector", "tr").Call("getBoundingClientRect").Get("height").Float()
	room := int(table.Get("parentElement").Get("clientHeight").Float()/max(rowHeight, 1) - headerAndScrollBar)
	if room != at.room {
		at.room, at.current, at.moved = room, -1, true
		clear(p.tables)
		p.changed()
	}
}

// leaveHiddenCell enters what is half typed in a row that has scrolled out of view, before the row is removed.
func (p *Page) leaveHiddenCell(at *scroll, table js.Value) {
	focused := p.document.Get("activeElement")
	if !table.Call("contains", focused).Bool() || focused.Equal(table) {
		return
	}
	if row := placeOf(focused.Call("closest", "td")).row; row < at.first || row >= at.first+at.visible {
		table.Call("focus", map[string]any{"preventScroll": true})
	}
}

func placeOf(cell js.Value) place {
	index, _ := strconv.Atoi(cell.Get("parentElement").Call("getAttribute", "aria-rowindex").String())
	return place{index - 2, cell.Get("cellIndex").Int()}
}

func (p *Page) tableHead(grid *ui.Grid) *node {
	titles := el("tr", "").set("aria-rowindex", "1")
	for _, column := range grid.Columns {
		titles.children = append(titles.children, textIn("th", "", column.Title).set("scope", "col").set("style", fmt.Sprintf("--digits:%.1f", column.Width)))
	}
	return el("thead", "", titles)
}

func (p *Page) tableBody(grid *ui.Grid, first, visible int) *node {
	body := el("tbody", "")
	for k, row := range grid.Fetch(first, first+visible) {
		index := first + k
		line := p.link(el("tr", ""), row.Link).set("aria-rowindex", strconv.Itoa(index+2)).flag("aria-current", index == grid.Current)
		if grid.Enter != nil {
			line.key = strconv.Itoa(index) // half-typed text stays with its row
		}
		if grid.Press != nil {
			line.flag("data-pressable", true).handle("click", func(*node, js.Value) { grid.Press(index) })
		}
		for column, cell := range row.Cells {
			content := p.cell(cell, func(text string) { grid.Enter(index, column, text) })
			line.children = append(line.children, content.set("data-tone", toneNames[cell.Tone]))
		}
		body.children = append(body.children, line)
	}
	return body
}

func (p *Page) cell(cell ui.Cell, enter func(string)) *node {
	switch {
	case cell.Editable:
		// The style sheet makes the cell as wide as data-text, which an input alone would not be.
		return el("td", "", p.textInput(cell.Text, enter).set("aria-label", cell.Name)).set("data-text", cell.Text)
	case cell.Tick:
		return el("td", "", el("label", "tick", p.checkBox(cell.On, "", cell.Press).set("aria-label", cell.Name), textIn("span", "", cell.Text)))
	case cell.Press != nil:
		button := el("button", "", p.icon(cell.Icon), textIn("span", "", cell.Text)).set("type", "button").set("aria-label", cell.Name).set("title", cell.Name)
		return el("td", "", p.pressable(button, "", cell.Press))
	case cell.Icon != nil:
		return el("td", "", el("span", "with-icon", p.icon(cell.Icon), textIn("span", "", cell.Text)))
	}
	return textIn("td", "", cell.Text)
}
