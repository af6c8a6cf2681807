package panel

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// backprop is one row's way through a network and back to one weight, with the numbers put in.
type backprop struct {
	*readout
	scene.Link
	model *sim.Model
	pass  *gradient.Pass
	row   int
	class int
	last  int  // the output layer
	whole bool // the network is so small that every unit is written out
}

func (p *readout) backprop(model *sim.Model, row int) backprop {
	const fewUnits = 5
	points := p.Document.Points()
	b := backprop{readout: p, model: model, pass: p.through(model, row), row: row, class: points.Label(row), last: len(model.Net.Layers) - 1}
	b.Link, _ = p.Viewport.ChosenLink()
	units := 0
	for _, layer := range model.Net.Layers {
		units += layer.Units
	}
	b.whole = units <= fewUnits
	return b
}

// briefDigits is how many significant digits the passes are written with.
const briefDigits = 4

func briefText(x float64) string { return numeral.Rounded(x, briefDigits) }
func brief(x float64) ui.Math    { return ui.Lit(briefText(x)) }

func briefFactor(x float64) ui.Math { return factor(numeral.Round(x, briefDigits)) }

// nearOne rounds an output that is to be taken from ±1, so that the difference too has its digits.
func nearOne(x float64) float64 {
	const mostDigits = 17
	lost := min(math.Ceil(-math.Log10(math.Abs(1-math.Abs(x)))), mostDigits)
	return numeral.Round(x, min(briefDigits+max(int(lost)-1, 0), mostDigits))
}

// inFull writes every digit of a number, in brackets if it is negative.
func inFull(x float64) ui.Math { return bracketed(x < 0, ui.Lit(numeral.Typeset(numeral.Plain(x)))) }

// about is "= x", or "≈ x" if that is rounded.
func about(x float64) ui.Math {
	if numeral.Round(x, briefDigits) == numeral.Round(x, 14) {
		return result(brief(x))
	}
	return ui.Seq(ui.Op("≈"), brief(x).In(ui.Strong))
}

// symbol names a unit's score s, output h or δ. The output layer's go by their classes.
func (b backprop) symbol(name string, layer, unit int) ui.Math {
	if layer == b.last {
		return b.ofClass(name, unit)
	}
	return ui.Seq(ui.Var(name), ui.Lit(strings.TrimPrefix(b.UnitName(scene.Unit{Layer: layer, Unit: unit}), "h")))
}

// values writes what a layer has in one of the pass's tables: all of it up to so many units, and otherwise its beginning.
func (b backprop) values(name string, layer int, tables []gradient.Table, listed int) ui.Element {
	line, label := tables[layer].Line(0), b.t("backprop.layer", layer+1)
	if layer == b.last {
		label = b.t("backprop.outputs")
	}
	parts := []ui.Math{ui.Lit(label + "\u2002").In(ui.Quiet), ui.Seq(ui.Var(name), ui.Op("≈"), open)}
	count := len(line)
	if count > listed {
		count = shortVector - 1 // which fits on one line
	}
	for _, value := range line[:count] {
		parts = append(parts, ui.Seq(brief(value), ui.Lit(",\u2009")))
	}
	if count < len(line) {
		return formula(append(parts, ui.Seq(ellipsis, shut))...)
	}
	parts[len(parts)-1].Parts[1] = shut
	return formula(parts...)
}

// products writes Σ wⱼ·aⱼ. Of a long sum it writes the largest terms, and the total of the rest.
func (b backprop) products(w, a []float64) (terms []ui.Math) {
	const listed = 8
	order := make([]int, len(w))
	for j := range order {
		order[j] = j
	}
	var rest []int
	if len(order) > listed {
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(math.Abs(w[j]*a[j]), math.Abs(w[i]*a[i])) })
		order, rest = order[:shortVector], order[shortVector:]
	}
	for k, j := range order {
		lead := addend(numeral.Round(w[j], briefDigits))
		if k == 0 {
			lead = brief(w[j])
		}
		terms = append(terms, ui.Seq(lead, times, briefFactor(a[j])))
	}
	if rest != nil {
		sum := 0.0
		for _, j := range rest {
			sum += w[j] * a[j]
		}
		terms = append(terms, ui.Seq(addend(numeral.Round(sum, briefDigits)), ui.Lit(" "+b.t("backprop.more_terms", len(rest))).In(ui.Quiet)))
	}
	return terms
}

