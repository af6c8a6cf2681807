package dataset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// Role is what a column is used for.
type Role int

// The roles.
const (
	Feature Role = iota
	Label
	LeftOut
)

// Column is one column of a Preview.
type Column struct {
	Name   string
	Role   Role
	Number int  // names this column in Choices.Label and Choices.Features
	Words  bool // as a feature it would be read as words
}

// Count is a class and how many rows it has.
type Count struct {
	Class string
	Rows  int
}

// Preview is how a file is understood under some choices.
type Preview struct {
	Format    *i18n.Message
	Table     bool // it is neither ARFF nor LIBSVM, so the choices about the layout apply
	Sentences bool // its feature is a column of sentences
	Columns   []Column
	Sample    [][]string // the first data rows, a cell for each column
	Classes   []Count    // of the whole file, sorted; nil if the labels are too many to be classes

	countClasses func() []Count
}

const previewRows = 8

// Preview shows the file's columns and first rows. Defaults stand in for choices of
// columns and rows that cannot be followed, so it fails only over the layout.
func (f *File) Preview(c Choices, pace sim.Pace) (p *Preview, err error) {
	m := newMeter(pace)
	defer f.nameIn(&err, m)
	file, err := f.open(c, nil, m)
	if err != nil {
		return nil, err
	}
	p = file.preview(c, m)
	// Counting takes a pass over the file, which ticking a column need not repeat.
	c.Label += fmt.Sprint("/", p.LabelColumn(), p.Sentences)
	c.Features, c.Classes, c.Positive, c.Rows, c.Standardize = "", "", "", "", false
	if f.counted == nil || *f.counted != c {
		counts := p.countClasses()
		if m.Err() != nil {
			return nil, m.Err()
		}
		f.counted, f.counts = &c, counts
	}
	p.Classes, p.countClasses = f.counts, nil
	return p, m.Err()
}

// LabelColumn returns the label's index in Columns.
func (p *Preview) LabelColumn() int {
	return slices.IndexFunc(p.Columns, func(c Column) bool { return c.Role == Label })
}

func (t *table) preview(c Choices, m *work.Meter) *Preview {
	chosen, _ := t.choose(c) // reading reports the error
	return t.previewOf(chosen, c, m)
}

func (t *table) previewOf(chosen plan, c Choices, m *work.Meter) *Preview {
	p := &Preview{Format: t.describe(), Table: !t.ARFF}
	for j, name := range chosen.names {
		p.Columns = append(p.Columns, Column{name, LeftOut, j + 1, t.holdsWords(j)})
	}
	for _, j := range chosen.features {
		p.Columns[j].Role = Feature
	}
	p.Columns[chosen.label].Role = Label
	within, err := findRows(t.Scanner, c.Rows, t.skipRow, m)
	if err != nil {
		within = t.allRows()
	}
	_ = t.eachRow(within, m, func(_ int, cells [][]byte) error {
		row := make([]string, t.width)
		for j := range row {
			row[j] = string(cellAt(cells, j))
		}
		p.Sample = append(p.Sample, row)
		if len(p.Sample) == previewRows {
			return errEnough
		}
		return nil
	})
	p.countClasses = func() []Count { return t.countClasses(chosen.label, m) }
	return p
}

func (t *table) countClasses(label int, m *work.Meter) []Count {
	labels, classes := newSpellings(t.categories(label)), map[string]class{}
	var keys []string // of each spelling
	err := t.eachRow(t.allRows(), m, func(start int, cells [][]byte) error {
		i := int(labels.index(cellAt(cells, label), start))
		if i == len(keys) {
			c := labels.categories.classOf(labels.list[i].text)
			keys = append(keys, c.key)
			if _, seen := classes[c.key]; !seen && labels.list[i].fate == wanted {
				classes[c.key] = c
			}
		}
		if c, seen := classes[keys[i]]; seen {
			c.rows++
			classes[c.key] = c
		}
		if len(classes) > sim.MaxClasses {
			return errEnough
		}
		return nil
	})
	if err != nil {
		return nil
	}
	return countsOf(slices.Collect(maps.Values(classes)))
}

func countsOf(classes []class) (counts []Count) {
	for _, c := range slices.SortedFunc(slices.Values(classes), compareClasses) {
		counts = append(counts, Count{c.name, c.rows})
	}
	return counts
}

func (t *table) describe() *i18n.Message {
	format := cmp.Or(t.origin, t.separatorName())
	if t.decimalMark == ',' {
		return i18n.M("data.format_decimal_commas", format)
	}
	return format
}

func (t *table) separatorName() *i18n.Message {
	return map[byte]*i18n.Message{
		text.Comma:     i18n.M("data.format_commas"),
		text.Semicolon: i18n.M("data.format_semicolons"),
		text.Blanks:    i18n.M("data.format_spaces"),
		'\t':           i18n.M("data.format_tabs"),
		'|':            i18n.M("data.format_bars"),
	}[t.Separator]
}

func (f *libsvm) preview(c Choices, m *work.Meter) *Preview {
	p := &Preview{Format: i18n.M("data.format_libsvm"), Columns: []Column{{Name: columnName(1), Role: Label, Number: 1}}}
	p.countClasses = func() []Count { return nil }
	e, err := f.readEntries(f.allRows(), f.categories(nil), true, m)
	if err != nil {
		return p
	}
	names, role := e.names(), Feature
	chosen, _ := newFinder("features", names, e.lowest).listIfTyped(c.Features) // reading reports the error
	if chosen != nil {
		role = LeftOut
	}
	for k, name := range names {
		p.Columns = append(p.Columns, Column{Name: name, Role: role, Number: e.lowest + k})
	}
	for _, k := range chosen {
		p.Columns[k+1].Role = Feature
	}
	for i, label := range e.labels[:min(len(e.labels), previewRows)] {
		row := slices.Repeat([]string{"0"}, len(p.Columns))
		row[0] = e.found[label].name
		for k := e.starts[i]; k < e.starts[i+1]; k++ {
			row[int(e.columns[k])-e.lowest+1] = strconv.FormatFloat(e.values[k], 'g', -1, 64)
		}
		p.Sample = append(p.Sample, row)
	}
	p.countClasses = func() []Count { return countsOf(e.found) }
	return p
}
