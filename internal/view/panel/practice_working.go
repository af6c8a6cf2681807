package panel

import (
	"slices"
	"strconv"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/lab/practice"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
)

// given is "name = value", with room before the next.
func given(name, value ui.Math) ui.Math { return ui.Seq(name, equals, value, gap) }

func signed(y float64) ui.Math { return ui.Lit(map[bool]string{true: "+1", false: "−1"}[y > 0]) }

// whole is a tuple with none of its numbers left out.
func whole(values []float64) ui.Math {
	return ui.Lit(numeral.Tuple(values, len(values), numeral.Shown))
}

func startsAtZero(s *practice.Session) bool {
	w, _, _ := s.After(0)
	return !slices.ContainsFunc(w, func(x float64) bool { return x != 0 })
}

// givens repeats what a question is worked from, so that a phone need not scroll to it.
func (p *readout) givens(s *practice.Session, q exercise.Question) ui.Element {
	w, alpha, b := s.After(q.Step)
	parts := []ui.Math{given(ui.Var("w"), tuple(w)), given(ui.Var("b"), number(b))}
	if p.dual() {
		parts[0] = given(ui.Var("α"), whole(alpha))
	}
	point := func(i int) ui.Math { return given(ofRow("x", i), tuple(s.X(i))) }
	switch {
	case q.Kind == exercise.Gram:
		parts = nil
		for j := q.Row; j < s.Points.Len(); j++ {
			parts = append(parts, point(j))
		}
	case q.Kind == exercise.Score && p.dual():
		labels := make([]float64, s.Points.Len())
		for i := range labels {
			labels[i] = s.Y(i)
		}
		parts = append(parts, given(ui.Var("y"), whole(labels)), given(ofRow("G", q.Row), whole(s.GramRow(q.Row))))
	case q.Kind == exercise.Score:
		parts = append(parts, point(q.Row))
	case q.Kind == exercise.Update:
		if !p.dual() {
			parts = append(parts, point(q.Row))
		}
		parts = append(parts, given(ofRow("y", q.Row), signed(s.Y(q.Row))), given(eta, number(s.Settings.Eta)))
	}
	e := formula(parts...)
	e.ID = "practice-givens"
	return e
}

// helpGiven is the hint, or in its place the answer with its working.
func (p *readout) helpGiven(s *practice.Session) ui.Element {
	switch q, _ := s.Question(); s.Effort().Help {
	case practice.Hint:
		return stack("practice-hint-text", p.hintFor(s, q)...)
	case practice.Solution:
		return stack("practice-working", p.working(s, q)...)
	}
	return none
}

// hintFor is the rule that a question needs, in symbols.
func (p *readout) hintFor(s *practice.Session, q exercise.Question) []ui.Element {
	switch q.Kind {
	case exercise.Gram:
		return []ui.Element{caption(p.t("practice.hint.gram")), formula(ui.Sub(ui.Var("G"), ui.Var("ij")), equals, ofI("x"), times, ofJ("x"))}
	case exercise.Point:
		return []ui.Element{caption(p.t("practice.hint.point", pointName(s.Search(q.Step)[0].Row))), formula(p.scoreRule(s, ui.Var("i"))...)}
	case exercise.Score:
		return []ui.Element{when(!p.dual(), caption(p.t("practice.hint.score"))), formula(p.scoreRule(s, ui.Lit(strconv.Itoa(q.Row+1)))...)}
	case exercise.Update:
		rule := formula(ui.Var("w"), becomes, ui.Var("w"), plus, eta, ofRow("y", q.Row), ofRow("x", q.Row))
		if p.dual() {
			rule = formula(ofRow("α", q.Row), becomes, ofRow("α", q.Row), plus, eta)
		}
		return []ui.Element{rule, when(s.Settings.LearnsBias(), formula(ui.Var("b"), becomes, ui.Var("b"), plus, eta, ofRow("y", q.Row)))}
	}
	sum := ui.Seq(alphaSum, ofJ("x"))
	if !startsAtZero(s) {
		sum = ui.Seq(initialW, plus, sum)
	}
	return []ui.Element{formula(ui.Var("w"), equals, sum)}
}

func (p *readout) scoreRule(s *practice.Session, i ui.Math) []ui.Math {
	x := ui.Sub(ui.Var("x"), i)
	sum := ui.Seq(ui.Var("w"), times, x)
	if p.dual() {
		sum = ui.Seq(alphaSum, ui.Sub(ui.Var("G"), ui.Seq(i, ui.Var("j"))))
		if !startsAtZero(s) {
			sum = ui.Seq(initialW, times, x, plus, sum)
		}
	}
	return []ui.Math{ui.Lit(p.t("practice.score")), equals, sum, plus, ui.Var("b")}
}

