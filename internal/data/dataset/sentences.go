package dataset

import (
	"bytes"
	"cmp"
	"slices"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/data/sentence"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// Text is the column of sentences whose words a Schema's features count.
type Text struct {
	Column string `json:"column"`
	Spaced bool   `json:"spaced,omitempty"` // only a space came between a class and its sentence
}

// Composed returns typed text with its accents stored as those of a file's sentences are.
func Composed(typed string) string { return text.Compose(typed) }

// sentences is a table that is read for one column of text. sentence_layout.go finds it.
type sentences struct {
	*table
	column, label int // label is −1 if there is none
}

// names calls sentences without a header by their column, since x1 would be the name of a number.
func (s sentences) names() []string {
	names := s.table.names(s.label)
	if s.header == nil {
		names[s.column] = columnName(s.column + 1)
	}
	return names
}

func (s sentences) read(c Choices, m *work.Meter) (*rows, error) {
	switch {
	case !isBlank(c.Features):
		return nil, i18n.M("sentence.with_features")
	case c.Standardize:
		return nil, i18n.M("sentence.only_counts")
	}
	within, err := findRows(s.Scanner, c.Rows, s.skipRow, m)
	if err != nil {
		return nil, err
	}
	words := sentence.NewVocabulary(nil)
	words.Grows = true
	r, err := s.count(words, s.categories(s.label).chosen(c), within, true, m)
	if err != nil {
		return nil, err
	}
	r.Text = &Text{r.Features[0], s.Separator == text.Blanks}
	r.Features = words.Words
	if len(r.Features) == 0 {
		return nil, i18n.M("sentence.no_words", r.Text.Column)
	}
	return r, nil
}

func (s sentences) readLike(like Schema, _ Choices, needLabels bool, m *work.Meter) (*rows, error) {
	if !needLabels {
		s.keepEmptyRows()
	}
	labels := s.categories(s.label).like(like, needLabels)
	return s.count(sentence.NewVocabulary(like.Features), labels, s.allRows(), needLabels, m)
}

// count reads each row's sentence as a sparse row. Its one feature so far is the column's name.
func (s sentences) count(words *sentence.Vocabulary, classes categories, within spans, needLabels bool, m *work.Meter) (*rows, error) {
	const wordCost = 2 * byteCost // for each byte, beside parsing it
	switch {
	case s.question != nil:
		return nil, s.question
	case s.label < 0 && needLabels:
		return nil, ask("labels", i18n.M("data.no_label_column"))
	}
	names := s.names()
	r := s.newRows(plan{label: s.label, names: names, features: []int{s.column}, inputs: []input{{name: names[s.column]}}})
	r.needLabels, r.starts = needLabels, []int{0}
	spelt, counts := newSpellings(classes), sim.Row{}
	var labels []int32
	loose := map[int32]int{} // the labels that so far only one row has, and that one with surplus cells
	for _, part := range within {
		r.seen = part.rowsBefore
		err := s.eachRow(spans{part}, m, func(start int, cells [][]byte) error {
			r.seen++
			if s.label >= 0 && slices.ContainsFunc(cells, isFilled) {
				if err := s.checkWidth(start, cells); err != nil {
					return err
				}
			}
			var written []byte
			if s.label >= 0 {
				written = cellAt(cells, s.label)
			}
			cell, known := cellAt(cells, s.column), len(spelt.list)
			label := spelt.index(written, start)
			if int(label) == known && s.rejoined {
				loose[label] = start
			} else if len(loose) > 0 {
				delete(loose, label)
			}
			switch fate := spelt.list[label].fate; {
			case fate == unwanted:
			case fate == notDeclared && needLabels:
				return i18n.M("data.not_declared", s.Line(start), r.Label, shorten(string(written)), listed(s.profiles[s.label].values))
			case len(cell) == 0, s.ARFF && string(cell) == "?", fate == unlabelled && needLabels:
				r.skip(r.seen)
			default:
				line := text.Compose(string(cell))
				counts = words.Count(counts, line)
				labels, r.starts, r.Sentences = append(labels, label), append(r.starts, len(counts.Values)), append(r.Sentences, line)
			}
			if len(labels) == sampleRows && len(within) == 1 { // growing once spares WASM a trail of dead copies
				room := min(int(1.125*float64(len(counts.Values))*float64(part.end-start)/float64(start-part.start)), (part.end-start)/2, MaxValues)
				counts.Values, counts.Columns = slices.Grow(counts.Values, room), slices.Grow(counts.Columns, room)
			}
			m.Done = float64(start) / float64(len(s.Bytes))
			m.Spend(len(cell) * wordCost)
			return checkCounts(len(labels), len(words.Words), len(counts.Values))
		})
		if err != nil {
			return nil, err
		}
	}
	r.values, r.columns = counts.Values, counts.Columns
	if err := cmp.Or(r.addLabels(spelt, labels), r.checkNotEmpty()); err != nil {
		return nil, err
	}
	// In "Nice, but slow, really" the last word is no class: the row lacks its label.
	for _, class := range r.found {
		if start, isLoose := loose[spelt.indices[class.name]]; isLoose && class.rows == 1 && len(r.found) > 2 && needLabels {
			return nil, i18n.M("sentence.stray_label", s.Line(start), shorten(class.name))
		}
	}
	return r, nil
}

func checkCounts(rows, words, entries int) error {
	switch {
	case rows > MaxRows:
		return i18n.M("data.too_many_rows", MaxRows)
	case words > MaxColumns:
		return i18n.M("sentence.too_many_words", MaxColumns)
	case entries > MaxValues:
		return i18n.M("data.too_many_entries", MaxValues)
	}
	return nil
}

// rejoin puts a row's surplus cells back into its sentence, whose commas nobody quoted.
func (t *table) rejoin(cells [][]byte) [][]byte {
	for len(cells) > t.width && len(cells[len(cells)-1]) == 0 {
		cells = cells[:len(cells)-1]
	}
	j, surplus := t.prose-1, len(cells)-t.width
	t.rejoined = surplus > 0
	if surplus <= 0 {
		return cells
	}
	between := []byte{t.Separator, ' '}
	if t.Separator == text.Blanks {
		between = between[1:]
	}
	cells[j] = bytes.Join(cells[j:j+surplus+1], between)
	return slices.Delete(cells, j+1, j+surplus+1)
}

func (s sentences) preview(c Choices, m *work.Meter) *Preview {
	p := s.previewOf(plan{label: s.label, names: s.names(), features: []int{s.column}}, c, m)
	p.Sentences = true
	return p
}
