package lab

import (
	"errors"
	"slices"

	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Set changes settings by name, as the command line's flags do. Changing only the
// form leaves the run at its step; anything else replays it.
func (l *Lab) Set(values map[string]string) error {
	if _, named := values["form"]; !named || len(values) > 1 {
		before := l.Document.Settings()
		err := l.Document.Set(values)
		l.suitLearner(before.Learner)
		if !slices.Equal(before.Hidden, l.Document.Settings().Hidden) && !l.Viewport.SteersNetwork() {
			l.Viewport.ChooseUnit(nil) // it is another unit now, and would hide the new network's result
		}
		return err
	}
	changed, err := l.Document.With(values)
	if err == nil && changed.Form != l.Document.Settings().Form {
		l.Document.SetForm(changed.Form)
		l.Player.SetForm(changed.Form)
		l.Viewport.SuitForm(changed.Form)
		l.Practice.Load(l.Document.Scene())
		l.followPractice()
	}
	return err
}

// ToggleForm switches between the primal and the dual form.
func (l *Lab) ToggleForm() error {
	if l.Document.Settings().Descends() {
		return i18n.M("learner.perceptron_only")
	}
	form, _ := settings.Named("form")
	return l.Set(map[string]string{form.Name: form.Options[1-l.Document.Settings().Form]})
}

// MaxPicks is the furthest step at which the next update can be picked by hand.
const MaxPicks = 10_000

// Pick makes a mistaken row the next update. The updates so far become picks too,
// so the scene still replays to here. In Practise it is an answer.
func (l *Lab) Pick(row int) error {
	if l.Reader().Practising() {
		return l.AnswerRow(row)
	}
	step := l.Player.Moment().Step
	if step >= MaxPicks {
		return i18n.M("lab.too_late_to_pick", MaxPicks)
	}
	s := l.Document.Scene()
	var earlier []int
	_ = l.Player.History().Walk(step, sim.Unpaced, func(_, row, _ int) { earlier = append(earlier, row) })
	s.Settings = settings.WithHandPick(s.Settings, earlier, row)

	err := l.Document.CheckPicks(s.Settings)
	switch problem, ok := errors.AsType[*sim.Error](err); {
	case ok && problem.Problem == sim.PickIsRight:
		return i18n.M("lab.not_a_mistake", row+1)
	case err != nil:
		return err
	case step >= s.Settings.Limits(s.Data.Points).Updates:
		return i18n.M("lab.at_limit")
	}
	if err := l.Document.Edit(s); err != nil {
		return err
	}
	l.Player.GoTo(step)
	l.Player.Step()
	return nil
}
