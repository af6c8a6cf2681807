package vec

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim/work"
)

// plainPass is Pass, one row at a time.
func plainPass(p *Perceptron, rows []float64, y []int8, i, room int) (next int, updated []int32) {
	dim := len(p.W)
	for ; i < len(y) && len(updated) < room; i++ {
		sign, score := float64(y[i]), p.B
		for j, weight := range p.W {
			score += weight * rows[i*dim+j]
		}
		if sign*score < p.Due {
			for j := range p.W {
				p.W[j] += sign * p.Eta * rows[i*dim+j]
			}
			p.B, updated = p.B+sign*p.EtaBias, append(updated, int32(i))
		} else if sign*score <= p.Right {
			break
		}
	}
	return i, updated
}

func matrix(dim int, values []float64) *Matrix {
	return &Matrix{N: len(values) / dim, Dim: dim, Widest: dim, Values: values, Largest: MaxAbs(values)}
}

func TestPassMatchesAPlainOne(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 4000 {
		dim, n, room := max(1, 2+r.IntN(2)*(r.IntN(90)-2)), r.IntN(200), r.IntN(100)
		rows, y, from := quarters(r, dim*n), signs(r, n), r.IntN(n/4+1)
		got := Perceptron{W: quarters(r, dim), B: 0.5, Eta: 0.5, EtaBias: float64(r.IntN(2)), Right: -float64(r.IntN(12 << r.IntN(4)))}
		got.Due = got.Right - float64(r.IntN(2)*dim)/4
		got.Largest, got.Noisy = MaxAbs(rows), r.IntN(2) == 0
		want := got
		want.W = slices.Clone(got.W)
		if r.IntN(2) == 0 {
			got.Screen = NewScreen(matrix(dim, rows), []float64{1, 4}[r.IntN(2)])
			got.Screened = got.Screen.Weights(got.W, got.Eta)
		}
		wantNext, wantRows := plainPass(&want, rows, y, from, room)
		updated := make([]int32, room)
		next, count := got.Pass(rows, y, from, updated)
		if next != wantNext || got.B != want.B || !slices.Equal(got.W, want.W) || !slices.Equal(updated[:count], wantRows) {
			t.Fatalf("got %v at row %d, want %v at row %d", got, next, want, wantNext)
		}
	}
}

// Each case hides one row just on the wrong side of the line, by far less than float32 can tell, among many that are right.
func TestThePlanesScreenSkipsNoMistake(t *testing.T) {
	const n = 2*planeBlockRows + 77
	r := rand.New(rand.NewPCG(8, 8))
	rows, y := make([]float64, 2*n), make([]int8, n)
	for _, size := range []float64{1, 1e-9, 1e-42, 1e12, 1e40} {
		for range 12 {
			w1, w2, b := r.NormFloat64(), 1+r.Float64(), r.NormFloat64()*size
			put := func(i int, signed float64) {
				y[i], rows[2*i] = int8(2*r.IntN(2)-1), r.NormFloat64()*size
				rows[2*i+1] = (float64(y[i])*signed*size - b - w1*rows[2*i]) / w2
			}
			for i := range n {
				put(i, 0.01+r.Float64())
			}
			wrong := []int{r.IntN(n), n - 1 - r.IntN(80), planeBlockRows - 1 + r.IntN(2)}[r.IntN(3)]
			put(wrong, -1e-12)
			p := Perceptron{W: []float64{w1, w2}, B: b, Due: math.Inf(-1), Screen: NewScreen(matrix(2, rows), 1)}
			if next, _ := p.Pass(rows, y, 0, make([]int32, 1)); next != wrong {
				t.Fatalf("among values of %v it stopped at row %d, want %d", size, next, wrong)
			}
		}
	}
}

