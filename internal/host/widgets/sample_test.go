package widgets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
)

// app is a small program with every kind of element, and a user to operate it.
type app struct {
	testing.TB
	*Toolkit
	size  shape.Point
	frame Frame

	theme                                                     *shape.Theme
	zoom                                                      float64
	menu, dialog, online, claims, playing                     bool
	form, order, tab, step                                    int
	eta, problem, copied, cell, rows, refused, result, lesson string
	lit                                                       ui.Link
	fetched, released, sideTab                                int
	log                                                       []string
}

func newApp(t testing.TB) *app {
	a := &app{TB: t, size: shape.Pt(1200, 800), theme: shape.Light, zoom: 1, eta: "1", cell: "3", step: 4}
	a.Toolkit = New(a)
	a.layOut()
	return a
}

func (a *app) Copy(text string) { a.copied = text }
func (a *app) Paste() string    { return a.copied }
func (a *app) layOut()          { a.frame = a.Layout(a.build(), a.size) }

func (a *app) centre(id string) shape.Point {
	a.Helper()
	r, shown := a.Rects()[id]
	if !shown {
		a.Fatalf("%s does not show", id)
	}
	return r.Center()
}

func (a *app) clickAt(at shape.Point) (consumed bool) {
	a.Move(at)
	consumed = a.Down()
	a.layOut()
	a.Up()
	a.layOut()
	return consumed
}

func (a *app) click(id string) {
	a.Helper()
	a.clickAt(a.centre(id))
}

func (a *app) keys(names ...string) (consumed bool) {
	for _, name := range names {
		key := input.Key{Name: name}
		switch name[0] {
		case '^':
			key = input.Key{Name: name[1:], Ctrl: true}
		case '+':
			key = input.Key{Name: name[1:], Shift: true}
		}
		consumed = a.Key(key)
		a.layOut()
	}
	return consumed
}

func (a *app) write(text string) {
	for _, r := range text {
		a.Type(r)
		a.layOut()
	}
}

func (a *app) note(format string, args ...any) { a.log = append(a.log, fmt.Sprintf(format, args...)) }

func symbolIcon(symbol shape.Symbol, side float64, fill shape.Color, tinted bool) *ui.Icon {
	marker := shape.Markers{{At: shape.Pt(side/2, side/2), Symbol: symbol, Radius: side / 3.2, Fill: fill}}
	return &ui.Icon{Figure: shape.Figure{Size: shape.Pt(side, side), Shapes: []shape.Shape{marker}}, Tinted: tinted}
}

func group(look ui.Look, children ...ui.Element) ui.Element {
	return ui.Element{Look: look, Children: children}
}

func words(look ui.Look, text string) ui.Element {
	return ui.Element{Kind: ui.Text, Look: look, Label: text}
}

func (a *app) command(look ui.Look, id string, icon *ui.Icon) ui.Element {
	return ui.Element{Kind: ui.Button, Look: look, ID: id, Label: id, Icon: icon, Press: func() { a.note("%s", id) }}
}

func pick(look ui.Look, id string, selected *int, labels ...string) ui.Element {
	e := ui.Element{Kind: ui.Choice, Look: look, ID: id, Label: id, Unlabel: look != ui.Plain, Selected: *selected, Choose: func(k int) { *selected = k }}
	for _, label := range labels {
		e.Options = append(e.Options, ui.Option{Label: label})
	}
	return e
}

func flip(flag *bool) func() { return func() { *flag = !*flag } }

func (a *app) points() ui.Element {
	return ui.Element{Kind: ui.Table, ID: "points", Grow: true, Grid: &ui.Grid{
		Columns: []ui.Column{{Title: "Row", Width: 7}, {Title: "x₁", Width: 6}, {Title: "x₂", Width: 6}, {Title: "Class", Width: 4}},
		Rows:    5_000_000, Visible: 5, Current: a.step, Playing: a.playing,
		Press: func(row int) { a.note("row %d", row) },
		Enter: func(row, column int, text string) { a.note("%d,%d=%s", row, column, text) },
		Fetch: func(first, end int) (rows []ui.GridRow) {
			a.fetched = max(a.fetched, end-first)
			for row := first; row < end; row++ {
				rows = append(rows, ui.GridRow{Link: ui.Link{Row: row + 1}, Cells: []ui.Cell{
					{Text: strconv.Itoa(row + 1)}, {Text: a.cell, Editable: true}, {Text: "−1.25", Editable: true},
					{Text: "+1", Press: func() { a.note("relabel %d", row) }},
				}})
			}
			return rows
		},
	}}
}

