package figure

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/view/ui"
	"perceptronlab/sim"
)

// curvesOrPlaceholder returns the curves, or says why there are none.
func (s *sheet) curvesOrPlaceholder() *analyses.Curves {
	curves := s.prepared.curves
	switch {
	case curves != nil && len(curves.Samples) > 0:
		return curves
	case s.Player.History().Whole():
		s.placeholder(s.words.T("figure.working"))
	default:
		s.placeholder(s.words.T("curves.too_long"))
	}
	return nil
}

// before returns the curves short of a step. They have no epochs, whose number would tell that the run is over.
func before(curves *analyses.Curves, step int) *analyses.Curves {
	past := *curves
	past.Bars, past.Samples = nil, slices.DeleteFunc(slices.Clone(curves.Samples), func(m analyses.Sample) bool { return m.Step >= step })
	return &past
}

func (s *sheet) drawCurves(area shape.Rect) {
	curves := s.curvesOrPlaceholder()
	if curves == nil {
		return
	}
	if !curves.Of(s.Player.History()) && !s.Document.Dragging() { // they stay, so that nothing flickers, but must not pass for this run's
		defer s.veil()
	}
	if s.HidesNext() {
		curves = before(curves, s.moment.Step)
		if len(curves.Samples) < 2 {
			s.placeholder(s.words.T("figure.hidden"))
			return
		}
	}
	if curves.Sampled {
		area = s.footnote(area, s.words.T("curves.sampled", len(curves.Samples), curves.Rows))
	}
	charts := []func(shape.Rect, *analyses.Curves){s.drawErrors}
	if len(curves.Bars) > 0 && len(s.Player.Pinned()) == 0 { // bars can show only one run
		charts = append([]func(shape.Rect, *analyses.Curves){s.drawEpochs}, charts...)
	}
	if s.moment.Model.HasLoss() {
		charts = slices.Insert(charts, 0, s.drawMeanLoss)
	} else if s.points.Classes() == 2 && (s.settings.Keep == sim.Last || curves.Samples[0].LastTest.Rows == 0) { // a kept model and a test set are enough to compare
		charts = append(charts, s.drawLoss)
	}
	if s.oneChart() && s.moment.Model.HasLoss() {
		s.drawMeanLoss(area, curves)
		return
	} else if s.oneChart() {
		s.drawErrors(area, curves)
		return
	}
	for k, cell := range split(area, len(charts)) {
		charts[k](cell, curves)
	}
}

// veil pales a view that is out of date.
func (s *sheet) veil() {
	s.Add(shape.Box{Rect: s.bounds, Fill: shape.Fade(s.theme.Surface, 0.75)})
	s.placeholder(s.words.T("figure.working"))
}

func (s *sheet) drawEpochs(area shape.Rect, curves *analyses.Curves) {
	title, width := s.words.T("curves.epochs"), float64(curves.EpochsPerBar)
	if curves.EpochsPerBar > 1 {
		title = s.words.T("curves.epochs_mean", curves.EpochsPerBar)
	}
	if len(s.moment.Parts) > 1 {
		title = dotted(title, s.vectorName(curves.Vector))
	}
	most := 1.0
	for _, bar := range curves.Bars {
		most = max(most, bar.Updates)
	}
	across := axis{low: 0.5, high: 0.5 + width*float64(len(curves.Bars)), whole: true, name: s.words.T("curves.epoch")}
	c := s.newChart(s.title(area, title), across, axis{high: most * 1.08, whole: true})
	begun := s.moment.Parts[min(curves.Vector, len(s.moment.Parts)-1)].Epochs
	for k, bar := range curves.Bars {
		from, color := 0.5+width*float64(k), shape.Mix(s.theme.Accent, s.theme.Surface, 0.25)
		if from > float64(begun) {
			color = shape.Mix(color, s.theme.Surface, 0.7)
		}
		if lit := s.lit.Step; lit > 0 && lit <= bar.LastStep && (k == 0 || lit > curves.Bars[k-1].LastStep) {
			s.Add(shape.Box{Rect: c.column(from, from+width), Fill: shape.Fade(s.theme.Lit, 0.7)})
		}
		c.bar(from, from+width, bar.Updates, color)
		s.linkStep(c.column(from, from+width), ui.Link{Step: bar.LastStep})
	}
}

// curve is one quantity along the run.
type curve struct {
	entry
	value func(analyses.Sample) float64
	of    *analyses.Curves
}

