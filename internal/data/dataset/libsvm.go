package dataset

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// libsvm is a file of lines such as "+1 3:0.5 17:2", with a scanner at the first.
type libsvm struct{ text.Scanner }

// ClassComment starts the comment that names the class of its line's label, as in
// "-1 3:2 # class=ham". Other programs want numbers for labels, and ignore it.
const ClassComment = "# class="

var severalLabels = regexp.MustCompile(`^\d+(?:,\d+)+$`)

func (f *libsvm) allRows() spans { return spans{{f.At, len(f.Bytes), 0}} }

// categories names the labels as the file's comments do, or else as given.
func (f *libsvm) categories(given map[string]string) categories {
	names := map[string]string{}
	for at := f.At; len(names) <= sim.MaxClasses; {
		before := bytes.Index(f.Bytes[at:], []byte(ClassComment))
		if before < 0 {
			break
		}
		label, _ := cutWord(skipBlanks(f.Bytes[bytes.LastIndexByte(f.Bytes[:at+before], f.EOL)+1:]))
		var name []byte
		name, at = f.LineAt(at + before + len(ClassComment))
		if c := newClass(string(label), '.'); c.kind == numeral.Finite && len(name) > 0 {
			names[c.key] = string(name)
		}
	}
	if len(names) == 0 || len(slices.Compact(slices.Sorted(maps.Values(names)))) < len(names) {
		names = given
	}
	return categories{decimalMark: '.', names: names}
}

// openLIBSVM recognises the format by a line that has nothing but index:value
// after its label, before any line that has several numbers.
func openLIBSVM(file text.Text) (*libsvm, bool) {
	s := text.Scanner{Text: file, Separator: text.Blanks}
	start := -1
	for range sampleRows {
		if !s.SkipToRow(len(file.Bytes)) {
			break
		}
		at := s.At
		line := nextEntries(&s)
		words := strings.Fields(string(line[:min(len(line), 200)]))
		if len(line) > 200 && len(words) > 2 {
			words = words[:len(words)-1] // it may be cut short
		}
		r := newRecord(0, 0, words)
		if start < 0 && len(words) > 0 && (r.numbers > 0 && r.kinds[0].Numeric() || slices.ContainsFunc(words, isEntry)) {
			start = at
		}
		other := func(word string) bool { return !isEntry(word) }
		if len(words) > 0 && (!strings.ContainsAny(words[0], ",;") || len(words) > 1 && severalLabels.MatchString(words[0])) && !slices.ContainsFunc(words[min(1, len(words)-1):], other) {
			s.At = start
			return &libsvm{s}, true
		}
		if r.numbers > 1 || len(words) > 0 && strings.ContainsAny(words[0], ",;") {
			break
		}
	}
	return nil, false
}

func isEntry(word string) bool {
	index, value, found := strings.Cut(word, ":")
	_, kind := numeral.Read(value, '.')
	// 09:30 is a time of day.
	return found && kind.Numeric() && (index == "qid" || index == "0" || index != "" && index[0] != '0' && strings.Trim(index, "0123456789") == "")
}

// nextEntries moves past a line and returns it without its comment.
func nextEntries(s *text.Scanner) []byte {
	var line []byte
	line, s.At = s.LineAt(s.At)
	line, _, _ = bytes.Cut(line, []byte("#"))
	return line
}

// cutWord returns the first word and what follows the blanks after it.
func cutWord(line []byte) (word, rest []byte) {
	end := 0
	for end < len(line) && line[end] > ' ' {
		end++
	}
	return line[:end], skipBlanks(line[end:])
}

func skipBlanks(line []byte) []byte {
	for len(line) > 0 && line[0] <= ' ' {
		line = line[1:]
	}
	return line
}

func (f *libsvm) read(c Choices, m *work.Meter) (*rows, error) {
	if label := fold(c.Label); label != "" && label != "1" && label != columnName(1) && labelRank(label) == 0 {
		return nil, i18n.M("data.libsvm_label")
	}
	within, err := findRows(f.Scanner, c.Rows, func(s *text.Scanner) bool { return len(nextEntries(s)) > 0 }, m)
	if err != nil {
		return nil, err
	}
	labels := f.categories(nil).chosen(c)
	e, err := f.readEntries(within, labels, true, m)
	if err != nil {
		return nil, err
	}
	e.Features = e.names()
	if len(e.Features) == 0 {
		return nil, i18n.M("data.no_features", e.Label)
	}
	if len(e.Features) > MaxColumns {
		return nil, i18n.M("data.too_many_columns", MaxColumns)
	}
	e.Source = &Source{LIBSVM: true, ZeroBased: e.lowest == 0, ClassNames: labels.names}
	indices := countFrom(e.lowest, len(e.Features))
	if !isBlank(c.Features) {
		names := e.Features
		indices, err = newFinder("features", names, e.lowest).listIfTyped(c.Features)
		if err != nil {
			return nil, err
		}
		e.Features, e.Source.Columns = nil, indices
		for k, j := range indices {
			e.Features, names[j], indices[k] = append(e.Features, names[j]), "", j+e.lowest
		}
		e.LeftOut = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	} else if occurring := e.occurring(); len(occurring) > 0 {
		e.Features, e.Source.Columns, indices = nil, occurring, occurring
		for _, index := range indices {
			e.Features = append(e.Features, featureName(index))
		}
	}
	return e.rows, e.keep(indices, m)
}

func (f *libsvm) readLike(s Schema, _ Choices, needLabels bool, m *work.Meter) (*rows, error) {
	labels := f.categories(cmp.Or(s.Source, &Source{}).ClassNames).like(s, needLabels)
	e, err := f.readEntries(f.allRows(), labels, needLabels, m)
	if err != nil {
		return nil, err
	}
	dim := s.Own()
	indices := countFrom(e.lowest, dim)
	switch source := s.Source; {
	case source == nil || !source.LIBSVM:
		if width := e.highest - e.lowest + 1; width > dim {
			return nil, i18n.M("data.other_width", width+1, dim, listed(s.OwnFeatures()))
		}
	case source.Columns != nil:
		indices = source.Columns
	case source.ZeroBased:
		indices = countFrom(0, dim)
	default: // an index that training never saw has no weight, so it is dropped
		indices = countFrom(1, dim)
	}
	return e.rows, e.keep(indices, m)
}
