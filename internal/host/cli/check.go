package cli

import (
	"cmp"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
	"perceptronlab/sim/analysis"
	"perceptronlab/sim/work"
)

// boundSettings are those that the verdict or the bound on the updates depends on.
var boundSettings = []string{"eta", "init", "no-bias", "fixed-bias", "ties", "seed", "margin", "multiclass"}

func (a *app) checkCommand() *cobra.Command {
	s := newSource(settingsNamed(boundSettings))
	output, json := newGroup(words.T("cli.group.output")), false
	output.toggle(&json, "json", "cli.flag.json")
	return withFlags(&cobra.Command{
		Use: "check FILE", Short: words.T("cli.check.short"), Long: words.T("cli.check.long"), Example: words.T("cli.check.examples"),
		Args: s.takeArgs, RunE: func(*cobra.Command, []string) error { return a.check(s, json) },
	}, output, s.data, s.settings)
}

func (a *app) check(s *source, json bool) error {
	sc, err := a.load(s)
	if err != nil {
		return err
	}
	start, err := sim.NewTrainer(sc.Data.Points, sc.Settings)
	if err != nil {
		return err
	}
	verdicts, bands := make([]*analysis.Verdict, start.Parts()), make([]*analysis.Band, start.Parts())
	bar := a.newProgress(words.T("cli.progress.checking"))
	finished, stopped := work.Each(len(verdicts), a.cores, func(v int) (err error) {
		verdicts[v], err = checkPart(sc.Data.Points, sc.Settings, v, analysis.FullWork, bar.pace)
		if points := sc.Data.Points; err == nil && verdicts[v].Outcome == analysis.Separable && !verdicts[v].Joint {
			bands[v], err = analysis.Widest(points, points.Positive(v), !sc.Settings.NoBias, analysis.FullWork, bar.pace)
		}
		return err
	})
	bar.finish()
	if finished == 0 || stopped != nil && json {
		return stopped
	}
	if json {
		return a.printJSON(newCheckReport(sc, &start.State, verdicts, bands))
	}
	summary := describeData(sc)
	for v, verdict := range verdicts[:finished] {
		if v > 0 {
			summary.gap()
		}
		if len(verdicts) > 1 {
			summary.line("table.class", words.T("cli.sheet.one_against_rest", sc.Data.Classes[v]))
		}
		describeVerdict(summary, verdict, &start.State, v, sc.Data.Classes)
		if band := bands[v]; band != nil {
			summary.line("cli.heading.widest_w", vector(band.W, measured))
			summary.line("cli.heading.widest_b", measured(band.B))
			summary.line("cli.heading.gap", measured(band.Gap))
			summary.line("cli.heading.support", listed(band.Support, func(row int) string { return numeral.Indexed("x", row+1) }))
		}
	}
	return cmp.Or(summary.print(a.stdout), stopped)
}

// checkPart gives the verdict on what one part of a run tries to separate: under a joint rule, all the classes.
func checkPart(points *sim.Points, s sim.Settings, part int, limit int64, pace sim.Pace) (*analysis.Verdict, error) {
	if s.Joint(points) {
		return analysis.CheckJoint(points, !s.NoBias, limit, pace)
	}
	return analysis.CheckWithin(points, points.Positive(part), !s.NoBias, limit, pace)
}

// measured writes a number that floating point found, whose last digits mean nothing.
func measured(x float64) string {
	if math.Abs(x) >= 1e6 { // its closing zeros would pass for digits
		return "≈ " + numeral.Rounded(x, 6)
	}
	return numeral.Rounded(x, 6)
}

