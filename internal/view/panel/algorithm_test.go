package panel_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/view/viewtest"
)

func spaced(lines []string) []string {
	for k, line := range lines {
		lines[k] = strings.Join(strings.Fields(line), " ")
	}
	return lines
}

func TestTheAlgorithmIsThatOfTheSettings(t *testing.T) {
	check(t, func(r *viewtest.Rig) []string { return spaced(r.Lines("algorithm")) }, []reading{
		{example("lihang", ""), 3, `
			f(x) = sign(w·x + b)
			1. w ← 0, b ← 0
			2. Take the next point (xi, yi)
			3. If yi(w·xi + b) ≤ 0:
			4. w ← w + ηyixi, b ← b + ηyi
			5. Back to 2, until no point is a mistake`},
		{example("lihang", "form=dual margin=2 order=restart init=1,0,2 fixed-bias=true"), 0, `
			f(x) = sign(w0·x + Σ αjyjxj·x + b)
			1. α ← 0, b ← b0
			2. Of the points that meet 3, take the first (xi, yi)
			3. If yi(w0·xi + Σ αjyjGji + b) ≤ 2:
			4. αi ← αi + η
			5. Back to 2, until every point clears the margin`},
		{example("xor_kernel", "no-bias=true ties=positive batch=true"), 0, `
			f(x) = sign(Σ αjyjK(xj, x))
			1. α ← 0
			2. Score all points before changing anything
			3. For each i with yi(Σ αjyjKji) < 0, or is 0 and yi = −1:
			4. αi ← αi + η
			5. Back to 2, until no point is a mistake`},
		{threeClasses("multiclass=argmax"), 0, `
			f(x) = argmaxc(wc·x + bc)
			1. w ← 0, b ← 0
			2. Take the next point (xi, yi)
			3. If a class r wins, and not its own class y:
			4. wy ← wy + ηxi, by ← by + η, wr ← wr − ηxi, br ← br − η
			5. Back to 2, until no point is a mistake`},
	})
}

func TestTheAugmentedNotation(t *testing.T) {
	read := func(r *viewtest.Rig) []string {
		r.Press("augmented")
		return spaced(slices.Concat(r.Lines("model"), r.Lines("algorithm")[:2], r.Lines("algorithm")[3:5], r.Lines("worked-step")))
	}
	const rule = `
		f(x) = sign(ŵ·(x, 1))
		1. ŵ ← 0, zi = yi(xi, 1)
		3. If ŵ·zi ≤ 0:
		4. ŵ ← ŵ + ηzi`
	check(t, func(r *viewtest.Rig) []string { return read(r)[:6] }, []reading{
		{example("lihang", ""), 0, "ŵ = (w, b) = (0, 0, 0)" + rule + "\nz1 = (3, 3, 1) z2 = (4, 3, 1) z3 = (−1, −1, −1)"},
	})
	check(t, read, []reading{
		{example("lihang", "eta=0.5"), 2, "ŵ = (w, b) = (1, 1, 0)" + rule + `
			Update 2: x₃ was a mistake
			✓ 1 point passed before it: x₂
			ŵ·z3 = 1.5·(−1) + 1.5·(−1) + 0.5·(−1) = −3.5 ≤ 0
			ŵ ← ŵ + ηz3 = (1.5, 1.5, 0.5) + 0.5·(−1, −1, −1) = (1, 1, 0)
			Then ŵ·z3 = −3.5 + η‖z3‖² = −3.5 + 0.5·(2 + 1) = −2
			x₃ is still a mistake: one update need not be enough.`},
	})
	check(t, func(r *viewtest.Rig) []string { return read(r)[7:] }, []reading{
		{example("lihang", "batch=true eta=0.5"), 1, "ŵ ← ŵ − η(−Σ zj) = (0, 0, 0) − 0.5·(−6, −5, −1) = (3, 2.5, 0.5)"},
	})
}

func lit(r *viewtest.Rig) (lines string) {
	for k := 1; k <= 5; k++ {
		if r.Element(fmt.Sprint("algorithm-", k)).On {
			lines += fmt.Sprint(k)
		}
	}
	return lines
}

