package panel

import (
	"strconv"
	"strings"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/view/export/handout"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// markingDialog gives out a set's files, and takes its answers.
func (p *Panel) markingDialog() ui.Element {
	c := p.lab.Classroom
	set, marks := c.Set, c.Marks
	name := set.Name(i18n.Load(set.Language))
	described := text(ui.Plain, ui.Neutral, set.Describe(p.words))
	described.Grow = true
	parts := []ui.Element{row("homework-set", described, button("homework-change", p.t("homework.change"), c.Change), button("homework-another", p.t("homework.another"), c.Another)), heading(p.t("homework.hand_out"))}
	var files []ui.Element
	for _, file := range handout.Files {
		save := button("homework-"+strings.Replace(file.Name, ".", "-", 1), p.t(file.Label), func() {
			p.saveAs(fileName(name, "-"+file.Name), func(pace sim.Pace) ([]byte, error) { return file.Encode(set, pace) })
		})
		save.Icon, save.Hint = icon("export"), p.t(file.About)
		files = append(files, save)
	}
	choose := button("homework-answers", p.t("homework.answers"), func() { p.lab.Host().ChooseFile(p.lab.Importer.Open) })
	choose.Icon = icon("open")
	parts = append(parts, row("homework-files", files...), when(marks == nil, caption(p.t("homework.files"))),
		when(marks == nil && set.Page == "", caption(p.t("homework.no_page"))), heading(p.t("homework.mark")), p.homeworkStatus(),
		when(len(c.Cleared) > 0, row("homework-cleared", text(ui.Plain, ui.Quiet, p.t("homework.cleared")), button("homework-restore", p.t("lab.bring_back"), c.Restore))))
	foot := []ui.Element{choose}
	if marks == nil {
		parts = append(parts, text(ui.Plain, ui.Neutral, p.t("homework.drop")), caption(p.t("homework.table", strings.Join(set.Columns(), ", "))))
	} else {
		gradebook := button("homework-gradebook", p.t("homework.gradebook"), func() {
			p.saveAs(fileName(name, "-gradebook.csv"), func(sim.Pace) ([]byte, error) { return handout.Gradebook(marks, i18n.Load(set.Language)), nil })
		})
		gradebook.Look, gradebook.Icon = ui.Primary, icon("export")
		parts, foot = append(parts, p.marks(marks)...), append(foot, button("homework-clear", p.t("homework.clear"), c.Clear), spacer, gradebook)
	}
	dialog := stack("marking-dialog", append(parts, row("marking-foot", foot...))...)
	dialog.Label = name
	return dialog
}

func (p *Panel) marks(marks *homework.Marks) []ui.Element {
	const mostNames, mostNotes, visible = 8, 8, 6
	var listed []homework.Mark
	for _, m := range marks.Students {
		if !m.Missing() || len(m.Foreign) > 0 {
			listed = append(listed, m)
		}
	}
	summary := text(ui.Plain, ui.Strong, marks.Summary(p.words))
	summary.ID = "marks-summary"
	parts := []ui.Element{summary}
	if len(listed) > 0 {
		current := min(p.classroom.mark, len(listed)-1)
		comment := prose("mark-comment", p.t("homework.comment", listed[current].Student, p.comment(listed[current])))
		parts = append(parts, ui.Element{Kind: ui.Table, ID: "marks", Label: p.t("homework.mark"), Grid: &ui.Grid{
			Columns: []ui.Column{{Title: p.t("homework.student"), Width: 14}, {Title: p.t("homework.right"), Width: 5}, {Title: p.t("homework.steps"), Width: 9}, {Title: p.t("homework.first_wrong"), Width: 22}},
			Rows:    len(listed), Visible: min(len(listed), visible), Current: current,
			Fetch: func(first, end int) (rows []ui.GridRow) {
				for _, m := range listed[first:end] {
					rows = append(rows, p.markRow(m))
				}
				return rows
			},
			Press: func(row int) {
				p.classroom.mark = row
				p.lab.Display.Refresh()
			},
		}}, comment)
	}
	if slips := marks.SlipLines(p.words); len(slips) > 0 {
		parts = append(parts, text(ui.Plain, ui.Neutral, p.t("homework.slips", strings.Join(slips, " · "))))
	}
	notes := marks.Notes(p.words, func(names []string) string {
		if len(names) > mostNames {
			return p.t("homework.and_more", strings.Join(names[:mostNames], "; "), len(names)-mostNames)
		}
		return strings.Join(names, "; ")
	})
	if len(notes) > mostNotes {
		notes = append(notes[:mostNotes], p.t("homework.and_more", "…", len(notes)-mostNotes))
	}
	for _, note := range notes {
		parts = append(parts, text(ui.Caption, ui.Bad, note))
	}
	return parts
}

func (p *readout) comment(m homework.Mark) string {
	if comment := m.Comment(p.words); comment != "" {
		return comment
	}
	return p.t("homework.faultless")
}

func (p *readout) markRow(m homework.Mark) ui.GridRow {
	steps, first, tone := "", "", ui.Good
	for _, v := range m.Verdicts {
		switch {
		case v.Right():
			steps += "✓"
		case v.Slips[0] == exercise.Missing:
			steps, tone = steps+"–", ui.Neutral
		default:
			steps, tone = steps+"✗", ui.Neutral
		}
	}
	if step := m.FirstWrong(); step > 0 {
		first = strconv.Itoa(step) + ": " + exercise.SlipNames(p.words, m.Verdicts[step-1].Slips[:1])
	}
	return ui.GridRow{Cells: []ui.Cell{{Text: m.Student}, {Text: m.Score(), Tone: tone}, {Text: steps, Tone: tone}, {Text: first}}}
}
