package dataset

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

const (
	resultLabel = iota + 1 // a name that settles doubts about the last column, but marks no other
	perhapsLabel
	likelyLabel
	surelyLabel
)

// labelRank says how strongly a header names the label column; 0 is not at all.
func labelRank(name string) int {
	switch strings.TrimSuffix(strings.ReplaceAll(fold(name), "_", " "), "?") {
	case "label", "labels", "class", "classes", "target", "class label", "classlabel",
		"标签", "类别", "標籤", "類別", "类标", "标记", "klasse", "classe", "clase":
		return surelyLabel
	case "category", "outcome", "species", "diagnosis", "survived", "分类", "分類", "类":
		return likelyLabel
	case "y":
		return perhapsLabel
	case "result", "output", "out", "answer", "decision", "response", "t", "play", "pass", "passed", "admitted", "approved",
		"purchased", "bought", "spam", "churn", "exited", "default", "quality", "结果", "結果", "输出", "輸出":
		return resultLabel
	}
	return 0
}

// defaultLabel returns the column that the file declares or names as its label, or else the last.
func (t *table) defaultLabel() (label int, named bool) {
	if t.label > 0 {
		return t.label - 1, true
	}
	label = t.width - 1
	for label > 1 && (!t.profiles[label].labelled || t.profiles[label].aside) {
		label--
	}
	last, best := label, 0
	coordinates := slices.ContainsFunc(t.header, func(name string) bool { return strings.EqualFold(name, "x") || strings.EqualFold(name, "z") })
	for j, name := range t.header {
		rank := labelRank(name)
		if rank == resultLabel && j != last || rank == perhapsLabel && coordinates || rank < surelyLabel && !t.profiles[j].whole || t.profiles[j].aside {
			continue
		}
		if rank > 0 && rank >= best {
			label, best = j, rank
		}
	}
	return label, best > 0 || t.profiles[label].holds == nominalType
}

// guessLabel finds the label of a table that does not name one. It is the last column, unless only
// another can be the label. Where both are likely it returns the last, with a question.
func (t *table) guessLabel(c Choices) (int, error) {
	last, named := t.defaultLabel()
	if named || t.width == 1 {
		return last, nil
	}
	taken := make([]bool, t.width)
	if !isBlank(c.Features) {
		features, _ := newFinder("features", t.names(last), 1).listIfTyped(c.Features) // choose reports the error
		for _, j := range features {
			taken[j] = true
		}
	}
	// A class that the user has named shows which column is meant.
	wanted := newLookup(append(SplitClasses(c.Classes), c.Positive))
	holdsWanted := func(v tally) bool {
		return c.Classes+c.Positive == "" || slices.ContainsFunc(slices.Collect(maps.Values(v.values)), wanted.has)
	}
	canBe := func(j int) bool {
		if j == last || taken[j] || t.profiles[j].aside || t.isIndex(j) {
			return false
		}
		v := t.tally(j)
		return v.isClasses() && holdsWanted(v)
	}
	v := t.tally(last)
	isIndex := t.header != nil && t.header[last] != "" && t.isIndex(last) && t.isRowIndex(last, t.sample)
	impossible := isIndex || taken[last] || t.isMeasured(v) && (c.Classes == "" || !holdsWanted(v))
	var rivals []int
	switch first := t.firstAfterIDs(); {
	case impossible, !holdsWanted(v), v.missing > v.cells, v.isUnique() && v.cells >= leastSampleRows:
		rivals = slices.DeleteFunc(countFrom(0, t.width), func(j int) bool { return !canBe(j) })
		// Each row of a few patterns has a class of its own, and any pixel looks like classes.
		if !impossible && v.missing <= v.cells && len(rivals) > 1 {
			rivals = nil
		}
	case len(v.values) > 1 && first < last && canBe(first) && t.outdoes(first, last):
		rivals = []int{first}
	}
	switch {
	case len(rivals) == 1 && (impossible || !holdsWanted(v) && len(t.spread()) == 0):
		return rivals[0], nil
	case len(rivals) == 0 && isIndex:
		return last, ask("label", i18n.M("data.label_is_index", t.header[last]))
	case len(rivals) == 0:
		return last, nil
	case impossible:
		return last, ask("label", i18n.M("data.ask_label_among", t.title(last), len(rivals)), t.labelAnswers(rivals)...)
	}
	return last, ask("label", i18n.M("data.ask_label"), t.labelAnswers(append([]int{last}, rivals...))...)
}

