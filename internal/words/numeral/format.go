package numeral

import (
	"math"
	"strconv"
	"strings"
)

// Plain writes x in full, in ASCII that any program reads back exactly.
func Plain(x float64) string {
	if size := math.Abs(x); x == 0 || size >= 1e-6 && size < 1e15 {
		return strconv.FormatFloat(x+0, 'f', -1, 64)
	}
	return withExponent(x)
}

var tidyExponent = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-")

// Typeset swaps hyphens for true minus signs.
func Typeset(text string) string { return strings.ReplaceAll(text, "-", "−") }

// large is the size from which the digits of an inexact number are too many to read.
const large = 1e9

// Shown writes x for the screen: in full where that is short, and otherwise cut
// after six digits with an ellipsis, so that no rounded number looks exact.
func Shown(x float64) string {
	const mostInFull, kept = 9, 6
	text := Plain(x)
	if math.Abs(x) >= large && x != math.Trunc(x) { // it is cut anyway, and would be long
		text = withExponent(x)
	}
	mantissa, exponent, scientific := strings.Cut(text, "e")
	first, point := strings.IndexAny(mantissa, "123456789"), strings.IndexByte(mantissa, '.')
	if first < 0 || point < 0 {
		return Typeset(text)
	}
	if point > first {
		first++ // the point is no digit
	}
	if cut := max(first+kept, point+2); len(mantissa)-first > mostInFull && cut < len(mantissa) {
		text = mantissa[:cut] + "…"
		if scientific {
			text += "e" + exponent
		}
	}
	return Typeset(text)
}

// Round returns x rounded to the given number of significant digits.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	return rounded
}

// Tidy drops the last digits that float64 leaves in a result. A large number keeps them, or it would end in zeros and look exact.
func Tidy(x float64) float64 {
	if math.Abs(x) >= large {
		return x
	}
	return Round(x, 12)
}

// Rounded writes a measured quantity to the given number of significant digits.
func Rounded(x float64, digits int) string {
	if math.Abs(x) >= large {
		return Typeset(withExponent(Round(x, digits)))
	}
	return Typeset(Plain(Round(x, digits)))
}

// withExponent writes x as in 1.5e9.
func withExponent(x float64) string {
	return tidyExponent.Replace(strconv.FormatFloat(x, 'e', -1, 64))
}

// Percent writes a fraction as a percentage with one decimal, and never rounds
// some to none or most to all.
func Percent(fraction float64) string {
	switch tenths := math.Round(fraction * 1000); {
	case tenths == 0 && fraction > 0:
		return "<0.1%"
	case tenths == 1000 && fraction < 1:
		return ">99.9%"
	default:
		return Plain(tenths/10) + "%"
	}
}

// Join writes each item and joins the results.
func Join[T any](items []T, separator string, write func(T) string) string {
	written := make([]string, len(items))
	for k, item := range items {
		written[k] = write(item)
	}
	return strings.Join(written, separator)
}

// List writes at most so many items between commas, and an ellipsis for any more.
func List[T any](items []T, most int, write func(T) string) string {
	if len(items) > most {
		return Join(items[:most], ", ", write) + ", …"
	}
	return Join(items, ", ", write)
}

// Tuple writes a vector as (a, b, …), with at most the given number of components.
func Tuple(values []float64, most int, write func(float64) string) string {
	return "(" + List(values, most, write) + ")"
}

// Indexed writes a name with a subscript, such as x₁₂.
func Indexed(name string, index int) string {
	return name + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(index))
}

// Linear writes w·x + b as a textbook would, such as 3x₁ − x₂ + 1. It leaves out
// zero terms and, after the given number, the rest. write is given no negatives.
func Linear(w []float64, b float64, most int, write func(float64) string, variable func(j int) string) string {
	var out strings.Builder
	terms := 0
	add := func(coefficient float64, name string) {
		switch {
		case coefficient == 0:
			return
		case terms > 0 && coefficient > 0:
			out.WriteString(" + ")
		case terms > 0:
			out.WriteString(" − ")
		case coefficient < 0:
			out.WriteString("−")
		}
		terms++
		if math.Abs(coefficient) != 1 || name == "" {
			out.WriteString(write(math.Abs(coefficient)))
		}
		out.WriteString(name)
	}
	for j, coefficient := range w {
		if terms == most && coefficient != 0 {
			out.WriteString(" + …")
			break
		}
		add(coefficient, variable(j))
	}
	add(b, "")
	if terms == 0 {
		return "0"
	}
	return out.String()
}
