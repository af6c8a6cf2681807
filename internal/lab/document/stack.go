package document

import (
	"slices"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/sim"
)

// Undo goes back at most this far, and less where the points would fill memory.
const (
	maxUndo       = 200
	maxUndoValues = 4 << 20 // besides those of the newest entry
)

// entry is the document as it was before an edit.
type entry struct {
	scene  scene.Scene
	chosen map[string]string
	whole  bool   // it was replaced by another scene, so its view comes back too
	patch  *patch // in place of scene.Data, while the entry is packed
}

// stack is the entries to undo or to redo, oldest first. Each but the newest may be packed:
// it then holds only how its points differ from the next entry's.
type stack []entry

func (s *stack) push(e entry) {
	if last := len(*s) - 1; last >= 0 {
		(*s)[last].pack(e.scene)
	}
	*s = append(*s, e)
}

func (s *stack) pop() entry {
	last := len(*s) - 1
	e := (*s)[last]
	*s = slices.Delete(*s, last, last+1)
	if last > 0 {
		(*s)[last-1].unpack(e.scene)
	}
	return e
}

// trim drops the oldest entries beyond the limits, but leaves two of any size.
func (s *stack) trim() {
	keep, values := 1, 0
	for ; keep < min(len(*s), maxUndo); keep++ {
		values += (*s)[len(*s)-1-keep].values()
		if values > maxUndoValues && keep >= 2 {
			break
		}
	}
	*s = slices.Delete(*s, 0, len(*s)-keep)
}

// values returns how many numbers the entry keeps in memory.
func (e *entry) values() int {
	if e.patch != nil {
		return len(e.patch.values.own)
	}
	return len(e.scene.Data.Points.Values())
}

// patch makes a dataset out of the next one.
type patch struct {
	data   *dataset.Dataset // without its points; nil if it is the next one itself
	values splice[float64]
	labels splice[uint8]
}

// pack leaves few points as they are, since My work knows a scene that is as it was opened by their address.
func (e *entry) pack(next scene.Scene) {
	data := e.scene.Data
	own, other := data.Points, next.Data.Points
	switch {
	case data == next.Data:
		e.scene.Data, e.patch = nil, &patch{}
	case len(own.Values()) > maxUndoValues/maxUndo && e.scene.Piece == next.Piece && own.Dim() == other.Dim() && !own.Sparse() && !other.Sparse():
		values, labels := spliceOf(own.Values(), other.Values()), spliceOf(own.Labels(), other.Labels())
		if len(values.own) < len(own.Values())/2 {
			values.own, labels.own = slices.Clone(values.own), slices.Clone(labels.own)
			e.scene.Data, e.patch = nil, &patch{new(*data), values, labels}
			e.patch.data.Points = nil
		}
	}
}

func (e *entry) unpack(next scene.Scene) {
	switch p, other := e.patch, next.Data.Points; {
	case p == nil:
	case p.data == nil:
		e.scene.Data = next.Data
	default:
		e.scene.Data = p.data
		// These were points before, so they are valid.
		p.data.Points, _ = sim.NewPoints(other.Dim(), p.values.into(other.Values()), p.labels.into(other.Labels()), len(p.data.Classes))
	}
	e.patch = nil
}

// splice is a slice that has its head and its tail from another.
type splice[T uint8 | float64] struct {
	head, tail int
	own        []T
}

// spliceOf returns a as a splice of b. Its own part is still a's memory.
func spliceOf[T uint8 | float64](a, b []T) (s splice[T]) {
	most := min(len(a), len(b))
	s.head = most
	if most > 0 && &a[0] != &b[0] {
		s.head = alike(a, b, 0, 0, 1, most)
	}
	s.tail = alike(a, b, len(a)-1, len(b)-1, -1, most-s.head)
	s.own = a[s.head : len(a)-s.tail]
	return s
}

// alike counts the steps, up to most, for which a from i on is as b from j on.
func alike[T uint8 | float64](a, b []T, i, j, step, most int) int {
	for count := range most {
		// Only division tells 0 from −0, which a file shows.
		if x, y := a[i+step*count], b[j+step*count]; x != y || x == 0 && 1/float64(x) != 1/float64(y) {
			return count
		}
	}
	return most
}

// into returns the whole slice. One that is only a head, as before a point was added, shares the other's memory.
func (s splice[T]) into(other []T) []T {
	if len(s.own) == 0 && s.tail == 0 {
		return slices.Clip(other[:s.head])
	}
	return slices.Concat(other[:s.head], s.own, other[len(other)-s.tail:])
}
