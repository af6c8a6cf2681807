package report

import (
	"strconv"

	"perceptronlab/internal/data/modelfile"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// Descent is what the report of a gradient learner adds.
type Descent struct {
	Eta    float64           `json:"eta"`
	Loss   float64           `json:"loss"`
	Layers []modelfile.Layer `json:"layers"`
}

// Shape writes a network's widths from the inputs on, as in 2-8-1.
func Shape(m *sim.Model) string { return numeral.Join(m.Net.Widths(), "-", strconv.Itoa) }

// Tidy returns a score or a weight of a run as it is to be shown. A kernel's and a gradient learner's
// are summed in float64, whose rounding would turn 3 into 2.99999…; the others are exact.
func Tidy(s sim.Settings, x float64) float64 {
	if s.Descends() || s.Kernel.Implicit() {
		return numeral.Tidy(x)
	}
	return x
}

// Shown returns how the scores and weights of a run are written.
func Shown(s sim.Settings) func(float64) string {
	return func(x float64) string { return numeral.Shown(Tidy(s, x)) }
}

// Diverging reports whether η has proved too large: the run has stopped for it, or its loss has grown tenfold.
func (s Standing) Diverging() bool {
	return s.Progress.Stop == sim.Diverged || s.Loss > max(10*s.StartLoss, 1)
}

// descended is stopped for a gradient learner, for which a limit is the usual end.
func (s Standing) descended() *i18n.Message {
	switch eta := numeral.Plain(s.Settings.Eta); {
	case s.Progress.Stop == sim.NoGradient:
		return i18n.M("stop.no_gradient")
	case s.Progress.Stop == sim.Diverged:
		return i18n.M("stop.diverged", s.Work(), eta)
	case s.Diverging():
		return i18n.M("stop.diverging", numeral.Rounded(s.StartLoss, 3), numeral.Rounded(s.Loss, 3), eta)
	case s.Progress.Stop == sim.Running:
		return nil
	case s.Progress.Stop == sim.UpdateLimit:
		return i18n.M("stop.trained", s.Work(), "max-updates")
	}
	return i18n.M("stop.trained", s.Work(), "max-epochs")
}
