package vec

import "iter"

// Arithmetic that is the same on every target, bit for bit. The float64
// conversions keep compilers from fusing a product into the next sum.

// Inner returns x·z, summed by rising feature.
func Inner(x, z Row) (sum float64) {
	if x.Columns != nil || z.Columns != nil {
		for a, b := range Pairs(x, z) {
			sum += float64(a * b)
		}
		return sum
	}
	for j, b := range z.Values[:len(x.Values)] {
		sum += float64(x.Values[j] * b)
	}
	return sum
}

// SquaredDistance returns ‖x − z‖², summed by rising feature.
func SquaredDistance(x, z Row) (sum float64) {
	if x.Columns != nil || z.Columns != nil {
		for a, b := range Pairs(x, z) {
			sum += float64((a - b) * (a - b))
		}
		return sum
	}
	for j, b := range z.Values[:len(x.Values)] {
		gap := x.Values[j] - b
		sum += float64(gap * gap)
	}
	return sum
}

// Inners writes Inner(x, z) for each row z.
func (m *Matrix) Inners(x Row, out []float64) {
	if !m.Plane() || x.Columns != nil {
		for i := range out {
			out[i] = Inner(x, m.Row(i))
		}
		return
	}
	x1, x2, z := x.Values[0], x.Values[1], m.Values[:2*len(out)]
	for i := range out {
		out[i] = float64(x1*z[2*i]) + float64(x2*z[2*i+1])
	}
}

// SquaredDistances writes SquaredDistance(x, z) for each row z.
func (m *Matrix) SquaredDistances(x Row, out []float64) {
	if !m.Plane() || x.Columns != nil {
		for i := range out {
			out[i] = SquaredDistance(x, m.Row(i))
		}
		return
	}
	x1, x2, z := x.Values[0], x.Values[1], m.Values[:2*len(out)]
	for i := range out {
		across, up := x1-z[2*i], x2-z[2*i+1]
		out[i] = float64(across*across) + float64(up*up)
	}
}

// Pairs yields xⱼ and zⱼ by rising j, leaving out columns that neither row lists.
func Pairs(x, z Row) iter.Seq2[float64, float64] {
	return func(yield func(a, b float64) bool) {
		for p, q := 0, 0; p < len(x.Values) || q < len(z.Values); {
			var a, b float64
			switch {
			case q == len(z.Values) || p < len(x.Values) && x.Column(p) < z.Column(q):
				a, p = x.Values[p], p+1
			case p == len(x.Values) || z.Column(q) < x.Column(p):
				b, q = z.Values[q], q+1
			default:
				a, b, p, q = x.Values[p], z.Values[q], p+1, q+1
			}
			if !yield(a, b) {
				return
			}
		}
	}
}

// Mix scrambles the bits of z, as the last step of SplitMix64 does.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
