package vec

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

// quarters returns numbers whose sums and products are exact in any order.
func quarters(r *rand.Rand, n int) []float64 {
	values := make([]float64, n)
	for j := range values {
		values[j] = float64(r.IntN(41)-20) / 4
	}
	return values
}

func signs(r *rand.Rand, n int) []int8 {
	y := make([]int8, n)
	for i := range y {
		y[i] = int8(2*r.IntN(2) - 1)
	}
	return y
}

func TestLoopsMatchPlainOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		dim, n := 1+r.IntN(1+r.IntN(150)), 1+r.IntN(20)
		w, rows := quarters(r, dim), quarters(r, n*dim)
		rows[r.IntN(len(rows))] *= 2
		scores, largest := make([]float64, n), 0.0
		Scores(w, 1.5, rows, scores)
		for i := range n {
			dot := 0.0
			for j := range w {
				dot += w[j] * rows[i*dim+j]
				largest = max(largest, math.Abs(rows[i*dim+j]))
			}
			if Dot(w, rows[i*dim:][:dim]) != dot || scores[i] != dot+1.5 {
				t.Fatalf("dim %d, row %d: wrong score", dim, i)
			}
		}
		if got := MaxAbs(rows); got != largest {
			t.Fatalf("MaxAbs = %v, want %v", got, largest)
		}

		x, broken := rows[:dim], r.IntN(2*dim)
		if broken < dim {
			x[broken] += 0.125
		}
		scaled, wholes := append(slices.Clone(w), 7), make([]float64, dim)
		AddScaled(scaled, -3, x)
		whole := Wholes(wholes, x, 100)
		for j := range w {
			if scaled[j] != w[j]-3*x[j] || scaled[dim] != 7 || whole != min(broken, dim) || j < whole && wholes[j] != 100*x[j] {
				t.Fatalf("dim %d: wrong sum at %d", dim, j)
			}
		}
	}
}

func TestNaNIsNeverPassedOver(t *testing.T) {
	const n = 150
	for at := range n {
		column, pairs, y := make([]float64, n), make([]float64, 2*n), slices.Repeat([]int8{1}, n)
		column[at], pairs[2*at] = math.NaN(), math.NaN()
		byPlane, updates := (&Perceptron{W: []float64{1, 1}, B: 1}).Pass(pairs, y, 0, make([]int32, 1))
		dual := NewDual(NewGram(&Matrix{N: n, Dim: 2, Values: pairs}, nil, 0), y)
		dual.B, dual.Sums[at] = 1, math.NaN()
		bySum, _ := dual.Pass(0, n, make([]int32, 1))
		byWeight, _ := (&Perceptron{W: []float64{1, math.NaN(), 1}, B: 1}).Pass(make([]float64, 3*n), y, at, make([]int32, 1))
		if byWeight != at || bySum != at || byPlane != at || updates != 0 || !math.IsNaN(MaxAbs(column)) {
			t.Errorf("a NaN in row %d was missed", at)
		}
	}
}

func TestExpsAreExpBitForBit(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	x := []float64{0, 708 / 0.3, 709 / 0.3, 1e300, math.Inf(1), 5e-324}
	for range 50_000 {
		x = append(x, r.ExpFloat64()*math.Pow10(r.IntN(8)-4), (float64(r.IntN(1000))+0.5)*math.Ln2/0.3)
	}
	got := slices.Clone(x)
	Exps(got, -0.3)
	for k := range x {
		if want := Exp(float64(-0.3 * x[k])); math.Float64bits(got[k]) != math.Float64bits(want) {
			t.Fatalf("at %v: got %v, want %v", x[k], got[k], want)
		}
	}
}

func TestDecimalsAreWhatPrints(t *testing.T) {
	const places = 10
	r, x := rand.New(rand.NewPCG(3, 3)), make([]float64, 50_001)
	for j := range x {
		raw := math.Float64bits((26*r.Float64() - 13) / math.Pow10(r.IntN(7)))
		x[j] = math.Float64frombits(raw &^ (1<<(r.IntN(53)*Count(j%8 == 0)) - 1)) // few bits make ties
	}
	wholes, fine := make([]float64, len(x)), make([]float64, len(x))
	unsure := Decimals(wholes, fine, x, math.Pow10(places), nil)
	if vectorised && len(unsure) > len(x)/20 {
		t.Errorf("unsure of %d values", len(unsure))
	}
	for j := range x {
		want, _ := new(big.Rat).SetString(strconv.FormatFloat(x[j], 'f', -1, 64) + fmt.Sprint("e", places))
		if _, left := slices.BinarySearch(unsure, int32(j)); left {
			want.SetInt64(0)
		}
		if got := big.NewRat(int64(fine[j]), 1e12); got.Add(got, big.NewRat(int64(wholes[j]), 1)).Cmp(want) != 0 {
			t.Fatalf("%v is split into %v and %v", x[j], wholes[j], fine[j])
		}
	}
}
