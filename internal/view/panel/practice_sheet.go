package panel

import (
	"fmt"
	"strconv"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/practice"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// sheetPane is homework: the line being written, the table so far, and Hand in. It says
// only whether a line can be read, never whether it is right.
func (p *Panel) sheetPane(s *practice.Session) []ui.Element {
	ask := text(ui.Plain, ui.Strong, p.t("homework.ask", s.Open+1))
	ask.ID = "practice-question"
	handIn := button("hand-in", p.t("homework.hand_in"), p.handIn)
	handIn.Icon, handIn.Disabled = icon("export"), p.unless(len(s.Sheet.Steps) > 0, "homework.nothing_yet")
	how := caption(p.t("homework.when_done"))
	how.Grow = true
	return []ui.Element{stack("sheet-line", ask, p.sheetBlanks(s)), p.sheetTable(s), row("sheet-foot", how, handIn)}
}

// onSheet runs a command, unless the homework has left the screen since its control was built.
func (p *Panel) onSheet(s *practice.Session, command func() error) func() {
	return func() {
		if p.Practice.Session() == s {
			p.draft.refused = command()
			p.lab.Display.Refresh()
		}
	}
}

func (p *Panel) sheetBlanks(s *practice.Session) ui.Element {
	sheet, line := p.lab.Practice, s.Open
	id := fmt.Sprintf("sheet-%d-%d", p.Document.Scene().Piece, line)
	if p.draft.id != id {
		p.draft = draft{id: id}
	}
	var parts []ui.Element
	for k, name := range append([]string{p.t("practice.point")}, s.Columns()...) {
		parts = append(parts, ui.Element{Kind: ui.Field, ID: id + "-" + strconv.Itoa(k), Label: name, Value: s.Typed(line)[k], Focus: k == 0 && line > 0, Enter: func(text string) {
			p.onSheet(s, func() error {
				sheet.Write(line, k, text)
				return nil
			})()
		}})
	}
	next := button("sheet-next", p.t("homework.next"), p.onSheet(s, func() error {
		if s.Open != line { // the second press of a double click
			return nil
		}
		return sheet.NextLine()
	}))
	next.Look = ui.Primary
	form := group(ui.Blanks, "practice-blanks", append(parts, next)...)
	form.Press, form.Problem = next.Press, p.why(p.draft.refused)
	return form
}

func (p *Panel) sheetTable(s *practice.Session) ui.Element {
	start := []ui.Cell{{Text: "0"}, {}}
	for range s.Columns() {
		start = append(start, ui.Cell{Text: "0"})
	}
	rows := []ui.GridRow{{Cells: append(start, ui.Cell{})}}
	for line := range min(len(s.Sheet.Steps)+1, exercise.MaxSteps) {
		written := ui.GridRow{Cells: []ui.Cell{{Text: strconv.Itoa(line + 1)}}}
		for _, typed := range s.Typed(line) {
			written.Cells = append(written.Cells, ui.Cell{Text: numeral.Typeset(typed)})
		}
		if row, err := s.ReadRow(s.Typed(line)[0]); err == nil {
			written.Cells[1].Text, written.Link = pointName(row), ui.Link{Row: row + 1}
		}
		remove := ui.Cell{}
		if line < len(s.Sheet.Steps) {
			remove = ui.Cell{Icon: icon("delete"), Name: p.t("homework.remove", line+1), Press: p.onSheet(s, func() error {
				p.lab.Practice.RemoveLine(line)
				p.offerLine()
				return nil
			})}
		}
		written.Cells = append(written.Cells, remove)
		rows = append(rows, written)
	}
	table := titledTable("sheet-table", p.t("practice.table"), append(append([]string{"#", p.t("practice.point")}, s.Columns()...), ""), rows, s.Open+1)[1]
	table.Grid.Press = func(row int) {
		p.lab.Practice.OpenLine(row - 1)
		p.lab.Display.Refresh()
	}
	return table
}

// offerLine offers to bring back the line that was removed last, if any is left to bring back.
func (p *Panel) offerLine() {
	s := p.Practice.Session()
	line, removed := s.Removed()
	if !removed {
		p.lab.Display.Notify(nil)
		return
	}
	p.lab.Display.Notify(&display.Notice{Text: i18n.M("homework.removed", line+1), Action: i18n.M("maker.bring_back"), Act: p.onSheet(s, func() error {
		p.restoreLine()
		return nil
	})})
}

func (p *Panel) restoreLine() {
	p.lab.Practice.RestoreLine()
	p.offerLine()
}

// handIn saves the scene, which holds the student's table, unless a line of that cannot be read.
func (p *Panel) handIn() {
	s, handed := p.Practice.Session(), p.Document.Scene()
	if line, err := s.Unreadable(); err != nil {
		p.lab.Practice.OpenLine(line)
		p.lab.Fail(i18n.M("learner.update", line+1, err))
		return
	}
	name := fileName(s.Sheet.Heading(p.words), ".json")
	p.lab.Display.Notify(&display.Notice{Text: i18n.M("homework.send", name)})
	p.saveAs(name, func(pace sim.Pace) ([]byte, error) { return scene.Encode(handed, pace) })
}
