package panel

import (
	"strconv"

	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
)

// The pieces that the formulas are written with.
var (
	equals   = ui.Op("=")
	becomes  = ui.Op("←")
	plus     = ui.Op("+")
	minus    = ui.Op("−")
	times    = ui.Lit("·")
	gap      = ui.Lit("\u2003")
	comma    = ui.Lit(",\u2002")
	open     = ui.Lit("(")
	shut     = ui.Lit(")")
	ellipsis = ui.Lit("…")
	eta      = ui.Var("η")
	initialW = ui.Sub(ui.Var("w"), ui.Lit("0"))
	alphaSum = ui.Seq(ui.Lit("Σ "), ofJ("α"), ofJ("y")) // the start of the dual form's sum
)

// The most components of a vector, and terms of a sum, that a formula writes out.
const (
	listedComponents = 6
	shortVector      = 4 // what is written of a longer vector
	listedTerms      = 12
)

func number(x float64) ui.Math { return ui.Lit(numeral.Shown(x)) }

// tidied is a number that was worked out in floating point.
func tidied(x float64) ui.Math { return number(numeral.Tidy(x)) }

// tidy drops the last digits of a score or a weight, if the run sums those in floating point.
func (p *readout) tidy(x float64) float64 { return report.Tidy(p.Document.Settings(), x) }

// factor is a number in a product: in brackets when negative.
func factor(x float64) ui.Math { return bracketed(x < 0, number(x)) }

func bracketed(needed bool, m ui.Math) ui.Math {
	if needed {
		return ui.Seq(open, m, shut)
	}
	return m
}

func sign(x float64) ui.Math {
	if x < 0 {
		return minus
	}
	return plus
}

// addend is "+ x" or "− |x|".
func addend(x float64) ui.Math { return ui.Seq(sign(x), number(max(x, -x))) }

func tuple(values []float64) ui.Math {
	return ui.Lit(numeral.Tuple(values, componentsOf(len(values)), numeral.Shown))
}

// componentsOf returns how many components to write of a vector that has so many.
func componentsOf(dim int) int {
	if dim > listedComponents {
		return shortVector
	}
	return listedComponents
}

// ofRow is a variable with a row's number, linked to that point.
func ofRow(name string, row int) ui.Math {
	m := ui.Sub(ui.Var(name), ui.Lit(strconv.Itoa(row+1)))
	m.Link = ui.Link{Row: row + 1}
	return m
}

func ofI(name string) ui.Math { return ui.Sub(ui.Var(name), ui.Var("i")) }
func ofJ(name string) ui.Math { return ui.Sub(ui.Var(name), ui.Var("j")) }

func linked(row int, parts ...ui.Math) ui.Math {
	m := ui.Seq(parts...)
	m.Link = ui.Link{Row: row + 1}
	return m
}

// ofClass is a variable of one vector, with its class's name where there are several.
func (p *readout) ofClass(name string, vector int) ui.Math {
	if p.Document.Points().Classes() == 2 {
		return ui.Var(name)
	}
	return ui.Sub(ui.Var(name), ui.Lit(p.subscript(vector)))
}

// subscript is a class's name, short enough to stand under a symbol.
func (p *readout) subscript(class int) string {
	return figure.Abridged(p.Document.ClassName(class), 16)
}

// result is "= value", stressed.
func result(value ui.Math) ui.Math { return ui.Seq(equals, value.In(ui.Strong)) }
