package panel

import (
	"slices"

	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// pointsTable lists the points for exact editing.
func (p *Panel) pointsTable() []ui.Element {
	const listedFeatures = 16
	l := p.lab
	points, work := p.Document.Points(), p.Document.Scene()
	features := min(points.Dim(), listedFeatures)
	if work.Data.Text != nil {
		return p.sentenceTable()
	}
	var columns []ui.Column
	for j := range features {
		name := p.Document.Translated(figure.FeatureName(work, j))
		columns = append(columns, ui.Column{Title: name, Width: min(max(5, float64(lettersWide(name))), 16)})
	}
	grid := p.pointsGrid(columns...)
	grid.Fetch = p.fetchPoints(func(i int) ui.GridRow {
		cells, x := make([]ui.Cell, features), points.Row(i)
		for j := range cells {
			cells[j] = ui.Cell{Text: numeral.Plain(x.At(j)), Editable: !points.Sparse() && j < work.Data.Own(), Name: p.t("points.value", numeral.Indexed("x", i+1), j+1)}
		}
		return p.pointRow(i, cells...)
	})
	grid.Enter = func(row, column int, text string) {
		value, err := numeral.Parse(text)
		if err == nil && row < p.Document.Points().Len() && p.Document.Points().Dim() == points.Dim() {
			x := slices.Clone(p.Document.Points().Row(row).Values)
			if classFirst(features) {
				column--
			}
			x[column-1] = value
			err = l.Editor.MovePoint(row, x)
			l.Viewport.Reveal(p.Document.Lifted(x))
		}
		l.Fail(err)
	}
	adder := p.field("new-point", p.t("points.add"), "", p.addTyped)
	adder.Placeholder, adder.Hint = p.t("probe.example", p.Document.Own()), p.t("points.add.hint")
	if p.Document.Own() == 2 {
		adder.Placeholder = "3, 3, " + p.Document.ClassName(l.Editor.Tool().Class)
	}
	return []ui.Element{
		when(p.Document.NotEditable() == nil, adder),
		when(points.Len() > 0, ui.Element{Kind: ui.Table, ID: "point-table", Label: p.t("tab.points"), Grow: true, Grid: grid}),
		when(features < points.Dim(), caption(p.t("points.first_features", features, points.Dim()))),
	}
}

// classFirst reports whether so many columns of content would push the class out of view.
func classFirst(content int) bool { return content > 3 }

// withClass puts the class's column or cell among those of the content.
func withClass[T any](content []T, class T) []T {
	if classFirst(len(content)) {
		return append([]T{class}, content...)
	}
	return append(content, class)
}

// pointsGrid returns the table of points, with the columns that say what each is.
func (p *Panel) pointsGrid(content ...ui.Column) *ui.Grid {
	points := p.Document.Points()
	// The name and α change in play, so their columns are wide enough beforehand.
	columns := []ui.Column{{Title: p.t("table.point"), Width: 4 + float64(len(i18n.Count(points.Len())))}}
	if p.HasPictures() {
		columns[0].Width += 3
	}
	classWidth := 4.0
	for class := range points.Classes() {
		classWidth = min(max(classWidth, float64(lettersWide(p.Document.ClassName(class)))), 14)
	}
	columns = append(columns, withClass(content, ui.Column{Title: p.t("table.class"), Width: classWidth + 2})...)
	if p.dual() {
		columns = append(columns, ui.Column{Title: "α", Width: float64(5 + min(len(numeral.Plain(p.Document.Settings().Eta)), 7))})
	}
	if p.Document.NotEditable() == nil {
		columns = append(columns, ui.Column{Title: p.t("command.erase"), Width: 4})
	}
	return &ui.Grid{Columns: columns, Rows: points.Len(), Visible: fewestRows, Current: -1}
}

// fetchPoints gives blank rows to a host that fetches once more after the points have changed, before it has the new table.
func (p *Panel) fetchPoints(row func(i int) ui.GridRow) func(first, end int) []ui.GridRow {
	points := p.Document.Points()
	return func(first, end int) (rows []ui.GridRow) {
		for i := first; i < end && p.Document.Points() == points; i++ {
			rows = append(rows, row(i))
		}
		return append(rows, make([]ui.GridRow, end-first-len(rows))...)
	}
}

func (p *Panel) pointRow(i int, content ...ui.Cell) ui.GridRow {
	l := p.lab
	points, name := p.Document.Points(), numeral.Indexed("x", i+1)
	class, editable := points.Label(i), p.Document.NotEditable() == nil
	ifCurrent := func(command func() error) func() {
		return func() {
			if i < p.Document.Points().Len() {
				l.Fail(command())
			}
		}
	}
	cells := []ui.Cell{{Text: name}}
	if !p.HidesNext() && p.Viewport.Mistaken(p.shownModel(), i) {
		cells[0] = ui.Cell{Text: name + " ✗", Tone: ui.Bad}
		if p.Document.CanPick() {
			cells[0].Name, cells[0].Press = p.t("points.pick", name), ifCurrent(func() error { return l.Pick(i) })
		}
	}
	cells[0].Icon = p.rowIcon(i)
	label := ui.Cell{Text: p.Document.ClassName(class), Icon: classIcon(p.Display.Theme(), class)}
	if editable {
		label.Name = p.t("points.relabel", label.Text, name)
		label.Press = ifCurrent(func() error { return l.Editor.RelabelPoint(i, p.Document.NextClass(p.Document.Points().Label(i))) })
	}
	cells = append(cells, withClass(content, label)...)
	if p.dual() {
		cells = append(cells, ui.Cell{Text: numeral.Shown(p.Player.State().Alpha(p.shownCount(p.Viewport.Focus(), i)))})
	}
	if editable {
		cells = append(cells, ui.Cell{Icon: icon("delete"), Name: p.t("points.erase", name), Press: ifCurrent(func() error { return l.Editor.ErasePoint(i) })})
	}
	return ui.GridRow{Cells: cells, Link: ui.Link{Row: i + 1}}
}

// addTyped adds the point "3, 3" to the chosen class, or "3, 3, -1" to the one named.
func (p *Panel) addTyped(text string) error {
	l := p.lab
	items, dim, class := numeral.Split(text), p.Document.Own(), l.Editor.Tool().Class
	if len(items) == 0 {
		return nil
	}
	if len(items) == dim+1 {
		var ok bool
		class, ok = p.Document.ClassNamed(items[dim])
		if !ok {
			return i18n.M("points.no_class", items[dim])
		}
		items = items[:dim]
	}
	x, err := parsePoint(items, dim)
	if err == nil {
		err = l.Editor.AddPoint(x, class)
		l.Viewport.Reveal(p.Document.Lifted(x))
	}
	return err
}

func parsePoint(items []string, dim int) (x []float64, err error) {
	if len(items) != dim {
		return nil, i18n.M("points.wrong_length", dim, len(items))
	}
	x = make([]float64, dim)
	for j := 0; j < dim && err == nil; j++ {
		x[j], err = numeral.Parse(items[j])
	}
	return x, err
}
