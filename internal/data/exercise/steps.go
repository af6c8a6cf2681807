package exercise

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// MaxSteps is the most updates of a written table. A slip can make a run longer than the right one.
const MaxSteps = 30

// Step is a line of a written table: the row that was corrected, and the numbers after that.
type Step struct {
	Row     int
	Numbers Numbers // one for each of Columns
}

// Columns names the numbers of a step: w, or every α in the dual form, and then b if it is learned.
func (e *Exercise) Columns() []string { return ColumnsOf(e.Points, e.Settings) }

// ColumnsOf is Columns without working the exercise out.
func ColumnsOf(points *sim.Points, s sim.Settings) (names []string) {
	symbol, count := "w", points.Dim()
	if s.Form == sim.Dual {
		symbol, count = "α", points.Len()
	}
	for k := range count {
		names = append(names, numeral.Indexed(symbol, k+1))
	}
	if s.LearnsBias() {
		names = append(names, "b")
	}
	return names
}

func (e *Exercise) numbersOf(s state) Numbers {
	numbers := s.w
	if e.dual() {
		numbers = s.alpha
	}
	if e.Settings.LearnsBias() {
		return append(slices.Clip(numbers), s.b)
	}
	return numbers
}

// withNumbers returns the state with a student's numbers in place of its own.
func (e *Exercise) withNumbers(s state, numbers Numbers) state {
	if e.Settings.LearnsBias() {
		s.b, numbers = numbers[len(numbers)-1], numbers[:len(numbers)-1]
	}
	if !e.dual() {
		s.w = numbers
		return s
	}
	s.w, s.alpha = e.states[0].w, numbers
	for row, alpha := range numbers {
		s.w = s.w.plus(product(alpha, e.y(row)), e.x(row))
	}
	return s
}

// LineAfter returns w and then b as a step leaves them.
func (e *Exercise) LineAfter(step Step) []float64 {
	s := e.withNumbers(e.states[0], step.Numbers)
	return append(s.w.Floats(), nearest(s.b))
}

// Key returns the right steps.
func (e *Exercise) Key() (steps []Step) {
	for _, q := range e.Questions {
		if q.Kind == Update {
			steps = append(steps, Step{q.Row, e.numbersOf(e.states[q.Step+1])})
		}
	}
	return steps
}

// PlainName rewrites a symbol as it may be typed, such as X_3 or x₃, as x3.
func PlainName(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '₀' && r <= '₉':
			return r - '₀' + '0'
		case strings.ContainsRune(" _{}()[]", r):
			return -1
		}
		return r
	}, strings.ToLower(numeral.Clean(typed)))
}

// ReadRow reads a point's name or number, and returns its row from 0.
func (e *Exercise) ReadRow(typed string) (int, error) {
	number, err := strconv.ParseFloat(strings.TrimPrefix(PlainName(typed), "x"), 64) // a spreadsheet may write 3.0
	if err != nil || number != math.Trunc(number) || number < 1 || number > float64(e.Points.Len()) {
		return 0, i18n.M("exercise.no_such_point", e.Points.Len())
	}
	return int(number) - 1, nil
}

// ReadStep reads a point and then the numbers, as typed.
func (e *Exercise) ReadStep(typed []string) (step Step, err error) {
	if len(typed) != 1+len(e.Columns()) || slices.ContainsFunc(typed, Blank) {
		return step, i18n.M("exercise.incomplete")
	}
	step.Row, err = e.ReadRow(typed[0])
	if err != nil {
		return step, err
	}
	step.Numbers, err = Parse(typed[1:]...)
	for k, number := range step.Numbers {
		x := nearest(number)
		if !(math.Abs(x) < math.Pow10(maxAnswerDigits)) {
			return step, i18n.M("number.invalid", typed[k+1])
		}
		// A spreadsheet's 0.1 + 0.2 is 0.30000000000000004, and means 0.3.
		const fine = 1e12
		if rounded := math.Round(x*fine) / fine; math.Abs(x) < 1000 {
			step.Numbers[k] = decimal(rounded)
		}
	}
	return step, err
}

// Blank reports whether nothing has been typed.
func Blank(typed string) bool { return numeral.Clean(typed) == "" }
