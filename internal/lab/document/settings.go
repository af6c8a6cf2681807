package document

import (
	"errors"
	"maps"
	"reflect"

	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// With returns the settings with the named values changed, or why they cannot be.
func (d *Reader) With(values map[string]string) (sim.Settings, error) {
	c, err := d.plan(values, func(s sim.Settings) bool { return s.Check(d.Points()) == nil })
	return c.new, err
}

// plan works out what the named values do to the other settings, and to the user's choices.
func (d *Reader) plan(values map[string]string, accepts func(sim.Settings) bool) (c change, err error) {
	alone := len(values) == 1
	values = settings.Switching(d.scene.Settings, values)
	c = change{old: d.scene.Settings, named: values, chosen: map[string]string{}, accepts: accepts}
	c.new, err = settings.Apply(c.old, values)
	if err != nil {
		return c, err
	}
	maps.Copy(c.chosen, d.chosen)
	maps.Copy(c.chosen, values)
	c.followBias()
	if !c.asked("picks") && !accepts(c.new) {
		c.new = settings.WithoutPicks(c.new)
	}
	for _, name := range switchable {
		c.setAsideOrRestore(name)
	}
	if alone {
		c.restoreLearner()
	}
	return c, c.new.Check(d.Points())
}

// Set changes settings by name, as the command line's flags do, and remembers them as the user's own.
func (d *Document) Set(values map[string]string) error {
	c, err := d.plan(values, func(s sim.Settings) bool {
		return s.Check(d.Points()) == nil && (len(s.Picks) == 0 || d.CheckPicks(s) == nil)
	})
	if err != nil || reflect.DeepEqual(c.new, d.scene.Settings) {
		return err
	}
	s := d.Scene()
	s.Settings = c.new
	if err := d.Edit(s); err != nil {
		return err
	}
	c.setLearnerAside()
	d.chosen = c.chosen
	return nil
}

// SetForm chooses the form. Both make the same run, so this is no edit.
func (d *Document) SetForm(form sim.Form) { d.scene.Settings.Form = form }

// HasBothForms reports whether the form is the user's to choose.
func (d *Reader) HasBothForms() bool { return hasBothForms(d.scene.Settings, d.Points()) }

// hasBothForms asks whether the settings are accepted in the primal form, which a model without w is not.
func hasBothForms(s sim.Settings, points *sim.Points) bool {
	s.Form = sim.Primal
	return !s.Descends() && s.Check(points) == nil
}

// ForgetChoices stops the settings that were set by hand from outlasting these points.
func (d *Document) ForgetChoices() { d.chosen = nil }

// OwnSettings returns what the user has set by hand, as far as it applies to other points.
func (d *Reader) OwnSettings(points *sim.Points) sim.Settings {
	own, _ := settings.Apply(sim.Defaults(), without(d.chosen, aside)) // each value was accepted before
	own = fitted(own, points)
	if hasBothForms(own, points) && d.HasBothForms() {
		own.Form = d.scene.Settings.Form
	}
	if own.Check(points) != nil {
		return sim.Defaults()
	}
	return own
}

// CarriedSettings returns the current settings for other points, without the initial weights that learning online left.
func (d *Reader) CarriedSettings(points *sim.Points) sim.Settings {
	s := d.scene.Settings
	if s.Init != nil {
		s = withValue(s, "init", d.chosen["init"])
	}
	return fitted(s, points)
}

// fitted returns the settings less those that cannot apply to other points.
func fitted(s sim.Settings, points *sim.Points) sim.Settings {
	s = settings.WithoutPicks(s)
	for problem := new(sim.Error); errors.As(s.Check(points), &problem); {
		switch problem.Problem {
		case sim.InitLength, sim.InitClasses, sim.NetworkInit:
			s.Init, s.ClassInits = nil, nil
		case sim.VisitRows:
			s.Visit = nil
		case sim.JointBatch, sim.JointMargin, sim.JointVoted:
			s.Multiclass = sim.OneVsRest
		case sim.TooManyForKernel, sim.TooManyUnits, sim.KernelOverflow:
			s.Kernel.Kind = sim.Linear
		case sim.NetworkTooLarge, sim.TooLargeToDescend:
			s, _ = settings.Apply(s, settings.Switching(s, map[string]string{"learner": "perceptron"}))
		default:
			return s
		}
	}
	return s
}

// CheckPicks returns why the picked rows cannot be the first updates, or nil.
func (d *Reader) CheckPicks(s sim.Settings) error {
	s.MaxUpdates, s.Keep = len(s.Picks), sim.Last
	trainer, err := sim.NewTrainer(d.Points(), s)
	for k := 0; k < len(s.Picks) && err == nil; k++ {
		_, err = trainer.Step()
	}
	return err
}

// CanPick reports whether the learner lets a point be picked as the next update.
func (d *Reader) CanPick() bool {
	s := d.scene.Settings
	s.Picks = []int{0}
	return s.Check(d.Points()) == nil
}

// SuitedGamma returns, as text, a γ at which the RBF kernel's width is about a third of
// the typical distance between two points, as judged from a few pairs.
func (d *Reader) SuitedGamma() string {
	const pairs = 32
	points, squares := d.Points(), 0.0
	for k := 0; k < pairs && points.Len() > 1; k++ {
		x, z := points.Row(k*points.Len()/pairs), points.Row((k*points.Len()/pairs+1+k*7%(points.Len()-1))%points.Len())
		dot := sim.Kernel{}.Eval
		squares += (dot(x, x) - 2*dot(x, z) + dot(z, z)) / pairs
	}
	if gamma := 8 / squares; gamma > 1e-300 && gamma < 1e300 {
		return numeral.Plain(numeral.Round(gamma, 1))
	}
	return "1"
}
