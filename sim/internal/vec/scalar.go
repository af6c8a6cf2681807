//go:build !(go1.27 && goexperiment.simd)

package vec

// Without package simd nothing below is ever called: the compiler drops the branches that name it.
const vectorised = false

var (
	chunk             func() int
	dotVectors        func(w, x []float64) float64
	addScaledVectors  func(w []float64, scale float64, x []float64)
	fourDotsVectors   func(w, rows []float64) (d0, d1, d2, d3 float64)
	maxAbsVectors     func(x []float64) (float64, int)
	passNarrowVectors func(p *Perceptron, rows []float64, y []int8, i int, updated []int32) (int, int)
	passDualVectors   func(d *Dual, i, to int, updated []int32) (int, int)
	wholesVectors     func(wholes, x []float64, scale float64) int
	decimalsVectors   func(wholes, fine, x []float64, scale float64, unsure []int32) (int, []int32)
	expsVectors       func(values []float64, factor float64) int
	productVectors    func(p *product) int
	tileDotsVectors   func(w, tile []float32) (d0, d1, d2, d3 float64)
	addTileRowVectors func(w []float32, step float32, tile []float32, row int)
	skipPairsVectors  func(w1, w2, b, level float32, pairs []float32, y []int8, stops *[longestChunk]uint8) int
)
