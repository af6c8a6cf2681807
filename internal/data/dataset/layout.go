package dataset

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim/work"
)

// The layout is judged on a sample of the first sampleRows rows. It ends sooner once it
// has leastSampleRows and sampleBytes or, with very wide rows, leastWideRows and mostSampleBytes.
const (
	sampleRows      = 500
	leastSampleRows = 12
	sampleBytes     = 32 << 10
	leastWideRows   = 4
	mostSampleBytes = 512 << 10
)

// table is a file of rows and columns, with a scanner at its first data row.
type table struct {
	text.Scanner
	meter       *work.Meter
	origin      *i18n.Message // names the format, unless the separator does
	question    error         // that the layout leaves open
	decimalMark byte
	points      bool // the format allows no other decimal mark
	markChosen  bool
	width       int
	header      []string // nil when there is none
	sample      []record
	spreadRows  []record // see spread
	profiles    []profile
	scratch     [][]byte // the cells of the last record

	prose    int  // the column, from 1, that takes a row's surplus cells
	rejoined bool // the last row read had some

	declared  []declaration // nil unless the file declares its columns
	label     int           // the column that is declared the label, from 1
	labelName string        // its name, if it is from another file
	omitted   [][]byte      // in an ARFF file with sparse rows, each column's value where a row gives none
}

// record is a row of the sample.
type record struct {
	start, end int
	cells      []string
	kinds      []numeral.Kind
	numbers    int
	filled     int // cells up to the last that is not empty
}

func newRecord(start, end int, cells []string) record {
	r := record{start: start, end: end, cells: cells, kinds: make([]numeral.Kind, len(cells))}
	for j, cell := range cells {
		_, r.kinds[j] = numeral.Read(cell, '.')
		if r.kinds[j].Numeric() {
			r.numbers++
		}
		if cell != "" {
			r.filled = j + 1
		}
	}
	return r
}

func (r record) fits(width int) bool { return len(r.cells) >= width && r.filled <= width }

// isWide reports whether a row reaches across a table, as a title in one cell does not.
func (r record) isWide(width int) bool { return r.fits(width) && named(r) >= min(2, width) }

// takeSample reads the first rows that are not empty.
func (t *table) takeSample() {
	s := t.Scanner
	t.sample, t.spreadRows = nil, nil
	for size := 0; len(t.sample) < sampleRows && (len(t.sample) < leastSampleRows || size < sampleBytes) && s.SkipToRow(len(s.Bytes)); {
		r := t.nextRecord(&s)
		if r.filled > 0 {
			t.sample = append(t.sample, r)
			size += max(r.end-r.start, len(r.cells))
		}
		if len(r.cells) > MaxColumns || size > mostSampleBytes && len(t.sample) >= leastWideRows {
			break
		}
	}
}

// countCells paces work on the sample, which is too short to abandon halfway.
// Whoever opens the table checks the meter's error at the end.
func (t *table) countCells(cells int) { _ = t.meter.Tick(cells * cellCost) }

func (t *table) nextRecord(s *text.Scanner) record {
	start := s.At
	t.scratch = t.appendRow(t.scratch[:0], s)
	cells := text.Strings(t.scratch)
	t.countCells(len(cells))
	return newRecord(start, s.At, cells)
}

// sampleTable finds a table's separator and width.
func sampleTable(d decoded, m *work.Meter) (t *table, err error) {
	if d.separator == 0 {
		t = chooseSeparator(d.Text, m)
	} else {
		t = &table{Scanner: text.Scanner{Text: d.Text, Separator: d.separator}, meter: m}
		t.measure()
	}
	t.origin, t.points, t.question, t.decimalMark = d.origin, d.points, d.question, '.'
	switch {
	case m.Err() != nil:
		return nil, m.Err()
	case len(t.sample) == 0:
		return nil, i18n.M("data.empty")
	case t.width > MaxColumns:
		return nil, i18n.M("data.too_many_columns", MaxColumns)
	}
	return t, nil
}

// sample is sampleTable for a file that holds no points, and has no preview to leave a question open in.
func (f *File) sample(c Choices, m *work.Meter) (*table, error) {
	d, err := f.decode(c, m)
	if err != nil || d.question != nil {
		return nil, cmp.Or(err, d.question)
	}
	return sampleTable(d, m)
}

func openTable(d decoded, c Choices, like *Schema, m *work.Meter) (*table, error) {
	t, err := sampleTable(d, m)
	if err != nil {
		return nil, err
	}
	return t, t.findLayout(c, like)
}