func TestWordsKeepPaceWithAnAnimatedUpdate(t *testing.T) {
	for form, weights := range map[string][2]string{"primal": {"w = (2, 2)", "w = (1, 1)"}, "dual": {"α = (2, 0, 4)", "α = (2, 0, 5)"}} {
		example("lihang", "form="+form).Test(t, "", func(r *viewtest.Rig) {
			r.Same("the line lit at the start", "1", lit(r))
			r.Seek(6)
			r.Element("step").Press()
			var seen []string
			for range 60 {
				r.Frame()
				seen = append(seen, lit(r)+" "+strings.Join(spaced(append(r.Lines("form-card"), r.Lines("worked-step")[0])), " | "))
			}
			before := " " + weights[0] + " b = −2 | Learning. | Mistakes: 1 of 3 | Update 7: x₃ is a mistake"
			after := " " + weights[1] + " b = −3 | Converged: 7 updates, 6 epochs. | Mistakes: 0 of 3 | Update 7: x₃ was a mistake"
			r.Same("what is said", []string{"2" + before, "3" + before, "4" + before, "5" + after}, slices.Compact(seen))
		})
	}
}

func TestFastPlayIsCalmAndOffersASlowReplay(t *testing.T) {
	example("lihang", "").Test(t, "", func(r *viewtest.Rig) {
		r.Element("play").Press()
		for range 6 {
			r.Frame()
			r.Same("the lines lit in play", "234", lit(r))
		}
		r.Rest()
		r.Element("replay-slowly").Press()
		for range 75 { // a second and a half
			r.Frame()
		}
		r.Same("the step of the replay", "2 true", r.Facts()["step"]+" "+r.Facts()["playing"])
		r.Rest()
		r.Same("a second offer", false, slices.Contains(r.Lines("pane-step"), "Too fast to follow?"))
	})
}

func TestStartHereGoesAwayOnceUsed(t *testing.T) {
	for _, presses := range [][]string{{"start-here", "lesson-close"}, {"no-offer"}} {
		example("lihang", "").Test(t, presses[0], func(r *viewtest.Rig) {
			for _, id := range presses {
				r.Press(id)
			}
			r.Same("the offer", false, slices.Contains(r.Lines("result"), "New to the perceptron?"))
		})
	}
}

// Two runs that have been the same so far must read the same, although one has ended and is separable.
func TestHidingWhatComesNextGivesNothingAway(t *testing.T) {
	var read [][]string
	for _, last := range []float64{0, 1} { // the class of a third point, which no update has met yet
		viewtest.Scene{Rows: [][]float64{{2, 0, 1}, {-2, 0, 0}, {-1, 0, last}, {-0.75, 0, 0}}}.Test(t, "", func(r *viewtest.Rig) {
			r.Press("display")
			r.Press("hide-next")
			r.Seek(1)
			said := append(r.Lines("side-panel"), lit(r))
			r.Press("tab-settings")
			read = append(read, append(said, r.Lines("side-panel")...))
			if len(read) == 2 {
				r.Same("the side", read[0], read[1])
				r.Same("where the run stands", "Update 1. What comes next is hidden.", r.Lines("situation")[0])
			}
		})
	}
}

// The score after an update is read from the new weights, and the sum beside it is put together from the old.
func TestTheScoreAfterAnUpdateIsTheSumShown(t *testing.T) {
	sum := regexp.MustCompile(`^Then .* = (\S+) \+ (\S+)·\(?([\d.e-]+)( \+ 1\))? = (\S+)$`)
	for _, s := range []viewtest.Scene{
		example("cloud", "eta=0.3 init=1,-2,0.5"), example("cloud", "form=dual no-bias=true"), example("cloud", "form=dual fixed-bias=true init=0,0,2"),
		example("circles", "eta=0.5"), example("moons", "no-bias=true"), example("moons", "fixed-bias=true"), example("rosenblatt", ""), example("corners", "margin=1"),
	} {
		s.Test(t, "", func(r *viewtest.Rig) {
			for step := 1; step <= 4; step++ {
				r.Seek(step)
				lines := r.Lines("worked-step")
				parts := sum.FindStringSubmatch(strings.NewReplacer("−", "-", "…", "").Replace(lines[len(lines)-2]))
				var before, eta, squared, after float64
				_, err := fmt.Sscan(strings.Join([]string{parts[1], parts[2], parts[3], parts[5]}, " "), &before, &eta, &squared, &after)
				r.Must(err)
				if parts[4] != "" {
					squared++
				}
				if math.Abs(before+eta*squared-after) > 1e-4*max(1, math.Abs(before), math.Abs(after)) { // long numbers are cut after six digits
					r.Errorf("step %d: %s", step, parts[0])
				}
			}
		})
	}
}
