package vec

import (
	"math"
	"math/bits"
	"runtime"
)

// passPlane is Pass for two features, but for the last few rows. It goes a stretch at a time, and
// the last one's share of updates picks the loop for the next.
func (p *Perceptron) passPlane(rows []float64, y []int8, i int, updated []int32) (next, count int) {
	const shortStretch, longStretch, manyAt, fewAt = 32, 256, 8, 16 // the last two are rows for each update
	for stretch := shortStretch; ; {
		var made int
		from, end := i, min(i+stretch, len(y)-8)
		if p.Noisy && runtime.GOARCH != "wasm" { // which has too few registers for it to pay
			i, made = p.passWholes(rows, y, i, end, updated[count:])
		} else {
			i, made = p.passEights(rows, y, i, end, updated[count:])
		}
		count += made
		if i-from >= shortStretch {
			p.Noisy = made*manyAt > i-from
		}
		switch {
		case i < end || i >= len(y)-8:
			return i, count
		case p.Screen != nil && (stretch == 1 || made*fewAt <= stretch):
			// Float64 rows are out of the cache by now, so only the one that the screen stops at is fetched.
			from, i = i, p.Screen.skipPlane(p.W[0], p.W[1], p.B, p.Right, y, i)
			stretch = 1
			if i-from < fewAt {
				stretch = shortStretch
			}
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

// passWholes is passEights for rows of which many are mistakes. Each row then waits for the one before, and whole numbers
// make that wait short: it decides on those, without a branch, and makes the updates in float64 afterwards.
func (p *Perceptron) passWholes(rows []float64, y []int8, i, end int, updated []int32) (next, count int) {
	// A value is counted in units of 2⁻²⁴ of the largest, a weight in Eta times those, and a score in their product.
	const units, greatestWeight = 1 << 24, 1 << 36
	perValue := units / p.Largest
	perWeight := perValue / p.Eta
	perScore := perValue * perWeight
	most := float64(len(updated))
	weights := (math.Abs(p.W[0])+math.Abs(p.W[1]))*perWeight + 2*most*units
	biases := (math.Abs(p.B) + most*p.EtaBias + math.Abs(p.Right) + math.Abs(p.Due)) * perScore
	if !(weights < greatestWeight && biases < units*greatestWeight && perScore > 1e-300) {
		return p.passEights(rows, y, i, end, updated)
	}
	// Each value, and each weight and update, is off by at most one unit. Doubling that covers the rounding of these floats.
	slack := 2*(weights+2*(most+1)*units+most+2) + biases*0x1p-48
	due := int64(p.Due*perScore - slack)
	band := uint64(int64(p.Right*perScore+slack) - due)
	w1, w2, b, step := int64(p.W[0]*perWeight), int64(p.W[1]*perWeight), int64(p.B*perScore), int64(p.EtaBias*perScore)
	for ; i < end && uint(count) < uint(len(updated)); i++ {
		x, sign := (*[2]float64)(rows[2*i:2*i+2]), int64(y[i])
		x1, x2 := sign*int64(x[0]*perValue), sign*int64(x[1]*perValue)
		beyond := w1*x1 + w2*x2 + (b*sign - due)
		if uint64(beyond) <= band {
			break
		}
		mistake := beyond >> 63
		w1, w2, b = w1+x1&mistake, w2+x2&mistake, b+sign*step&mistake
		updated[count] = int32(i)
		count -= int(mistake)
	}
	f1, f2, bias, eta, etaBias := p.W[0], p.W[1], p.B, p.Eta, p.EtaBias
	for _, row := range updated[:count] {
		x, sign := (*[2]float64)(rows[2*row:2*row+2]), float64(y[row])
		f1, f2, bias = f1+sign*eta*x[0], f2+sign*eta*x[1], bias+sign*etaBias
	}
	p.W[0], p.W[1], p.B = f1, f2, bias
	return i, count
}