// working is the answer, with the numbers put into the rule.
func (p *readout) working(s *practice.Session, q exercise.Question) (lines []ui.Element) {
	right, names := q.Right.Floats(), p.blankNames(s, q)
	switch q.Kind {
	case exercise.Gram:
		for k, entry := range right {
			lines = append(lines, summed(ui.Lit(names[k]), products(s.X(q.Row), s.X(q.Row+k)), number(entry)))
		}
		return lines
	case exercise.Point:
		return p.searchWorking(s, q)
	case exercise.Score:
		return []ui.Element{summed(ui.Lit(names[0]), p.scoreTerms(s, q), number(right[0]))}
	case exercise.Update:
		return p.updateWorking(s, q)
	}
	var terms []ui.Math
	if start, _, _ := s.After(0); !startsAtZero(s) {
		terms = append(terms, tuple(start))
	}
	terms = append(terms, alphaTerms(s, q.Step, func(j int) ui.Math { return tuple(s.X(j)) })...)
	return []ui.Element{summed(ui.Var("w"), terms, tuple(right))}
}

func (p *readout) searchWorking(s *practice.Session, q exercise.Question) (lines []ui.Element) {
	for _, visit := range s.Search(q.Step) {
		mark := ui.Lit("✓").In(ui.Good)
		if visit.Mistaken {
			mark = ui.Lit("✗").In(ui.Bad)
		}
		lines = append(lines, formula(ui.Seq(ofRow("x", visit.Row), ui.Lit(":"), gap),
			given(ui.Lit(p.t("practice.score")), number(visit.Score)), given(ui.Var("y"), signed(s.Y(visit.Row))), mark))
	}
	conclusion := p.t("practice.right.over")
	if q.Row >= 0 {
		conclusion = p.t("practice.right.point", pointName(q.Row))
	}
	return append(lines, text(ui.Plain, ui.Strong, conclusion))
}

func (p *readout) scoreTerms(s *practice.Session, q exercise.Question) []ui.Math {
	w, _, b := s.After(q.Step)
	if !p.dual() {
		return append(products(w, s.X(q.Row)), factor(b))
	}
	var terms []ui.Math
	if start, _, _ := s.After(0); !startsAtZero(s) {
		terms = products(start, s.X(q.Row))
	}
	gram := s.GramRow(q.Row)
	return slices.Concat(terms, alphaTerms(s, q.Step, func(j int) ui.Math { return factor(gram[j]) }), []ui.Math{factor(b)})
}

func (p *readout) updateWorking(s *practice.Session, q exercise.Question) []ui.Element {
	w, alpha, b := s.After(q.Step)
	newW, newAlpha, newB := s.After(q.Step + 1)
	step := ui.Seq(number(s.Settings.Eta), times, factor(s.Y(q.Row)))
	first := summed(ui.Var("w"), []ui.Math{tuple(w), ui.Seq(step, times, tuple(s.X(q.Row)))}, tuple(newW))
	if p.dual() {
		first = summed(ofRow("α", q.Row), []ui.Math{number(alpha[q.Row]), number(s.Settings.Eta)}, number(newAlpha[q.Row]))
	}
	return []ui.Element{first, when(s.Settings.LearnsBias(), summed(ui.Var("b"), []ui.Math{number(b), step}, number(newB)))}
}

// alphaTerms returns αⱼ·yⱼ·of(j) for each row that has been corrected.
func alphaTerms(s *practice.Session, step int, of func(j int) ui.Math) (terms []ui.Math) {
	_, alpha, _ := s.After(step)
	for j, a := range alpha {
		if a != 0 {
			terms = append(terms, linked(j, number(a), times, factor(s.Y(j)), times, of(j)))
		}
	}
	return terms
}

func products(a, b []float64) (terms []ui.Math) {
	for j := range a {
		terms = append(terms, ui.Seq(factor(a[j]), times, factor(b[j])))
	}
	return terms
}

// summed is "name = term + term = total".
func summed(name ui.Math, terms []ui.Math, total ui.Math) ui.Element {
	parts, before := []ui.Math{name}, equals
	for _, term := range terms {
		parts, before = append(parts, ui.Seq(before, term)), plus
	}
	return formula(append(parts, result(total))...)
}
