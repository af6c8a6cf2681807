package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
	"perceptronlab/sim/analysis"
)

// novikoff is the convergence proof on the user's own run.
type novikoff struct {
	*sheet
	verdict *analysis.Verdict
	start   analysis.Start
	samples []analyses.Sample
	updates float64 // of the studied vector's run, by the step shown

	along, norm entry // ŵ·ŵ* and ‖ŵ‖
	floor, roof entry // their bounds
}

func (s *sheet) drawProof(area shape.Rect) {
	verdict, vector := s.prepared.verdict, s.Viewport.Studied()
	if verdict == nil {
		s.placeholder(s.words.T("figure.working"))
		return
	}
	headline, details := report.Verdict(verdict, s.Player.State(), vector)
	start := report.StartOf(s.Player.State(), vector)
	bound, bounded := verdict.MaxUpdates(start)
	switch {
	case verdict.Outcome == analysis.NotSeparable && verdict.Joint:
		s.drawJointWitness(area, verdict)
		return
	case verdict.Outcome == analysis.NotSeparable:
		s.drawDisproof(area, verdict)
		return
	case !bounded || report.NoBound(s.Player.State()) != nil:
		s.placeholder(s.words.Explain(headline) + "\n" + s.words.Explain(details[len(details)-1]))
		return
	}
	curves := s.curvesOrPlaceholder()
	if curves == nil {
		return
	}
	n := novikoff{
		sheet: s, verdict: verdict, start: start, updates: float64(s.moment.Parts[min(vector, len(s.moment.Parts)-1)].Updates),
		along: entry{"ŵ·ŵ*", s.theme.Class(1), 0}, floor: entry{"kηγ", s.theme.Class(1), 4},
		norm: entry{"‖ŵ‖", s.theme.Class(0), 0}, roof: entry{"√k·ηR", s.theme.Class(0), 4},
	}
	n.samples = slices.DeleteFunc(slices.Clone(curves.Samples), func(m analyses.Sample) bool { return m.Weights == nil })
	n.samples = slices.CompactFunc(n.samples, func(a, b analyses.Sample) bool { return a.Updates == b.Updates })
	crossing := "(R/γ)² ≈ " + roughly(verdict.Bound())
	if start.W != nil || start.Margin > 0 {
		n.floor.text, n.roof.text = "ŵ₀·ŵ* + kηγ", "√(‖ŵ₀‖² + k(η²R² + 2η·"+s.words.T("proof.margin")+"))"
		crossing = "k = " + report.Bound(bound)
	}
	title := dotted(s.againstRest(s.words.T("proof.run")), s.lastName())
	if s.oneChart() {
		area = s.title(s.footnote(area, dotted(bestWeights(verdict), s.words.T("proof.crossing_later", crossing))), title)
		n.link(n.drawBounds(s.key(area, n.roof, n.norm, n.along, n.floor), n.length()))
		return
	}
	// The first title and the key hold for all three charts, so they go across the top.
	area = s.title(s.footnote(area, dotted(bestWeights(verdict), n.remark())), title)
	cells := split(s.key(area, n.roof, n.norm, n.along, n.floor), 3)
	n.link(n.drawBounds(cells[0], n.length()))
	n.drawCrossing(s.title(cells[1], s.words.T("proof.crossing", crossing)), bound)
	n.drawAngle(cells[2])
}

// remark says what ŵ and k are in this run.
func (n novikoff) remark() string {
	const short = 300
	switch {
	case n.Size.Y < short: // the charts need the room
		return n.words.T("proof.remark_short")
	case n.verdict.Joint:
		return n.words.T("proof.remark_joint")
	}
	remark := n.words.T("proof.remark")
	if !n.verdict.Bias {
		remark = n.words.T("proof.remark_no_bias")
	}
	if len(n.moment.Parts) > 1 {
		remark += " " + n.words.T("proof.of_class", className(n.Reader, n.Viewport.Studied()))
	}
	return remark
}

// measure returns ŵ·ŵ* and ‖ŵ‖ for weights as analyses.Flatten lists them.
func (n novikoff) measure(weights []float64) (along, norm float64) {
	return sim.Row{Values: n.verdict.W}.Dot(weights) + n.verdict.B*weights[len(weights)-1], viewport.Norm(weights)
}

func (n novikoff) drawBounds(area shape.Rect, updates float64) chart {
	const pieces = 48
	least, _ := n.verdict.Progress(n.start, 0)
	along, most := n.verdict.Progress(n.start, updates)
	c := n.newChart(area, axis{high: updates, whole: true, name: "k"}, axis{low: min(least, 0), high: 1.05 * max(most, along)})
	for side, style := range []entry{n.floor, n.roof} {
		c.series(style, pieces+1, math.Inf(1), func(k int) (x, y float64) {
			x = updates * float64(k*k) / (pieces * pieces) // the root is steepest at the start
			floor, roof := n.verdict.Progress(n.start, x)
			return x, []float64{floor, roof}[side]
		})
	}
	for side, style := range []entry{n.along, n.norm} {
		c.series(style, len(n.samples), n.updates, func(k int) (x, y float64) {
			along, norm := n.measure(n.samples[k].Weights)
			return float64(n.samples[k].Updates), []float64{along, norm}[side]
		})
	}
	return c
}

func (n novikoff) length() float64 {
	if len(n.samples) == 0 {
		return 1
	}
	return max(float64(n.samples[len(n.samples)-1].Updates), 1)
}

func (n novikoff) link(c chart) {
	c.upright(n.updates, shape.Fade(n.theme.Ink, 0.55), 0)
	c.linkSteps(len(n.samples), func(k int) (float64, ui.Link) { return float64(n.samples[k].Updates), n.samples[k].Link() })
}

func (n novikoff) drawCrossing(area shape.Rect, bound float64) {
	c := n.drawBounds(area, max(1.15*bound, 2))
	height, _ := n.verdict.Progress(n.start, bound)
	c.upright(bound, n.theme.Muted, 3)
	n.dot(c.at(bound, height), 4.5, n.theme.Ink)
}

func (n novikoff) drawAngle(area shape.Rect) {
	degrees := func(weights []float64) float64 {
		along, norm := n.measure(weights)
		if math.IsInf(norm, 1) { // a shorter vector has the same angle
			shorter := make([]float64, len(weights))
			sim.Row{Values: weights}.AddTo(shorter, 0x1p-64)
			along, norm = n.measure(shorter)
		}
		if norm == 0 {
			return 90
		}
		return math.Acos(min(max(along/norm, -1), 1)) * 180 / math.Pi
	}
	title, weights := n.words.T("proof.angle"), analyses.Flatten(n.moment.Model, n.Viewport.Studied(), n.verdict.Joint)
	if viewport.Norm(weights) > 0 {
		title += " ≈ " + numeral.Plain(math.Round(10*degrees(weights))/10) + "°"
	}
	widest := 90.0
	for _, sample := range n.samples {
		widest = max(widest, degrees(sample.Weights))
	}
	c := n.newChart(n.title(area, title), axis{high: n.length(), whole: true, name: "k"}, axis{high: widest * 1.03})
	c.series(entry{color: n.theme.Accent}, len(n.samples), n.updates, func(k int) (x, y float64) {
		return float64(n.samples[k].Updates), degrees(n.samples[k].Weights)
	})
	n.link(c)
}

// roughly writes a large number of updates in whole, and a small one to four digits.
func roughly(updates float64) string {
	if updates < 1000 {
		return numeral.Rounded(updates, 4)
	}
	return report.Bound(math.Round(updates))
}
