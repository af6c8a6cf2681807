package vec

import "perceptronlab/sim/work"

// Dual is the dual form, with Σⱼ αⱼyⱼGⱼᵢ kept for every row i. An update adds one row of the Gram matrix to them all.
type Dual struct {
	Gram         *Gram
	Sums, Y      []float64 // padded with zeros
	B            float64
	Eta, EtaBias float64 // as in Perceptron
	Right, Due   float64

	scratch []float64
}

// NewDual returns the form with all sums 0.
func NewDual(gram *Gram, y []int8) Dual {
	d := Dual{Gram: gram, Sums: make([]float64, padded(len(y))), Y: make([]float64, padded(len(y)))}
	for i, sign := range y {
		d.Y[i] = float64(sign)
	}
	return d
}

// padded rounds a number of values up to two of the widest vectors.
func padded(count int) int { return (count + 15) &^ 15 }

// Pass is Perceptron.Pass up to row to. It may leave a row that is due to its caller, and does where the Gram row is not at hand.
func (d *Dual) Pass(i, to int, updated []int32) (next, count int) {
	if vectorised {
		return passDualVectors(d, i, to, updated)
	}
	for i < to && d.Y[i]*(d.Sums[i]+d.B) > d.Right {
		i++
	}
	return i, 0
}

// Add adds a multiple of Gram row i to the sums.
func (d *Dual) Add(i int, times float64, meter *work.Meter) {
	if d.Gram.keeps(i) {
		AddScaled(d.Sums, times, d.Gram.Row(i, meter))
		return
	}
	if d.scratch == nil {
		d.scratch = make([]float64, len(d.Gram.rows))
	}
	d.Gram.fill(i, d.scratch, meter)
	AddScaled(d.Sums, times, d.scratch)
}
