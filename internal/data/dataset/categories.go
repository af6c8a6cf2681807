package dataset

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/numeral"
)

// class is one value of the label column, or of a column of words.
type class struct {
	name, key string // cells with the same key are the same class
	renamed   bool   // the key is a LIBSVM label, and the name is from a comment
	kind      numeral.Kind
	value     float64
	offset    int
	rows      int
}

func newClass(written string, decimalMark byte) class {
	c := class{name: text.Compose(strings.Join(strings.Fields(written), " ")), key: fold(written)}
	c.value, c.kind = numeral.Read(c.name, decimalMark)
	if c.kind == numeral.Finite {
		c.value += 0 // turns −0 into 0
		c.name = numeral.Narrow(c.name)
		// Long codes can differ in digits that float64 does not keep.
		if strings.ContainsAny(c.name, ".,eE'") || math.Abs(c.value) < 1<<53 {
			c.key = strconv.FormatFloat(c.value, 'f', -1, 64)
		}
		if strings.ContainsAny(c.name, ".,eE'") {
			c.name = strconv.FormatFloat(c.value, 'g', -1, 64)
		}
	}
	return c
}

func (c class) isFraction() bool { return c.value != math.Trunc(c.value) }

// compareClasses puts numbers first, by value, then text, with - before +.
func compareClasses(a, b class) int {
	rank := func(c class) int {
		switch {
		case c.kind == numeral.Finite:
			return 0
		case c.key == "-":
			return 1
		}
		return 2
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.value, b.value), cmp.Compare(a.key, b.key))
}

func classNames(classes []class) []string {
	names := make([]string, len(classes))
	for i, c := range classes {
		names[i] = c.name
	}
	return names
}

// lookup finds classes among typed or saved names, by their very spelling first.
type lookup struct{ byName, byKey map[string]int }

func newLookup(names []string) lookup {
	l := lookup{map[string]int{}, map[string]int{}}
	for i, name := range names {
		l.byName[name], l.byKey[newClass(name, '.').key] = i, i
	}
	return l
}

func (l lookup) find(c class) (i int, found bool) {
	i, found = l.byName[c.name]
	if !found {
		i, found = l.byKey[c.key]
	}
	if !found && c.renamed {
		i, found = l.byKey[fold(c.name)]
	}
	return i, found
}

func (l lookup) has(c class) bool {
	_, found := l.find(c)
	return found
}

// categories says how the cells of a column become classes or words.
type categories struct {
	decimalMark byte
	declared    map[string]string // the key of each value that the file allows; nil if it lists none
	names       map[string]string // of LIBSVM labels, by key
	known       lookup            // what the user or a model names, which is never a missing value
	only        bool              // rows of other classes than the known ones are passed over
}

func (t *table) categories(j int) categories {
	c := categories{decimalMark: t.decimalMark}
	if j < 0 || t.profiles[j].values == nil {
		return c
	}
	c.declared = map[string]string{}
	alike := map[string]int{}
	for _, value := range t.profiles[j].values {
		c.declared[value] = newClass(value, '.').key
		alike[c.declared[value]]++
	}
	for value, key := range c.declared {
		if alike[key] > 1 { // p and P are two values if the file says so
			c.declared[value] = key + "\x00" + value
		}
	}
	return c
}

// among returns the categories with those names known.
func (c categories) among(names []string, only bool) categories {
	c.known, c.only = newLookup(names), only
	return c
}

// chosen returns the categories of a training file, which may keep only some classes.
func (c categories) chosen(choices Choices) categories {
	classes := SplitClasses(choices.Classes)
	return c.among(classes, len(classes) > 0)
}

// like returns those of a file that is read with a schema.
func (c categories) like(s Schema, needLabels bool) categories {
	return c.among(s.fileClasses(), s.OnlyClasses && needLabels)
}

func (c categories) classOf(written string) class {
	result := newClass(written, c.decimalMark)
	if key, listed := c.declared[written]; listed {
		result.name, result.key = text.Compose(written), key
	}
	if name := c.names[result.key]; name != "" {
		result.name, result.renamed = name, true
	}
	return result
}

func (c categories) allows(written string) bool {
	_, listed := c.declared[written]
	return listed || c.declared == nil
}

func (c categories) isMissing(written string) bool {
	if c.declared != nil {
		return !c.allows(written) && (written == "?" || written == "")
	}
	_, known := c.known.byName[written]
	return isMissingLabel(written) && !known
}

// isMissingLabel knows fewer words than numeral.Missing, because "-" and "none" can be classes.
func isMissingLabel(cell string) bool {
	return slices.Contains([]string{"", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", `\N`}, cell)
}

// fate is what its label means for a row.
type fate int

const (
	wanted fate = iota
	unlabelled
	unwanted
	notDeclared
)

func (c categories) fate(written string) fate {
	switch {
	case c.isMissing(written):
		return unlabelled
	case !c.allows(written):
		return notDeclared
	case c.only && !c.known.has(c.classOf(written)):
		return unwanted
	}
	return wanted
}

// spellings are the different label cells of a chunk, exactly as written. Several may
// turn out to be one class, such as Yes and yes.
type spellings struct {
	categories categories
	list       []spelling
	indices    map[string]int32
	cache      [1 << 10]int32 // index+1 by a cheap hash, so that most rows need no map lookup
}

type spelling struct {
	text   string
	offset int // of its first row
	fate   fate
}

func newSpellings(c categories) *spellings {
	return &spellings{categories: c, indices: map[string]int32{}}
}

func (s *spellings) index(cell []byte, offset int) int32 {
	hash := len(cell)
	if hash > 0 {
		hash = (hash*331 + int(cell[0])*37 + int(cell[hash-1])) & (len(s.cache) - 1)
	}
	if i := s.cache[hash] - 1; i >= 0 && s.list[i].text == string(cell) {
		return i
	}
	i, ok := s.indices[string(cell)]
	if !ok {
		written := string(cell)
		i = int32(len(s.list))
		s.list, s.indices[written] = append(s.list, spelling{written, offset, s.categories.fate(written)}), i
	}
	s.cache[hash] = i + 1
	return i
}
