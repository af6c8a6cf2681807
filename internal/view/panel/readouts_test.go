package panel_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/view/viewtest"
)

func table(tab, id string) func(*viewtest.Rig) []string {
	return func(r *viewtest.Rig) []string {
		r.Press(tab)
		return r.Table(id)
	}
}

// The first two are Li Hang's tables 2.1 and 2.2.
func TestTheIterationTable(t *testing.T) {
	check(t, table("tab-table", "iterations"), []reading{
		{example("lihang", ""), 3, `
			Step | Point | w | b | w·x + b
			0 |  | (0, 0) | 0 | 0
			1 | x₁ | (3, 3) | 1 | 3x⁽¹⁾ + 3x⁽²⁾ + 1
			2 | x₃ | (2, 2) | 0 | 2x⁽¹⁾ + 2x⁽²⁾
			3 | x₃ | (1, 1) | −1 | x⁽¹⁾ + x⁽²⁾ − 1
			4 | x₃ | (0, 0) | −2 | −2
			5 | x₁ | (3, 3) | −1 | 3x⁽¹⁾ + 3x⁽²⁾ − 1
			6 | x₃ | (2, 2) | −2 | 2x⁽¹⁾ + 2x⁽²⁾ − 2
			7 | x₃ | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3`},
		{example("lihang", "form=dual"), 7, `
			Step | Point | α₁ | α₂ | α₃ | b
			0 |  | 0 | 0 | 0 | 0
			1 | x₁ | 1 | 0 | 0 | 1
			2 | x₃ | 1 | 0 | 1 | 0
			3 | x₃ | 1 | 0 | 2 | −1
			4 | x₃ | 1 | 0 | 3 | −2
			5 | x₁ | 2 | 0 | 3 | −1
			6 | x₃ | 2 | 0 | 4 | −2
			7 | x₃ | 2 | 0 | 5 | −3`},
		{example("lihang", "batch=true eta=0.5 max-updates=2"), 0, `
			Step | Point | w | b | w·x + b
			0 |  | (0, 0) | 0 | 0
			1 | 3 points | (3, 2.5) | 0.5 | 3x⁽¹⁾ + 2.5x⁽²⁾ + 0.5
			2 | x₃ | (2.5, 2) | 0 | 2.5x⁽¹⁾ + 2x⁽²⁾`},
		{threeClasses("multiclass=rivals max-updates=2"), 0, `
			Step | Point | Class | w | b | w·x + b
			0 |  | A | (0, 0) | 0 | 0
			1 | x₁ | A | (2, 0) | 1 | 2x⁽¹⁾ + 1
			2 | x₂ | B | (−1, 3) | 0 | −x⁽¹⁾ + 3x⁽²⁾`},
	})
}

func TestALongDualTableGivesTheAlphaThatChanged(t *testing.T) {
	example("cloud", "form=dual max-updates=40").Test(t, "", func(r *viewtest.Rig) {
		want := []string{"Step | Point | αᵢ | b", "0 |  |  | 0"}
		for k, s := range r.Data().Against(1).Run(40)[1:] {
			want = append(want, strings.ReplaceAll(fmt.Sprintf("%d | %s | %v | %v", k+1, viewtest.PointName(s.Row), s.Alpha[s.Row], s.B), "-", "−"))
		}
		r.Same("rows", want, table("tab-table", "iterations")(r))
		r.Element("iterations").Grid.Press(17)
		r.Rest()
		r.Same("the marked row after a click", 17, r.Element("iterations").Grid.Current)
	})
}

func TestThePointsTable(t *testing.T) {
	check(t, table("tab-points", "point-table"), []reading{
		{example("lihang", ""), 4, `
			Point | x⁽¹⁾ | x⁽²⁾ | Class | Erase
			x₁ ✗ | 3 | 3 | +1
			x₂ ✗ | 4 | 3 | +1
			x₃ | 1 | 1 | −1`},
		{example("lihang", "form=dual eta=0.5"), 6, `
			Point | x⁽¹⁾ | x⁽²⁾ | Class | α | Erase
			x₁ | 3 | 3 | +1 | 1
			x₂ | 4 | 3 | +1 | 0
			x₃ ✗ | 1 | 1 | −1 | 2`},
	})
}

func TestThePointsTableEditsTheRowThatItShows(t *testing.T) {
	for want, edit := range map[string]func(*ui.Grid){
		"[3 3]+1 [4 -0.5]+1 [1 1]-1": func(g *ui.Grid) { g.Enter(1, 2, "-0.5") },
		"[3 3]+1 [4 3]-1 [1 1]-1":    func(g *ui.Grid) { g.Fetch(1, 2)[0].Cells[3].Press() },
		"[3 3]+1 [1 1]-1":            func(g *ui.Grid) { g.Fetch(1, 2)[0].Cells[4].Press() },
	} {
		example("lihang", "").Test(t, want, func(r *viewtest.Rig) {
			r.Press("tab-points")
			edit(r.Element("point-table").Grid)
			r.Same("points", want, r.Facts()["points"])
		})
	}
}

