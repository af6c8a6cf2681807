package sim

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/vec"

	"github.com/google/go-cmp/cmp"
)

func same(t *testing.T, what string, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// trainerWith returns a trainer that takes the fast path after so many tests.
func trainerWith(plainTests int, points *Points, s Settings) *Trainer {
	trainer := must(NewTrainer(points, s))
	for part := range trainer.Parts() {
		trainer.perceptron(part).plainTests = plainTests
	}
	return trainer
}

// checkAllPaths trains in both forms: plainly, on the fast path, and changing over on the way.
func checkAllPaths(t *testing.T, want outcome, points *Points, s Settings) {
	t.Helper()
	for _, s.Form = range []Form{Primal, Dual} {
		for _, plainTests := range []int{Unlimited, 0, 2*points.Len() + 1} {
			if s.Form == Primal && s.Kernel.Implicit() {
				continue
			}
			trainer := trainerWith(plainTests, points, s)
			must(trainer.Advance(Unlimited))
			same(t, fmt.Sprintf("%d rows, %d plain tests, %+v", points.Len(), plainTests, s), want, outcomeOf(&trainer.State))
		}
	}
}

func TestKernelsGiveTheSameRunOnTheFastPath(t *testing.T) {
	forCases(t, 200, []KernelKind{Poly, RBF}, func(_ cases, points *Points, s Settings) {
		checkAllPaths(t, outcomeOf(must(Train(points, s))), points, s)
	})
}

func TestBothFormsMatchTheNaiveLearner(t *testing.T) {
	forCases(t, 500, linearKinds, func(_ cases, points *Points, s Settings) {
		checkAllPaths(t, naiveOutcome(points, s), points, s)
	})
}

// Long runs reach the renewed error bounds, the borrowed Gram rows and the wide vector loops.
func TestLongRunsMatchTheNaiveLearner(t *testing.T) {
	for seed := range int64(14) {
		c := cases{NewRandom(seed, 98)}
		points, s := c.points(oneOf(c, 5, 9, 70, 300), 2), Defaults()
		s.Eta, s.MaxUpdates, s.Margin = oneOf(c, 1, 0.1), 2500, oneOf(c, 0, 0, 0.5)
		checkAllPaths(t, naiveOutcome(points, s), points, s)
	}
}

// More rows than a block, on grids where close calls fall among clear ones.
func TestBlocksOfRowsMatchTheNaiveLearner(t *testing.T) {
	for seed := range int64(40) {
		c := cases{NewRandom(seed, 93)}
		points := cloud(257+c.IntN(300), oneOf(c, 2, 2, 3, 17), oneOf(c, 2, 2, 3), 0.1, oneOf(c, 1.0, 3, 10, 0))
		s := c.settings(points, linearKinds...)
		s.MaxUpdates = 3
		if s.Passes() && s.Keep != Pocket {
			s.MaxUpdates = 400
		}
		state := must(Train(points, s))
		checkAllPaths(t, naiveOutcome(points, s), points, s)
		checkEvaluation(t, state.Kept(), points)
	}
}

// Wide rows are scored a tile at a time, and summed for all classes at once.
func TestWideJointRunsMatchTheNaiveLearner(t *testing.T) {
	for seed := range int64(8) {
		c, s := cases{NewRandom(seed, 90)}, Defaults()
		points := cloud(oneOf(c, 11, 30, 261), 32+c.IntN(20), 3, 0.1, []float64{1, 10, 1e4, 0}[seed%4])
		s.Multiclass, s.Order, s.MaxUpdates = oneOf(c, Argmax, Rivals), oneOf(c, Cyclic, Cyclic, Stay), 120
		trainer := trainerWith(0, points, s)
		for over := false; !over; {
			over = must(trainer.Advance(1 + c.IntN(50)))
		}
		same(t, fmt.Sprint("seed ", seed), naiveOutcome(points, s), outcomeOf(&trainer.State))
		checkEvaluation(t, trainer.Kept(), points)
	}
}

// One feature may dwarf the others, which leaves the float32 screen unable to tell.
func TestWideRowsGiveTheSameRunOnTheFastPath(t *testing.T) {
	for seed := range int64(60) {
		c := cases{NewRandom(seed, 89)}
		drawn := cloud(20+c.IntN(280), 32+c.IntN(70), oneOf(c, 2, 3, 3, 5), 0.3, oneOf(c, 1, 1e4, 1e6, 0))
		values, large := slices.Clone(drawn.Values()), oneOf(c, 0, 0, 1e3, 1e6)
		for k := 0; k < len(values); k += drawn.Dim() {
			values[k] += large
		}
		points := must(NewPoints(drawn.Dim(), values, drawn.Labels(), drawn.Classes()))
		s := c.settings(points, Linear)
		s.Form = Primal
		if s.Passes() && s.Keep != Pocket {
			s.MaxUpdates, s.MaxEpochs = 600, 0
		}
		plain, trainer := trainerWith(Unlimited, points, s), trainerWith(c.IntN(2)*50, points, s)
		must(plain.Advance(Unlimited))
		for over := false; !over; {
			over = must(trainer.AdvanceParts(0, trainer.Parts(), 1+c.IntN(3000)))
		}
		same(t, fmt.Sprintf("seed %d, %+v", seed, s), outcomeOf(&plain.State), outcomeOf(&trainer.State))
	}
}

func TestShuffledBlocksAreTheRowsInThatOrder(t *testing.T) {
	for _, dim := range []int{2, 3, 700} {
		points, s := cloud(10_000/dim+7, dim, 2, 0.1, 10), Defaults()
		s.MaxEpochs, s.Keep, s.Order = 4, Average, Shuffle
		shuffled := must(NewTrainer(points, s))
		rows := make([]int, points.Len())
		for place := range rows {
			rows[place] = shuffled.RowAt(place)
		}
		for !must(shuffled.Advance(333)) {
			continue
		}
		s.Order = Cyclic
		want, got := outcomeOf(must(Train(points.Select(rows), s))), outcomeOf(&shuffled.State)
		want.Counts, got.Counts = nil, nil
		same(t, fmt.Sprint("dim ", dim), want, got)
	}
}

// The rows repeat in thirds, so true ties recur long after the error bound has
// outgrown the data's last place.
func TestFormsAgreeThroughManyResets(t *testing.T) {
	for _, dim := range []int{2, 3} {
		points, s := cloud(40, dim, 2, 0.3, 3), Defaults()
		s.Eta, s.MaxUpdates = 0.1, 5000
		checkAllPaths(t, naiveOutcome(points, s), points, s)
	}
}

func TestRoundingToTheGridGivesTheExactWeights(t *testing.T) {
	for scale, short := range map[float64]bool{10: true, 1e4: true, 1e13: false, 0: false} {
		s := Defaults()
		s.Eta, s.RandomInit, s.MaxUpdates = 0.3, true, 50_000
		trainer := must(NewTrainer(cloud(3000, 2, 2, 0.2, scale), s))
		must(trainer.Advance(Unlimited))
		p, want := trainer.perceptron(0), trainer.Model().Vectors[0]
		form := p.forms[0].(*primal)
		form.bound.Count(form.bound.Room)
		same(t, "rounded", short, p.paths[0].RoundToGrid(p.grid, &p.rounding))
		if short {
			same(t, "weights", []any{want.W, want.B}, []any{form.w, form.b})
		}
	}
}

// On one-decimal rows true ties are common. A tiny margin changes no update, but
// makes the grid so fine that the run has to snap many times.
func TestAMillionUpdatesAgreeWithWholeNumbers(t *testing.T) {
	points, s := cloud(5000, 2, 2, 0.2, 10), Defaults()
	s.MaxUpdates = 1_000_000
	var w1, w2, b float64 // in tenths, tenths and hundredths
	want := make([]int32, points.Len())
	for i, updates := 0, 0; updates < s.MaxUpdates; i = (i + 1) % points.Len() {
		x, y := points.Row(i).Values, float64(2*points.Label(i)-1)
		if x1, x2 := math.Round(10*x[0]), math.Round(10*x[1]); y*(w1*x1+w2*x2+b) <= 0 {
			w1, w2, b, updates = w1+y*x1, w2+y*x2, b+100*y, updates+1
			want[i] += int32(y)
		}
	}
	for _, s.Margin = range []float64{0, 1e-8} {
		same(t, fmt.Sprint("margin ", s.Margin), want, must(Train(points, s)).Counts(0))
	}
}

func TestBoundsGiveUpBeforeFloatsOverflow(t *testing.T) {
	slack := func(t *task, magnitude float64) float64 {
		bound := exact.NewBound(&t.rounding, func() float64 { return magnitude })
		bound.Reset(0)
		return bound.Slack
	}
	s := Defaults()
	s.Form, s.Eta = Dual, 1e-300
	if got := slack(must(newTask(plane([3]float64{9e153, 9e153, 1}), s)), 0); finite(got) {
		t.Errorf("a Gram entry may round to infinity, yet the bound is %v", got)
	}
	if got := slack(must(newTask(xor(), Defaults())), math.MaxFloat64); finite(got) {
		t.Errorf("a score may round to infinity, yet the bound is %v", got)
	}
}

func TestExtremeRangesMatchTheNaiveLearner(t *testing.T) {
	for seed := range int64(40) {
		c := cases{NewRandom(seed, 97)}
		var rows [][3]float64
		for range 4 {
			number := func() float64 { return float64(c.IntN(5)-2) * oneOf(c, 1e300, 1e-300, 5e-324, 1e-160, 1) }
			rows = append(rows, [3]float64{number(), number(), float64(c.IntN(2))})
		}
		s := Defaults()
		s.Form, s.Eta, s.NoBias, s.MaxUpdates = Form(seed%2), oneOf(c, 1, 1e-300, 1e300), c.sometimes(), 12
		checkAllPaths(t, naiveOutcome(plane(rows...), s), plane(rows...), s)
	}
}

func TestSlicesAndFormSwitchesLeaveTheRunAlone(t *testing.T) {
	forCases(t, 400, allKinds, func(c cases, points *Points, s Settings) {
		trainer := trainerWith(oneOf(c, 0, c.IntN(40), Unlimited), points, s)
		for !must(trainer.Advance(1 + c.IntN(1<<c.IntN(8)))) {
			trainer.SetForm(Form(c.IntN(2)))
		}
		same(t, "sliced", outcomeOf(must(Train(points, s))), outcomeOf(&trainer.State))
	})
}

func TestPartsSideBySideLeaveTheRunAlone(t *testing.T) {
	check := func(c cases, points *Points, s Settings) {
		trainer := must(NewTrainer(points, s))
		cuts := []int{0, c.IntN(trainer.Parts() + 1), trainer.Parts()}
		var group sync.WaitGroup
		for k := range 2 {
			budget := 1 + c.IntN(1<<c.IntN(16))
			group.Go(func() {
				for !must(trainer.AdvanceParts(cuts[k], cuts[k+1], budget)) {
					continue
				}
			})
		}
		group.Wait()
		same(t, "side by side", outcomeOf(must(Train(points, s))), outcomeOf(&trainer.State))
	}
	forCases(t, 200, allKinds, check)
	wide := Defaults()
	wide.MaxEpochs = 3
	check(cases{NewRandom(1, 89)}, cloud(500, 300, 5, 0.1, 1e4), wide)
}

func slackOf(model *Model, points *Points) float64 {
	if points.Len() == 0 {
		return 0
	}
	_, slack := model.scorer().estimate(model.Vectors[0], model.Input(points.Row(0)), points)
	return slack
}

func checkEvaluation(t *testing.T, model *Model, points *Points) {
	t.Helper()
	want := Evaluation{Rows: points.Len()}
	for i := range points.Len() {
		if model.Mistaken(points, i) {
			want.Mistakes++
			if len(model.Vectors) == 1 {
				want.Loss += math.Abs(model.Score(0, points.Row(i)))
			}
		}
		if model.Predict(points, i) != points.Label(i) {
			want.Errors++
		}
		for v := range model.Vectors {
			if score := model.Score(v, points.Row(i)); score*float64(model.Sign(v, points, i)) < 0 {
				t.Errorf("row %d: score %v has another sign", i, score)
			}
		}
	}
	got := must(model.Evaluate(points, Unpaced))
	if math.Abs(got.Loss-want.Loss) <= 1e-9*want.Loss+float64(want.Rows)*slackOf(model, points) {
		got.Loss = want.Loss
	}
	same(t, "evaluation", want, got)
}

func TestModelsAgreeWithTheRun(t *testing.T) {
	forCases(t, 400, allKinds, func(_ cases, points *Points, s Settings) {
		state := must(Train(points, s))
		checkEvaluation(t, state.Kept(), points)
		checkEvaluation(t, must(NewTrainer(points, s)).Kept(), points) // mostly all zeros
		if points.Classes() > 2 && s.Multiclass == OneVsRest {
			return
		}
		mistakes, converged := must(state.Model().Evaluate(points, Unpaced)).Mistakes, state.Progress().Stop == Converged
		if converged && mistakes > 0 || !converged && mistakes == 0 && s.Margin == 0 && s.Multiclass != Rivals {
			t.Errorf("converged is %v with %d mistakes", converged, mistakes)
		}
	})
}

// Saved links replay these runs, and the same test runs under WASM.
func TestRunsAreFrozenOnEveryTarget(t *testing.T) {
	digest := sha256.New()
	forCases(t, 400, allKinds, func(_ cases, points *Points, s Settings) {
		state := must(Train(points, s))
		_, _ = fmt.Fprint(digest, outcomeOf(state))
		for i := range points.Len() {
			_, _ = fmt.Fprint(digest, state.Kept().Score(0, points.Row(i)))
		}
	})
	same(t, "digest", "493f60295533f8d6", fmt.Sprintf("%x", digest.Sum(nil)[:8]))
}

func TestRandomIsSplitMix64(t *testing.T) {
	r := &Random{1234567}
	same(t, "published outputs", []uint64{6457827717110365317, 3203168211198807973}, []uint64{r.Uint64(), r.Uint64()})
}

func TestExpIsAccurate(t *testing.T) {
	r := NewRandom(1, 96)
	for range 20000 {
		x := -700 * math.Pow(r.Float64(), 4)
		if got, want := vec.Exp(x), math.Exp(x); math.Abs(got-want) > 3*exact.Epsilon*want {
			t.Fatalf("exp(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, change := range map[Problem]func(*Settings){
		BadSetting:     func(s *Settings) { s.Eta = 0 },
		NotFinite:      func(s *Settings) { s.Init = []float64{1, math.NaN(), 0} },
		InitLength:     func(s *Settings) { s.Init, s.NoBias = []float64{1, 1, 1}, true },
		PickNotARow:    func(s *Settings) { s.Picks = []int{4} },
		PickIsRight:    func(s *Settings) { s.Picks = []int{1, 2} },
		InitClasses:    func(s *Settings) { s.ClassInits = [][]float64{{1, 1, 1}, {1, 1, 1}} },
		VisitRows:      func(s *Settings) { s.Visit = []int{0, 1, 1, 3} },
		VisitOrder:     func(s *Settings) { s.Visit, s.Order = []int{1}, Shuffle },
		FullNoEpochs:   func(s *Settings) { s.FullEpochs = true },
		FixedNoBias:    func(s *Settings) { s.FixedBias, s.NoBias = true, true },
		EpochsNoPass:   func(s *Settings) { s.MaxEpochs, s.Order = 3, Restart },
		AverageNoPass:  func(s *Settings) { s.Keep, s.Batch = Average, true },
		KernelPrimal:   func(s *Settings) { s.Kernel.Kind = RBF },
		KernelOverflow: func(s *Settings) { s.Form, s.Kernel.Kind, s.Kernel.Gamma = Dual, Poly, 1e200 },
		Overflow: func(s *Settings) {
			s.Eta, s.Init, s.Picks, s.MaxUpdates = 1e308, []float64{-1e308, 1e308, 1e308}, []int{2}, 1
		},
	} {
		s := Defaults()
		change(&s)
		state, err := Train(xor(), s)
		if err == nil {
			err = state.Model().Err()
		}
		if got := new(Error); !errors.As(err, &got) || got.Problem != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
