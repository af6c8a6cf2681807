package dataset

import (
	"cmp"
	"slices"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim/work"
)

// transpose writes each column of a table as a line. Names in the first column become the header.
func transpose(d decoded, m *work.Meter) (decoded, error) {
	t, err := sampleTable(d, m)
	if err != nil {
		return d, err
	}
	// Lines above the first row are titles.
	first := slices.IndexFunc(t.sample, func(r record) bool { return r.isWide(t.width) || t.isLikeNumbers(r) })
	t.At = t.sample[max(first, 0)].start
	var cursors []int // for each row, the offset of its next cell
	err = t.eachRow(t.allRows(), m, func(start int, cells [][]byte) error {
		cursors = append(cursors, start)
		return t.checkWidth(start, cells)
	})
	if err != nil {
		return d, err
	}
	if len(cursors) > MaxColumns {
		return d, i18n.M("data.too_many_columns", MaxColumns)
	}
	d.separator = t.rewriteSeparator()
	out, s := make([]byte, 0, len(t.Bytes)), t.Scanner
	for j := 0; j < t.width && m.More(); j++ {
		for i := range cursors {
			s.At = cursors[i]
			cell, _ := s.Cell()
			out, cursors[i] = append(appendCell(out, cell, d.separator), d.separator), s.At
		}
		out[len(out)-1] = '\n'
		m.Spend(len(cursors) * cellCost)
	}
	d.Text, d.origin = text.Text{Bytes: out, EOL: '\n'}, cmp.Or(d.origin, t.separatorName())
	return d, m.Err()
}

// rewriteSeparator returns the separator for writing the table anew. Blanks could not keep an empty cell.
func (t *table) rewriteSeparator() byte {
	if t.Separator == text.Blanks {
		return '\t'
	}
	return t.Separator
}
