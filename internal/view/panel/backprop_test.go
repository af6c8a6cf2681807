package panel_test

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/viewtest"
)

func TestABackpropagationStepReadsAsByPencil(t *testing.T) {
	s := viewtest.Scene{Example: "xor_by_hand", Settings: "activation=sigmoid init=1,1,-1;-1,1,-1;2,-2,0 visit=2 eta=0.2 l2=0.1"}
	s.Test(t, "", func(r *viewtest.Rig) {
		r.Choose(scene.Link{Input: 1})
		r.Same("the working", []string{
			"Backpropagation of x₂, class +1", "Forwards from (0, 1)",
			"s₁ = 1·0 + 1·1 − 1 = 0, h₁ = σ(s₁) = 0.5", "s₂ = −1·0 + 1·1 − 1 = 0, h₂ = σ(s₂) = 0.5", "s = 2·0.5 − 2·0.5 + 0 = 0", "p = σ(s) = 0.5, L = −ln p ≈ 0.6931",
			"Backwards to the weight x⁽²⁾ → h₁", "δ = p − t = 0.5 − 1 = −0.5", "δ₁ = f′(s₁)·Σ wδ = 0.5·(1 − 0.5)·(2·(−0.5)) = −0.25", "∂L/∂w = δ₁·x⁽²⁾ = −0.25·1 = −0.25",
			"Update 1 is next: g is ∂L/∂w on x₂", "w ← w − η(g + λw) = 1 − 0.2·(−0.25 + 0.1·1) = 1.03",
		}, working(r))

		r.Enter("backprop-point", "3")
		r.Same("another point, and the same update", []string{"Backpropagation of x₃, class +1", "w ← w − η(g + λw) = 1 − 0.2·(−0.25 + 0.1·1) = 1.03"}, []string{working(r)[0], working(r)[13]})
		r.Same("its own update, on an input of 0", []string{"An update on x₃ alone would give", "w ← w − η(g + λw) = 1 − 0.2·(0 + 0.1·1) = 0.98"}, working(r)[10:12])
		r.Enter("backprop-point", "5")
		r.Same("no such point", "Type a point's number, from 1 to 4, or nothing.", r.Element("backprop-point").Problem)
		r.Enter("backprop-point", "")
		r.Same("the run's point again", "Backpropagation of x₂, class +1", working(r)[0])
	})
	s.HideNext = true
	s.Test(t, "hidden", func(r *viewtest.Rig) {
		r.Same("the working", []string{"The working would give the next update away, so it is hidden."}, working(r))
	})
}

func TestASaturatedUnitsSlopeCanBeChecked(t *testing.T) {
	viewtest.Scene{Example: "xor_by_hand", Settings: "activation=tanh init=0,0,-7;0,0,1;-9,2,0 visit=2"}.Test(t, "", func(r *viewtest.Rig) {
		for _, line := range working(r) {
			if sides := relation.Split(line, -1); strings.HasPrefix(line, "δ") {
				sum, _ := evaluate(sides[len(sides)-2])
				near(r, []string{line}, "", sum, 2e-3)
				r.Same(line+" is not 0 by pencil", true, sum != 0)
			}
		}
	})
}

func working(r *viewtest.Rig) []string {
	lines := r.Lines("worked-step")
	for k, line := range lines {
		lines[k] = strings.Join(strings.Fields(line), " ")
	}
	return lines
}

var (
	relation = regexp.MustCompile(` [=≈] `)
	remark   = regexp.MustCompile(`\(\d+ more terms\)|…`)
	square   = regexp.MustCompile(`(\([^()]*\)|[\d.e-]+)²`)
	integer  = regexp.MustCompile(`/(\d+)$`)
)

// evaluate works out one side of an equation, if it has only numbers.
func evaluate(side string) (float64, bool) {
	side = strings.NewReplacer("−", "-", "·", "*").Replace(remark.ReplaceAllString(side, ""))
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, integer.ReplaceAllString(square.ReplaceAllString(side, "$1*$1"), "/$1.0"))
	if err != nil || result.Value == nil {
		return 0, false
	}
	value, _ := constant.Float64Val(result.Value)
	return value, true
}

