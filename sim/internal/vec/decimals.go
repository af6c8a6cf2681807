package vec

// shifter is 1.5·2⁵². Adding it rounds the fraction away.
const shifter = 3 << 51

// FinePlaces is how many more decimal places the fine unit of Decimals has.
const FinePlaces = 12

// Whole returns the whole number nearest to x·scale, which is below 2⁵¹ in size,
// and whether dividing it by scale gives x back.
func Whole(x, scale float64) (float64, bool) {
	whole := float64(x*scale) + shifter - shifter
	return whole, whole/scale == x
}

// Wholes writes Whole(x[j], scale) up to the first value that is not whole, and returns that j.
func Wholes(wholes, x []float64, scale float64) (j int) {
	wholes = wholes[:len(x)]
	if vectorised {
		j = wholesVectors(wholes, x, scale)
	}
	for ; j < len(x); j++ {
		whole, ok := Whole(x[j], scale)
		if !ok {
			break
		}
		wholes[j] = whole
	}
	return j
}

// Decimals is Wholes for values of up to 17 digits. It splits the shortest decimal of x[j] into whole
// units of 1/scale and at most 2³⁹ fine ones. scale is a power of ten, and no |x[j]|·scale is above 2³⁷.
// It writes zeros for the few values that it cannot be sure of, and appends their j to unsure.
func Decimals(wholes, fine, x []float64, scale float64, unsure []int32) []int32 {
	j := 0
	if vectorised {
		j, unsure = decimalsVectors(wholes, fine, x, scale, unsure)
	}
	for ; j < len(x); j++ {
		wholes[j], fine[j], unsure = 0, 0, append(unsure, int32(j))
	}
	return unsure
}