// findLayout finds the header, the columns' types and the decimal mark.
func (t *table) findLayout(c Choices, like *Schema) error {
	if err := t.findStart(c.Header, like); err != nil {
		return err
	}
	above := len(t.sample)
	t.sample = slices.DeleteFunc(t.sample, func(r record) bool { return r.start < t.At })
	above -= len(t.sample)
	if above > 1 || len(t.sample) == 0 {
		t.takeSample()
	}
	if len(t.sample) == 0 {
		return i18n.M("data.no_rows")
	}
	if at := slices.IndexFunc(t.sample, t.mixesSeparators); at >= 0 && t.mostRows(t.mixesSeparators) {
		start := t.sample[at].start
		return i18n.M("data.mixed_separators", t.Line(start), t.excerpt(start))
	}
	t.profiles = t.profileColumns(t.sample)
	t.findDecimalMark(c)
	return t.meter.Err()
}

// chooseSeparator takes the separator that yields the most numbers. Blanks come
// last, because they also occur inside names.
func chooseSeparator(file text.Text, m *work.Meter) *table {
	spaced := &table{Scanner: text.Scanner{Text: file, Separator: text.Blanks}, meter: m}
	s := spaced.Scanner
	for rows := 0; (rows < leastSampleRows || s.At < sampleBytes) && s.SkipToRow(len(file.Bytes)); rows++ {
		s.At = s.NextLine(s.At)
	}
	var best *table
	bestScore := -1
	for _, separator := range []byte{'\t', text.Semicolon, text.Comma, '|'} {
		if !strings.ContainsFunc(text.Spellings(separator), func(r rune) bool { return bytes.ContainsRune(file.Bytes[:s.At], r) }) {
			continue
		}
		t := &table{Scanner: text.Scanner{Text: file, Separator: separator}, meter: m}
		score := t.measure()
		if t.width > 1 && score > bestScore {
			best, bestScore = t, score
		}
	}
	if best != nil && bestScore > 0 && !best.mostRows(hasSpacedNumbers) {
		return best
	}
	score := spaced.measure()
	if best == nil || score > bestScore && spaced.width > 1 && (spaced.hasNames() || !best.hasNames()) {
		return spaced
	}
	return best
}

// measure samples the table, sets its width to the commonest one, and returns
// how many numbers the rows of that width hold.
func (t *table) measure() (numbers int) {
	t.takeSample()
	votes, usual := map[int]int{}, 0
	for _, r := range t.sample {
		n := len(r.cells)
		// A row with numbers counts for more than all the title lines above it.
		votes[n] += 1 + sampleRows*min(r.numbers, 1)
		if votes[n] > votes[usual] || votes[n] == votes[usual] && n > usual {
			usual = n
		}
	}
	for _, r := range t.sample {
		if len(r.cells) == usual {
			t.width = max(t.width, r.filled)
		}
	}
	for _, r := range t.sample {
		if r.fits(t.width) {
			numbers += r.numbers
		}
	}
	return numbers
}

// hasNames reports whether some row could be the header.
func (t *table) hasNames() bool {
	return slices.ContainsFunc(t.sample, func(r record) bool {
		return r.numbers == 0 && r.fits(t.width) && named(r) == t.width && !hasSpacedNumbers(r)
	})
}

func (t *table) mostRows(have func(record) bool) bool {
	return 2*countOf(t.sample, have) > len(t.sample)
}

func countOf[T any](items []T, is func(T) bool) (count int) {
	for _, item := range items {
		if is(item) {
			count++
		}
	}
	return count
}

// hasSpacedNumbers reports whether a row has a cell such as "0.5 0.25".
func hasSpacedNumbers(r record) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		if !strings.ContainsAny(cell, " \t") {
			return false
		}
		parts := strings.Fields(cell)
		return newRecord(0, 0, parts).numbers == len(parts)
	})
}

// mixesSeparators finds rows whose last feature would pass for part of the label,
// as in "1 2;a" and "1,2 a", or for decimals, as in "1,2 -1". A header settles
// the last two.
func (t *table) mixesSeparators(r record) bool {
	numberBefore := func(cell, separators string) bool {
		at := strings.IndexAny(cell, separators)
		if at < 0 {
			return false
		}
		_, kind := numeral.Read(cell[:at], '.')
		return kind == numeral.Finite
	}
	last := len(r.cells) - 1
	if t.Separator != text.Blanks {
		return t.Separator == text.Comma && t.header == nil && numberBefore(r.cells[last], " \t")
	}
	return r.kinds[last] == numeral.Word && numberBefore(r.cells[last], ",;") ||
		t.width == 2 && t.header == nil && numberBefore(r.cells[0], ",")
}
