package figure_test

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/viewtest"
)

// For Li Hang's points ŵ* is (1, 1, −4)/√18, and x₂ = (4, 3) is furthest out, so R = √26.
func TestTheProofIsDrawnOnThePlane(t *testing.T) {
	example("lihang", "", nil).test(t, scene.Proof, func(r *viewtest.Rig, _ []viewtest.Step) {
		p := plane(r)
		p.Text("Best separator: ŵ* ≈ (0.236, 0.236, −0.943)")
		p.Text("Radius R: √(‖x₂‖² + 1) ≈ 5.099")
		for _, end := range p.Values(p.crossingLines(theme.Good)[0].Points) {
			r.Same("x⁽¹⁾ + x⁽²⁾ on the best separator", 4.0, end[0]+end[1])
		}
		arcs := viewtest.All(p.Drawing, func(l shape.Line) bool { return l.Color == theme.Muted && len(l.Points) > 2 })
		for _, at := range p.Values(arcs[0].Points) {
			r.Same("the circle's radius", 5.0, math.Hypot(at[0], at[1]))
		}
	})
}

func TestTheArrowIsWOrSaysThatItIsScaled(t *testing.T) {
	seen := map[bool]int{}
	for _, l := range []lesson{example("lihang", "", nil), example("and", "", nil), example("cloud", "", nil), example("blobs", "", nil)} {
		l.along(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
			p := plane(r)
			arrow, scaled := p.arrow(theme.Accent), slices.Contains(p.Words(), "w (not to scale)")
			if arrow != nil && !scaled {
				r.Same("w", [][]float64{{0, 0}, last(run).W()}, arrow)
			}
			if arrow != nil {
				seen[scaled]++
			}
		})
	}
	if seen[true] == 0 || seen[false] == 0 {
		t.Errorf("arrows by whether they were scaled: %v", seen)
	}
}

func TestTheNoisyExampleRingsThePocketsMistakesAtItsEnd(t *testing.T) {
	noisy.test(t, scene.Curves, func(r *viewtest.Rig, run []viewtest.Step) {
		r.Seek(30)
		plane(r).hasMistakesOf(run[30])
		plane(r).Text("Shading and rings: Last weights")
		r.Same("earlier lines", 0, len(plane(r).crossingLines(shape.Fade(theme.Ink, 0.26))))
		r.Seek(60)
		plane(r).hasMistakesOf(pocket(run))
		plane(r).Text("Shading and rings: Pocket")
	})
}

func TestAmongManyPointsTheRingsAreTheVotes(t *testing.T) {
	example("noisy", "order=cyclic max-updates=60 keep=voted", nil).test(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		r.Seek(60)
		d, wrong := r.Data(), []int{}
		visit := func(k int) int { return (run[k].Epoch-1)*len(d.X) + run[k].Row }
		for row, x := range d.X {
			vote := math.Copysign(1, run[60].Score(x)) // each line has a vote for every visit that it lasted
			for k := 1; k < 60; k++ {
				vote += math.Copysign(float64(visit(k+1)-visit(k)), run[k].Score(x))
			}
			if run[0].Y(row)*vote <= 0 {
				wrong = append(wrong, row)
			}
		}
		plane(r).hasRings(d, wrong)
		plane(r).Text("Shading and rings: Voted")
	})
}

func TestTheArrowOfATinyWIsFinite(t *testing.T) {
	viewtest.Scene{Example: "lihang", Settings: "eta=1e-320"}.Test(t, "", func(r *viewtest.Rig) {
		r.Seek(7)
		arrow := plane(r).arrow(theme.Accent)
		r.Same("the direction of w", shape.Pt(1, 1).Unit(), shape.Pt(arrow[1][0]-arrow[0][0], arrow[1][1]-arrow[0][1]).Unit())
	})
}
