package dataset

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// findStart tells title lines, the header and the data apart, and moves to the first
// data row. chosen is Choices.Header, and like the schema that the file is read with, or nil.
func (t *table) findStart(chosen string, like *Schema) error {
	if chosen != No && t.takeOrangeHeader() {
		return nil
	}
	// Titles and the header are at the top, so the lower half shows the columns' types.
	t.profiles = t.profileColumns(t.sample[len(t.sample)/2:])
	for j, p := range t.profileColumns(t.sample) {
		if p.numeric() && p.numbers > 1 {
			t.profiles[j] = p
		}
	}
	header, first, question := t.findHeaderAmongNumbers(like)
	if !slices.ContainsFunc(t.profiles, profile.numeric) {
		header, first = t.findHeaderAmongWords(chosen != "", like)
	}
	if at, unsure := t.findNames(like); at >= 0 && at != header && at <= first {
		header, question = at, unsure
	}
	if first == len(t.sample) {
		if t.width > 1 && len(t.sample) == 1 || like != nil && header >= 0 {
			return i18n.M("data.no_rows")
		}
		return i18n.M("data.no_numbers", t.Line(t.sample[0].start), t.excerpt(t.sample[0].start))
	}
	for header < 0 && first > 0 && t.mayBeData(t.sample[first-1]) {
		first--
	}
	switch {
	case chosen == "" && t.question == nil:
		t.question = question
	case chosen == No && header >= 0:
		header, first = -1, header
	}
	if header >= 0 {
		t.takeHeader(header)
		return nil
	}
	t.At = t.sample[first].start
	if chosen == No {
		return nil
	}
	if first > 0 {
		err := t.takeUnevenHeader(first - 1)
		if err != nil || t.header != nil {
			return err
		}
	}
	t.takeCommentedHeader()
	if chosen == Yes && t.header == nil {
		t.takeHeader(first)
	}
	return nil
}

// findHeaderAmongNumbers returns the sample's header, or -1, and its first data row. A line in
// doubt counts as data: it is then reported, where a title would be dropped unseen.
func (t *table) findHeaderAmongNumbers(like *Schema) (header, first int, question error) {
	header = -1
	for i, r := range t.sample {
		is, doubtful := t.isHeader(i, like)
		switch {
		case doubtful && header < 0:
			return i, i + 1, t.askHeader(r)
		case is && (header < 0 || r.start > t.sample[i-1].end || t.outranks(r, t.sample[header])):
			header = i
		case !is && t.isData(r):
			return header, i, nil
		}
	}
	return header, len(t.sample), nil
}

func (t *table) askHeader(r record) error {
	return ask("header", i18n.M("data.ask_header", t.Line(r.start), t.excerpt(r.start)),
		Answer{Yes, i18n.M("data.answer_names")}, Answer{No, i18n.M("data.answer_data")})
}

// findHeaderAmongWords is for a table without numbers, whose names are the words that do not come again.
func (t *table) findHeaderAmongWords(isTable bool, like *Schema) (header, first int) {
	first = slices.IndexFunc(t.sample, func(r record) bool { return r.isWide(t.width) })
	if first < 0 {
		return -1, len(t.sample)
	}
	r, last := t.sample[first], t.width-1
	if like != nil {
		known := slices.Clone(like.fileClasses())
		for _, column := range like.Words {
			known = append(known, column.Words...)
		}
		words := newLookup(known)
		if t.width == 1 || slices.ContainsFunc(r.cells, func(cell string) bool { return words.has(newClass(cell, '.')) || isMissingLabel(cell) }) {
			return -1, first
		}
		return first, first + 1
	}
	columns := countFrom(0, t.width)
	recurring := countOf(columns, func(j int) bool { return t.recurs(first, j) })
	repeats := slices.ContainsFunc(columns, func(j int) bool { return t.repeats(first, j) })
	fitting := countOf(t.sample[first:], func(r record) bool { return r.fits(t.width) })
	switch isNamed := namesLabel(r) && !t.recurs(first, last); {
	case 10*fitting < 8*len(t.sample[first:]) || !repeats && !isNamed && !isTable: // it is prose
		return -1, len(t.sample)
	case isNamed && 2*recurring < t.width, recurring == 0, !t.recurs(first, last) && 4*recurring <= t.width:
		return first, first + 1
	}
	return -1, first
}

