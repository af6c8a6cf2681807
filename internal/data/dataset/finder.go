package dataset

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// finder finds columns by name or number.
type finder struct {
	choice string // that the columns were typed for
	names  []string
	first  int                     // the number of the first column
	byName func() map[string][]int // by folded name
}

func newFinder(choice string, names []string, first int) finder {
	return finder{choice, names, first, sync.OnceValue(func() map[string][]int {
		byName := make(map[string][]int, len(names))
		for j, name := range names {
			key := fold(name)
			byName[key] = append(byName[key], j)
		}
		return byName
	})}
}

func (f finder) numbered(typed string) (int, bool) {
	n, err := strconv.Atoi(fold(typed))
	return n - f.first, err == nil && n >= f.first && n-f.first < len(f.names)
}

// named returns the columns of that name, preferring the very same spelling.
func (f finder) named(name string) []int {
	found := f.byName()[fold(name)]
	if len(found) > 1 {
		if same := slices.DeleteFunc(slices.Clone(found), func(j int) bool { return f.names[j] != strings.TrimSpace(name) }); len(same) > 0 {
			return same
		}
	}
	return found
}

func (f finder) one(typed string) (int, error) {
	if j, ok := f.numbered(typed); ok {
		return j, nil
	}
	switch found := f.named(typed); len(found) {
	case 0:
		return 0, i18n.M("data.no_such_column", f.choice, shorten(strings.TrimSpace(typed)), f.first, f.first+len(f.names)-1, listed(f.names))
	case 1:
		return found[0], nil
	default:
		return 0, i18n.M("data.ambiguous_column", f.choice, shorten(typed), found[0]+f.first, found[1]+f.first)
	}
}

// listIfTyped reads a list of columns and ranges. It returns nil if nothing is typed.
func (f finder) listIfTyped(typed string) ([]int, error) {
	if isBlank(typed) {
		return nil, nil
	}
	var columns []int
	chosen := make([]bool, len(f.names))
	for _, item := range items(typed) {
		from, to, err := f.span(item)
		if err != nil {
			return nil, err
		}
		for j := from; j <= to; j++ {
			if chosen[j] {
				return nil, i18n.M("data.repeated_feature", f.names[j])
			}
			chosen[j], columns = true, append(columns, j)
		}
	}
	if columns == nil {
		return nil, i18n.M("data.no_feature_chosen")
	}
	return columns, nil
}

// span reads one column, or a range of them such as 3-32.
func (f finder) span(item string) (from, to int, err error) {
	from, err = f.one(item)
	left, right, isRange := strings.Cut(numeral.Narrow(item), "-")
	if err == nil || !isRange {
		return from, from, err
	}
	from, leftErr := f.one(left)
	if leftErr != nil {
		return 0, 0, err
	}
	to, err = f.one(right)
	if err == nil && to < from {
		err = i18n.M("data.bad_range", shorten(item))
	}
	return from, to, err
}

// listed joins the first few names for a message.
func listed(names []string) string {
	const most = 12
	return numeral.List(names, most, shorten)
}
