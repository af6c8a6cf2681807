package sim

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/sim/gradient"
	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"
)

// Model predicts classes. It has one vector for two classes, and otherwise one
// for each class: the highest score wins, the first on a tie.
type Model struct {
	Vectors []*Weights
	Keep    Keep // which of a run's weights they are
	Ties    Ties
	Layer   *Layer            // under Rosenblatt, between the features and the vectors
	Net     *gradient.Network // of a gradient learner; the vectors are its last layer

	// Under an implicit kernel, a score is Eta·Σ Coefficient·(K(row of Support, x) + 1),
	// without the 1 when NoBias is set.
	Kernel  Kernel
	Support *Points
	Eta     float64
	NoBias  bool
}

// HasW reports whether each vector has a weight in W for each input.
func (m *Model) HasW() bool { return !m.HasTerms() && !m.HasVotes() }

// HasTerms reports whether each vector is a sum of Terms over the rows of Support.
func (m *Model) HasTerms() bool { return m.Kernel.Implicit() && !m.HasVotes() }

// HasLayer reports whether the inputs are the outputs of a Layer, and not the features.
func (m *Model) HasLayer() bool { return m.Layer != nil }

// HasLine reports whether each vector is a hyperplane w·x + b = 0 among the points themselves.
func (m *Model) HasLine() bool { return m.HasW() && !m.HasLayer() && !m.HasHidden() }

// Err reports weights beyond float64. Such a model still predicts correctly.
func (m *Model) Err() error {
	for _, v := range m.Vectors {
		if !finite(v.largest) || !finite(v.B) {
			return fail(Overflow)
		}
	}
	return nil
}

// Input returns what the vectors multiply for the point x.
func (m *Model) Input(x Row) Row {
	if m.HasHidden() {
		return Row{Values: lastHidden(m.Forward(x))}
	}
	if m.Layer == nil {
		return x
	}
	return Row{Values: m.Layer.Outputs(x, make([]float64, 0, len(m.Layer.B)))}
}

// scorer is how one kind of model scores an input.
type scorer interface {
	// estimate returns a positive multiple of the score, and a bound on its error for any of the points.
	estimate(v *Weights, x Row, among *Points) (score, slack float64)
	// exact returns that multiple as a fraction.
	exact(v *Weights, x Row) (numerator exact.Decimal, divisor int64)
	quick(v *Weights, x Row) float64
	rounded(v *Weights, x Row) float64
}

func (m *Model) scorer() scorer {
	if m.HasVotes() {
		return (*voteScorer)(m)
	}
	if m.HasTerms() {
		return (*termScorer)(m)
	}
	return (*linearScorer)(m)
}

// linearScorer scores by w·x + b.
type linearScorer Model

func (s *linearScorer) quick(v *Weights, x Row) float64 { return x.Dot(v.W) + v.B }

func (s *linearScorer) estimate(v *Weights, x Row, among *Points) (score, slack float64) {
	inputs := &among.rows
	if s.Layer != nil || (*Model)(s).HasHidden() {
		inputs = &vec.Matrix{Widest: len(v.W), Largest: vec.MaxAbs(x.Values)}
	}
	return s.quick(v, x), v.slack(inputs)
}

func (s *linearScorer) exact(v *Weights, x Row) (exact.Decimal, int64) {
	if v.zero {
		return exact.Decimal{}, 1
	}
	return exact.Score(func(j int) exact.Decimal { return v.numerators[j] }, len(v.W), vec.Row(x)), v.divisor
}

func (s *linearScorer) rounded(v *Weights, x Row) float64 {
	numerator, divisor := s.exact(v, x)
	return numerator.Over(divisor)
}

// termScorer scores by a kernelSum, which is its own definition and so has no error.
type termScorer Model