// inputs returns what a layer's weights multiply, and then the 1 of its biases.
func (b backprop) inputs(layer int) []float64 {
	if layer > 0 {
		return append(slices.Clone(b.pass.Outputs[layer-1].Line(0)), 1)
	}
	x := make([]float64, b.model.Net.Layers[0].Inputs, b.model.Net.Layers[0].Inputs+1)
	b.Document.Points().Row(b.row).AddTo(x, 1)
	return append(x, 1)
}

// written returns the units of a layer that are worked out term by term.
func (b backprop) written(layer int) (units []int) {
	count := b.model.Net.Layers[layer].Units
	for unit := range count {
		if b.whole || count == 1 && layer == b.last || layer == b.Layer && unit == b.Unit {
			units = append(units, unit)
		}
	}
	return units
}

func (b backprop) forwards() (lines []ui.Element) {
	for l, layer := range b.model.Net.Layers {
		units := b.written(l)
		for _, u := range units {
			score := b.symbol("s", l, u)
			parts := slices.Concat([]ui.Math{ui.Seq(score, equals)}, b.products(layer.Unit(u), b.inputs(l)),
				[]ui.Math{addend(numeral.Round(layer.B[u], briefDigits)), about(b.pass.Scores[l].At(0, u))})
			if l < b.last {
				parts[len(parts)-1] = ui.Seq(parts[len(parts)-1], comma)
				parts = append(parts, ui.Seq(b.symbol("h", l, u), equals, activationOf(b.model.Net.Activation, score), about(b.pass.Outputs[l].At(0, u))))
			}
			lines = append(lines, formula(parts...))
		}
		if len(units) < layer.Units && l < b.last {
			lines = append(lines, b.values("h", l, b.pass.Outputs, shortVector))
		} else if len(units) < layer.Units {
			lines = append(lines, b.values("s", l, b.pass.Scores, listedTerms))
		}
	}
	return append(lines, b.loss())
}

// activationOf writes f(s).
func activationOf(f gradient.Activation, score ui.Math) ui.Math {
	name := [...]string{gradient.Tanh: "tanh(", gradient.Sigmoid: "σ(", gradient.ReLU: "max(0, ", gradient.Step: "step("}[f]
	return ui.Seq(ui.Lit(name), score, shut)
}

// probability writes how the output layer's scores give that of a class.
func probability(classes int, class ui.Math) ui.Math {
	if classes == 2 {
		return ui.Seq(ui.Var("p"), equals, activationOf(gradient.Sigmoid, ui.Var("s")))
	}
	return ui.Seq(ui.Sub(ui.Var("p"), class), equals, ui.Sub(ui.Seq(ui.Lit("softmax("), ui.Var("s"), shut), class))
}

func (b backprop) loss() ui.Element {
	classes, unit := b.Document.Points().Classes(), b.class
	own := b.ofClass("p", b.class)
	if classes == 2 {
		unit = 0
	}
	if classes == 2 && b.class == 0 {
		own = ui.Seq(open, number(1), minus, own, shut)
	}
	return formula(ui.Seq(probability(classes, ui.Lit(b.subscript(b.class))), about(b.pass.Outputs[b.last].At(0, unit)), comma),
		ui.Seq(ui.Var("L"), equals, ui.Lit("−ln\u2009"), own, about(b.pass.Loss(0, b.class))))
}