// Every sum that is written out gives its result, the loss and the gradient are those of a plain
// network and of a nudge, and the new weight is the one that the engine then has.
func TestEveryNumberOfABackpropagationStepHolds(t *testing.T) {
	for _, s := range []viewtest.Scene{
		{Example: "xor_network", Settings: "hidden=2,2 max-epochs=5"},
		{Example: "moons_network", Settings: "hidden=3 activation=relu batch-size=4 l2=0.01 max-epochs=1"},
		{Example: "spiral_network", Settings: "hidden=8,8,8,8,8,8 max-epochs=1"},
		{Example: "corners", Settings: "learner=network hidden=5,2 activation=sigmoid batch=true eta=0.5 max-epochs=9"},
		{Example: "digits_network", Settings: "max-epochs=1"},
	} {
		s.Test(t, "", func(r *viewtest.Rig) {
			const step, row, mostLines = 3, 1, 26
			r.Enter("backprop-point", fmt.Sprint(row+1))
			for l, units := range r.PlainNetwork().Layers {
				for _, input := range []int{len(units[0]) / 3, len(units[0]) - 1} { // a weight, and the bias
					link := scene.Link{Layer: l, Unit: len(units) - 1, Input: input}
					r.Seek(step)
					r.Choose(link)
					lines, net, x, class := working(r), r.PlainNetwork(), r.Data().X[row], r.Data().Class[row]
					r.Seek(step + 1)
					near(r, lines, "p", net.Loss(x, class), 1e-3)
					near(r, lines, "∂L", net.Slope(link, x, class), 1e-3)
					near(r, lines[len(lines)-1:], "", r.PlainNetwork().Layers[l][link.Unit][input], 1e-5)
					if sums := checkSums(r, lines); sums < 3 || len(lines) > mostLines {
						r.Errorf("%v has %d sums in %d lines", link, sums, len(lines))
					}
				}
			}
		})
	}
}

// near checks the number that ends the first line with a prefix.
func near(r *viewtest.Rig, lines []string, prefix string, want, tolerance float64) {
	r.Helper()
	line := lines[slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, prefix) })]
	if got, ok := evaluate(line[strings.LastIndex(line, " "):]); !ok || math.Abs(got-want) > tolerance*math.Abs(want)+1e-9 {
		r.Errorf("%s, and not %v", line, want)
	}
}

func checkSums(r *viewtest.Rig, lines []string) (sums int) {
	for _, line := range lines {
		first, _, _ := strings.Cut(line, ", ")
		sides := relation.Split(first, -1)
		for k := 1; k < len(sides); k++ {
			left, isSum := evaluate(sides[k-1])
			if right, ok := evaluate(sides[k]); isSum && ok {
				sums++
				if math.Abs(left-right) > 2e-3*max(math.Abs(right), 1) {
					r.Errorf("%s: the sum is %v", line, left)
				}
			}
		}
	}
	return sums
}

func TestSmoothUnitsKeepTheLinesAndLearnWhatWasLeft(t *testing.T) {
	viewtest.Scene{Example: "xor_by_hand", Settings: "init=1,1,-0.5;1,1,-2.2;1,-1,-0.5"}.Test(t, "", func(r *viewtest.Rig) {
		r.Same("the table", []string{"Point | y | h₁ | h₂ | s = w·h + b", "x₁ | −1 | 0 | 0 | −0.5", "x₂ | +1 | 1 | 0 | 0.5", "x₃ | +1 | 1 | 0 | 0.5", "x₄ ✗ | −1 | 1 | 0 | 0.5"}, r.Table("truth-table"))
		r.Element("train-smooth").Press()
		r.Seek(0)
		r.Same("the start", viewtest.PlainNetwork{Activation: "sigmoid", Layers: [][][]float64{{{5, 5, -2.5}, {5, 5, -11}}, {{5, -5, -2.5}}}}, r.PlainNetwork())
		r.Seek(math.MaxInt32)
		for row, x := range r.Data().X {
			if loss := r.PlainNetwork().Loss(x, r.Data().Class[row]); loss > 0.05 {
				r.Errorf("%v ends with the loss %v", x, loss)
			}
		}
		r.Same("undo entries", 1, r.UndoAll())
		r.Same("the activation after undoing", "step", r.PlainNetwork().Activation)
	})
}
