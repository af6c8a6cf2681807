package exact

import (
	"slices"

	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/work"
)

// What exact arithmetic counts on a work.Meter.
const (
	shortWork = 8   // a short decimal added to a Sum
	LongWork  = 80  // any other value turned into a decimal and added
	BigWork   = 900 // a product and a sum of Decimals
)

// blockBits sets the size of the blocks of rows that are marked as changed.
const blockBits = 8

// counts is the vector Σᵢ cᵢ·(xᵢ, 1), kept as a whole number cᵢ for each row of x.
// Adding a row only counts it. The sum itself catches up when it is read.
type counts[T int32 | int64] struct {
	x       *vec.Matrix
	of      []T    // cᵢ; nil until first needed
	changed []bool // for each block of rows, whether the sum lags behind
	behind  bool   // some block has changed

	summed []T // the counts that the sum holds
	sum    *Sum
	total  int64 // Σ summed
}

func newCounts[T int32 | int64](x *vec.Matrix) *counts[T] {
	return &counts[T]{x: x, sum: NewSum(x.Dim, x.Largest)}
}

// clone leaves the copy to work out its own sum.
func (c *counts[T]) clone() *counts[T] {
	twin := newCounts[T](c.x)
	if c.of != nil {
		twin.of, twin.changed, twin.behind = slices.Clone(c.of), slices.Repeat([]bool{true}, len(c.changed)), true
	}
	return twin
}

func (c *counts[T]) all() []T {
	if c.of == nil {
		c.of, c.changed = make([]T, c.x.N), make([]bool, c.x.N>>blockBits+1)
	}
	return c.of
}

func (c *counts[T]) add(row int, times T) {
	c.all()[row] += times
	c.changed[row>>blockBits], c.behind = true, true
}

// at returns component j. Component Dim is the one that the bias multiplies.
func (c *counts[T]) at(j int) Decimal {
	if c.behind {
		c.catchUp(work.Paced(nil))
	}
	if j == c.x.Dim {
		return Int(c.total)
	}
	return c.sum.At(j)
}

// catchUp adds the changed rows to the sum, and reports whether it finished.
func (c *counts[T]) catchUp(meter *work.Meter) bool {
	if !c.behind {
		return true
	}
	if c.summed == nil {
		c.summed = make([]T, len(c.of))
	}
	var buffer [1 << blockBits]Multiple
	atOnce := 1 + work.Slice/8/LongWork/(1+c.x.Widest)
	for block := range c.changed {
		for c.changed[block] {
			if !meter.More() {
				return false
			}
			missing := c.missing(block<<blockBits, &buffer)
			c.changed[block] = len(missing) > atOnce
			meter.Spend(4*len(buffer) + c.addUp(missing[:min(len(missing), atOnce)]))
		}
	}
	c.behind = false
	return true
}

// missing lists what the sum lacks of the block that begins with the given row.
func (c *counts[T]) missing(first int, buffer *[1 << blockBits]Multiple) []Multiple {
	block := c.of[first:min(first+len(buffer), len(c.of))]
	summed, found := c.summed[first:][:len(block)], 0
	for k, count := range block {
		times := int64(count - summed[k])
		buffer[found%len(buffer)] = Multiple{Row: first + k, Times: times}
		found += vec.Count(times != 0)
	}
	return buffer[:found]
}

func (c *counts[T]) addUp(multiples []Multiple) (spent int) {
	x, summed, total := c.x, c.summed, c.total
	for _, m := range multiples {
		summed[m.Row] += T(m.Times)
		total += m.Times
	}
	c.total = total
	if !x.Sparse() {
		return len(multiples)*(2+x.Dim)*shortWork + c.sum.AddRows(x.Values, multiples)*LongWork
	}
	for _, m := range multiples {
		row := x.Row(m.Row)
		c.sum.AddSparse(m.Times, row.Values, row.Columns)
		spent += len(row.Values) * LongWork
	}
	return spent
}

// catchUpTogether does the bulk of catchUp for several classes on wide rows.
// A row that has changed more than one of them is turned into decimals only once.
func catchUpTogether(vectors []*Vector, meter *work.Meter) {
	const narrowest = 32
	x := vectors[0].counts.x
	if len(vectors) == 1 || x.Sparse() || x.Dim < narrowest {
		return
	}
	var split Split
	var behind []*counts[int32]
	for block := 0; block<<blockBits < x.N; block++ {
		behind = behind[:0]
		for _, v := range vectors {
			if v.counts.behind && v.counts.changed[block] {
				behind = append(behind, v.counts)
			}
		}
		for row := block << blockBits; len(behind) > 0 && row < min((block+1)<<blockBits, x.N); row++ {
			if !meter.More() {
				return
			}
			meter.Spend(addToAll(behind, row, &split))
		}
		for _, c := range behind {
			c.changed[block] = false
		}
		meter.Spend(len(behind) * 4 << blockBits)
	}
}

// addToAll gives each sum what it lacks of a row.
func addToAll(all []*counts[int32], row int, split *Split) (spent int) {
	slow := 0
	for _, c := range all {
		if c.summed == nil {
			c.summed = make([]int32, len(c.of))
		}
		times := int64(c.of[row] - c.summed[row])
		if times == 0 {
			continue
		}
		if spent == 0 {
			slow = split.Set(c.x.Row(row).Values, c.sum)
		}
		c.sum.AddSplit(times, split)
		c.summed[row], c.total = c.of[row], c.total+times
		spent += c.x.Dim*shortWork/2 + slow*LongWork/2
	}
	return spent
}