func describeVerdict(s *sheet, v *analysis.Verdict, start *sim.State, index int, classes []string) {
	s.line("cli.heading.verdict", wordVerdict(v, start, index)...)
	switch points := start.Points(); v.Outcome {
	case analysis.Separable:
		s.line("cli.heading.gamma", measured(v.Margin))
		s.line("cli.heading.radius", measured(v.Radius))
		s.line("cli.heading.bound", measured(v.Bound()))
		if !v.Joint {
			s.line("cli.heading.best_w", vector(v.W, measured))
			s.line("cli.heading.best_b", measured(v.B))
		}
	case analysis.NotSeparable:
		if v.Joint {
			terms := make([]string, len(v.Witness))
			for k, w := range v.Witness {
				terms[k] = words.T("cli.sheet.joint_weight", numeral.Indexed("x", w.Row+1), classes[v.Rivals[k]], measured(w.Lambda))
			}
			s.line("cli.heading.proof", words.T("cli.sheet.joint_witness"), listedNames(terms))
			return
		}
		if shared := v.Meeting(points, points.Positive(index)); shared != nil {
			s.line("cli.heading.shared", numeral.Tuple(shared, shownComponents, measured))
		}
		sum := words.T("cli.sheet.witness")
		if !v.Bias {
			sum = words.T("cli.sheet.witness_no_bias")
		}
		s.line("cli.heading.proof", sum, listed(v.Witness, func(w analysis.Weight) string {
			return numeral.Indexed("λ", w.Row+1) + " = " + measured(w.Lambda)
		}))
	}
}

// checkReport is what `perceptron check --json` prints.
type checkReport struct {
	proof
	report.Data
	Verdicts []proof `json:"verdicts,omitempty"`
}

// proof is the verdict on one class against the rest, or the joint one.
type proof struct {
	Joint      bool      `json:"joint,omitempty"`
	Positive   string    `json:"positive,omitempty"`
	Separable  *bool     `json:"separable"`
	Reason     string    `json:"reason,omitempty"`
	W          []float64 `json:"w,omitempty"`
	B          *float64  `json:"b,omitempty"`
	Margin     float64   `json:"margin,omitempty"`
	Radius     float64   `json:"radius,omitempty"`
	Bound      float64   `json:"bound,omitempty"`
	MaxUpdates *float64  `json:"max_updates,omitempty"`
	Witness    []float64 `json:"witness,omitempty"`
	Widest     *widest   `json:"widest,omitempty"`
}

// widest is an analysis.Band whose rows count from 1.
type widest struct {
	W       []float64 `json:"w"`
	B       float64   `json:"b"`
	Gap     float64   `json:"gap"`
	Support []int     `json:"support"`
}

func newCheckReport(sc scene.Scene, start *sim.State, verdicts []*analysis.Verdict, bands []*analysis.Band) checkReport {
	r := checkReport{Data: report.DataOf(sc.Data)}
	for v, verdict := range verdicts {
		p := newProof(verdict, start, v)
		p.Joint = verdict.Joint
		if band := bands[v]; band != nil {
			p.Widest = &widest{W: band.W, B: band.B, Gap: band.Gap}
			for _, row := range band.Support {
				p.Widest.Support = append(p.Widest.Support, row+1)
			}
		}
		if !verdict.Joint {
			p.Positive = sc.Data.Classes[sc.Data.Points.Positive(v)]
		}
		r.Verdicts = append(r.Verdicts, p)
	}
	some := func(outcome analysis.Outcome) bool {
		return slices.ContainsFunc(verdicts, func(v *analysis.Verdict) bool { return v.Outcome == outcome })
	}
	switch {
	case len(verdicts) == 1:
		r.proof, r.Verdicts = r.Verdicts[0], nil
	case some(analysis.NotSeparable):
		r.Separable = new(false)
	case !some(analysis.Undecided):
		r.Separable = new(true)
	}
	return r
}

func newProof(v *analysis.Verdict, start *sim.State, index int) proof {
	switch v.Outcome {
	case analysis.Separable:
		p := proof{Separable: new(true), W: v.W, B: &v.B, Margin: v.Margin, Radius: v.Radius}
		if bound := v.Bound(); !math.IsInf(bound, 0) {
			p.Bound = bound
		}
		if most, ok := v.MaxUpdates(report.StartOf(start, index)); ok && report.NoBound(start) == nil {
			p.MaxUpdates = &most
		}
		return p
	case analysis.NotSeparable:
		rows, classes := start.Points().Len(), start.Points().Classes()
		if v.Joint { // a weight for each row and class
			rows *= classes
		}
		p := proof{Separable: new(false), Witness: make([]float64, rows)}
		for k, weight := range v.Witness {
			if v.Joint {
				weight.Row = weight.Row*classes + v.Rivals[k]
			}
			p.Witness[weight.Row] = weight.Lambda
		}
		return p
	}
	return proof{Reason: report.Undecided[v.Reason].Error()}
}
