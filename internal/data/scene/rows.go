package scene

import (
	"cmp"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/lift"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
	"perceptronlab/sim/work"
)

// byteCost is the work.Meter operations of reading, writing or packing a byte of a scene.
const byteCost = 96

// checkCost is those of checking or moving a number that has been read.
const checkCost = 24

// After sampleBytes of rows, a buffer grows once to its expected size times headroom.
// That spares WASM, whose memory never shrinks, a trail of dead copies.
const (
	sampleBytes = 1 << 15
	headroom    = 1.125
)

// grow is slices.Grow, but leaves fresh memory untouched. Touching it all at once would hold up a frame.
func grow[T any](s []T, more int) []T { return append(make([]T, 0, len(s)+more), s...) }

// appendRows adds a member that holds one JSON array for each row: its own values
// or, when sparse, pairs of column and value, and then its class.
func appendRows(out []byte, key string, points *sim.Points, own int, m *work.Meter) ([]byte, error) {
	out = append(out, ",\n  \""+key+"\": ["...)
	start, grown := len(out), false
	for i := range points.Len() {
		before := len(out)
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, "\n    ["...)
		x := lift.Own(points.Row(i), own)
		for k, value := range x.Values {
			if x.Columns != nil {
				out = append(strconv.AppendInt(out, int64(x.Columns[k]), 10), ',')
			}
			out = append(strconv.AppendFloat(out, value, 'g', -1, 64), ',')
		}
		out = append(strconv.AppendInt(out, int64(points.Label(i)), 10), ']')
		if !grown && len(out)-start > sampleBytes {
			out, grown = grow(out, int(float64(len(out)-start)/float64(i+1)*float64(points.Len())*headroom)), true
		}
		m.Done = float64(i) / float64(points.Len())
		if err := m.Tick((len(out) - before) * byteCost); err != nil {
			return nil, err
		}
	}
	return append(out, "\n  ]"...), nil
}

// rowArray is an array of rows, read before it is known what they should look like.
type rowArray struct {
	numbers  []float64 // of each row, all but the last
	starts   []int     // where each row begins among the numbers, and where the last ends
	labels   []uint8   // each row's last number
	bad      bool      // the row after these is not numbers that end in a class
	tooLarge bool

	texts []string // in place of numbers
}

// readRows reads the array that comes next in a file of the given size. Its errors
// are the decoder's and the meter's. What is wrong with a row waits for points, so
// that a foreign or newer file can be named as such.
func readRows(in *jsontext.Decoder, size int, m *work.Meter) (*rowArray, error) {
	a, depth, begin := &rowArray{starts: []int{0}}, in.StackDepth(), int(in.InputOffset())
	_, err := in.ReadToken()
	for grown := false; err == nil && !a.bad && !a.tooLarge && in.PeekKind() != ']'; {
		before := int(in.InputOffset())
		a.bad = !a.readRow(in)
		a.tooLarge = len(a.labels) > sim.MaxRows || len(a.numbers) > 2*dataset.MaxValues
		at := int(in.InputOffset())
		if !grown && at-begin > sampleBytes {
			// The rest of the file is taken to be rows like these.
			times := float64(max(size-at, 0)) / float64(at-begin) * headroom
			rows := min(int(times*float64(len(a.labels))), sim.MaxRows)
			a.numbers = grow(a.numbers, min(int(times*float64(len(a.numbers))), dataset.MaxValues))
			a.starts, a.labels, grown = grow(a.starts, rows), grow(a.labels, rows), true
		}
		m.Done = min(float64(at)/float64(size), 1)
		err = m.Tick((at - before) * byteCost)
	}
	for err == nil && in.StackDepth() > depth && m.Tick(byteCost) == nil {
		_, err = in.ReadToken()
	}
	return a, cmp.Or(err, m.Err())
}

// readRow adds the next value as a row, and reports whether it is one.
func (a *rowArray) readRow(in *jsontext.Decoder) bool {
	open, _ := in.ReadToken()
	if open.Kind() != '[' {
		return false
	}
	for in.PeekKind() == '0' {
		written, _ := in.ReadValue() // nil where the number is damaged
		number, _, finite := numeral.Scan(written, 0, '.')
		if !finite {
			return false
		}
		a.numbers = append(a.numbers, number)
	}
	last := len(a.numbers) - 1
	end, _ := in.ReadToken()
	if end.Kind() != ']' || last < a.starts[len(a.labels)] || !isIndex(a.numbers[last], sim.MaxClasses) {
		return false
	}
	a.numbers, a.starts, a.labels = a.numbers[:last], append(a.starts, last), append(a.labels, uint8(a.numbers[last]))
	return true
}

// points checks the rows of the member named key, and turns them into points.
func (a *rowArray) points(key string, dim, classes int, sparse bool, m *work.Meter) (*sim.Points, error) {
	switch {
	case a == nil:
		return nil, i18n.M("scene.bad_field", key)
	case a.tooLarge:
		return nil, i18n.M("scene.too_large")
	}
	for i, label := range a.labels {
		row := a.numbers[a.starts[i]:a.starts[i+1]]
		fits := int(label) < classes && (sparse && len(row)%2 == 0 || !sparse && len(row) == dim)
		for k := 0; fits && sparse && k < len(row); k += 2 {
			fits = isIndex(row[k], dim)
		}
		if !fits {
			return nil, i18n.M("scene.bad_row", i+1, key)
		}
		if err := m.Tick(len(row) * checkCost); err != nil {
			return nil, err
		}
	}
	if a.bad {
		return nil, i18n.M("scene.bad_row", len(a.labels)+1, key)
	}
	if !sparse {
		return sim.NewPoints(dim, a.numbers, a.labels, classes)
	}
	columns, values := make([]int32, len(a.numbers)/2), make([]float64, len(a.numbers)/2)
	for k := range values {
		columns[k], values[k] = int32(a.numbers[2*k]), a.numbers[2*k+1]
		if err := m.Tick(checkCost); err != nil {
			return nil, err
		}
	}
	for i := range a.starts {
		a.starts[i] /= 2
	}
	return sim.NewSparsePoints(dim, values, columns, a.starts, a.labels, classes)
}

func isIndex(x float64, count int) bool { return x >= 0 && x < float64(count) && x == math.Trunc(x) }
