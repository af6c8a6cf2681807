package panel

import (
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// situation returns a plain sentence on where the run stands, and how to take it.
func (p *readout) situation() (tone ui.Tone, sentence error) {
	m := p.Player.Moment()
	standing := report.Standing{Settings: p.Player.State().Settings(), Progress: m.Progress, Parts: m.Parts, ClassName: p.Document.ClassName}
	if loop, looping := p.Player.Loop(); looping {
		standing.Loop = &loop
	}
	if m.Model.HasLoss() && !p.HidesNext() {
		if scores, counted := p.Analyses.Scores(); counted {
			standing.Loss, standing.StartLoss = scores.Last.Loss, scores.StartLoss
		}
	}
	switch reasons, waiting := standing.Reasons(), m.Waiting(); {
	case p.Player.Points().Len() == 0:
		return ui.Quiet, i18n.M("situation.no_points")
	case p.Player.Err() != nil:
		return ui.Bad, p.Player.Err()
	case p.HidesNext() && m.Step > 0:
		return ui.Quiet, i18n.M("situation.hidden", m.Step)
	case p.HidesNext():
		return ui.Quiet, i18n.M("situation.ready")
	case p.early() && len(reasons) > 0: // the run has not stopped, or closed its loop, until the line has moved
		return ui.Quiet, i18n.M("situation.learning")
	case m.Progress.Stop == sim.Converged:
		return ui.Good, reasons[0]
	case len(waiting) > 0 && m.Step > 0:
		return ui.Quiet, i18n.M("situation.waiting", p.Document.ClassName(m.Training()), standing.Names(waiting))
	case len(reasons) > 0 && m.Model.HasLoss() && !standing.Diverging():
		return ui.Neutral, reasons[0]
	case len(reasons) > 0:
		return ui.Bad, reasons[0]
	case p.Document.Dragging():
		return ui.Quiet, i18n.M("situation.so_far", m.Step)
	case m.Step == 0 && !p.Player.Playing():
		return ui.Quiet, i18n.M("situation.ready")
	case len(m.Parts) > 1 && m.Step > 0:
		return ui.Quiet, i18n.M("situation.last_class", p.Document.ClassName(m.Training()))
	case m.Progress.Epochs > 0:
		return ui.Quiet, i18n.M("situation.in_epoch", m.Progress.Epochs)
	}
	return ui.Quiet, i18n.M("situation.learning")
}

// labelWarning returns a sentence on what is unusual about the labels, or nil.
func (p *readout) labelWarning() *i18n.Message {
	switch labels := p.Analyses.CheckLabels(); {
	case labels.ClassesSeen == 1:
		return i18n.M("situation.one_class")
	case labels.Clash[0] > 0 && !p.HidesNext():
		return i18n.M("situation.clash", numeral.Indexed("x", labels.Clash[0]), numeral.Indexed("x", labels.Clash[1]))
	}
	return nil
}
