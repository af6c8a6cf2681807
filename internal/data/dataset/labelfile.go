package dataset

import (
	"bytes"
	"cmp"
	"slices"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim/work"
)

// labelFile is the labels of Choices.Labels, the first of which may be their name.
type labelFile struct {
	labels [][]byte
	ids    [][]byte // beside each label, where the file has a column that identifies the rows
}

// readLabels reads one column, one row, or the column of a table that is chosen or the only one possible.
func (f *File) readLabels(c Choices, m *work.Meter) (l labelFile, err error) {
	defer f.nameIn(&err, m)
	t, err := f.sample(Choices{Encoding: c.Encoding}, m)
	if err != nil {
		return l, err
	}
	hasWords := func(r record) bool { return r.numbers < len(r.cells) }
	// An array of labels wraps where its line is full.
	flat := len(t.sample) == 1 || t.points && t.origin.Key == "data.format_array" && bytes.Count(f.Content, []byte("[")) == 1 && !bytes.ContainsRune(f.Content, ';')
	if !flat && t.Separator == text.Blanks && !t.mostRows(func(r record) bool { return r.kinds[0].Numeric() || !hasWords(r) }) {
		t.Separator, t.width = '\t', 1 // a name may hold spaces
	}
	label, id := 0, -1
	if !flat && t.width > 1 {
		label, id, err = t.findLabelsAndIDs(c.Label)
		if err != nil {
			return l, err
		}
	}
	return l, t.eachRow(t.allRows(), m, func(start int, cells [][]byte) error {
		if flat {
			l.labels = append(l.labels, slices.DeleteFunc(cells, func(cell []byte) bool { return len(cell) == 0 })...)
			return nil
		}
		l.labels = append(l.labels, cellAt(cells, label))
		if id >= 0 {
			l.ids = append(l.ids, cellAt(cells, id))
		}
		return t.checkWidth(start, cells)
	})
}

// findLabelsAndIDs returns the label column of a file of labels, and the one that identifies its rows, or -1.
func (t *table) findLabelsAndIDs(chosen string) (label, id int, err error) {
	top := t.At
	if err := t.findLayout(Choices{}, nil); err != nil {
		return 0, 0, err
	}
	label, isNamed := t.defaultLabel()
	id = -1
	if start, counts := t.counts(0); t.isIndex(0) || counts && start <= 1 && len(t.sample) > 2 || t.tally(0).isUnique() && len(t.sample) > 2 {
		id = 0
	}
	switch {
	case !isBlank(chosen):
		label, err = newFinder("label", t.names(-1), 1).one(chosen)
	case !isNamed && (t.width > 2 || id < 0):
		err = i18n.M("data.labels_width", t.width)
	}
	if t.header != nil {
		t.At = top
	}
	return label, id, err
}

// joinLabels writes the table anew, with the labels of another file as its last column.
func (t *table) joinLabels(c Choices, m *work.Meter) error {
	l, err := c.Labels.readLabels(c, m)
	if err != nil {
		return err
	}
	rows := 0
	err = t.eachRow(t.allRows(), m, func(start int, cells [][]byte) error {
		rows++
		return t.checkWidth(start, cells)
	})
	if err != nil {
		return err
	}
	name, idColumn := l.takeHeader(t, rows)
	if len(l.labels) != rows {
		return ask("labels", i18n.M("data.labels_count", rows, c.Labels.Name, len(l.labels)))
	}
	out, separator, row, previous := make([]byte, 0, len(t.Bytes)+2*rows), t.rewriteSeparator(), 0, 0
	err = t.eachRow(t.allRows(), m, func(start int, cells [][]byte) error {
		if idColumn >= 0 && !bytes.Equal(cells[idColumn], l.ids[row]) {
			return i18n.M("data.labels_order", t.Line(start), shorten(string(cells[idColumn])), c.Labels.Name, shorten(string(l.ids[row])))
		}
		out = append(out, bytes.Repeat([]byte{'\n'}, bytes.Count(t.Bytes[previous:start], []byte{t.EOL}))...) // keeps the lines' numbers
		for _, cell := range cells[:t.width] {
			out = append(appendCell(out, cell, separator), separator)
		}
		out, row, previous = appendCell(out, l.labels[row], separator), row+1, start
		return nil
	})
	if err != nil {
		return err
	}
	t.origin = cmp.Or(t.origin, t.separatorName())
	t.Scanner = text.Scanner{Text: text.Text{Bytes: append(out, '\n'), EOL: '\n'}, Separator: separator, NoComments: t.NoComments}
	if t.header != nil {
		t.header = append(t.header, name)
	}
	if t.declared != nil {
		t.declared = append(t.declared, declaration{})
	}
	t.width++
	t.label, t.labelName = t.width, cmp.Or(name, c.Labels.Name)
	t.takeSample()
	t.profiles = t.profileColumns(t.sample)
	return m.Err()
}

// takeHeader drops the first label if it is a name. It returns that name, and the
// column of t that identifies the rows as l.ids does, or -1.
func (l *labelFile) takeHeader(t *table, rows int) (name string, idColumn int) {
	idColumn = -1
	if l.ids != nil && t.header == nil {
		if _, counts := t.counts(0); counts {
			idColumn = 0
		}
	}
	first := newClass(string(l.labels[0]), '.')
	recurs := slices.ContainsFunc(l.labels[1:], func(label []byte) bool { return bytes.EqualFold(label, l.labels[0]) })
	// pandas calls a column without a name 0.
	isName := !recurs && !first.kind.Numeric() || first.name == "0" && t.header != nil
	if (len(l.labels) != rows+1 || !isName) && (recurs || labelRank(first.name) < likelyLabel) {
		return "", idColumn
	}
	l.labels = l.labels[1:]
	if l.ids != nil {
		if t.header != nil {
			idColumn = slices.IndexFunc(t.header, func(name string) bool { return fold(name) == fold(string(l.ids[0])) })
		}
		l.ids = l.ids[1:]
	}
	if first.kind.Numeric() {
		return "", idColumn
	}
	return first.name, idColumn
}
