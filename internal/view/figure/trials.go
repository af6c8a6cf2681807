package figure

import (
	"math"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim/analysis"
)

func (s *sheet) drawTrials(area shape.Rect) {
	const mostBins = 40
	trials := s.Analyses.Trials()
	if trials == nil {
		s.placeholder(s.words.T("trials.none"))
		return
	}
	value := func(t analysis.Trial) float64 { return float64(t.Progress.Updates) }
	across, mean, finest := axis{whole: true, name: s.words.T("trials.updates")}, trials.Summary.MeanUpdates, 1.0
	if s.moment.Model.HasLoss() { // every seed makes as many updates
		value = func(t analysis.Trial) float64 { return float64(t.Mistakes) }
		across.name, mean = s.words.T("curves.mistakes"), trials.Summary.MeanMistakes
	}
	meanText := numeral.Rounded(mean, 4)
	if trials.ByError {
		value = func(t analysis.Trial) float64 { return t.TestError }
		across, mean, finest = axis{percent: true, name: s.words.T("trials.test_error")}, trials.Summary.MeanTestError, 1/float64(s.Document.Scene().Test.Len())
		meanText = dotted(numeral.Percent(mean), s.keptName())
	}
	low, high := math.Inf(1), 0.0
	for _, trial := range trials.Runs {
		low, high = min(low, value(trial)), max(high, value(trial))
	}
	// Bins hold equally many possible values, so that none stands out by rounding.
	width := finest * max(math.Ceil((high-low)/finest/mostBins), 1)
	bin := func(x float64) int { return int((x - low + finest/2) / width) }
	counts, seeds, most := make([]int, bin(high)+1), make([]int64, bin(high)+1), 0
	currentBin := -1
	for _, trial := range trials.Runs {
		k := bin(value(trial))
		counts[k]++
		if counts[k] == 1 {
			seeds[k] = trial.Seed
		}
		most = max(most, counts[k])
		if trial.Seed == s.settings.Seed {
			currentBin = k
		}
	}
	start := low - finest/2
	across.low, across.high = start-width/2, start+width*(float64(len(counts))+0.5)
	area = s.footnote(s.title(area, s.words.T("trials.title", len(trials.Runs), meanText)), s.words.T("trials.remark"))
	c := s.newChart(area, across, axis{high: 1.08 * float64(most), whole: true})
	for k, count := range counts {
		from, color := start+width*float64(k), shape.Mix(s.theme.Accent, s.theme.Surface, 0.5)
		if k == currentBin {
			color = s.theme.Accent
		}
		c.bar(from, from+width, float64(count), color)
		if count > 0 {
			s.Targets = append(s.Targets, Target{Rect: c.column(from, from+width), Press: func(l *lab.Lab) error { return l.OpenTrial(seeds[k]) }})
		}
	}
	c.upright(mean, s.theme.Ink, 4)
}
