package panel_test

import (
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/viewtest"
)

func TestTickedAndTypedTermsMakeTheTextbookRun(t *testing.T) {
	viewtest.Scene{Example: "xor", Settings: "init=1,1,1"}.Test(t, "", func(r *viewtest.Rig) {
		r.Press("tab-data")
		r.Press("lift-2")
		r.Same("field", "x1*x2", r.Element("lift").Value)
		r.Enter("lift", "x1*x2, (x1-0.1)^2")
		r.Press("tab-points")
		r.Enter("new-point", "0.3, 0.1, +1")
		r.Element("point-table").Grid.Enter(0, 3, "0.2") // after the name and the class
		r.Rest()
		want := viewtest.Data{X: [][]float64{{0, 0.2, 0, 0.01}, {0, 1, 0, 0.01}, {1, 0, 0, 0.81}, {1, 1, 1, 0.81}, {0.3, 0.1, 0.03, 0.04}}, Class: []int{0, 1, 1, 0, 1}}
		r.Same("rows", want, r.Data())
		r.Same("the typed row", "x₅ ✗ | +1 | 0.3 | 0.1 | 0.03 | 0.04", r.Table("point-table")[5])
		steps := want.Against(1).Run(10_000)
		r.Same("updates", len(steps)-1, r.Seek(10_000))
		r.Seek(2)
		r.Press("tab-step")
		r.Same("the row", "x2 = (x⁽¹⁾, x⁽²⁾, x⁽¹⁾x⁽²⁾, (x⁽¹⁾ − 0.1)²) = (0, 1, 0, 0.01)", lines("worked-step")(r)[1])

		r.Press("tab-data")
		r.Enter("lift", "x1*x3")
		r.Same("a refusal loses nothing", []any{true, want}, []any{strings.Contains(r.Element("lift").Problem, "“x3”"), r.Data()})
		r.Same("edits", 4, r.UndoAll())
	})
}

func TestTheFirstTermTakesAKernelsPlace(t *testing.T) {
	viewtest.Scene{Example: "circles"}.Test(t, "", func(r *viewtest.Rig) {
		r.Press("tab-data")
		r.Press("lift-3")
		r.Same("the notice", true, strings.HasPrefix(r.Facts()["notice"], "The kernel is off"))
		r.Same("a linear run", len(r.Data().Against(1).Run(10_000))-1, r.Seek(10_000))
		r.Same("edits", 1, r.UndoAll())
	})
}

func TestTheKernelAndItsLiftShowOneGramMatrix(t *testing.T) {
	viewtest.Scene{Rows: [][]float64{{0, 1, 1}, {2, 1, 0}, {1, 3, 1}}, Settings: "kernel=poly", Second: scene.Gram}.Test(t, "", func(r *viewtest.Rig) {
		numbers := func() (all []float64) {
			for _, word := range r.Read(r.Input.Second).Words() {
				if value, ok := viewtest.Number(word); ok {
					all = append(all, value)
				}
			}
			return all
		}
		r.Press("tab-data")
		r.Same("working", []string{"(x2·x3 + 1)² = (5 + 1)² = 36", "φ(x2)·φ(x3) = 2·1 + 1·3 + 2·1 + 1·3 + 4·1 + 2·3 + 2·3 + 1·9 + 1·1 = 36"}, r.Lines("kernel-card")[2:])
		updates, byKernel := r.Seek(1000), numbers()
		r.Press("kernel-lift")
		r.Same("by the lift", []any{9, updates, byKernel}, []any{len(r.Data().X[0]), r.Seek(1000), numbers()})
		r.Press("kernel-lift")
		r.Same("back", []any{2, updates, byKernel}, []any{len(r.Data().X[0]), r.Seek(1000), numbers()})
	})
}
