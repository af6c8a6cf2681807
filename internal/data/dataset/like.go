package dataset

import (
	"maps"
	"slices"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim/work"
)

// matcher finds the columns of a schema in another table.
type matcher struct {
	*table
	schema     Schema
	source     Source // the zero value unless the schema is from a table
	inputs     []input
	needLabels bool
}

func (t *table) readLike(s Schema, c Choices, needLabels bool, m *work.Meter) (*rows, error) {
	if t.question != nil {
		return nil, t.question
	}
	match := matcher{table: t, schema: s, inputs: s.inputs(), needLabels: needLabels}
	if s.Source != nil && !s.Source.LIBSVM {
		match.source = *s.Source
	}
	p, err := match.plan(c)
	if err != nil {
		return nil, err
	}
	if p.label < 0 && needLabels {
		return nil, ask("labels", i18n.M("data.no_label_column"))
	}
	p.names, p.inputs = t.names(p.label), match.inputs
	p.labels = t.categories(p.label).like(s, needLabels)
	if !needLabels {
		t.keepEmptyRows()
	}
	return t.readRows(p, t.allRows(), needLabels, m)
}

// plan takes the columns that the user has chosen, else those of the same names, else those in the same places.
func (m matcher) plan(c Choices) (p plan, err error) {
	label := m.label - 1
	if !isBlank(c.Label) && c.Labels == nil {
		label, err = newFinder("label", m.names(-1), 1).one(c.Label)
	}
	switch {
	case err != nil:
		return p, err
	case !isBlank(c.Features):
		p, err = m.planByChoice(c.Features)
	case m.header != nil:
		p, err = m.planByName()
		if err == nil || m.source.Header {
			break
		}
		fallthrough
	default:
		return m.planByPosition(label)
	}
	if label >= 0 && !slices.Contains(p.features, label) {
		p.label = label
	}
	return p, err
}

func (m matcher) inputNames() (names []string) {
	for _, in := range m.inputs {
		names = append(names, in.name)
	}
	return names
}

func (m matcher) planByChoice(typed string) (p plan, err error) {
	p.features, err = newFinder("features", m.names(-1), 1).listIfTyped(typed)
	if err == nil && len(p.features) != len(m.inputs) {
		err = i18n.M("data.other_features", len(p.features), len(m.inputs), listed(m.inputNames()))
	}
	p.label, _ = m.defaultLabel()
	if slices.Contains(p.features, p.label) || !m.needLabels && !m.holdsClasses(p.label) {
		p.label = -1
	}
	return p, err
}

func (m matcher) planByName() (plan, error) {
	names := m.names(-1)
	f := newFinder("", names, 1)
	taken := make([]bool, m.width)
	// find takes the column of that name; of several, the one in the source's place.
	find := func(name string, place int) int {
		found := f.named(name)
		if len(found) > 1 && slices.Contains(found, place) {
			found = []int{place}
		}
		if len(found) != 1 || taken[found[0]] {
			return -1
		}
		taken[found[0]] = true
		return found[0]
	}
	p := plan{features: make([]int, len(m.inputs))}
	for k, in := range m.inputs {
		place := -1
		if len(m.source.Columns) > 0 {
			place = m.source.Columns[k] - 1
		}
		p.features[k] = find(in.name, place)
		if p.features[k] < 0 {
			return p, i18n.M("data.feature_absent", shorten(in.name), listed(names))
		}
	}
	p.label = find(m.schema.Label, m.source.Label-1)
	if label, _ := m.defaultLabel(); p.label < 0 && !taken[label] && (!m.source.Header || labelRank(names[label]) == surelyLabel) {
		p.label = label
	}
	return p, nil
}

