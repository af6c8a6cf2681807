package dataset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// fold makes names equal that differ only in case, width, spacing or how an accent is stored.
func fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(numeral.Narrow(text.Compose(name))), " "))
}

// names returns every column's name. Without a header the columns beside the
// label are x1, x2 and so on.
func (t *table) names(label int) []string {
	names := make([]string, t.width)
	for j := range names {
		switch {
		case t.header != nil && t.header[j] != "":
			names[j] = t.header[j]
		case t.labelName != "" && j == t.label-1:
			names[j] = t.labelName
		case t.header != nil || j == label:
			names[j] = columnName(j + 1)
		case label >= 0 && j > label:
			names[j] = featureName(j)
		default:
			names[j] = featureName(j + 1)
		}
	}
	return names
}

func featureName(index int) string { return "x" + strconv.Itoa(index) }

func columnName(column int) string { return i18n.M("data.column", strconv.Itoa(column)).Error() }

// plan says what to do with each column, counted from 0.
type plan struct {
	label    int // -1 for none
	labels   categories
	names    []string // of all the columns
	features []int
	inputs   []input // what each of features gives
	watched  []int   // empty in the sample, and left out unless they turn out to hold numbers

	numbersOnly bool // a word in a feature is an error, however often it comes
}

func (p plan) dim() (dim int) {
	for _, in := range p.inputs {
		dim += in.dim()
	}
	return dim
}

// choose returns the plan for the choices, without its inputs. With an error it still
// returns one, in which defaults stand in for what could not be followed.
func (t *table) choose(c Choices) (p plan, err error) {
	var labelErr, featuresErr error
	p.label, labelErr = t.chooseLabel(c)
	p.labels, p.names = t.categories(p.label).chosen(c), t.names(p.label)
	p.features, featuresErr = newFinder("features", p.names, 1).listIfTyped(c.Features)
	if at := slices.Index(p.features, p.label); at >= 0 {
		p.features, featuresErr = slices.Delete(p.features, at, at+1), i18n.M("data.label_is_feature", p.names[p.label])
	} else if p.features == nil {
		featuresErr = cmp.Or(featuresErr, t.defaultFeatures(&p))
	}
	return p, cmp.Or(t.question, labelErr, featuresErr)
}

func (t *table) chooseLabel(c Choices) (int, error) {
	if isBlank(c.Label) || c.Labels != nil { // Label then names a column of the file of labels
		return t.guessLabel(c)
	}
	label, _ := t.defaultLabel()
	chosen, err := newFinder("label", t.names(label), 1).one(c.Label)
	if err != nil {
		return label, err
	}
	return chosen, nil
}

// defaultFeatures takes the columns of numbers or, if there are none, the columns of words.
func (t *table) defaultFeatures(p *plan) (question error) {
	var numbers, words, texts []int
	for j, column := range t.profiles {
		switch {
		case j == p.label || column.aside || t.isIndex(j):
		case column.blank():
			p.watched = append(p.watched, j)
		case column.numeric():
			numbers = append(numbers, j)
		case t.isCategorical(j):
			words = append(words, j)
		default:
			texts = append(texts, j)
		}
	}
	p.features, question = t.dropRowNumbers(numbers, len(words))
	if len(words) > 0 && !slices.ContainsFunc(p.features, func(j int) bool { return !t.holdsWords(j) }) {
		p.features = slices.Sorted(slices.Values(slices.Concat(p.features, words)))
	} else {
		p.numbersOnly = true
	}
	switch names := p.names; {
	case len(p.features) > 0:
		return question
	case t.width == 1:
		return i18n.M("data.one_column")
	case len(texts) > 0:
		return t.askText(names[p.label], texts)
	default:
		return i18n.M("data.no_features", names[p.label])
	}
}
