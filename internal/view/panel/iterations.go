package panel

import (
	"time"

	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// fewestRows is the height of a table in a pane that has no more room for it.
const fewestRows = 5

// iterations is the iteration table's own place in the run.
type iterations struct {
	run    player.History
	cursor *sim.Cursor
	widths []float64 // the columns only grow, so that they hold still while scrolling

	everyVisit bool
	visits     visitList
}

func (p *Panel) iterationTable() []ui.Element {
	l, its := p.lab, &p.iterations
	if !p.Player.History().Whole() {
		return []ui.Element{caption(p.t("curves.too_long"))}
	}
	if its.run != p.Player.History() {
		*its = iterations{run: p.Player.History(), cursor: p.Player.History().Cursor(), everyVisit: its.everyVisit}
	}
	table := report.Table{
		Words: p.words, Cursor: its.cursor, Form: p.Document.Settings().Form, Classes: p.classNames(), Number: report.Shown(p.Document.Settings()),
		Schema: p.Document.Scene().Data.Schema, Components: componentsOf(p.Document.Settings().Inputs(p.Document.Points().Dim())),
		Visits: p.listsVisits(), Narrow: true,
	}
	rows, remark := p.tableRows(shortly())
	grid := &ui.Grid{Rows: rows.count, Visible: fewestRows, Current: rows.current, Playing: p.Player.Playing()}
	grid.Press = func(row int) { l.Player.GoTo(rows.step(row)) }
	header := table.Header()
	if len(its.widths) != len(header) {
		its.widths = make([]float64, len(header))
	}
	for k, title := range header {
		its.widths[k] = max(its.widths[k], float64(len([]rune(title))))
		grid.Columns = append(grid.Columns, ui.Column{Title: title, Width: its.widths[k]})
	}
	grid.Fetch = func(first, end int) []ui.GridRow { return p.fetchIterations(table.Columns(), rows, first, end) }
	return []ui.Element{when(!p.Player.Moment().Model.HasLoss(), p.visitSwitch()), {Kind: ui.Table, ID: "iterations", Label: p.t("tab.table.spoken"), Grow: true, Grid: grid}, remark}
}

// shortly returns a pace that ends work before it holds up the frame.
func shortly() sim.Pace {
	deadline := time.Now().Add(12 * time.Millisecond)
	return func(float64) error {
		if time.Now().After(deadline) {
			return job.ErrCancelled
		}
		return nil
	}
}

// fetchIterations leaves rows blank that it cannot reach in time, and asks for another frame.
func (p *Panel) fetchIterations(columns report.Columns, listed tableRows, first, end int) []ui.GridRow {
	rows, widths, pace := make([]ui.GridRow, end-first), p.iterations.widths, shortly()
	var err error
	for k := range rows {
		step := listed.step(first + k)
		rows[k].Cells = make([]ui.Cell, len(columns))
		var it report.Iteration
		if err == nil {
			it, err = listed.at(first+k, pace)
		}
		if err != nil {
			p.lab.Display.Refresh()
			continue
		}
		rows[k].Link = ui.Link{Row: it.Row, Step: step}
		for column, cell := range columns.Cells(it) {
			rows[k].Cells[column].Text = cell
			if step > p.Player.Moment().Step {
				rows[k].Cells[column].Tone = ui.Quiet
			}
			if width := 0.85 * float64(len([]rune(cell))); column < len(widths) && width > widths[column] {
				widths[column] = width
				p.lab.Display.Refresh()
			}
		}
	}
	return rows
}
