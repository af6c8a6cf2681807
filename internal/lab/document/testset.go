package document

import (
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// SetTest sets or, with nil, removes the test set. The run stays where it is.
func (d *Document) SetTest(test *sim.Points) {
	d.remember(false)
	d.scene.Test = test
	d.hooks.Changed()
}

// HoldOut moves a share of the points into the test set.
func (d *Document) HoldOut(share float64) error {
	s, err := d.Scene().Prepare(scene.HoldOut(share), false, sim.Unpaced)
	if err != nil {
		return err
	}
	return d.Edit(s)
}

// TrainOnTest moves the test points to the end of the training points.
func (d *Document) TrainOnTest() error {
	s, data := d.Scene(), *d.scene.Data
	if s.Test == nil || s.Test.Sparse() || data.Points.Sparse() {
		return i18n.M("lab.sparse")
	}
	var err error
	data.Points, err = sim.NewPoints(s.Test.Dim(), slices.Concat(data.Points.Values(), s.Test.Values()), slices.Concat(data.Points.Labels(), s.Test.Labels()), s.Test.Classes())
	if err != nil {
		return err
	}
	s.Data, s.Test, s.Recipe, s.Settings = &data, nil, nil, settings.WithoutPicks(s.Settings)
	s.Settings.Visit = nil
	return d.Edit(s)
}
