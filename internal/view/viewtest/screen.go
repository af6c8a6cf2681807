package viewtest

import (
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"perceptronlab/internal/view/ui"
)

// Must ends the test on an error.
func (r *Rig) Must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// Same ends the test unless two values are equal, apart from rounding.
func (r *Rig) Same(what string, want, got any) {
	r.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-6, 1e-6), cmpopts.EquateEmpty()); diff != "" {
		r.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// Element returns a control or a group of the panel, as last drawn.
func (r *Rig) Element(id string) ui.Element {
	r.Helper()
	all := r.screen.All()
	k := slices.IndexFunc(all, func(e ui.Element) bool { return e.ID == id })
	if k < 0 {
		r.Fatalf("there is no element %s", id)
	}
	return all[k]
}

// Press presses a button, or opens a tab.
func (r *Rig) Press(id string) {
	r.Helper()
	r.Element(id).Press()
	r.Rest()
}

// Enter types into a field.
func (r *Rig) Enter(id, text string) {
	r.Helper()
	r.Element(id).Enter(text)
	r.Rest()
}

// Light points at a row or a step in the panel.
func (r *Rig) Light(link ui.Link) {
	r.screen.Point(link)
	r.Rest()
}

// Lines returns the words and formulas in a group.
func (r *Rig) Lines(id string) []string {
	r.Helper()
	return lines(r.Element(id))
}

func lines(group ui.Element) (all []string) {
	for _, e := range ui.Flatten(group) {
		switch e.Kind {
		case ui.Text:
			all = append(all, e.Label)
		case ui.Formula:
			all = append(all, e.Math.String())
		}
	}
	return all
}

// Table returns a table's header and rows, with bars between the cells.
func (r *Rig) Table(id string) []string {
	r.Helper()
	grid := r.Element(id).Grid
	var titles []string
	for _, column := range grid.Columns {
		titles = append(titles, column.Title)
	}
	lines := []string{strings.Join(titles, " | ")}
	for _, row := range grid.Fetch(0, grid.Rows) {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, cell.Text)
		}
		lines = append(lines, strings.TrimRight(strings.Join(cells, " | "), " |"))
	}
	return lines
}

// Has reports whether the panel has a control or a group.
func (r *Rig) Has(id string) bool {
	return slices.ContainsFunc(r.screen.All(), func(e ui.Element) bool { return e.ID == id })
}
