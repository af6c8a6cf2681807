package vec

import "math/bits"

// widestNarrow is the most features at which a mispredicted branch costs more than a row's score.
const widestNarrow = 64

// Perceptron is the primal form on dense rows, with a band of scores that it leaves to its caller.
type Perceptron struct {
	W            []float64
	B            float64
	Eta, EtaBias float64 // an update adds y·Eta·x to W and y·EtaBias to B
	Right, Due   float64 // a row passes with y·s above Right, and is updated below Due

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

// passPlane is Pass for two features, but for the last few rows. It goes a stretch at a time, and after one
// with few updates lets the screen skip to the next group that may have one.
func (p *Perceptron) passPlane(rows []float64, y []int8, i int, updated []int32) (next, count int) {
	const rowsPerUpdate, longStretch = 16, 256
	for stretch := 32; ; {
		var made int
		end := min(i+stretch, len(y)-8)
		i, made = p.passEights(rows, y, i, end, updated[count:])
		count += made
		switch {
		case i < end || i >= len(y)-8:
			return i, count
		case p.Screen != nil && made*rowsPerUpdate <= stretch:
			i = p.Screen.skipPlane(p.W[0], p.W[1], p.B, p.Right, y, i)
			stretch = chunk() - i&(chunk()-1)
		default:
			stretch = longStretch
		}
	}
}

// passEights scores eight rows at once, from each row before end. The weights stay in registers.
func (p *Perceptron) passEights(rows []float64, y []int8, i, end int, updated []int32) (next, count int) {
	w1, w2, b := p.W[0], p.W[1], p.B
	right, due, eta, etaBias := p.Right, p.Due, p.Eta, p.EtaBias
	for i < end && count < len(updated) {
		// A bit count finds the next mistake, with no branch to mispredict.
		x, s := (*[16]float64)(rows[2*i:2*i+16]), (*[8]int8)(y[i:i+8])
		passed := Count(float64(s[0])*(w1*x[0]+w2*x[1]+b) > right) |
			Count(float64(s[1])*(w1*x[2]+w2*x[3]+b) > right)<<1 |
			Count(float64(s[2])*(w1*x[4]+w2*x[5]+b) > right)<<2 |
			Count(float64(s[3])*(w1*x[6]+w2*x[7]+b) > right)<<3 |
			Count(float64(s[4])*(w1*x[8]+w2*x[9]+b) > right)<<4 |
			Count(float64(s[5])*(w1*x[10]+w2*x[11]+b) > right)<<5 |
			Count(float64(s[6])*(w1*x[12]+w2*x[13]+b) > right)<<6 |
			Count(float64(s[7])*(w1*x[14]+w2*x[15]+b) > right)<<7
		if passed == 0xff {
			i += 8
			continue
		}
		k := bits.TrailingZeros64(^uint64(passed)) & 7
		sign, x1, x2 := float64(s[k]), x[2*k], x[2*k+1]
		i += k
		if !(sign*(w1*x1+w2*x2+b) < due) {
			break
		}
		step := sign * eta
		w1, w2, b = w1+step*x1, w2+step*x2, b+sign*etaBias
		updated[count] = int32(i)
		i, count = i+1, count+1
	}
	p.W[0], p.W[1], p.B = w1, w2, b
	return i, count
}