// One row of each case lies off the line by far less than the whole numbers can tell.
func TestWholeNumbersDecideNoCloseCall(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	for range 3000 {
		const n = 40
		size, at := math.Pow10(r.IntN(9)-2), r.IntN(n-8)
		rows, y := make([]float64, 2*n), signs(r, n)
		for k := range rows {
			rows[k] = r.NormFloat64() * size
		}
		got := Perceptron{W: []float64{r.NormFloat64() * size, math.Pow10(r.IntN(3)) * size}, Eta: 0.3, EtaBias: 0.3, Noisy: true}
		want := got
		want.W = slices.Clone(got.W)
		_, wantRows := plainPass(&want, rows, y[:at], 0, n)
		rows[2*at+1] = (float64(2*r.IntN(2)-1)*1e-10*size*size - want.B - want.W[0]*rows[2*at]) / want.W[1]
		_, later := plainPass(&want, rows, y, at, n)
		got.Largest = MaxAbs(rows)
		updated := make([]int32, n)
		if _, count := got.Pass(rows, y, 0, updated); !slices.Equal(updated[:count], append(wantRows, later...)) {
			t.Fatalf("updated %v, want %v and %v", updated[:count], wantRows, later)
		}
	}
}

func TestAScreenedScoreIsWithinItsSlack(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	for trial := 0; vectorised && trial < 60; trial++ {
		dim, size, eta := 32+r.IntN(100), math.Pow10([]int{0, 0, -3, 9, -20, -44}[trial%6]), math.Pow10([]int{0, -1, 7, -40, 30}[trial%5])
		rows, w := make([]float64, 30*dim), make([]float64, dim)
		for k := range rows { // rounding piles up most where all have one sign
			rows[k] = (r.Float64() - float64(trial%4)/4) * size
			if size == 1 && k < len(rows)/2 {
				rows[k] = math.Round(rows[k]*1e6) / 1e6
			}
		}
		v := NewScreen(matrix(dim, rows), 1e6).Weights(w, eta)
		for range 150 {
			i := r.IntN(30)
			dot, slack := v.Dot(i)
			v.Settle()
			want := new(big.Float).SetPrec(400)
			for j := range w {
				want.Add(want, new(big.Float).SetPrec(400).Mul(big.NewFloat(w[j]), big.NewFloat(rows[i*dim+j])))
			}
			exact, _ := want.Float64()
			if slack < math.Inf(1) && !(math.Abs(dot-exact) <= slack) || size == 1 && eta == 1 && slack > 1e-3*length(w)*length(rows[i*dim:][:dim]) {
				t.Fatalf("trial %d: %v ± %v, want %v", trial, dot, slack, exact)
			}
			v.Update(i, []float64{1, 1, 1, -1}[r.IntN(4)])
		}
	}
}

func TestTheDualPassMatchesThePrimalOne(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 10))
	for range 1000 {
		dim, n, room := 1+r.IntN(5), 1+r.IntN(150), 1+r.IntN(60)
		rows, y, from, meter := quarters(r, dim*n), signs(r, n), r.IntN(n), work.Paced(nil)
		to := from + r.IntN(n-from+1)
		want := Perceptron{W: quarters(r, dim), B: 0.5, Eta: 0.5, EtaBias: float64(r.IntN(2)), Right: -float64(r.IntN(30))}
		want.Due = want.Right - float64(r.IntN(2))
		d := NewDual(NewGram(matrix(dim, rows), nil, r.IntN(2*n*n)), y)
		d.B, d.Eta, d.EtaBias, d.Right, d.Due = want.B, want.Eta, want.EtaBias, want.Right, want.Due
		Scores(want.W, 0, rows, d.Sums[:n])
		for range n {
			d.Gram.Row(r.IntN(n), meter)
		}
		wantNext, wantRows := plainPass(&want, rows, y[:to], from, room)
		updated, i, count := make([]int32, room), from, 0
		for count < room {
			var made int
			i, made = d.Pass(i, to, updated[count:])
			count += made
			if count == room || i == to || !(d.Y[i]*(d.Sums[i]+d.B) < d.Due) {
				break
			}
			d.Add(i, d.Eta*d.Y[i], meter)
			d.B, updated[count], i, count = d.B+d.EtaBias*d.Y[i], int32(i), i+1, count+1
		}
		wantSums := make([]float64, len(d.Sums))
		Scores(want.W, 0, rows, wantSums[:n])
		if i != wantNext || d.B != want.B || !slices.Equal(d.Sums, wantSums) || !slices.Equal(updated[:count], wantRows) {
			t.Fatalf("updated %v up to row %d, want %v up to row %d", updated[:count], i, wantRows, wantNext)
		}
	}
}
