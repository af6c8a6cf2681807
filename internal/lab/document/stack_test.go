package document

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/sim"
)

func sceneOf(values []float64, labels []uint8) scene.Scene {
	points, _ := sim.NewPoints(2, values, labels, 2)
	return scene.New(scene.Unnamed(points), sim.Defaults())
}

// edited returns the scene after a random change. Few different numbers make the ends of a change hard to tell.
func edited(s scene.Scene, random *rand.Rand) scene.Scene {
	values, labels := slices.Clone(s.Data.Points.Values()), slices.Clone(s.Data.Points.Labels())
	row := []int{0, len(labels) - 1, random.IntN(len(labels))}[random.IntN(3)]
	switch random.IntN(5) {
	case 0:
		values, labels = append(values, 0, 1), append(labels, 1)
	case 1:
		values, labels = slices.Delete(values, 2*row, 2*row+2), slices.Delete(labels, row, row+1)
	case 2:
		values[2*row] = -values[2*row]
	case 3:
		labels[row] ^= 1
	default:
		s.Settings.Eta++
		return s
	}
	return sceneOf(values, labels)
}

func manyPoints(rows int, random *rand.Rand) scene.Scene {
	values := make([]float64, 2*rows)
	for k := range values {
		values[k] = float64(random.IntN(2))
	}
	return sceneOf(values, make([]uint8, rows))
}

func plainDocument(s scene.Scene) *Document {
	nothing := func() {}
	d := New(Hooks{Position: func() (int, scene.View) { return 0, s.View }, Loaded: func(scene.Scene) {}, Edited: nothing, Dropped: nothing, Changed: nothing})
	d.Load(s)
	return d
}

func TestUndoAndRedoGiveBackManyPointsBitForBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 17))
	states, at := []scene.Scene{manyPoints(12_000, random)}, 0
	d := plainDocument(states[0])
	for range 150 {
		for move, times := random.IntN(3), 1+random.IntN(8); times > 0; times-- {
			switch {
			case move == 0 && d.CanUndo():
				d.Undo()
				at--
			case move == 1 && d.CanRedo():
				d.Redo()
				at++
			case move == 2:
				states, at = append(states[:at+1], edited(d.Scene(), random)), at+1
				if err := d.Edit(states[at]); err != nil {
					t.Fatal(err)
				}
			}
			want := states[at]
			sameValues := slices.EqualFunc(d.Points().Values(), want.Data.Points.Values(), func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
			if !sameValues || !slices.Equal(d.Points().Labels(), want.Data.Points.Labels()) || d.Settings().Eta != want.Settings.Eta {
				t.Fatalf("state %d is not as it was", at)
			}
		}
	}
}

func TestUndoAtAMillionPoints(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 17))
	d := plainDocument(manyPoints(1_000_000, random))
	for range 25 {
		if err := d.Edit(edited(d.Scene(), random)); err != nil {
			t.Fatal(err)
		}
	}
	held := 0
	for _, e := range d.undo[:len(d.undo)-1] {
		held += e.values()
	}
	if len(d.undo) != 25 || held > 2*25 {
		t.Errorf("after 25 edits there are %d entries, and the older ones hold %d numbers", len(d.undo), held)
	}
	for range 4 {
		d.Replace(manyPoints(1_000_000, random))
	}
	if len(d.undo) != 3 {
		t.Errorf("%d sets of a million points are kept, want 3", len(d.undo))
	}
}

func TestUndoingAddedPointsCopiesNone(t *testing.T) {
	d := plainDocument(manyPoints(12_000, rand.New(rand.NewPCG(3, 17))))
	for range 3 {
		if err := d.Edit(sceneOf(slices.Concat(d.Points().Values(), []float64{0, 1}), slices.Concat(d.Points().Labels(), []uint8{1}))); err != nil {
			t.Fatal(err)
		}
	}
	d.Undo()
	first := &d.Points().Values()[0]
	d.Undo()
	d.Undo()
	if d.Points().Len() != 12_000 || &d.Points().Values()[0] != first {
		t.Errorf("undo gives %d points, or a copy of them", d.Points().Len())
	}
}