// findNames returns the row that has all the names of a schema's columns, or -1.
// Names such as pandas' 0 and 1 could also be a point, and bring a question.
func (t *table) findNames(like *Schema) (row int, question error) {
	if like == nil || like.Source == nil || !like.Source.Header {
		return -1, nil
	}
	inputs := like.inputs()
	for i, r := range t.sample[:min(len(t.sample), leastSampleRows)] {
		if !r.fits(t.width) {
			continue
		}
		cells := newFinder("", r.cells, 1)
		if slices.ContainsFunc(inputs, func(in input) bool { return cells.named(in.name) == nil }) {
			continue
		}
		_, fromZero := numbering(r)
		switch hasLabel := cells.named(like.Label) != nil; {
		case r.numbers > 0 && !hasLabel && slices.ContainsFunc(r.cells, like.isWordClass):
			return -1, nil
		case r.numbers == named(r) && (fromZero || len(inputs) == 1) && (!hasLabel || t.recurs(i, t.width-1)):
			return i, t.askHeader(r)
		}
		return i, nil
	}
	return -1, nil
}

// takeHeader takes names from a row of the sample, and moves past it and past a row of units under it.
func (t *table) takeHeader(i int) {
	t.setHeader(t.sample[i].cells)
	t.takeOrangePrefixes()
	t.At = t.sample[i].end
	if i+2 < len(t.sample) && t.isSubheader(i+1) {
		t.At = t.sample[i+1].end
	}
}

var (
	// unit matches what is written under a name rather than as one.
	unit = regexp.MustCompile(`^(?:[(\[（].*[)\]）]|.*[/%°^²³$€£¥].*|-*|(?i:[cmkµμn]?[mgslva]|[kmg]?(?:hz|pa|w|j|b)|in|ft|lbs?|h|min|sec|mph|usd|eur|years?|days?|hours?|units?))$`)
	// mistypedNumber matches 1O, but not 1/s or 10^3.
	mistypedNumber = regexp.MustCompile(`^[-+.]?\d[^/^]*$`)
)

// isSubheader reports whether a row under the header has units or other words where the data has numbers.
func (t *table) isSubheader(i int) bool {
	r, words := t.sample[i], 0
	for j, cell := range r.cells[:min(len(r.cells), t.width)] {
		switch {
		case cell != "1" && (r.kinds[j].Numeric() || mistypedNumber.MatchString(cell)): // 1 is the unit of a plain number
			return false
		case !t.profiles[j].numeric() && cell != "" && t.recurs(i, j), cell == "1" && j == t.width-1:
			return false
		case t.profiles[j].numeric() && r.kinds[j] == numeral.Word:
			words++
		}
	}
	return words > r.numbers
}

// outranks reports whether a row of words is the header, and the one above it a title.
// Otherwise the one above is the header, and this one holds units or notes.
func (t *table) outranks(r, above record) bool {
	numeric, units, namedAbove := 0, 0, 0
	for j, p := range t.profiles {
		if p.numeric() && j < t.width-1 {
			numeric++
			units += countOf(r.cells[j:j+1], unit.MatchString)
			namedAbove += countOf(above.cells[j:j+1], func(cell string) bool { return cell != "" })
		}
	}
	switch line, _ := t.LineAt(above.start); {
	case numeric > 0 && units == numeric && namedAbove == numeric:
		return false
	case named(r) != named(above):
		return named(r) > named(above)
	case namesLabel(r) != namesLabel(above):
		return namesLabel(r) || t.Separator == text.Blanks
	default:
		return t.Separator == text.Blanks || bytes.Contains(line, []byte{t.Separator, ' '})
	}
}

func namesLabel(r record) bool {
	return labelRank(r.cells[0]) > resultLabel || labelRank(r.cells[r.filled-1]) > 0
}

func (t *table) setHeader(cells []string) {
	t.header = make([]string, t.width)
	for j := range min(len(cells), t.width) {
		t.header[j] = text.Compose(strings.Join(strings.Fields(cells[j]), " "))
	}
	if name := strings.TrimLeft(t.header[0], "#% "); name != "" {
		t.header[0] = name
	}
}

// named counts the cells that are not empty.
func named(r record) int { return countOf(r.cells, func(cell string) bool { return cell != "" }) }

// inNumericColumns counts what a row has where the table has numbers.
func (t *table) inNumericColumns(r record) (numbers, words int) {
	for j, p := range t.profiles {
		switch {
		case !p.numeric():
		case r.kinds[j].Numeric():
			numbers++
		case r.kinds[j] == numeral.Word:
			words++
		}
	}
	return numbers, words
}

