package panel

import (
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/ui"
)

// startHere offers a newcomer the first lesson, until it is taken or declined.
func (p *Panel) startHere() ui.Element {
	if prefs := p.Display.Prefs(); prefs.Started || prefs.Presenter || p.lab.Lesson() != nil || p.HidesNext() || p.Document.Settings().Descends() {
		return none
	}
	words := text(ui.Plain, ui.Neutral, p.t("offer.new"))
	words.Grow = true
	start := button("start-here", p.t("offer.start"), p.turnTo(lesson.All()[0], 0))
	start.Look, start.Hint = ui.Primary, p.t("offer.start.hint")
	return row("offer", words, start, iconButton("no-offer", "close", p.t("notes.dismiss"), p.endOffer))
}

func (p *Panel) endOffer() {
	prefs := p.Display.Prefs()
	prefs.Started = true
	p.lab.Display.SetPrefs(prefs)
}

// replay offers to play again, slowly, a run that is over in seconds at the speed chosen.
func (p *Panel) replay() ui.Element {
	const mostUpdates = 600
	step, speed := p.Player.Moment().Step, player.Speeds[p.Player.Speed()]
	_, looping := p.Player.Loop()
	ended := p.over() || looping && !p.Player.Playing() && !p.HidesNext()
	if !ended || step == 0 || step > mostUpdates || speed.PerFrame == 0 || p.Document.Dragging() {
		return none
	}
	words := caption(p.t("offer.too_fast"))
	words.Grow = true
	return row("replay", words, button("replay-slowly", p.t("offer.replay"), func() {
		p.lab.Player.SetSpeed(player.TextbookSpeed)
		p.lab.Player.Restart()
		p.lab.Player.TogglePlay()
	}))
}
