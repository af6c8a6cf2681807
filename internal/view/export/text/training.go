package text

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// Script is what a Python or MATLAB file is made from.
type Script struct {
	Data     *dataset.Dataset
	Settings sim.Settings
	Steps    int        // how far the script trains
	Kept     *sim.Model // what its predict uses
	KeptStep int
	Words    *i18n.Catalog // for what it says about itself
}

// The most that a script trains on, so that it stays short and ends within about a minute.
const (
	scriptRows    = 1_000
	scriptValues  = 10_000
	scriptUpdates = 10_000
	scriptWork    = 20_000_000 // products, since each update scores all the rows
)

// training is a run, as a script in any language has to repeat it.
type training struct {
	sim.Settings
	run    *sim.Run
	end    *sim.State
	x      [][]float64 // what the weights multiply
	starts [][]float64 // each vector's w and then b; nil for zeros
	picks  []int       // from 1
}

// training plays the run. Where a short script cannot repeat it, it returns why not.
func (s Script) training(pace sim.Pace) (t *training, whyNot *i18n.Message, err error) {
	points, inputs := s.Data.Points, s.Settings.Inputs(s.Data.Points.Dim())
	switch {
	case s.Settings.Descends() || s.Settings.Keep == sim.Voted:
		return nil, i18n.M("script.not_perceptron"), nil
	case points.Len() == 0:
		return nil, i18n.M("script.no_points"), nil
	case points.Len() > scriptRows || inputs > scriptValues/points.Len():
		return nil, i18n.M("script.too_large", scriptRows, scriptValues), nil
	case points.Classes() > 2 && s.Settings.Keep != sim.Last:
		return nil, i18n.M("script.kept_classes"), nil
	}
	t = &training{Settings: s.Settings}
	t.run, err = sim.NewRun(points, s.Settings)
	if err != nil {
		return nil, nil, err
	}
	terms := inputs
	if s.Settings.Form == sim.Dual {
		terms = points.Len()
	}
	if s.Settings.Joint(points) {
		terms *= points.Classes()
	}
	most, cursor := min(scriptUpdates, scriptWork/(points.Len()*terms)), t.run.Cursor()
	if err := cursor.GoTo(min(s.Steps, most+1), pace); err != nil {
		return nil, nil, err
	}
	if cursor.Step() > most {
		return nil, i18n.M("script.too_long", most), nil
	}
	t.end = &cursor.State
	model := t.end.Model()
	if model.Err() != nil {
		return nil, i18n.M("script.overflow"), nil
	}
	for i := range points.Len() {
		t.x = append(t.x, make([]float64, inputs))
		model.Input(points.Row(i)).AddTo(t.x[i], 1)
	}
	for v := range model.Vectors {
		if start := t.end.Start(v); start != nil {
			t.starts = append(t.starts, start)
		} else {
			t.starts = append(t.starts, make([]float64, inputs+1))
		}
	}
	picked := len(s.Settings.Picks)
	if s.Settings.Order == sim.RandomMiss {
		picked = cursor.Step()
	}
	err = t.run.Walk(min(picked, cursor.Step()), pace, func(_, row, _ int) { t.picks = append(t.picks, row+1) })
	return t, nil, err
}

// about returns the sentences at the top of a script.
func (s Script) about(t *training, whyNot *i18n.Message) []string {
	words := s.Words
	weights := [...]string{sim.Last: "python.last", sim.Pocket: "python.pocket", sim.Average: "python.average", sim.Voted: "python.voted"}[s.Kept.Keep]
	lines := []string{words.T("python.about"), "", words.T(weights), ""}
	if s.Data.Text != nil {
		lines[0] = words.T("python.about_sentences")
	}
	switch {
	case whyNot != nil:
		return append(lines, words.T("script.only_predicts"), words.Explain(whyNot))
	case t.end.Progress().Updates != s.KeptStep:
		return append(lines, words.T("script.trains"), words.T("script.earlier", t.end.Progress().Updates, s.KeptStep))
	}
	return append(lines, words.T("script.trains"))
}