func (s *termScorer) sum(v *Weights, x Row) float64 {
	sum := kernelSum{bias: float64(vec.Count(!s.NoBias))}
	if s.Kernel.Kind != RBF {
		for _, term := range v.Terms {
			sum.add(term.Coefficient, s.Kernel.Eval(s.Support.Row(term.Row), x))
		}
		return sum.value()
	}
	var values [64]float64 // exponentials are many times quicker in bulk
	for terms := range slices.Chunk(v.Terms, len(values)) {
		for k, term := range terms {
			values[k] = vec.SquaredDistance(s.Support.rows.Row(term.Row), vec.Row(x))
		}
		vec.Exps(values[:len(terms)], -s.Kernel.Gamma)
		for k, term := range terms {
			sum.add(term.Coefficient, values[k])
		}
	}
	return sum.value()
}

func (s *termScorer) estimate(v *Weights, x Row, _ *Points) (score, slack float64) {
	return s.sum(v, x), 0
}

func (s *termScorer) exact(v *Weights, x Row) (exact.Decimal, int64) {
	sum := s.sum(v, x)
	if math.IsNaN(sum) { // a polynomial overflows far from its points
		return exact.Int(-1), 1
	}
	return exact.Of(min(max(sum, -math.MaxFloat64), math.MaxFloat64)), 1
}

func (s *termScorer) quick(v *Weights, x Row) float64 { return s.Eta * s.sum(v, x) }

func (s *termScorer) rounded(v *Weights, x Row) float64 { return s.quick(v, x) }

// Score returns one vector's score for x: the exact one, rounded once.
func (m *Model) Score(vector int, x Row) float64 {
	return m.scorer().rounded(m.Vectors[vector], m.Input(x))
}

// QuickScores writes every vector's score for x, in plain float64.
func (m *Model) QuickScores(x Row, scores []float64) {
	s, x := m.scorer(), m.Input(x)
	for k, v := range m.Vectors {
		scores[k] = s.quick(v, x)
	}
}

// Sign returns the exact sign of one vector's score for row i.
func (m *Model) Sign(vector int, p *Points, i int) int {
	s, v, x := m.scorer(), m.Vectors[vector], m.Input(p.Row(i))
	if score, slack := s.estimate(v, x, p); !exact.TooClose(score, slack) {
		return signOf(score)
	}
	numerator, _ := s.exact(v, x)
	return numerator.Sign()
}

func signOf(x float64) int { return cmp.Compare(x, 0) }

// Predict returns the class of row i.
func (m *Model) Predict(p *Points, i int) int {
	if len(m.Vectors) > 1 {
		return m.winner(p, i)
	}
	if sign := m.Sign(0, p, i); sign > 0 || sign == 0 && m.Ties != TiesNegative {
		return 1
	}
	return 0
}

func (m *Model) winner(p *Points, i int) (best int) {
	s, x := m.scorer(), m.Input(p.Row(i))
	bestScore, bestSlack := s.estimate(m.Vectors[0], x, p)
	for class := 1; class < len(m.Vectors); class++ {
		v, leader := m.Vectors[class], m.Vectors[best]
		score, slack := s.estimate(v, x, p)
		beats := score > bestScore
		if exact.TooClose(score-bestScore, 2*(slack+bestSlack)) && (!v.zero || !leader.zero) {
			own, ownDivisor := s.exact(v, x)
			other, otherDivisor := s.exact(leader, x)
			beats = own.Mul(exact.Int(otherDivisor)).Sub(other.Mul(exact.Int(ownDivisor))).Sign() > 0
		}
		if beats {
			best, bestScore, bestSlack = class, score, slack
		}
	}
	return best
}

// Mistaken reports whether row i is a mistake: under the tie rule for two
// classes, and a wrong prediction for more.
func (m *Model) Mistaken(p *Points, i int) bool {
	if len(m.Vectors) > 1 {
		return m.winner(p, i) != p.Label(i)
	}
	return m.MistakenFor(0, p, i, p.Label(i) == 1)
}

// MistakenFor reports whether row i, taken as positive or not, is a mistake for
// one vector under the tie rule.
func (m *Model) MistakenFor(vector int, p *Points, i int, positive bool) bool {
	sign := m.Sign(vector, p, i)
	if sign == 0 {
		return m.Ties.mistaken(positive)
	}
	return sign > 0 != positive
}
