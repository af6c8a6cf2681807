package dataset

import (
	"bytes"
	"cmp"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// A class list and a table of answers hold no points, but come in the same kinds of file.

// Text returns the file in UTF-8, or its sheet with tabs between the cells.
func (f *File) Text(c Choices, pace sim.Pace) (content string, err error) {
	m := work.Paced(pace)
	defer f.nameIn(&err, m)
	d, err := f.decode(c, m)
	return string(bytes.ReplaceAll(d.Bytes, []byte{d.EOL}, []byte{'\n'})), cmp.Or(err, d.question)
}

// EachRow visits the cells of each row that holds anything, with its line from 1, until visit fails.
func (f *File) EachRow(c Choices, pace sim.Pace, visit func(line int, cells []string) error) (err error) {
	m := work.Paced(pace)
	defer f.nameIn(&err, m)
	t, err := f.sample(c, m)
	if err != nil {
		return err
	}
	line, previous := 1, 0
	return t.eachRow(spans{{start: 0, end: len(t.Bytes)}}, m, func(start int, cells [][]byte) error {
		line, previous = line+bytes.Count(t.Bytes[previous:start], []byte{t.EOL}), start
		return visit(line, text.Strings(cells))
	})
}

// Fold makes names equal that differ only in case, width, spacing or how an accent is stored.
func Fold(name string) string { return fold(name) }