// facts returns the conditions of the templates that do not depend on the language.
func (t *training) facts(s Script) map[string]bool {
	points := t.end.Points()
	many, joint := points.Classes() > 2, t.Joint(points)
	return map[string]bool{
		"two": !many, "many": many, "rest": many && !joint, "joint": joint, "argmax": joint && t.Multiclass == sim.Argmax,
		"dual": t.Form == sim.Dual, "kernel": t.Kernel.Implicit(), "layer": t.Kernel.Kind == sim.Rosenblatt, "sparse": points.Sparse(),
		"scaled": s.Data.Scaling != nil && t.Kernel.Kind != sim.Rosenblatt, "lifted": s.Data.Lift != nil && t.Kernel.Kind != sim.Rosenblatt,
		"bias": t.LearnsBias(), "margin": t.Margin > 0, "batch": t.Batch,
		"start":  slices.ContainsFunc(slices.Concat(t.starts...), func(v float64) bool { return v != 0 }),
		"passes": t.Passes(), "stay": t.Order == sim.Stay, "random": t.Order == sim.RandomMiss,
		"order": t.Order == sim.Shuffle || len(t.Visit) > 0, "picks": len(t.picks) > 0,
		"pocket": t.Keep == sim.Pocket, "average": t.Keep == sim.Average && t.end.Progress().Visits > 0,
	}
}

// values returns the templates' values that both languages write alike. firstClass is 0 or 1.
func (t *training) values(firstClass int) []string {
	points := t.end.Points()
	var y, labels, order []int
	for i := range points.Len() {
		y, labels, order = append(y, 2*points.Label(i)-1), append(labels, points.Label(i)+firstClass), append(order, t.end.RowAt(i)+1)
	}
	var biases []float64
	for _, start := range t.starts {
		biases = append(biases, start[len(start)-1])
	}
	limits, b0, learned := t.limits(), list(biases), "w"
	limit := wholeList(limits)
	if len(limits) == 1 {
		limit = strconv.Itoa(limits[0])
	}
	if len(biases) == 1 {
		b0 = numeral.Plain(biases[0])
	}
	if t.Form == sim.Dual {
		learned = "alpha"
	}
	return []string{
		"$Y", wholeList(y), "$LABELS", wholeList(labels), "$ETA", numeral.Plain(t.Eta), "$MARGIN", numeral.Plain(t.Margin), "$B0", b0,
		"$ORDER", wholeList(order), "$PICKS", wholeList(t.picks), "$LIMIT", limit,
		"$VISITS", strconv.FormatInt(t.end.Progress().Visits, 10), "$V", learned,
	}
}

// limits says where each part stops: where the lab's did, or if that converged, late enough for other points to be tried.
func (t *training) limits() (limits []int) {
	const generous = 1000
	for part := range t.end.Parts() {
		progress := t.end.Part(part)
		if progress.Stop == sim.Converged {
			progress.Updates = max(progress.Updates, generous)
		}
		limits = append(limits, progress.Updates)
	}
	return limits
}

func (t *training) startWeights() []string {
	return mapped(t.starts, func(start []float64) string { return list(start[:len(start)-1]) })
}

// header returns the titles of the table, which are those of the CSV file.
func (t *training) header(s Script) []string {
	return report.Table{Words: i18n.Load(i18n.English), Cursor: t.run.Cursor(), Form: t.Form, Classes: s.Data.Classes, Schema: s.Data.Schema, Flat: true}.Header()
}

// oneAlpha reports whether the table has only the α that changed.
func (t *training) oneAlpha() bool { return t.Form == sim.Dual && len(t.x) > report.AlphaColumns }

func wholeList(values []int) string { return "[" + numeral.Join(values, ", ", strconv.Itoa) + "]" }

// whole reports whether all the values are written as integers.
func whole(values ...float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) || math.Abs(v) >= 1e15 })
}
