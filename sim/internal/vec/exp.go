package vec

import "math"

const (
	ln2High, ln2Low = 0x1.62e42feep-1, math.Ln2 - 0x1.62e42feep-1
	leastExponent   = -708 // below which Exp gives 0
)

// expSeries is 1/k! from k = 13 down.
var expSeries = [...]float64{1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880, 1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1}

// Exp returns eˣ for x ≤ 0 to within two units in the last place. Unlike math.Exp, it is the same on every target.
func Exp(x float64) float64 {
	if x < leastExponent {
		return 0
	}
	halvings := int(0.5 - float64(x*math.Log2E))
	r := x + float64(float64(halvings)*ln2High) + float64(float64(halvings)*ln2Low)
	series := expSeries[0]
	for _, term := range expSeries[1:] {
		series = float64(series*r) + term
	}
	return float64(series * math.Float64frombits(uint64(1023-halvings)<<52))
}

// Exps replaces each value x by Exp(factor·x), bit for bit.
func Exps(values []float64, factor float64) {
	j := 0
	if vectorised {
		j = expsVectors(values, factor)
	}
	for ; j < len(values); j++ {
		values[j] = Exp(float64(factor * values[j]))
	}
}
