package panel

import (
	"slices"
	"strconv"

	"perceptronlab/internal/data/lift"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// usualTerms have a tick box each.
var usualTerms, _ = lift.Parse("x1^2, x2^2, x1*x2, x1^2+x2^2", nil)

// lift adds features to the points: the usual ones by a tick, and any by typing.
func (p *Panel) lift() []ui.Element {
	l, data := p.lab, p.Document.Scene().Data
	if data.Points.Sparse() && data.Lift == nil {
		return nil
	}
	var ticks []ui.Element
	for k, term := range usualTerms {
		tick := toggle("lift-"+strconv.Itoa(k), report.Term(term), slices.ContainsFunc(data.Lift, term.Equal), func(on bool) {
			terms := slices.DeleteFunc(slices.Clone(l.Document.Scene().Data.Lift), term.Equal)
			if on {
				terms = append(terms, term)
			}
			l.Fail(l.Lift(terms, nil))
		})
		ticks = append(ticks, when(data.Own() <= 2 && lift.Terms{term}.Fit(data.Own()), tick))
	}
	names := data.OwnFeatures()
	notation := lift.Typed(names)
	if lift.ByPosition(names) {
		notation = lift.Typed(nil)
	}
	written := numeral.Join(data.Lift, ", ", func(t lift.Term) string { return t.Write(notation) })
	typed := p.field("lift", p.t("lift.terms"), written, func(text string) error {
		terms, err := lift.Parse(text, names)
		if err != nil || slices.EqualFunc(terms, l.Document.Scene().Data.Lift, lift.Term.Equal) {
			return err
		}
		return l.Lift(terms, nil)
	})
	typed.Placeholder, typed.Hint = "("+notation.Feature(0)+"-1)^2, "+notation.Feature(0)+"^3", p.t("lift.terms.hint")
	return []ui.Element{heading(p.t("lift.title")), row("lift-row", ticks...), typed, p.kernelAsLift()}
}

// kernelAsLift swaps the kernel (x·z + 1)² for the lift that has the same Gram matrix, and works out an entry both ways.
func (p *Panel) kernelAsLift() ui.Element {
	const mostFeatures = 3
	l, s := p.lab, p.Document.Scene()
	own, rows := s.Data.Own(), s.Data.Points.Len()
	if own > mostFeatures || rows < 2 {
		return none
	}
	terms, k := lift.Quadratic(own), s.Settings.Kernel
	asKernel := s.Data.Lift == nil && k.Kind == sim.Poly && k.Degree == 2 && k.Gamma == 1 && k.Coef0 == 1
	asLift := k.Kind == sim.Linear && slices.EqualFunc(s.Data.Lift, terms, lift.Term.Equal)
	if !asKernel && !asLift {
		return none
	}
	swap := button("kernel-lift", p.t("lift.write_out"), func() {
		if asLift {
			l.Fail(l.Lift(nil, map[string]string{"kernel": "poly", "degree": "2", "gamma": "1", "coef0": "1"}))
		} else {
			l.Fail(l.Lift(terms, map[string]string{"kernel": "linear", "form": "dual"}))
		}
		l.Viewport.ShowSecond(scene.Gram)
	})
	if asLift {
		swap.Label = p.t("lift.use_kernel")
	}
	phi := func(of ui.Math) ui.Math { return ui.Seq(ui.Var("φ"), open, of, shut) }
	definition := []ui.Math{ui.Seq(phi(ui.Var("x")), equals, open)}
	for j := range own {
		definition = append(definition, ui.Lit(report.Component(j)+", "))
	}
	for _, term := range terms[:len(terms)-1] {
		definition = append(definition, ui.Lit(report.Term(term)+", "))
	}
	i, j := rows-2, rows-1
	x, z := lift.Own(s.Data.Points.Row(i), own), lift.Own(s.Data.Points.Row(j), own)
	lifted := func(x sim.Row) []float64 {
		values := make([]float64, own)
		x.AddTo(values, 1)
		return terms.Extend(values)
	}
	dot, phiX, phiZ := sim.Kernel{}.Eval(x, z), lifted(x), lifted(z)
	squared := func(inner ui.Math) ui.Math { return ui.Seq(open, inner, plus, number(1), ui.Lit(")²")) }
	return group(ui.Card, "kernel-card", caption(p.t("lift.same_gram")), row("kernel-row", swap),
		formula(append(definition, ui.Lit("1)"))...),
		formula(squared(ui.Seq(ofRow("x", i), times, ofRow("x", j))), ui.Seq(equals, squared(tidied(dot))), result(tidied((dot+1)*(dot+1)))),
		summed(ui.Seq(phi(ofRow("x", i)), times, phi(ofRow("x", j))), products(phiX, phiZ), tidied(sim.Row{Values: phiX}.Dot(phiZ))))
}

// liftedRow says what the components of x are under a lift, with a row's values unless that is negative.
// For counts of words it quotes the row's sentence.
func (p *readout) liftedRow(row int) ui.Element {
	data := p.Document.Scene().Data
	if data.Lift == nil {
		return p.quoted(row)
	}
	parts := []ui.Math{ui.Seq(ui.Var("x"), equals, open)}
	if row >= 0 {
		parts[0].Parts[0] = ofRow("x", row)
	}
	for j := range data.Features {
		switch {
		case j == len(data.Features)-1:
			parts = append(parts, ui.Lit(report.Symbol(data.Schema, j)+")"))
		case j < shortVector || j >= data.Own() && j < data.Own()+listedTerms:
			parts = append(parts, ui.Lit(report.Symbol(data.Schema, j)+", "))
		case parts[len(parts)-1].Text != "…, ":
			parts = append(parts, ui.Lit("…, "))
		}
	}
	if row >= 0 && !data.Points.Sparse() {
		parts = append(parts, ui.Seq(equals, tuple(data.Points.Row(row).Values)))
	}
	return formula(parts...)
}
