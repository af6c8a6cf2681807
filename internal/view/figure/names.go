package figure

import (
	"slices"
	"strconv"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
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

// shown writes a score, a weight or a matrix entry of the run.
func (s *sheet) shown(x float64) string { return report.Shown(s.settings)(x) }

// ReadingText words what the last weights, and any that are kept, make of a point that is typed or pointed at.
func ReadingText(l lab.Reader, r viewport.Reading) string {
	if model := l.Viewport.Moment().Model; model.HasLoss() && len(model.Vectors) > 1 && l.Viewport.View().Follow == 0 {
		r.Vector = r.Class // every update changes all the classes, so no other stands out
	}
	return vectorText(l, r)
}

// vectorText is ReadingText with, whichever class wins, the score of the reading's own vector.
func vectorText(l lab.Reader, r viewport.Reading) string {
	text := predictionText(l, r)
	if kept := keptName(l.Display.Words(), l.Viewport.Moment().Kept.Keep); kept != "" {
		return l.Display.Words().T("probe.reading_kept", text, kept, className(l, r.KeptClass))
	}
	return text
}

// predictionText words what the last weights make of a point. Among many classes each score says whose it is.
func predictionText(l lab.Reader, r viewport.Reading) string {
	words, model, write := l.Display.Words(), l.Viewport.Moment().Model, report.Shown(l.Document.Settings())
	score, class := write(r.Score), className(l, r.Class)
	probable := func(text string) string {
		if model.HasProbabilities() {
			outputs := model.Forward(r.X).Outputs
			probability := slices.Max(outputs[len(outputs)-1].Line(0))
			if len(model.Vectors) == 1 {
				probability = max(probability, 1-probability)
			}
			if probability <= 1 { // far enough out, a network overflows
				return words.T("descent.reading", text, numeral.Percent(probability))
			}
		}
		return text
	}
	switch winner := probable(words.T("probe.reading_winner", class, write(r.WinningScore))); {
	case len(model.Vectors) > 1 && r.Class == r.Vector:
		return winner
	case len(model.Vectors) > 1:
		return words.T("probe.reading_other", winner, className(l, r.Vector), score)
	case r.Distance >= 0:
		return probable(words.T("probe.reading_distance", score, class, numeral.Rounded(r.Distance, 3)))
	}
	return probable(words.T("probe.reading", score, class))
}
