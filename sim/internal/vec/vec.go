// Package vec holds the loops that training spends its time in. Results may differ
// between targets in the last bits, unless a function says otherwise: callers bound that error.
//
// Built with Go 1.27's package simd, the loops run on vectors: see simd.go. The scalar ones here serve other builds.
package vec

import "math"

// Dot returns Σ w[j]·x[j]. w is at least as long as x.
func Dot(w, x []float64) (sum float64) {
	if vectorised && len(x) >= 8 {
		return dotVectors(w, x)
	}
	w = w[:len(x)]
	j := 0
	for ; j+4 <= len(x); j += 4 {
		a, b := (*[4]float64)(w[j:j+4]), (*[4]float64)(x[j:j+4])
		sum += a[0]*b[0] + a[1]*b[1] + (a[2]*b[2] + a[3]*b[3])
	}
	for ; j < len(x); j++ {
		sum += w[j] * x[j]
	}
	return sum
}

// AddScaled adds scale·x to w, which is at least as long as x.
func AddScaled(w []float64, scale float64, x []float64) {
	if vectorised && len(x) >= 4 {
		addScaledVectors(w, scale, x)
		return
	}
	w = w[:len(x)]
	for j, value := range x {
		w[j] += scale * value
	}
}

// Scores writes w·x + b for each of the rows, which are len(w) values each.
func Scores(w []float64, b float64, rows, out []float64) {
	dim, i := len(w), 0
	rows = rows[:dim*len(out)]
	for ; dim == 2 && i+4 <= len(out); i += 4 {
		w1, w2, x, s := w[0], w[1], (*[8]float64)(rows[2*i:2*i+8]), (*[4]float64)(out[i:i+4])
		s[0], s[1], s[2], s[3] = w1*x[0]+w2*x[1]+b, w1*x[2]+w2*x[3]+b, w1*x[4]+w2*x[5]+b, w1*x[6]+w2*x[7]+b
	}
	for ; vectorised && dim <= widestNarrow && i+4 <= len(out); i += 4 {
		d0, d1, d2, d3 := fourDotsVectors(w, rows[i*dim:])
		s := (*[4]float64)(out[i : i+4])
		s[0], s[1], s[2], s[3] = d0+b, d1+b, d2+b, d3+b
	}
	for ; i < len(out); i++ {
		out[i] = Dot(w, rows[i*dim:(i+1)*dim]) + b
	}
}

// MaxAbs returns the greatest |x[j]|, NaN if there is one, and 0 for no values.
func MaxAbs(x []float64) (largest float64) {
	j := 0
	if vectorised && len(x) >= 16 {
		largest, j = maxAbsVectors(x)
	}
	for _, value := range x[j:] {
		if !(math.Abs(value) <= largest) {
			largest = max(largest, math.Abs(value))
		}
	}
	return largest
}

// Count is 1 for true and 0 for false. It compiles without a branch.
func Count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
