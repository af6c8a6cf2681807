package figure

import (
	"math"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// lossCurve is what one point costs, as a function of its y·s.
type lossCurve struct {
	entry
	of func(signed float64) float64
}

// signedLoss returns a gradient learner's loss on two classes as such a function.
func signedLoss(loss gradient.Loss) func(signed float64) float64 {
	score := make([]float64, 1)
	return func(signed float64) float64 {
		score[0] = signed
		return loss.Of(score, 1)
	}
}

// lossCurves returns the five losses, and which of them the learner descends.
func (s *sheet) lossCurves() (curves []lossCurve, own int) {
	zeroOne := func(signed float64) float64 {
		if signed > 0 {
			return 0
		}
		return 1
	}
	return []lossCurve{
		{entry{s.words.T("losses.zero_one"), s.theme.Muted, 0}, zeroOne},
		{entry{s.words.T("settings.learner.perceptron"), s.theme.Mistake, 0}, func(signed float64) float64 { return max(-signed, 0) }},
		{entry{s.words.T("losses.hinge"), s.theme.Good, 6}, func(signed float64) float64 { return max(1-signed, 0) }},
		{entry{s.words.T("losses.squared"), s.theme.Class(7), 0}, signedLoss(gradient.Squared)},
		{entry{s.words.T("losses.log"), s.theme.Accent, 0}, signedLoss(gradient.Log)},
	}, [...]int{sim.Perceptron: 1, sim.Adaline: 3, sim.Logistic: 4, sim.Network: 4}[s.settings.Learner]
}

// drawLosses sets five losses against y·s, with the points on the learner's own.
func (s *sheet) drawLosses(area shape.Rect) {
	const mostRows, frameWork, pieces = 300, 150_000, 60
	s.takeMyLine()
	if s.hidesScores() {
		s.placeholder(s.words.T("figure.hidden"))
		return
	}
	model := (&plot{sheet: s, phase: newPhase(s.Player.Tween())}).shadedModel()
	points := s.sample(max(min(mostRows, frameWork/model.RowCost(s.points)), 10))
	curves, own := s.lossCurves()
	signed, score, reach := make([]float64, points.Len()), make([]float64, 1), 3.0
	for row := range signed {
		model.QuickScores(points.Row(row), score)
		signed[row] = score[0] * float64(2*points.Label(row)-1)
		if math.Abs(signed[row]) > 3 {
			reach = 6 // any wider, and the losses would look alike
		}
	}
	area = s.footnote(s.title(area, dotted(s.words.T("losses.title"), s.lastName())), s.words.T("losses.remark")+s.sampleRemark())
	var entries []entry
	for _, curve := range curves {
		mean := 0.0
		for _, value := range signed {
			mean += curve.of(value) / float64(len(signed))
		}
		if mean <= math.MaxFloat64 {
			curve.text = s.named(curve.text, numeral.Rounded(mean, 3))
		}
		entries = append(entries, curve.entry)
	}
	c := s.newChart(s.key(area, entries...), axis{low: -reach, high: reach, name: "y·s"}, axis{high: reach + 1})
	s.Add(shape.Box{Rect: c.column(-reach, 0), Fill: shape.Fade(s.theme.Mistake, 0.05)})
	s.clipped(c.area.Inset(-2), func() {
		for k, curve := range curves {
			var path []shape.Point
			for piece := -pieces; piece <= pieces; piece++ {
				x := reach * float64(piece) / pieces
				path = append(path, c.at(x, curve.of(x)))
				if piece == 0 { // where the 0/1 loss drops
					path = append(path, c.at(0, curve.of(math.SmallestNonzeroFloat64)))
				}
			}
			if k == own {
				s.line(curve.color, 3, curve.dash, path...)
			} else {
				s.line(shape.Fade(curve.color, 0.7), 1.5, curve.dash, path...)
			}
		}
	})
	for row, value := range signed {
		if !math.IsNaN(value) { // as a kernel's overflow is
			x, y := min(max(value, -reach), reach), curves[own].of(value)
			s.placeRow(c.at(x, min(y, c.high.Y)), points, row, x == value && y <= c.high.Y)
		}
	}
}