func TestTheSummary(t *testing.T) {
	check(t, lines("form-card"), []reading{
		{example("lihang", ""), 0, "w = (0, 0); b = 0\nReady to start.\nMistakes: 3 of 3"},
		{example("lihang", ""), 4, "w = (0, 0); b = −2\nLearning, in epoch 3.\nMistakes: 2 of 3"},
		{example("lihang", ""), 7, "w = (1, 1); b = −3\nConverged: 7 updates, 6 epochs.\nMistakes: 0 of 3"},
		{example("lihang", "form=dual eta=0.5"), 7, "α = (1, 0, 2.5); b = −1.5\nConverged: 7 updates, 6 epochs.\nMistakes: 0 of 3"},
		{example("lihang", "keep=pocket max-updates=4"), 4, `
			Last weights: w = (0, 0); b = −2
			Pocket: w = (3, 3); b = 1
			Not converged: stopped by “Update limit” after 4 updates in 3 epochs.
			Last weights. Mistakes: 2 of 3
			Pocket, from update 1. Mistakes: 1 of 3`},
		// The nine visits sum to w = (15, 15) and b = −3, which is wrong about x₃ only.
		{example("lihang", "keep=average"), 4, `
			Last weights: w = (0, 0); b = −2
			Average: w = (1.66666…, 1.66666…); b = −0.333333…
			Learning, in epoch 3.
			Last weights. Mistakes: 2 of 3
			Average of 9 visits. Mistakes: 1 of 3`},
		{example("xor", ""), 4, "w = (0, 0); b = 0\nStep 4 repeats the weights of step 0, so this run will loop for ever.\nMistakes: 4 of 4"},
		{threeClasses("multiclass=rivals"), 2, "wB = (−1, 3); bB = 0\nConverged: 2 updates, 2 epochs.\nWrong predictions, all classes: 0 of 3"},
	})
}

func TestTheTestErrorIsOfTheHeldOutPoints(t *testing.T) {
	example("noisy", "order=cyclic keep=last").Test(t, "", func(r *viewtest.Rig) {
		s := r.Data().Against(1).Run(25)[r.Seek(25)]
		training, _ := s.Mistakes()
		r.Same("scores", []string{fmt.Sprintf("Mistakes: %d of 100, test error %.0f%%", len(training), 100*s.ErrorRate(r.TestData()))}, r.Lines("scores"))
	})
}

func withDetails(r *viewtest.Rig) []string {
	r.Press("verdict-details")
	return r.Lines("verdict")
}

// Li Hang's points have γ = √2/3 and R = √26. The y·x of the others, (1, 2) and (1, −3), have γ = 1 and R = √10.
func TestTheVerdict(t *testing.T) {
	const margin = "The augmented points (x, 1) have margin γ ≈ 0.471 and radius R ≈ 5.1."
	check(t, lines("verdict"), []reading{
		{example("lihang", ""), 0, "A line can separate these points."},
		{example("lihang", "no-bias=true"), 0, "No line through the origin can separate these points.\nNo number of updates will converge."},
		{example("and", "fixed-bias=true"), 0, "A line can separate these points, if b may change."},
		{viewtest.Scene{Rows: [][]float64{{1, 2, 3, 1}, {0, 0, 1, 0}}}, 0, "A plane can separate these points."},
		{threeClasses(""), 0, "A against the rest: A line can separate these points."},
		{threeClasses("multiclass=rivals"), 0, "Straight boundaries can separate all the classes."},
	})
	check(t, func(r *viewtest.Rig) []string { return withDetails(r)[1:] }, []reading{
		{example("lihang", "eta=0.5"), 0, "Separable. At most 117 updates.\n" + margin},
		// (R² + 2·margin/η)/γ² = 135
		{example("lihang", "margin=2"), 0, "Separable. At most 135 updates.\n" + margin + "\nThe bound is for this run's own start and update rule, so it may differ from (R/γ)²."},
		{example("lihang", "batch=true"), 0, "Linearly separable.\n" + margin + "\nNo bound is shown: Novikoff's theorem counts updates on one row at a time."},
		{viewtest.Scene{Rows: [][]float64{{1, 2, 1}, {-1, 3, 0}}, Settings: "no-bias=true"}, 0,
			"Separable. At most 10 updates.\nThe points have margin γ ≈ 1 through the origin and radius R ≈ 3.16."},
		{example("lihang", "no-bias=true"), 0,
			"Not separable through the origin.\nThe origin lies in the convex hull of the points y·x.\nNo number of updates will converge."},
		{example("xor", ""), 0, "Not linearly separable.\nThe convex hulls of the two classes share a point.\nNo number of updates will converge."},
		{example("xor_kernel", ""), 1000, "Not linearly separable.\nThat is about straight lines only. This run's boundary bends, and its last weights get every point right."},
	})
}

func TestTheProbe(t *testing.T) {
	probe := func(r *viewtest.Rig) []string {
		r.Press("tab-points")
		r.Enter("probe-point", "2, -0.5")
		return r.Lines("probe")
	}
	check(t, probe, []reading{
		{example("lihang", ""), 1, "score 5.5, predicts +1, distance 1.3"},   // 5.5/√18
		{example("lihang", ""), 7, "score −1.5, predicts −1, distance 1.06"}, // 1.5/√2
		{example("lihang", "keep=pocket"), 4, "Last weights: score −2, predicts −1. Pocket: predicts +1"},
		{example("xor_kernel", ""), 4, "score 2, predicts +1"}, // −1 + 0.5² + 3² − 2.5²
		{threeClasses("multiclass=rivals"), 2, "predicts A with score 3.5, while B scores −3.5"},
	})
}
