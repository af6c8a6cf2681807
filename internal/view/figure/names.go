package figure

import (
	"strconv"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// FeatureName returns a feature's own name, or the textbook's where it has none.
func FeatureName(s scene.Scene, j int) string {
	if j >= len(s.Data.Features) {
		return ""
	}
	if name := s.Data.Features[j]; j < s.Data.Own() && name != "x"+strconv.Itoa(j+1) {
		return name
	}
	return report.Symbol(s.Data.Schema, j)
}

// abridge cuts a name to a width. It keeps the end too, which is where long names often differ.
func abridge(name string, size, width float64) string {
	if typeface.Width(name, size, false) <= width {
		return name
	}
	runes, room := []rune(name), 0.35*width
	end := len(runes)
	for ; end > 0 && typeface.Regular.Advance(runes[end-1])*size <= room; end-- {
		room -= typeface.Regular.Advance(runes[end-1]) * size
	}
	return typeface.Regular.Shorten(name, size, 0.65*width+room) + string(runes[end:])
}

// Abridged cuts a name to the width of so many digits, for text that a host sets.
func Abridged(name string, digits int) string {
	return abridge(name, bodyType, float64(digits)*typeface.Width("0", bodyType, false))
}

// className returns a class's name, short enough to leave room for the numbers beside it.
func className(l lab.Reader, class int) string {
	const widest = 130
	return abridge(l.Document.ClassName(class), bodyType, widest)
}

// keptName names the pocket, the average or the vote, and is empty when the last weights are kept.
func keptName(words *i18n.Catalog, keep sim.Keep) string {
	switch keep {
	case sim.Pocket:
		return words.T("settings.keep.pocket")
	case sim.Average:
		return words.T("settings.keep.average")
	case sim.Voted:
		return words.T("settings.keep.voted")
	}
	return ""
}

func (s *sheet) keptName() string { return keptName(s.words, s.settings.Keep) }

// lastName names the last weights where others are kept beside them, and is otherwise empty.
func (s *sheet) lastName() string {
	if s.settings.Keep == sim.Last {
		return ""
	}
	return s.words.T("figure.last")
}

// vectorName names a vector's class where there are several vectors, and is otherwise empty.
func (s *sheet) vectorName(vector int) string {
	if len(s.moment.Model.Vectors) == 1 {
		return ""
	}
	return className(s.Reader, vector)
}

// dotted joins the parts of a name that are not empty.
func dotted(parts ...string) (name string) {
	for _, part := range parts {
		if name != "" && part != "" {
			name += " · "
		}
		name += part
	}
	return name
}

// named puts a name, if there is one, before a text.
func (s *sheet) named(name, text string) string {
	if name == "" {
		return text
	}
	return s.words.T("figure.named", name, text)
}

// againstRest adds to a title which class it is about, where each is trained against the rest.
func (s *sheet) againstRest(title string) string {
	if len(s.moment.Parts) == 1 {
		return title
	}
	return s.words.T("figure.against_rest", className(s.Reader, s.Viewport.Studied()), title)
}
