package vec

import (
	"bytes"
	"math"
)

const (
	planeBlockRows = screenBlock / 2
	longestChunk   = 64
)

// copyPairs makes each group of rows four vectors of x₁ and then four of x₂. Lane k of vector r is row 4k + r,
// so that the four labels in a lane's 32 bits belong to its four rows.
func (s *Screen) copyPairs(first, count int) block {
	values, group := make([]float32, 2*count), chunk()
	for g, n := 0, group/4; g+group <= count; g += group {
		rows, out := s.x.Values[2*(first+g):][:2*group], values[2*g:][:2*group]
		for k := range n {
			x := (*[8]float64)(rows[8*k:])
			out[k], out[n+k], out[2*n+k], out[3*n+k] = float32(x[0]), float32(x[2]), float32(x[4]), float32(x[6])
			out[4*n+k], out[5*n+k], out[6*n+k], out[7*n+k] = float32(x[1]), float32(x[3]), float32(x[5]), float32(x[7])
		}
	}
	return block{values: values}
}

// skipPlane goes on from row i past rows whose y·(w·x + b) is clearly above the level. It leaves out a last group that is not whole.
func (s *Screen) skipPlane(w1, w2, b, level float64, y []int8, i int) int {
	size := (math.Abs(w1)+math.Abs(w2)+1/screenLimit)*(s.x.Largest+1/screenLimit) + math.Abs(b) + math.Abs(level)
	if !(size+math.Abs(w1)+math.Abs(w2) < screenLimit*screenLimit) {
		return i
	}
	var stops [longestChunk]uint8
	for group := chunk(); i&^(group-1)+group <= len(y); {
		from := i &^ (group - 1)
		first := from &^ (planeBlockRows - 1)
		values, end := s.blocks[first/planeBlockRows]().values, min(first+planeBlockRows, len(y))
		from += skipPairsVectors(float32(w1), float32(w2), float32(b), float32(level+8*singleEpsilon*size), values[2*(from-first):], y[from:end], &stops)
		i = max(i, from)
		if from+group > end {
			continue
		}
		if k := bytes.IndexByte(stops[i-from:group], 0xff); k >= 0 {
			return i + k
		}
		i = from + group
	}
	return i
}
