package panel_test

import (
	"testing"

	"perceptronlab/internal/view/viewtest"
)

func visits(r *viewtest.Rig) []string {
	r.Press("tab-table")
	r.Press("every-visit")
	return r.Table("iterations")
}

func TestTheTableOfEveryVisit(t *testing.T) {
	check(t, visits, []reading{
		{example("lihang", "visit=3,2,1 max-updates=3"), 0, `
			Epoch | Point | y | Score | ŷ | Update | w | b
			 |  |  |  |  |  | (0, 0) | 0
			1 | x₃ | −1 | 0 | +1 | yes | (−1, −1) | −1
			1 | x₂ | +1 | −8 | −1 | yes | (3, 2) | 0
			1 | x₁ | +1 | 15 | +1 | no | (3, 2) | 0
			2 | x₃ | −1 | 5 | +1 | yes | (2, 1) | −1`},
		{example("lihang", "order=stay form=dual max-epochs=1"), 0, `
			Epoch | Point | y | Score | ŷ | Update | α₁ | α₂ | α₃ | b
			 |  |  |  |  |  | 0 | 0 | 0 | 0
			1 | x₁ | +1 | 0 | +1 | yes | 1 | 0 | 0 | 1
			1 | x₂ | +1 | 22 | +1 | no | 1 | 0 | 0 | 1
			1 | x₃ | −1 | 7 | +1 | 3 times | 1 | 0 | 3 | −2`},
		{example("lihang", "order=restart init=1,1,-2"), 0, `
			Point | y | Score | ŷ | Update | w | b
			 |  |  |  |  | (1, 1) | −2
			x₁ | +1 | 4 | +1 | no | (1, 1) | −2
			x₂ | +1 | 5 | +1 | no | (1, 1) | −2
			x₃ | −1 | 0 | +1 | yes | (0, 0) | −3
			x₁ | +1 | −3 | −1 | yes | (3, 3) | −2
			x₁ | +1 | 16 | +1 | no | (3, 3) | −2
			x₂ | +1 | 19 | +1 | no | (3, 3) | −2
			x₃ | −1 | 4 | +1 | yes | (2, 2) | −3
			x₁ | +1 | 9 | +1 | no | (2, 2) | −3
			x₂ | +1 | 11 | +1 | no | (2, 2) | −3
			x₃ | −1 | 1 | +1 | yes | (1, 1) | −4
			x₁ | +1 | 2 | +1 | no | (1, 1) | −4
			x₂ | +1 | 3 | +1 | no | (1, 1) | −4
			x₃ | −1 | −2 | −1 | no | (1, 1) | −4`},
		{threeClasses("multiclass=argmax no-bias=true init=1,0;0,2;1,1 max-updates=1"), 0, `
			Epoch | Point | Class | Score | ŷ | Update | w | b
			 |  | A |  |  |  | (1, 0) | 0
			1 | x₁ | A | (2, 0, 2) | A | no | (1, 0) | 0
			1 | x₂ | B | (1, 6, 4) | B | no | (0, 2) | 0
			1 | x₃ | C | (−1, −4, −3) | A | yes | (0, −1) | 0`},
	})
}

func TestAVisitLeadsToItsStep(t *testing.T) {
	example("lihang", "").Test(t, "", func(r *viewtest.Rig) {
		r.Same("lines with the header and the start", 20, len(visits(r)))
		r.Element("iterations").Grid.Press(5) // x₂ passes in epoch 2, with the weights that the third visit left
		r.Rest()
		r.Same("the marked row", 3, r.Element("iterations").Grid.Current)
		r.Set("order=random")
		r.Same("a random order has only updates", "Step", r.Element("iterations").Grid.Columns[0].Title)
	})
}

func TestAFixedThresholdIsNotUpdated(t *testing.T) {
	check(t, lines("worked-step"), []reading{
		{example("and", "fixed-bias=true init=0,0,-1 eta=0.25 ties=positive"), 2, `
			Update 2: x₄ was a mistake
			✓ 3 points passed before it: x₁, x₂, x₃
			y4(w·x4 + b) = 1·(0.25·1 + 0.25·1 − 1) = −0.5 < 0
			w ← w + ηy4x4 = (0.25, 0.25) + 0.25·(1, 1) = (0.5, 0.5)
			Then y4(w·x4 + b) = −0.5 + η‖x4‖² = −0.5 + 0.25·2 = 0
			x₄ is now right.`},
	})
}

func TestWhatIsSaidOfManyClassesAndKeptModels(t *testing.T) {
	check(t, lines("situation"), []reading{
		{threeClasses(""), 1, "Learning A against the rest. Waiting, still untrained: B, C."},
		{example("lihang", "keep=average"), 7, "Last weights converged: 7 updates, 6 epochs."},
	})
	// A is separable from the rest, but B and C take turns along the line.
	line := func(settings string) viewtest.Scene {
		return viewtest.Scene{Rows: [][]float64{{-9, 0, 0}, {1, 0, 1}, {2, 0, 2}, {3, 0, 1}}, Settings: settings}
	}
	headline := func(r *viewtest.Rig) []string { return withDetails(r)[1:2] }
	check(t, headline, []reading{
		{line("multiclass=rivals"), 0, "The classes are not jointly separable."},
		{example("row", "multiclass=rivals"), 0, "The classes are jointly separable."},
		// The segment from (−9, 1) to (−1, −1) is nearest the origin at its end, so γ² = 2, and R² = 82.
		{line(""), 0, "Separable. At most 41 updates for this class."},
		{example("and", "fixed-bias=true"), 0, "Linearly separable, if b may change."},
	})
}

func TestAKernelsVisitsAreShownAsOnPaper(t *testing.T) {
	viewtest.Scene{Rows: [][]float64{{0.1, 0.7, 1}, {0.3, 0.3, 0}}, Settings: "kernel=poly degree=2 gamma=1 coef0=1 max-updates=2"}.Test(t, "", func(r *viewtest.Rig) {
		// K(x₁, x₂) + b = 1.24² + 1, which is 2.5376000000000003 in float64.
		r.Same("the second visit", "1 | x₂ | −1 | 2.5376 | +1 | yes | 1 | 1 | 0", visits(r)[3])
	})
}
