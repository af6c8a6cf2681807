package vec

import "math"

// Like Exp, these functions are the same on every target, which those of package math are not.

// tanhKnots has tanh at every multiple of 1/knotsPerUnit within ±tanhReach, beyond which it rounds to ±1.
const knotsPerUnit, tanhReach, middleKnot = 32, 20, 32 * 20

var tanhKnots [2*middleKnot + 1]float64

func init() {
	for k := range middleKnot + 1 {
		e := Exp(-2 * float64(k) / knotsPerUnit)
		tanhKnots[middleKnot-k], tanhKnots[middleKnot+k] = (e-1)/(1+e), (1-e)/(1+e)
	}
}

// Tanh sets each output to tanh of its input, to within 5·10⁻¹⁶. From the nearest knot k it goes on by
// tanh(k + r) = (tanh k + tanh r)/(1 + tanh k·tanh r), and the series for the small r.
func Tanh(outputs, inputs []float64) {
	const toKnot = shifter / knotsPerUnit // adding it rounds to a knot
	outputs = outputs[:len(inputs)]
	for i, x := range inputs {
		if !(math.Abs(x) <= tanhReach) {
			outputs[i] = float64(Count(x > 0) - Count(x < 0))
			continue
		}
		knot := x + toKnot - toKnot
		r := x - knot
		square := float64(r * r)
		series := float64(square*(float64(square*(-17.0/315))+2.0/15)) - 1.0/3
		near, small := tanhKnots[int(knot*knotsPerUnit)+middleKnot], r+float64(r*square*series)
		outputs[i] = (near + small) / (1 + float64(near*small))
	}
}

// Sigmoid sets each output to 1/(1 + e⁻ˣ) of its input, which is ½ + ½·tanh(x/2).
func Sigmoid(outputs, inputs []float64) {
	outputs = outputs[:len(inputs)]
	for i, x := range inputs {
		outputs[i] = x / 2
	}
	Tanh(outputs, outputs)
	for i, t := range outputs {
		outputs[i] = (1 + t) / 2
	}
}

// Log1p returns ln(1 + x) for x ≥ 0, by the series of 2·artanh(x/(2 + x)).
func Log1p(x float64) float64 {
	doublings := 0
	if x > 1 {
		fraction, exponent := math.Frexp(1 + x)
		x, doublings = float64(2*fraction)-1, exponent-1
	}
	z, series := x/(2+x), 0.0
	for odd := 35.0; odd > 0; odd -= 2 {
		series = float64(series*z*z) + 1/odd
	}
	return float64(2*z*series) + float64(float64(doublings)*math.Ln2)
}
