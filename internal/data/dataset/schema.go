package dataset

import (
	"slices"

	"perceptronlab/internal/data/lift"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Schema is enough to read another file the same way. One for points that came
// from no file needs only Features and Classes.
type Schema struct {
	Features    []string     `json:"features"`
	Classes     []string     `json:"classes"`
	Label       string       `json:"label,omitempty"`
	Scaling     *Scaling     `json:"scaling,omitempty"`
	Lift        lift.Terms   `json:"lift,omitempty"`         // gives the last of the features, from the scaled others
	Rest        []string     `json:"rest,omitempty"`         // the classes merged into Classes[0]
	OnlyClasses bool         `json:"only_classes,omitempty"` // rows of other classes are passed over
	Words       []WordColumn `json:"words,omitempty"`        // in the order of their features
	Text        *Text        `json:"text,omitempty"`         // with it, the features are its words
	Source      *Source      `json:"source,omitempty"`
}

// WordColumn is a column of words. It gives a 0/1 feature for each of them or,
// if it has two, one feature that is 1 for the second.
type WordColumn struct {
	Name    string   `json:"name"`
	Feature int      `json:"feature"` // the first that it gives, from 0
	Words   []string `json:"words"`
}

// Source is where a file kept its label and features.
type Source struct {
	// Columns has each column that gives features, from 1, or its LIBSVM index.
	// It is nil when every index of a LIBSVM file is a feature.
	Columns    []int             `json:"columns,omitempty"`
	Label      int               `json:"label,omitempty"` // from 1
	Width      int               `json:"width,omitempty"` // how many columns the table has
	Header     bool              `json:"header,omitempty"`
	Transposed bool              `json:"transposed,omitempty"`
	LIBSVM     bool              `json:"libsvm,omitempty"`
	ZeroBased  bool              `json:"zero_based,omitempty"`  // LIBSVM indices start at 0
	ClassNames map[string]string `json:"class_names,omitempty"` // by LIBSVM label
}

// input is a column that gives features: one if it holds numbers, and then words is nil.
type input struct {
	name  string
	words []string
}

// featureWords returns the words that have a feature of their own.
func (in input) featureWords() []string {
	if len(in.words) == 2 {
		return in.words[1:]
	}
	return in.words
}

func (in input) dim() int { return max(1, len(in.featureWords())) }

// addInput appends the features of a column.
func (s *Schema) addInput(in input) {
	if in.words == nil {
		s.Features = append(s.Features, in.name)
		return
	}
	s.Words = append(s.Words, WordColumn{in.name, len(s.Features), in.words})
	for _, word := range in.featureWords() {
		s.Features = append(s.Features, in.name+"="+word)
	}
}

// inputs undoes addInput. It returns nil if the columns of words do not fit the features.
func (s Schema) inputs() (inputs []input) {
	if s.Text != nil {
		return []input{{name: s.Text.Column}}
	}
	words, k := s.Words, 0
	for k < s.Own() {
		in := input{name: s.Features[k]}
		if len(words) > 0 && words[0].Feature == k && len(words[0].Words) > 0 {
			in, words = input{words[0].Name, words[0].Words}, words[1:]
		}
		inputs, k = append(inputs, in), k+in.dim()
	}
	if len(words) > 0 || k > s.Own() {
		return nil
	}
	return inputs
}

// fileClasses returns the classes as a file names them, which the rest is not.
func (s Schema) fileClasses() []string {
	if len(s.Rest) > 0 {
		return slices.Concat(s.Classes[1:], s.Rest)
	}
	return s.Classes
}

// isWordClass reports whether a cell is one of the classes, and no number.
func (s Schema) isWordClass(cell string) bool {
	c := newClass(cell, '.')
	return !c.kind.Numeric() && newLookup(s.fileClasses()).has(c)
}

// Validate checks that a Schema from a saved file fits together.
func (s Schema) Validate() error {
	dim, inputs := s.Own(), len(s.inputs())
	valid := inputs >= 1 && dim <= MaxColumns && len(s.Classes) >= 2 && len(s.Classes) <= sim.MaxClasses &&
		s.Lift.Fit(dim) && (s.Text == nil || dim >= 1 && s.Scaling == nil && len(s.Lift)+len(s.Words) == 0) &&
		(s.Scaling == nil || s.Scaling.fits(dim)) && (s.Source == nil || s.Source.fits(inputs))
	if !valid {
		return i18n.M("data.bad_schema")
	}
	return nil
}

func (s *Source) fits(inputs int) bool {
	seen := make(map[int]bool, len(s.Columns))
	for _, column := range s.Columns {
		inTable := column >= 1 && column <= s.Width && column != s.Label
		if seen[column] || column < 0 || column > MaxColumns || !s.LIBSVM && !inTable {
			return false
		}
		seen[column] = true
	}
	if s.LIBSVM {
		return s.Columns == nil || len(s.Columns) == inputs
	}
	return len(s.Columns) == inputs && s.Label >= 1 && s.Label <= s.Width
}
