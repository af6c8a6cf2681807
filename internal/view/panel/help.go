package panel

import (
	"slices"

	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
)

func (p *Panel) showHelp(shown bool) {
	p.help = shown
	p.lab.Display.Refresh()
}

func (p *Panel) helpDialog() ui.Element {
	var rows []ui.GridRow
	add := func(how, what string) {
		rows = append(rows, ui.GridRow{Cells: []ui.Cell{{Text: how, Tone: ui.Strong}, {Text: what}}})
	}
	add(p.t("help.click"), p.t("help.click.does"))
	add(p.t("help.right_click"), p.t("help.right_click.does"))
	add(p.t("help.click_mistake"), p.t("help.click_mistake.does"))
	add(p.t("help.drag"), p.t("help.drag.does"))
	add(p.t("help.wheel"), p.t("help.wheel.does"))
	add("Shift + ←↑→↓", p.t("help.turn.does"))
	add(p.t("help.drop"), p.t("help.drop.does"))
	add("Enter", p.t("help.enter.does"))
	for _, shortcut := range slices.Concat(input.Shortcuts, p.shortcuts()) {
		add(shortcut.Keys[0], p.t("command."+shortcut.ID))
	}
	table := ui.Element{Kind: ui.Table, ID: "help-table", Label: p.t("command.help"), Grid: &ui.Grid{
		Columns: []ui.Column{{Title: p.t("help.how"), Width: 14}, {Title: p.t("help.what"), Width: 26}},
		Rows:    len(rows), Visible: len(rows), Current: -1, Fetch: func(first, end int) []ui.GridRow { return rows[first:end] },
	}}
	dialog := stack("help-dialog", text(ui.Plain, ui.Neutral, p.t("help.rule")), text(ui.Plain, ui.Neutral, p.t("help.marks")), table, caption(p.t("help.exact")))
	dialog.Label, dialog.Press = p.t("command.help"), func() { p.showHelp(false) }
	return dialog
}
