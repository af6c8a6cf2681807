package vec

// widestNarrow is the most features at which a mispredicted branch costs more than a row's score.
const widestNarrow = 64

// Perceptron is the primal form on dense rows, with a band of scores that it leaves to its caller.
type Perceptron struct {
	W            []float64
	B            float64
	Eta, EtaBias float64 // an update adds y·Eta·x to W and y·EtaBias to B
	Right, Due   float64 // a row passes with y·s above Right, and is updated below Due

	Largest  float64   // at least every |value| of the rows
	Noisy    bool      // many of the latest rows were updated. Pass sets it, as a hint for its next call
	Screen   *Screen   // of the rows; may be nil
	Screened *Screened // W on that screen, where the rows are wide
}

// Pass goes over the rows from i on, and lists those that it updates. It stops at
// the end, when the list is full, or at a row that neither passes nor is due.
func (p *Perceptron) Pass(rows []float64, y []int8, i int, updated []int32) (next, count int) {
	dim := len(p.W)
	rows = rows[:dim*len(y)]
	for ; ; i++ {
		// A quicker loop goes as far as it can, and the row that it stops at is taken here.
		made := 0
		switch {
		case dim == 2:
			i, made = p.passPlane(rows, y, i, updated[count:])
		case p.Screened != nil:
			i, made = p.passScreened(y, i, updated[count:])
		case vectorised && dim <= widestNarrow:
			i, made = passNarrowVectors(p, rows, y, i, updated[count:])
		}
		count += made
		if i >= len(y) || count == len(updated) {
			return i, count
		}
		x, sign := rows[i*dim:(i+1)*dim], float64(y[i])
		if signed := sign * (Dot(p.W, x) + p.B); signed > p.Right {
			continue
		} else if !(signed < p.Due) {
			return i, count
		}
		AddScaled(p.W, sign*p.Eta, x)
		if p.Screened != nil {
			p.Screened.Follow(i, sign)
		}
		p.B += sign * p.EtaBias
		updated[count] = int32(i)
		count++
	}
}