// recurs reports whether a later row of data has the same cell in column j as row i.
func (t *table) recurs(i, j int) bool {
	cell, allWords := t.sample[i].cells[j], t.sample[len(t.sample)-1].numbers == 0
	return slices.ContainsFunc(t.sample[i+1:], func(r record) bool {
		return (r.numbers > 0 || allWords) && j < len(r.cells) && strings.EqualFold(r.cells[j], cell)
	})
}

// repeats reports whether column j has any cell twice, from row i on.
func (t *table) repeats(i, j int) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(t.cellCounts(i, j))), func(count int) bool { return count > 1 })
}

func (t *table) cellCounts(i, j int) map[string]int {
	counts := map[string]int{}
	for _, r := range t.sample[i:] {
		if r.fits(t.width) {
			counts[strings.ToLower(r.cells[j])]++
		}
	}
	return counts
}

func (t *table) isHeader(i int, like *Schema) (is, doubtful bool) {
	r := t.sample[i]
	if !r.isWide(t.width) {
		return false, false
	}
	numbers, words := t.inNumericColumns(r)
	if last := t.width - 1; numbers == 0 && words > 0 {
		return r.kinds[last] != numeral.Word || labelRank(r.cells[last]) > resultLabel || !t.recurs(i, last), false
	}
	return t.hasNumbersForNames(i, like)
}

func (t *table) isData(r record) bool {
	if r.fits(t.width) {
		numbers, words := t.inNumericColumns(r)
		return numbers > words
	}
	return t.isLikeNumbers(r)
}

// isLikeNumbers finds a row of data that has the wrong width, or another separator.
func (t *table) isLikeNumbers(r record) bool {
	loose := newRecord(0, 0, strings.FieldsFunc(string(t.Bytes[r.start:r.end]), func(c rune) bool {
		return unicode.IsSpace(c) || strings.ContainsRune(`,;|"，；、`, c)
	}))
	return loose.numbers > 1 && 2*loose.numbers > len(loose.cells)
}

// mayBeData reports whether a line right above the data is a damaged row.
func (t *table) mayBeData(r record) bool {
	if !r.fits(t.width) {
		return r.filled > 1 && r.kinds[0].Numeric() && (t.Separator != text.Blanks || r.filled < t.width)
	}
	numbers, words := t.inNumericColumns(r)
	if t.Separator == text.Blanks && words > numbers && t.profiles[t.width-1].numeric() {
		return r.kinds[0].Numeric()
	}
	return r.filled > 1
}

// takeUnevenHeader looks at a line of words above the data that has another
// number of cells. It may be a title, R's header without a cell for the row
// names, or a sign that the rows are split wrongly.
func (t *table) takeUnevenHeader(i int) error {
	r := t.sample[i]
	if r.numbers > 0 || named(r) < 2 {
		return nil
	}
	line, _ := t.LineAt(r.start)
	prose := t.Separator == text.Blanks && line[0] != '"' || bytes.Contains(line, []byte{t.Separator, ' '})
	switch {
	case prose && !namesLabel(r):
	case r.filled == t.width-1 && (!t.profiles[0].numeric() || t.isRowIndex(0, t.sample[i+1:])):
		t.setHeader(append([]string{""}, r.cells...))
	case r.filled > t.width && len(t.sample[i+1].cells) >= r.filled:
		t.width = r.filled
		t.setHeader(r.cells)
	case t.Separator != text.Blanks:
		return i18n.M("data.header_width", t.Line(r.start), r.filled, t.width)
	}
	return nil
}

// takeCommentedHeader takes names from a comment right above the data, where
// numpy.savetxt puts them.
func (t *table) takeCommentedHeader() {
	above := bytes.TrimSpace(t.Bytes[:t.At])
	line, commented := bytes.CutPrefix(above[bytes.LastIndexByte(above, t.EOL)+1:], []byte("# "))
	if !commented {
		return
	}
	s := text.Scanner{Text: text.Text{Bytes: line, EOL: t.EOL}, Separator: t.Separator}
	r := newRecord(0, 0, s.Row(MaxColumns))
	if r.numbers == 0 && r.fits(t.width) {
		t.setHeader(r.cells)
	}
}

func (t *table) excerpt(offset int) string {
	line, _ := t.LineAt(offset)
	return shorten(string(line))
}

// shorten makes a file's text fit for a one-line message.
func shorten(value string) string {
	const longest = 40
	if shown := fmt.Sprintf("%.*s", longest, value); shown != value {
		value = shown + "…"
	}
	return controls.ReplaceAllString(value, " ")
}

var controls = regexp.MustCompile(`\p{Cc}`)
