package lab

import (
	"math"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// OpenTest reads a file with the scene's columns and classes as the test set.
func (l *Lab) OpenTest(name string, content []byte) {
	data := l.Document.Scene().Data
	l.Importer.OpenTest(name, content, data.Schema, func(test *dataset.Dataset) {
		if l.Document.Scene().Data != data {
			l.Fail(i18n.M("lab.changed_meanwhile"))
			return
		}
		l.Document.SetTest(test.Points)
		l.Display.Notify(&display.Notice{Text: i18n.M("lab.test_opened", test.Points.Len(), test.SkippedRows)})
	})
}

// unevenlyScaled reports whether one feature ranges so much further than another that it
// flattens the plane and swamps the updates.
func unevenlyScaled(points *sim.Points) bool {
	const ratio, rows, mostFeatures = 100, 1000, 30
	if points.Sparse() || points.Dim() > mostFeatures {
		return false
	}
	low, high := analyses.Subsample(points, rows).Bounds()
	narrowest, widest := math.Inf(1), 0.0
	for j := range low {
		if span := high[j] - low[j]; span > 0 {
			narrowest, widest = min(narrowest, span), max(widest, span)
		}
	}
	return widest > ratio*narrowest
}

// Standardize gives each feature of the training points mean 0 and standard
// deviation 1, and scales the test points in the same way.
func (l *Lab) Standardize() {
	before := l.Document.Scene()
	scale := func(pace sim.Pace) (scene.Scene, error) { return before.Prepare(scene.Split{}, true, pace) }
	job.Compute(l.Jobs, i18n.M("lab.standardizing"), scale, func(scaled scene.Scene) error {
		s := l.Document.Scene() // the user may have changed it meanwhile
		if s.Data != before.Data || s.Test != before.Test {
			return i18n.M("lab.changed_meanwhile")
		}
		s.Data, s.Test = scaled.Data, scaled.Test
		s.Recipe, s.Settings, s.View.Window = nil, settings.WithoutPicks(s.Settings), nil
		l.track()
		l.Library.KeepShown()
		return l.Document.Edit(s)
	})
}