func (s *sheet) drawErrors(area shape.Rect, curves *analyses.Curves) {
	kept, keeps := s.keptEntry()
	tested := curves.Samples[0].LastTest.Rows > 0
	title, up := s.words.T("curves.mistakes"), axis{whole: true}
	training := func(e sim.Evaluation) float64 { return float64(e.Mistakes) }
	pins := s.pinCurves()
	if tested || curves.Rows < curves.Points.Len() || slices.ContainsFunc(pins, func(c curve) bool { return c.of.Rows < c.of.Points.Len() }) {
		title, up = s.words.T("curves.errors"), axis{percent: true}
		training = func(e sim.Evaluation) float64 { return float64(e.Mistakes) / float64(max(e.Rows, 1)) }
	}
	lines := []curve{{entry{cmp.Or(s.lastName(), s.words.T("curves.training")), s.theme.Mistake, 0}, func(m analyses.Sample) float64 { return training(m.Last) }, curves}}
	if len(pins) > 0 && !keeps && !tested {
		lines[0].entry = entry{text: s.words.T("pins.now"), color: s.theme.Ink} // as its line on the plane
	}
	// Beside a kept model, the last weights are only the background: pale, and without a test curve.
	if keeps {
		lines[0].color = shape.Mix(lines[0].color, s.theme.Surface, 0.6)
	} else if tested {
		lines = append(lines, curve{entry{s.words.T("curves.test"), s.theme.Muted, 4}, func(m analyses.Sample) float64 { return m.LastTest.ErrorRate() }, curves})
	}
	if keeps {
		lines = append(lines, curve{entry{kept.text, kept.color, 0}, func(m analyses.Sample) float64 { return training(m.Kept) }, curves})
	}
	if keeps && tested {
		lines = append(lines, curve{entry{s.words.T("curves.kept_test", kept.text), kept.color, 4}, func(m analyses.Sample) float64 { return m.KeptTest.ErrorRate() }, curves})
	}
	for _, pin := range pins {
		lines = append(lines, curve{pin.entry, func(m analyses.Sample) float64 { return training(m.Kept) }, pin.of})
		if tested {
			lines = append(lines, curve{entry{color: pin.color, dash: 4}, func(m analyses.Sample) float64 { return m.KeptTest.ErrorRate() }, pin.of})
		}
	}
	s.drawAlongRun(s.title(area, title), up, lines)
}

func (s *sheet) drawLoss(area shape.Rect, curves *analyses.Curves) {
	lines := append([]curve{{entry: entry{color: s.theme.Accent}, of: curves}}, s.comparableLosses(curves)...)
	if len(lines) > 1 {
		lines[0].color = s.theme.Ink
	}
	for k, line := range lines {
		toAllRows := float64(line.of.Points.Len()) / float64(max(line.of.Rows, 1))
		lines[k].text, lines[k].value = "", func(m analyses.Sample) float64 { return m.Last.Loss * toAllRows }
	}
	s.drawAlongRun(s.title(area, dotted(s.words.T("curves.loss"), s.lastName())), axis{}, lines)
}

// drawMeanLoss is drawLoss for a gradient learner.
func (s *sheet) drawMeanLoss(area shape.Rect, curves *analyses.Curves) {
	training := func(m analyses.Sample) float64 { return m.Last.Loss }
	lines := []curve{{entry{s.words.T("curves.training"), s.theme.Accent, 0}, training, curves}}
	if curves.Samples[0].LastTest.Rows > 0 {
		// A test point beyond all range has the greatest loss that there is, which no axis can hold.
		lines = append(lines, curve{entry{s.words.T("curves.test"), s.theme.Muted, 4}, func(m analyses.Sample) float64 { return min(m.LastTest.Loss, 1e300) }, curves})
	}
	for _, pin := range s.comparableLosses(curves) {
		lines = append(lines, curve{pin.entry, training, pin.of})
	}
	title, up := s.words.T("curves.mean_loss"), axis{}
	if slices.ContainsFunc(lines, func(line curve) bool { return slices.ContainsFunc(line.of.Samples, line.of.Diverging) }) {
		title, up = s.words.T("descent.log_scale"), axis{log: true, whole: true}
		for k, line := range lines {
			lines[k].value = func(m analyses.Sample) float64 { return math.Log10(max(line.value(m), 1e-9)) }
		}
	}
	if slices.ContainsFunc(curves.Samples, curves.Diverging) {
		title = s.words.T("descent.diverging", title)
	}
	s.drawAlongRun(s.title(area, title), up, lines)
}

// comparableLosses returns the curves of the pinned runs that have the same kind of loss.
func (s *sheet) comparableLosses(curves *analyses.Curves) []curve {
	kind := func(c *analyses.Curves) sim.Learner { return min(c.Learner, sim.Logistic) } // a network's is the log loss too
	return slices.DeleteFunc(s.pinCurves(), func(pin curve) bool { return kind(pin.of) != kind(curves) })
}

// drawAlongRun draws curves, of which the first is the current run's. Those with a name are in the key.
func (s *sheet) drawAlongRun(area shape.Rect, up axis, lines []curve) {
	var entries []entry
	var samples []analyses.Sample // at each step, those of the first curve that gets so far
	for _, line := range lines {
		if line.text != "" {
			line.text = typeface.Regular.Shorten(line.text, smallType, area.Size().X-keySwatch)
			entries = append(entries, line.entry)
		}
		for _, sample := range line.of.Samples {
			up.high = max(up.high, 1.05*line.value(sample))
			if up.log {
				up.low = min(up.low, math.Floor(line.value(sample)))
			}
			if samples == nil || sample.Step > samples[len(samples)-1].Step {
				samples = append(samples, sample)
			}
		}
	}
	if len(entries) > 1 {
		area = s.key(area, entries...)
	}
	across := axis{high: float64(samples[len(samples)-1].Step), whole: true, name: s.words.T("curves.update")}
	c, now := s.newChart(area, across, up), float64(s.Player.TimelineStep())
	// The pinned runs go underneath.
	under := slices.IndexFunc(lines, func(line curve) bool { return line.of != lines[0].of })
	for _, line := range slices.Concat(lines[max(under, 0):], lines[:max(under, 0)]) {
		own := line.of.Samples
		c.series(line.entry, len(own), now, func(k int) (x, y float64) { return float64(own[k].Step), line.value(own[k]) })
	}
	c.upright(now, shape.Fade(s.theme.Ink, 0.55), 0)
	c.linkSteps(len(samples), func(k int) (float64, ui.Link) { return float64(samples[k].Step), samples[k].Link() })
}
