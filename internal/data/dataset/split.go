package dataset

import (
	"math"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

const splitStream = 16

// Split holds out a seeded random fraction of the rows, rounded to at least one.
// Both parts keep the file's order.
//
// A standardized d is scaled again on the training rows alone, from values that
// are the file's only to rounding. Splitting first and then calling [Standardize]
// avoids that rounding.
func Split(d *Dataset, testFraction float64, seed int64) (train, test *Dataset, err error) {
	if !(testFraction > 0 && testFraction < 1) {
		return nil, nil, i18n.M("data.bad_fraction", testFraction)
	}
	count := d.Points.Len()
	testCount := max(1, int(math.Round(testFraction*float64(count))))
	if testCount >= count {
		return nil, nil, i18n.M("data.too_few_to_split", count)
	}
	heldOut := make([]bool, count)
	for _, i := range sim.NewRandom(seed, splitStream).Perm(count)[:testCount] {
		heldOut[i] = true
	}
	trainRows, testRows := make([]int, 0, count-testCount), make([]int, 0, testCount)
	for i, held := range heldOut {
		if held {
			testRows = append(testRows, i)
		} else {
			trainRows = append(trainRows, i)
		}
	}
	train = new(*d)
	train.Points = d.Points.Select(trainRows)
	if d.Sentences != nil {
		train.Sentences = make([]string, len(trainRows))
		for k, i := range trainRows {
			train.Sentences[k] = d.Sentences[i]
		}
	}
	test = &Dataset{Points: d.Points.Select(testRows), Schema: d.Schema, LeftOut: d.LeftOut}
	if d.Scaling != nil {
		return Standardize(train, test, sim.Unpaced)
	}
	return train, test, nil
}
