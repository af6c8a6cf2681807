package vec

import "sync"

// A screen is a copy of the rows in float32, which takes half the time to fetch and to multiply.
// Its scores come with a bound on their error, and only rows within that bound are scored again in float64.

const (
	// singleEpsilon is twice the relative error of one float32 operation. The spare half covers that of the bounds.
	singleEpsilon = 0x1p-23
	// Sizes stay below screenLimit, so no product overflows. Adding its inverse to them covers underflow.
	screenLimit = 1e15
	// screenBlock is about how many values are copied at a time.
	screenBlock = 1 << 15
)

// Screen holds a dense Matrix in float32, in blocks that are copied when first needed. It is safe for concurrent use.
// The plane has one layout, in screen_plane.go, and wide rows another, in screen_wide.go.
type Screen struct {
	x         *Matrix
	blockRows int
	blocks    []func() block

	width int     // of a wide row, padded to whole chunks
	scale float64 // wide rows are stored times this
}

type block struct {
	values []float32
	tiles  []tileRows // of wide rows
}

// NewScreen returns the screen of x, or nil where there is none. scale is a power of ten that makes most values whole, or 1.
func NewScreen(x *Matrix, scale float64) *Screen {
	const narrowest = 32
	if !vectorised || x.Sparse() || x.Dim != 2 && x.Dim < narrowest || !(x.Largest*float64(x.Dim) < screenLimit) {
		return nil
	}
	s := &Screen{x: x, blockRows: planeBlockRows, scale: 1}
	copyRows := s.copyPairs
	if !x.Plane() {
		s.width, copyRows = (x.Dim+chunk()-1)/chunk()*chunk(), s.copyTiles
		s.blockRows = (1 + screenBlock/tileSize/s.width) * tileSize
		if x.Largest*scale <= wholeLimit/4 && scale < 1e9 {
			s.scale = scale
		}
	}
	for first := 0; first < x.N; first += s.blockRows {
		s.blocks = append(s.blocks, sync.OnceValue(func() block { return copyRows(first, min(s.blockRows, x.N-first)) }))
	}
	return s
}