// isClasses reports whether a column looks like labels: a few values that recur.
func (v tally) isClasses() bool {
	count, few := len(v.values), fewNumberClasses
	if v.isWords() {
		few = sim.MaxClasses
	}
	return count >= 2 && count <= few && !v.fractions && v.missing < v.cells && (count == 2 || 2*v.cells >= 3*count)
}

// isMeasured reports whether a column has so many different values that it cannot be classes.
func (t *table) isMeasured(v tally) bool {
	count, rows := len(v.values), max(v.cells, (len(t.Bytes)-t.At)/t.rowBytes())
	if v.fractions && !v.isWords() {
		const mostGrades = 5 // 0, 0.5 and 1 are more likely meant as classes, and are refused as such
		return count > mostGrades || count > 2 && 2*count > v.cells
	}
	return count > sim.MaxClasses || tooManyForClasses(count, rows, v.isWords())
}

// firstAfterIDs returns the first column that does not identify the rows, where labels are also often kept.
func (t *table) firstAfterIDs() int {
	_, counts := t.counts(0)
	if t.width > 2 && (t.isIndex(0) || t.profiles[0].blank() || counts && len(t.sample) > 2 || t.isScatteredID(0)) {
		return 1
	}
	return 0
}

// outdoes reports whether the first column looks more like a label than the last.
func (t *table) outdoes(first, last int) bool {
	if t.header != nil && slices.Contains([]string{"sex", "gender", "性别", "性別"}, fold(t.header[first])) {
		return false
	}
	f, l := t.tally(first), t.tally(last)
	switch {
	case f.isWords() != l.isWords():
		return f.isWords()
	case first+1 == last:
		return false
	case f.isWords():
		beside := t.tally(last - 1)
		return len(f.values) < len(l.values) && t.header == nil || l.shared(beside) == len(l.values) && f.shared(beside) == 0
	}
	// The corners of images, and counts of rare words, are mostly 0. A label beside them is not.
	const wide = 16
	if last-first >= wide && l.isMostlyZero() && t.tally(first+1).isMostlyZero() && t.tally(last - 1).values["0"].rows > l.cells/2 {
		return !f.isMostlyZero()
	}
	// Otherwise the first column has to stand out from all those between.
	between := func(all func(tally) bool) bool {
		return !slices.ContainsFunc(countFrom(first+1, last-first-1), func(j int) bool { return !all(t.tally(j)) })
	}
	signs := f.isPair("-1", "1")
	if signs && l.isPair("0", "1") {
		return between(func(v tally) bool { return len(v.values) <= 2 && !v.negative && !v.fractions })
	}
	fewer := (signs || f.isPair("0", "1")) && len(l.values) > 2 || f.cells >= leastSampleRows && len(l.values) > 2*len(f.values)
	return fewer && between(func(v tally) bool { return len(v.values) > len(f.values) })
}

const mostAnswers = 4

func (t *table) labelAnswers(columns []int) (answers []Answer) {
	for _, j := range columns[:min(len(columns), mostAnswers)] {
		values := classNames(slices.SortedFunc(maps.Values(t.tally(j).values), compareClasses))
		answers = append(answers, Answer{strconv.Itoa(j + 1), i18n.M("data.answer_label", t.title(j), numeral.List(values, 3, shorten))})
	}
	return answers
}

// title names a column in a question, where x1 would depend on the answer.
func (t *table) title(j int) *i18n.Message {
	column := i18n.M("data.column", strconv.Itoa(j+1))
	if t.header == nil || t.header[j] == "" {
		return column
	}
	return i18n.M("data.named_column", shorten(t.header[j]))
}
