package panel

import (
	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/view/ui"
)

// note floats over the plane: the task in hand, or the last answer.
func (p *Panel) note() ui.Element {
	l := p.lab
	if task := p.Jobs.Task(); task != nil && l.Importer.File() == nil {
		return p.progress(task)
	}
	if notice := p.Display.Notice(); notice != nil && !p.making.listed && !l.Classroom.Shown { // those dialogs show it
		words := text(ui.Plain, ui.Neutral, p.why(notice.Text))
		words.Grow = true
		if notice.Bad {
			words.Tone = ui.Bad
		}
		action, dismiss := none, iconButton("dismiss", "close", p.t("notes.dismiss"), func() { l.Display.Notify(nil) })
		if notice.Act != nil {
			action = button("notice-action", p.why(notice.Action), notice.Act)
		}
		return row("notice", words, action, dismiss)
	}
	return none
}

func (p *Panel) progress(task *job.Task) ui.Element {
	label := p.why(task.Label)
	return row("task", text(ui.Plain, ui.Neutral, label),
		ui.Element{Kind: ui.Progress, ID: "task-progress", Label: label, Done: task.Done(), Grow: true},
		button("cancel", p.t("notes.cancel"), p.lab.Jobs.CancelTask))
}