func (a *app) side() ui.Element {
	eta := ui.Element{Kind: ui.Field, ID: "eta", Label: "η", Value: cmp.Or(a.refused, a.eta), Problem: a.problem, Enter: func(text string) {
		a.note("eta=%s", text)
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			a.refused, a.problem = text, "η must be a number."
		} else {
			a.eta, a.refused, a.problem = text, "", ""
		}
	}}
	x3 := ui.Sub(ui.Var("x"), ui.Lit("3"))
	x3.Link = ui.Link{Row: 3}
	rule := ui.Element{Kind: ui.Formula, Math: ui.Seq(
		ui.Sub(ui.Var("y"), ui.Lit("3")), ui.Lit("("), ui.Var("w"), ui.Lit("·"), x3, ui.Op("+"), ui.Var("b"), ui.Lit(")"),
		ui.Op("="), ui.Lit("−1·(1·1 + 1·1 − 1)"), ui.Op("="), ui.Lit("−1.000000"), ui.Seq(ui.Op("≤"), ui.Lit("0")).In(ui.Bad))}
	order := pick(ui.Plain, "Order", &a.order, "Cyclic", "Stay", "Shuffle", "Random")
	order.Options[1].Disabled = "Not with a batch"
	pane := group(ui.Pane,
		order, ui.Element{Kind: ui.Toggle, ID: "online", Label: "Learn online", On: a.online, Press: flip(&a.online)}, a.points(),
		ui.Element{Kind: ui.Progress, Label: "Checking…", Done: 0.4},
		words(ui.Caption, "感知机学习算法的原始形式和对偶形式得到相同的结果，误分类点驱动每一次更新。"),
		group(ui.Row, a.command(ui.Primary, "Apply", nil), a.command(ui.Plain, "Last", nil)))
	lines := group(ui.Plain, rule, words(ui.Plain, a.result))
	pane.ID, lines.ID, lines.Lines = "pane", "model-lines", 4
	return group(ui.Plain, group(ui.Plain, group(ui.Row, pick(ui.Segments, "form", &a.form, "Primal", "Dual"), group(ui.Spacer), eta), lines),
		pick(ui.TabStrip, "tab", &a.sideTab, "Step", "Points"), pane, group(ui.Card, a.command(ui.Plain, "Why", nil)))
}

func (a *app) build() ui.Screen {
	arrow := symbolIcon(shape.TriangleRight, 18, a.theme.Ink, true)
	menu := ui.Element{Look: ui.Menu, ID: "menu", Label: "Examples", On: a.menu, Press: flip(&a.menu)}
	menu.Children = []ui.Element{
		words(ui.Caption, "Textbook"), a.command(ui.Item, "Li Hang", nil), a.command(ui.Item, "XOR", nil),
		group(ui.Gallery, a.command(ui.Tile, "Two clouds", symbolIcon(shape.Circle, 56, a.theme.Class(1), false)),
			a.command(ui.Tile, "Three overlapping clouds", symbolIcon(shape.Triangle, 56, a.theme.Class(0), false))),
	}
	menu.Children[2].Value = "four points that no line separates"
	undo := a.command(ui.IconOnly, "Undo", arrow)
	undo.Disabled = "Nothing to undo"
	timeline := ui.Element{
		Kind: ui.Slider, ID: "timeline", Unlabel: true, Grow: true, Position: a.step, Steps: 1000,
		Value: fmt.Sprint(a.step, " / 1000"), Choose: func(k int) { a.step = k }, Release: func() { a.released++ },
	}
	s := ui.Screen{
		Header: group(ui.Row, words(ui.Title, "Perceptron Lab"), menu, group(ui.Spacer),
			ui.Element{Kind: ui.Button, ID: "help", Label: "Help", Press: flip(&a.dialog)}),
		Tools:      group(ui.Row, a.command(ui.Plain, "Clear", nil), undo),
		Tabs:       group(ui.Row, pick(ui.TabStrip, "tabs", &a.tab, "Gram", "Curves", "Proof")),
		Side:       a.side(),
		Transport:  group(ui.Row, a.command(ui.IconOnly, "Step", arrow), a.command(ui.Hero, "Play", arrow), timeline),
		Notes:      group(ui.Plain, group(ui.Row, words(ui.Plain, "Click to add a point."), a.command(ui.Plain, "Fit", nil))),
		SecondView: true, Theme: a.theme, Zoom: a.zoom, Lit: a.lit, Point: func(l ui.Link) { a.lit = l },
	}
	if a.lesson != "" {
		s.Banner = group(ui.Card, words(ui.Plain, a.lesson), group(ui.Row, a.command(ui.Plain, "Next", nil)))
	}
	if a.dialog {
		s.Dialog = ui.Element{Label: "Help", Press: flip(&a.dialog), Children: []ui.Element{
			words(ui.Plain, "A perceptron looks for a line that separates two classes, by correcting one mistake at a time."),
			{Kind: ui.Field, ID: "Rows", Label: "Rows", Focus: a.claims, Value: a.rows, Enter: func(text string) {
				a.note("rows=%s", text)
				a.rows = text
			}},
			words(ui.Plain, strings.Repeat("A line for each character.\n", len(a.rows))),
			group(ui.Row, a.command(ui.Primary, "OK", nil)),
		}}
	}
	return s
}
