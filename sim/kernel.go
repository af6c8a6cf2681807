package sim

import (
	"slices"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
)

// KernelKind says in which space the boundary is straight.
type KernelKind uint8

// The kernels.
const (
	Linear     KernelKind = iota // x·z
	Poly                         // (γ·x·z + c)^p
	RBF                          // exp(−γ‖x − z‖²)
	Rosenblatt                   // x·z on the outputs of a random Layer
)

// Kernel is a kind and its parameters. A kind ignores those of the others.
type Kernel struct {
	Kind   KernelKind
	Gamma  float64 // above 0
	Coef0  float64 // at least 0
	Degree int     // from 1 to MaxDegree
	Units  int     // from 1 to MaxUnits
}

// Implicit reports whether the model is α over the kernel, with no w.
func (k Kernel) Implicit() bool { return k.Kind == Poly || k.Kind == RBF }

func (k Kernel) valid() bool {
	switch k.Kind {
	case Poly:
		return k.Gamma > 0 && finite(k.Gamma) && k.Coef0 >= 0 && finite(k.Coef0) && k.Degree >= 1 && k.Degree <= MaxDegree
	case RBF:
		return k.Gamma > 0 && finite(k.Gamma)
	case Rosenblatt:
		return k.Units >= 1 && k.Units <= MaxUnits
	}
	return k.Kind == Linear
}

// Eval returns K(x, z), the same on every target.
func (k Kernel) Eval(x, z Row) float64 { return k.eval(vec.Row(x), vec.Row(z)) }

// The float64 conversions here and below keep compilers from fusing a product into the next sum.
func (k Kernel) eval(x, z vec.Row) float64 {
	switch k.Kind {
	case Poly:
		return k.power(vec.Inner(x, z))
	case RBF:
		return vec.Exp(-float64(k.Gamma * vec.SquaredDistance(x, z)))
	}
	return vec.Inner(x, z)
}

// evalAll writes eval(x, z) for each row z.
func (k Kernel) evalAll(rows *vec.Matrix, x vec.Row, out []float64) {
	if k.Kind == RBF {
		rows.SquaredDistances(x, out)
		vec.Exps(out, -k.Gamma)
		return
	}
	rows.Inners(x, out)
	for i := 0; k.Kind == Poly && i < len(out); i++ {
		out[i] = k.power(out[i])
	}
}

func (k Kernel) power(dot float64) float64 {
	base, result := float64(k.Gamma*dot)+k.Coef0, 1.0
	for range k.Degree {
		result *= base
	}
	return float64(result)
}

// bound is at least every |K(x, z)| on the points.
func (k Kernel) bound(p *Points) float64 {
	if k.Kind == RBF {
		return 1
	}
	return 2 * k.power(float64(p.rows.Widest)*p.rows.Largest*p.rows.Largest)
}

// kernelSum defines a kernel score, before the factor η: Σⱼ cⱼ·K(xⱼ, x) by rising
// j, plus Σⱼ cⱼ for the bias.
type kernelSum struct{ bias, terms, coefficients float64 }

func (s *kernelSum) add(coefficient, kernel float64) {
	s.terms += float64(coefficient * kernel)
	s.coefficients += coefficient
}

func (s *kernelSum) value() float64 { return s.terms + float64(s.bias*s.coefficients) }

// kernelScore is the dual form's exactScore under an implicit kernel. There the score
// is what float64 gives in the order of kernelSum, so that all targets agree.
func (d *dual) kernelScore(i int) exact.Decimal {
	sum, gram := kernelSum{bias: d.bias}, d.gram.Row(i, d.meter)
	for j, count := range d.exact.Counts() {
		if count != 0 {
			sum.add(float64(count), gram[j])
		}
	}
	d.meter.Spend(3*d.x.N + exact.BigWork)
	// A margin is compared with the rounded product. Signs and classes are compared by the sum.
	if rounded := d.Eta * sum.value(); d.Margin > 0 && rounded != 0 {
		return exact.Of(rounded)
	}
	return d.eta.Mul(exact.Of(sum.value()))
}

func (v *vector) kernelWeights(coefficient func(row int) float64) *Weights {
	weights, total := &Weights{}, 0.0
	for row := range v.x.N {
		if c := coefficient(row); c != 0 {
			weights.Terms = append(weights.Terms, Term{row, c})
			total += c
		}
	}
	weights.B = v.eta.Mul(exact.Of(v.bias * total)).Float64()
	return weights
}

// Layer is the fixed association units of Rosenblatt's machine (1958). Unit u
// gives 1 where W[u]·x + B[u] > 0 and 0 elsewhere; only the weights on these
// outputs are trained.
type Layer struct {
	W [][]float64
	B []float64
}

// newLayer gives each unit a random direction, with every feature weighed by its
// range, and a line through a random spot in the points' bounding box.
func newLayer(points *Points, units int, seed int64) *Layer {
	low, high := points.Bounds()
	random := NewRandom(seed, layerStream)
	layer := &Layer{W: make([][]float64, units), B: make([]float64, units)}
	for u := range units {
		layer.W[u] = make([]float64, points.rows.Dim)
		for j := range points.rows.Dim {
			halfRange := high[j]/2 - low[j]/2
			if halfRange < 1/exact.SafeMagnitude {
				halfRange = 1
			}
			direction, share := float64(2*random.Float64())-1, random.Float64()
			spot := float64(low[j]*(1-share)) + float64(high[j]*share)
			layer.W[u][j] = direction / halfRange
			layer.B[u] -= float64(layer.W[u][j] * spot)
		}
	}
	return layer
}

// Outputs appends the units' outputs for x.
func (l *Layer) Outputs(x Row, outputs []float64) []float64 {
	if len(x.Values) == 2 && x.Columns == nil {
		return l.planeOutputs(x.Values[0], x.Values[1], outputs)
	}
	for u, w := range l.W {
		sum := l.B[u]
		for k, value := range x.Values {
			sum += float64(w[x.Column(k)] * value)
		}
		outputs = append(outputs, float64(vec.Count(sum > 0)))
	}
	return outputs
}

// planeOutputs is Outputs with the inner loop written out.
func (l *Layer) planeOutputs(x1, x2 float64, outputs []float64) []float64 {
	before := len(outputs)
	outputs = slices.Grow(outputs, len(l.W))[:before+len(l.W)]
	added, b := outputs[before:][:len(l.W)], l.B[:len(l.W)]
	for u, w := range l.W {
		added[u] = float64(vec.Count(b[u]+float64(w[0]*x1)+float64(w[1]*x2) > 0))
	}
	return outputs
}

// mapRows returns the units' outputs for a range of rows.
func (l *Layer) mapRows(points *Points, from, to int) *Points {
	outputs := make([]float64, 0, (to-from)*len(l.W))
	for i := from; i < to; i++ {
		outputs = l.Outputs(points.Row(i), outputs)
	}
	return &Points{
		rows:   vec.Matrix{N: to - from, Dim: len(l.W), Widest: len(l.W), Values: outputs, Largest: 1},
		labels: points.labels[from:to], classes: points.classes, places: func() (int, bool) { return 0, true },
	}
}
