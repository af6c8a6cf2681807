package exact

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Sum is a vector that adds up whole multiples of rows without rounding. The
// multiples' magnitudes must total less than 2⁶⁹.
//
// Short decimals are counted in one unit, in float64 for as long as that is exact.
// So are most long ones, with a finer unit for their last digits.
// Any other value goes to a 128-bit lane for its own power of ten.
type Sum struct {
	dim    int
	places int // the unit is 10^−places

	quick []float64
	fine  []float64 // in units of 10^−(places+vec.FinePlaces); nil until a long value comes
	room  int64     // the multiples that quick can still take; negative if it never can

	lanes  [][]wide // lane k counts units of 10^(lowest+k)
	lowest int

	split   Split // these three are scratch
	pairs   []float64
	scratch big.Int
}

// wide is a 128-bit two's complement integer.
type wide struct{ high, low uint64 }

// quickRoom multiples of up to quickUnits each, or four times that in fine, stay within 2⁵³.
const quickUnits, quickRoom = 1 << 37, 1 << 14

// NewSum returns the zero vector of dim components, for values of at most the given size.
func NewSum(dim int, largest float64) *Sum {
	s := &Sum{dim: dim}
	if largest > quickUnits {
		s.room = -1
	}
	for s.places < MaxShortPlaces && largest*powersOfTen[s.places+1] <= quickUnits {
		s.places++
	}
	return s
}

// Multiple is a row and how many times to add it.
type Multiple struct {
	Row   int
	Times int64
}

// AddRows adds multiples of the dense rows in values, and returns how many of
// their values took the slow way.
func (s *Sum) AddRows(values []float64, multiples []Multiple) (slow int) {
	total := int64(0)
	for _, m := range multiples {
		total += min(max(m.Times, -m.Times), quickRoom+1)
	}
	if s.dim == 2 && s.makeRoom(total) {
		s.room -= total
		return s.addPairs(values, multiples)
	}
	for _, m := range multiples {
		slow += s.split.Set(values[m.Row*s.dim:(m.Row+1)*s.dim], s)
		s.AddSplit(m.Times, &s.split)
	}
	return slow
}

// addPairs is AddRows in the plane. A pair would not fill a vector, so it splits them all as one long row.
func (s *Sum) addPairs(values []float64, multiples []Multiple) (slow int) {
	s.pairs = slices.Grow(s.pairs[:0], 2*len(multiples))[:2*len(multiples)]
	pairs, r := s.pairs, &s.split
	for k, m := range multiples {
		pairs[2*k], pairs[2*k+1] = values[2*m.Row], values[2*m.Row+1]
	}
	slow = r.Set(pairs, s)
	add := func(sums, parts []float64) {
		first, second := sums[0], sums[1]
		for k, m := range multiples {
			first, second = first+float64(m.Times)*parts[2*k], second+float64(m.Times)*parts[2*k+1]
		}
		sums[0], sums[1] = first, second
	}
	add(s.quick, r.quick)
	if r.long {
		add(s.fineSums(), r.fine)
	}
	for _, k := range r.rest {
		s.addLong(int(k%2), multiples[k/2].Times, pairs[k])
	}
	return slow
}

func (s *Sum) fineSums() []float64 {
	if s.fine == nil {
		s.fine = make([]float64, s.dim)
	}
	return s.fine
}

// makeRoom reports whether quick can take a multiple of the given size, and empties it if need be.
func (s *Sum) makeRoom(size int64) bool {
	if s.room < 0 || size > quickRoom {
		return false
	}
	if s.quick == nil {
		s.quick, s.room = make([]float64, s.dim), quickRoom
	}
	if size > s.room {
		s.spill()
	}
	return true
}

// addLong is add for a value that is probably long.
func (s *Sum) addLong(j int, times int64, x float64) {
	// Zero and the powers of two, which Shortest is slow at, are mostly short.
	if math.Float64bits(x)<<12 == 0 {
		s.add(j, times, x)
		return
	}
	digits, exponent := Shortest(x)
	s.addDigits(j, times, digits, exponent)
}

