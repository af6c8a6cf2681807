package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
)

// shown writes a score, a weight or a matrix entry of the run.
func (s *sheet) shown(x float64) string { return report.Shown(s.settings)(x) }

// ReadingText words what the last weights, and any that are kept, make of a point that is typed or pointed at.
func ReadingText(l lab.Reader, r viewport.Reading) string {
	if model := l.Viewport.Moment().Model; model.HasLoss() && len(model.Vectors) > 1 && l.Viewport.View().Follow == 0 {
		r.Vector = r.Class // every update changes all the classes, so no other stands out
	}
	return vectorText(l, r)
}

// vectorText is ReadingText with, whichever class wins, the score of the reading's own vector.
func vectorText(l lab.Reader, r viewport.Reading) string {
	text := predictionText(l, r)
	if kept := keptName(l.Display.Words(), l.Viewport.Moment().Kept.Keep); kept != "" {
		return l.Display.Words().T("probe.reading_kept", text, kept, className(l, r.KeptClass))
	}
	return text
}

// predictionText words what the last weights make of a point. Among many classes each score says whose it is.
func predictionText(l lab.Reader, r viewport.Reading) string {
	words, model, write := l.Display.Words(), l.Viewport.Moment().Model, report.Shown(l.Document.Settings())
	score, class := write(r.Score), className(l, r.Class)
	probable := func(text string) string {
		if model.HasProbabilities() {
			outputs := model.Forward(r.X).Outputs
			probability := slices.Max(outputs[len(outputs)-1].Line(0))
			if len(model.Vectors) == 1 {
				probability = max(probability, 1-probability)
			}
			if probability <= 1 { // far enough out, a network overflows
				return words.T("descent.reading", text, numeral.Percent(probability))
			}
		}
		return text
	}
	switch winner := probable(words.T("probe.reading_winner", class, write(r.WinningScore))); {
	case len(model.Vectors) > 1 && r.Class == r.Vector:
		return winner
	case len(model.Vectors) > 1:
		return words.T("probe.reading_other", winner, className(l, r.Vector), score)
	case r.Distance >= 0:
		return probable(words.T("probe.reading_distance", score, class, numeral.Rounded(r.Distance, 3)))
	}
	return probable(words.T("probe.reading", score, class))
}

// LossText words the last weights' training loss, and their test loss if there is one.
func LossText(words *i18n.Catalog, scores analyses.Scores) string {
	if scores.LastTest.Rows > 0 {
		return words.T("summary.both_losses", numeral.Rounded(scores.Last.Loss, 3), numeral.Rounded(scores.LastTest.Loss, 3))
	}
	return words.T("summary.loss", numeral.Rounded(scores.Last.Loss, 3))
}