// planByPosition tries every way in which such a file is usually laid out, and asks unless
// exactly one fits its cells. label is the label column if that is certain, or else -1.
func (m matcher) planByPosition(label int) (plan, error) {
	if j, _ := m.defaultLabel(); label < 0 && m.header != nil && labelRank(m.header[j]) >= likelyLabel {
		label = j
	}
	columns := slices.DeleteFunc(countFrom(0, m.width), func(j int) bool { return j == label })
	asWritten := m.layouts(columns, label, true)
	fitting := slices.DeleteFunc(slices.Clone(asWritten), m.isUnlikely)

	// The file may also have row numbers or names that the training file lacked.
	numbered := m.isNumbered()
	trimmed := slices.DeleteFunc(slices.Clone(columns), func(j int) bool {
		isName := m.header != nil && m.schema.Words == nil && !m.profiles[j].numeric() && !m.holdsClasses(j)
		return m.isIndex(j) || j == 0 && numbered || isName
	})
	if len(trimmed) < len(columns) && (len(fitting) == 0 || numbered && m.mayLackLabel(fitting[0])) {
		hadIndex := !slices.Contains(m.source.Columns, 1) && m.source.Label != 1
		fitting = append(fitting, slices.DeleteFunc(m.layouts(trimmed, label, !hadIndex), m.isUnlikely)...)
	}
	fitting = slices.CompactFunc(fitting, func(a, b plan) bool { return slices.Equal(a.features, b.features) })
	switch {
	case len(fitting) == 1, len(fitting) > 1 && m.needLabels: // the labels confirm the first
		return fitting[0], nil
	case len(fitting) > 1:
		var answers []Answer
		for _, p := range fitting {
			answers = append(answers, Answer{typedColumns(p.features), i18n.M("data.answer_features", typedColumns(p.features))})
		}
		return plan{}, ask("features", i18n.M("data.ask_features", m.width, len(m.inputs), listed(m.inputNames())), answers...)
	case len(asWritten) > 0 && m.header == nil && (m.needLabels || asWritten[0].label < 0 || m.holdsClasses(asWritten[0].label)):
		return asWritten[0], nil // reading it names the cell that does not fit
	case m.needLabels && len(asWritten) > 0 && !slices.ContainsFunc(asWritten[0].features, m.isIndex):
		return asWritten[0], nil
	}
	unfit := i18n.M("data.other_width", m.width, len(m.inputs), listed(m.inputNames()))
	if m.needLabels || m.width <= len(m.inputs) {
		return plan{}, unfit
	}
	return plan{}, ask("features", i18n.M("data.choose_features", unfit))
}

// layouts returns the plans for columns that are those of the training file (if asSource),
// or only the features; each with a label among them, or with the given one or none.
func (m matcher) layouts(columns []int, label int, asSource bool) (plans []plan) {
	count, dim := len(columns), len(m.inputs)
	switch withLabel := count == m.source.Width && label < 0; {
	case asSource && (withLabel || count == m.source.Width-1):
		p := plan{label: label}
		if withLabel {
			p.label = columns[m.source.Label-1]
		}
		for _, column := range m.source.Columns {
			if !withLabel && column > m.source.Label {
				column--
			}
			p.features = append(p.features, columns[column-1])
		}
		plans = append(plans, p)
		if withLabel && m.source.Label == count || !withLabel && count == dim {
			return plans
		}
	case count == dim:
		return []plan{{label: label, features: columns}}
	}
	if count == dim+1 && label < 0 && (count != m.source.Width || plans == nil || m.isUnlikely(plans[0])) {
		plans = append(plans, plan{label: columns[dim], features: columns[:dim]})
	}
	return plans
}

// isUnlikely reports whether a plan goes against the table's names or cells.
func (m matcher) isUnlikely(p plan) bool {
	for k, j := range p.features {
		if m.isIndex(j) || m.inputs[k].words == nil && m.holdsWords(j) {
			return true
		}
	}
	if p.label < 0 {
		return m.needLabels
	}
	named := m.header != nil && labelRank(m.header[p.label]) >= likelyLabel || p.label == m.label-1
	return !named && !m.holdsClasses(p.label) && (m.profiles[p.label].numeric() || m.schema.Words != nil)
}

// isNumbered reports whether the first column counts the rows, and has no name that makes it a feature.
func (m matcher) isNumbered() bool {
	start, counts := m.counts(0)
	return counts && (len(m.sample) >= leastSampleRows || len(m.sample) > 2 && (start == 0 || start == 1)) && (m.header == nil || !m.isCoordinate(0))
}

// mayLackLabel reports whether what a plan takes for labels could as well be the last feature.
func (m matcher) mayLackLabel(p plan) bool {
	return p.label > 0 && slices.Contains(p.features, 0) && (len(m.sample) >= leastSampleRows || m.holdsClasses(p.label-1))
}

// holdsClasses reports whether a column has the schema's classes, and others only if training met others too.
func (m matcher) holdsClasses(j int) bool {
	values := slices.Collect(maps.Values(m.tally(j).values))
	known := countOf(values, newLookup(m.schema.fileClasses()).has)
	open := m.schema.OnlyClasses || len(m.schema.Rest) > 0
	return known == len(values) || open && known > 0 && !slices.ContainsFunc(values, class.isFraction) && len(values) <= fewNumberClasses
}
