package exact

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Split is a dense row turned into decimals, for any sums of one shape.
type Split struct {
	values      []float64
	quick, fine []float64 // as in a Sum
	long        bool      // fine is in use
	rest        []int32   // the values that are in neither
}

// Set reads x for sums like the given one, and returns how many values are left to the slow way.
func (r *Split) Set(x []float64, like *Sum) (slow int) {
	r.quick = slices.Grow(r.quick[:0], len(x))[:len(x)]
	r.values, r.rest = x, r.rest[:0]
	if like.room < 0 {
		return len(x)
	}
	scale := powersOfTen[like.places]
	r.long = vec.Wholes(r.quick, x, scale) < len(x)
	if r.long {
		r.fine = slices.Grow(r.fine[:0], len(x))[:len(x)]
		r.rest = vec.Decimals(r.quick, r.fine, x, scale, r.rest)
	}
	return len(r.rest)
}

// AddSplit adds a multiple of the row.
func (s *Sum) AddSplit(times int64, r *Split) {
	size := max(times, -times)
	if !s.makeRoom(size) {
		for j, x := range r.values {
			s.addLong(j, times, x)
		}
		return
	}
	s.room -= size
	vec.AddScaled(s.quick, float64(times), r.quick)
	if !r.long {
		return
	}
	vec.AddScaled(s.fineSums(), float64(times), r.fine)
	for _, j := range r.rest {
		s.addLong(int(j), times, r.values[j])
	}
}