// AddSparse adds times·values[k] to component columns[k].
func (s *Sum) AddSparse(times int64, values []float64, columns []int32) {
	for k, x := range values {
		s.add(int(columns[k]), times, x)
	}
}

func (s *Sum) add(j int, times int64, x float64) {
	whole, short := scaled(x, powersOfTen[s.places])
	digits, exponent := int64(whole), -s.places
	if !short {
		digits, exponent = Shortest(x)
	}
	s.addDigits(j, times, digits, exponent)
}

func (s *Sum) addDigits(j int, times, digits int64, exponent int) {
	k := exponent - s.lowest
	if uint(k) >= uint(len(s.lanes)) || s.lanes[k] == nil {
		k = s.openLane(exponent)
	}
	if part := &s.lanes[k][j]; uint64(times+smallTimes) < 2*smallTimes {
		part.add(times * digits)
	} else {
		part.addProduct(times, digits)
	}
}

// spill empties quick and fine into their lanes.
func (s *Sum) spill() {
	s.empty(s.quick, -s.places)
	if s.fine != nil {
		s.empty(s.fine, -s.places-vec.FinePlaces)
	}
	s.room = quickRoom
}

func (s *Sum) empty(sums []float64, exponent int) {
	k := s.openLane(exponent)
	for j, units := range sums {
		s.lanes[k][j].add(int64(units))
	}
	clear(sums)
}

func (s *Sum) openLane(exponent int) (k int) {
	if s.lanes == nil {
		s.lowest = exponent
	}
	if exponent < s.lowest {
		s.lanes, s.lowest = slices.Concat(make([][]wide, s.lowest-exponent), s.lanes), exponent
	}
	for k = exponent - s.lowest; k >= len(s.lanes); {
		s.lanes = append(s.lanes, nil)
	}
	if s.lanes[k] == nil {
		s.lanes[k] = make([]wide, s.dim)
	}
	return k
}

// At returns component j.
func (s *Sum) At(j int) Decimal {
	// A model reads every component, and most of a vocabulary's are 0. So this adds in place, and allocates last.
	var total big.Int
	exponent, part := 0, &s.scratch
	addPart := func(at int) {
		switch {
		case part.Sign() == 0:
			return
		case total.Sign() == 0:
			exponent = at
		case at < exponent:
			total.Mul(&total, powerOfTen(exponent-at))
			exponent = at
		case at > exponent:
			part.Mul(part, powerOfTen(at-exponent))
		}
		total.Add(&total, part)
	}
	if s.quick != nil {
		part.SetInt64(int64(s.quick[j]))
		addPart(-s.places)
	}
	for k, lane := range slices.Backward(s.lanes) {
		if lane != nil {
			lane[j].copyTo(part)
			addPart(s.lowest + k)
		}
	}
	if s.fine != nil {
		part.SetInt64(int64(s.fine[j]))
		addPart(-s.places - vec.FinePlaces)
	}
	if total.Sign() == 0 {
		return Decimal{}
	}
	return Decimal{new(total), exponent}
}

// smallTimes times any digits fits one word, which saves a long multiplication.
const smallTimes = 32

func (w *wide) add(n int64) {
	w.low += uint64(n)
	w.high += uint64(n>>63) + uint64(vec.Count(w.low < uint64(n)))
}

func (w *wide) addProduct(a, b int64) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	high -= uint64(a>>63&b) + uint64(b>>63&a) // from the unsigned product to the signed one
	w.low += low
	w.high += high + uint64(vec.Count(w.low < low))
}

func (w wide) copyTo(n *big.Int) {
	if int64(w.high) == int64(w.low)>>63 {
		n.SetInt64(int64(w.low))
		return
	}
	n.SetInt64(int64(w.high))
	n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(w.low))
}
