package exact

import (
	"math"
	"math/bits"
	"slices"
	"strconv"

	"perceptronlab/sim/internal/vec"
)

// MaxShortPlaces is the most decimal places for which 10^places is a float64.
const MaxShortPlaces = 22

// Two decimals of at most 15 digits never round to the same float64.
const shortLimit = 1e15

var powersOfTen, powersOfFive = powerTables()

func powerTables() (tens [MaxShortPlaces + 1]float64, fives [28]uint64) {
	tens[0], fives[0] = 1, 1
	for i := 1; i < len(tens); i++ {
		tens[i] = tens[i-1] * 10
	}
	for i := 1; i < len(fives); i++ {
		fives[i] = fives[i-1] * 5
	}
	return tens, fives
}

// scaled returns x·scale, and whether that is a whole number of at most 15
// digits when x is read as a decimal. scale is a power of ten.
func scaled(x, scale float64) (float64, bool) {
	whole, ok := vec.Whole(x, scale)
	return whole, ok && math.Abs(whole) < shortLimit
}

// Places returns the fewest decimal places, not below atLeast, that write every
// value in at most 15 digits. It reports false when there is no such number.
func Places(values []float64, atLeast int) (int, bool) {
	places := atLeast
	var wholes [128]float64
	for block := range slices.Chunk(values, len(wholes)) {
		for vec.Wholes(wholes[:], block, powersOfTen[places]) < len(block) || !(vec.MaxAbs(wholes[:len(block)]) < shortLimit) {
			places++
			if places > MaxShortPlaces {
				return 0, false
			}
		}
	}
	return places, true
}

// Shortest returns the shortest decimal that prints as the finite x, as
// digits·10^exponent. The digits may end in zeros.
func Shortest(x float64) (digits int64, exponent int) {
	const fractionBits = 52
	raw := math.Float64bits(x)
	fraction := raw & (1<<fractionBits - 1)
	binary := int(raw>>fractionBits&0x7ff) - 1075

	// 10^places makes the gap between neighbouring floats 1 to 10 units wide.
	places := -(binary * 78913 >> 18)
	shift := uint(-binary - places)
	if fraction == 0 || places < 1 || places >= len(powersOfFive) || shift-1 > 58 {
		return shortestByPrinting(x)
	}
	five, unit := powersOfFive[places], uint64(1)<<(shift&63)
	high, low := bits.Mul64(fraction|1<<fractionBits, five)
	whole, rest := high<<(-shift&63)|low>>(shift&63), low&(unit-1)

	// A decimal prints as x when it lies within half a gap, five/2, of it. At most
	// one multiple of ten does; five is odd, so none lies on the boundary.
	last := whole % 10
	below, half := last*unit+rest, unit/2
	if rest == half {
		return shortestByPrinting(x)
	}
	// These choices are as good as random, so they are written as conditional moves.
	step := uint64(vec.Count(rest > half))
	if below <= five/2 {
		step = -last
	}
	if 10*unit-below <= five/2 {
		step = 10 - last
	}
	whole += step
	sign := int64(raw) >> 63
	return int64(whole) ^ sign - sign, -places
}

func shortestByPrinting(x float64) (digits int64, exponent int) {
	var buffer [32]byte
	text := strconv.AppendFloat(buffer[:0], math.Abs(x), 'e', -1, 64)
	count := 0
	for i, c := range text {
		if c == 'e' {
			exponent, _ = strconv.Atoi(string(text[i+1:]))
			break
		}
		if c != '.' {
			digits = digits*10 + int64(c-'0')
			count++
		}
	}
	if x < 0 {
		digits = -digits
	}
	return digits, exponent - count + 1
}
