package typeface

import (
	"strings"
	"unicode"
)

// slack lets text fit the room that was measured for it, despite rounding.
const slack = 0.5

// Shorten cuts text to a width at a font size, with an ellipsis. It never cuts inside a number.
func (s Style) Shorten(text string, size, width float64) string {
	used, cut, inNumber := 0.0, 0, false
	for at, r := range text {
		numeric := unicode.IsDigit(r) || strings.ContainsRune("−-.", r) || inNumber && strings.ContainsRune(",e+", r)
		if used+s.Advance('…')*size <= width && (!inNumber || !numeric) {
			cut = at
		}
		inNumber = numeric
		used += s.Advance(r) * size
		if used > width+slack {
			return strings.TrimRight(text[:cut], " ") + "…"
		}
	}
	return text
}

// Wrap breaks text into lines no wider than width at a font size. A longer word is split.
func (s Style) Wrap(text string, size, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		start, lastBreak, used, usedAtBreak, before := 0, 0, 0.0, 0.0, rune(0)
		for at, r := range paragraph {
			if at > 0 && breaksBetween(before, r) {
				lastBreak, usedAtBreak = at, used
			}
			for r != ' ' && at > start && used+s.Advance(r)*size > width+slack {
				if lastBreak <= start {
					lastBreak, usedAtBreak = at, used
				}
				lines = append(lines, strings.TrimRight(paragraph[start:lastBreak], " "))
				start, used = lastBreak, used-usedAtBreak
			}
			used, before = used+s.Advance(r)*size, r
		}
		lines = append(lines, paragraph[start:])
	}
	return lines
}

// breaksBetween follows the Chinese rule too: a line may end at any ideograph,
// but no line starts with a closing mark or ends with an opening one.
func breaksBetween(before, after rune) bool {
	if after == ' ' || strings.ContainsRune("，。、；：！？）】》」』”’,.;:!?)%…", after) || unicode.In(before, unicode.Ps, unicode.Pi) {
		return false
	}
	return before == ' ' || before >= firstIdeograph || after >= firstIdeograph
}