// backwards goes from the output layer as far as the chosen weight's unit.
func (b backprop) backwards() (lines []ui.Element) {
	for l := b.last; l >= b.Layer; l-- {
		units := b.written(l)
		if l == b.Layer {
			units = []int{b.Unit}
		} else if l == b.last && len(units) == 0 {
			units = []int{b.class}
		}
		for _, u := range units {
			lines = append(lines, formula(append(b.delta(l, u), about(b.pass.Deltas[l].At(0, u)))...))
		}
		if l > b.Layer && len(units) < b.model.Net.Layers[l].Units {
			lines = append(lines, b.values("δ", l, b.pass.Deltas, shortVector))
		}
	}
	return lines
}

// delta writes how a unit's δ follows from the layer after it, or from its target.
func (b backprop) delta(layer, unit int) []ui.Math {
	net, output, name := b.model.Net, b.pass.Outputs[layer].At(0, unit), b.symbol("δ", layer, unit)
	if layer == b.last {
		target := net.Loss.Target(unit, net.Last().Units, b.class)
		return []ui.Math{ui.Seq(name, equals, b.symbol("p", layer, unit), minus, b.symbol("t", layer, unit)), ui.Seq(equals, inFull(nearOne(output)), minus, number(target))}
	}
	after := net.Layers[layer+1]
	terms := b.products(after.W[unit*after.Units:][:after.Units], b.pass.Deltas[layer+1].Line(0))
	terms[0] = ui.Seq(open, terms[0])
	terms[len(terms)-1] = ui.Seq(terms[len(terms)-1], shut)
	slope := slopeOf(net.Activation, inFull(nearOne(output)))
	if net.Activation == gradient.ReLU {
		slope = number(net.Activation.Slope(output))
	}
	return append([]ui.Math{ui.Seq(name, equals, chainRule(b.symbol("s", layer, unit))), ui.Seq(equals, slope, times)}, terms...)
}

func slopeAt(score ui.Math) ui.Math { return ui.Seq(ui.Var("f"), ui.Lit("′("), score, shut) }

// chainRule writes a hidden unit's δ, by the weights that lead on from it and their units' δ.
func chainRule(score ui.Math) ui.Math {
	return ui.Seq(slopeAt(score), times, ui.Lit("Σ "), ui.Var("w"), ui.Var("δ"))
}

// slopeOf writes f′(s) by the unit's output h = f(s).
func slopeOf(f gradient.Activation, h ui.Math) ui.Math {
	switch f {
	case gradient.Tanh:
		return ui.Seq(open, number(1), minus, h, ui.Lit("²)"))
	case gradient.Sigmoid:
		return ui.Seq(h, times, open, number(1), minus, h, shut)
	case gradient.ReLU:
		return ui.Seq(ui.Lit("step("), h, shut)
	}
	return number(0)
}

// biasChosen reports whether the chosen weight is a bias.
func (b backprop) biasChosen() bool { return b.Input == b.model.Net.Layers[b.Layer].Inputs }

// weight is the chosen weight's letter.
func (b backprop) weight() ui.Math {
	if b.biasChosen() {
		return ui.Var("b")
	}
	return ui.Var("w")
}

// factors returns the two whose product is the slope of this row's loss in the chosen weight.
func (b backprop) factors() (delta, input float64) {
	return b.pass.Deltas[b.Layer].At(0, b.Unit), b.inputs(b.Layer)[b.Input]
}

// gradient writes that product.
func (b backprop) gradient() ui.Element {
	delta, input := b.factors()
	lead := ui.Seq(ui.Lit("∂"), ui.Var("L"), ui.Lit("/∂"), b.weight(), equals, b.symbol("δ", b.Layer, b.Unit))
	if b.biasChosen() {
		return formula(lead, about(delta))
	}
	return formula(ui.Seq(lead, times, ui.Lit(b.UnitName(b.From()))), ui.Seq(equals, brief(delta), times, briefFactor(input)), about(delta*input))
}
