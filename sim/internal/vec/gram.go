package vec

import (
	"sync/atomic"

	"perceptronlab/sim/work"
)

// KernelWork returns what one kernel value counts on a work.Meter.
func (m *Matrix) KernelWork() int {
	if m.Plane() {
		return 16
	}
	return 40 + 3*m.RowWork()
}

// Kernel writes K(x, z) for each row z of a matrix.
type Kernel func(m *Matrix, x Row, out []float64)

// Gram is the matrix Gᵢⱼ = xᵢ·xⱼ, or K(xᵢ, xⱼ) under a kernel. It computes a row when
// that is first needed, and keeps as many as it has room for. It is safe for concurrent use.
type Gram struct {
	x      *Matrix
	kernel Kernel
	rows   []atomic.Pointer[gramRow]
	latest atomic.Pointer[gramRow] // an update asks for one row several times, even with no room left
	room   atomic.Int64
}

type gramRow struct {
	index   int
	entries []float64
}

// NewGram returns the Gram matrix of x, with room for so many entries. kernel may be nil.
func NewGram(x *Matrix, kernel Kernel, room int) *Gram {
	g := &Gram{x: x, kernel: kernel, rows: make([]atomic.Pointer[gramRow], x.N)}
	if kernel == nil && x.Sparse() {
		g.kernel = (*Matrix).Inners
	}
	g.room.Store(int64(room))
	return g
}

// Row returns row i, which must not be changed, and counts computing it on the meter.
func (g *Gram) Row(i int, meter *work.Meter) []float64 {
	if row := g.rows[i].Load(); row != nil {
		return row.entries
	}
	return g.compute(i, meter)
}

func (g *Gram) compute(i int, meter *work.Meter) []float64 {
	if row := g.latest.Load(); row != nil && row.index == i {
		return row.entries
	}
	row := &gramRow{i, make([]float64, g.x.N, padded(g.x.N))}
	g.fill(i, row.entries, meter)
	if g.room.Add(-int64(g.x.N)) >= 0 {
		g.rows[i].Store(row)
	}
	g.latest.Store(row)
	return row.entries
}

// keeps reports whether row i is kept, or would be.
func (g *Gram) keeps(i int) bool {
	latest := g.latest.Load()
	return g.room.Load() >= int64(g.x.N) || g.rows[i].Load() != nil || latest != nil && latest.index == i
}

func (g *Gram) fill(i int, entries []float64, meter *work.Meter) {
	if x := g.x.Row(i); g.kernel == nil {
		g.x.Scores(x.Values, 0, 0, entries)
		meter.Spend(g.x.N * g.x.RowWork())
	} else {
		g.kernel(g.x, x, entries)
		meter.Spend(g.x.N * g.x.KernelWork())
	}
}
