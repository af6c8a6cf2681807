package scene

import (
	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/settings"
	"perceptronlab/sim"
)

// DefaultSplitSeed chooses the test rows unless the user names another seed.
const DefaultSplitSeed = 1

// Split says which rows to hold out for testing. It has a seed of its own, so that
// runs with different seeds are tested on the same rows. The zero value holds out none.
type Split struct {
	Share float64
	Seed  int64
}

// HoldOut returns the default split for a share of the rows.
func HoldOut(share float64) Split { return Split{share, DefaultSplitSeed} }

// Read returns the prepared scene of a data file, under the default settings.
func Read(file *dataset.File, c dataset.Choices, split Split, pace sim.Pace) (Scene, error) {
	standardize := c.Standardize
	// The reader scales in place, which saves a copy, but it must not see test rows.
	c.Standardize = standardize && split.Share == 0
	data, err := file.Read(c, pace)
	if err != nil {
		return Scene{}, err
	}
	s := New(data, sim.Defaults())
	s.Name = file.Name
	return s.Prepare(split, standardize, pace)
}

// Prepare moves the split's rows into the test set. Then, if asked to, it standardizes
// both sets by the training rows alone, unless they are standardized already.
// What described the old points (their recipe, the picked rows) is dropped.
func (s Scene) Prepare(split Split, standardize bool, pace sim.Pace) (Scene, error) {
	train := s.Data
	var test *dataset.Dataset
	var err error
	if split.Share != 0 {
		train, test, err = dataset.Split(train, split.Share, split.Seed)
	} else if s.Test != nil {
		test = &dataset.Dataset{Points: s.Test, Schema: train.Schema}
	}
	if err == nil && standardize && train.Scaling == nil {
		train, test, err = dataset.Standardize(train, test, pace)
		s.View.Window = nil
	}
	if err != nil {
		return Scene{}, err
	}
	if train != s.Data {
		s.Data, s.Recipe, s.Settings = train, nil, settings.WithoutPicks(s.Settings)
		s.Settings.Visit = nil
	}
	if test != nil {
		s.Test = test.Points
	}
	return s, nil
}
