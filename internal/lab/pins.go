package lab

import (
	"maps"
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/document"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// NoPin returns why the current run cannot be pinned, or nil.
func (r Reader) NoPin() error {
	pins, current := r.Viewport.View().Pins, scene.PinOf(r.Document.Settings())
	switch {
	case r.Document.Points().Len() == 0 || r.Practising():
		return i18n.M("pins.nothing")
	case slices.ContainsFunc(pins, func(pin scene.Pin) bool { return maps.Equal(pin, current) }):
		return i18n.M("pins.already")
	case len(pins) == scene.MaxPins:
		return i18n.M("pins.full", scene.MaxPins)
	}
	return nil
}

// Pin keeps the current run beside those that follow.
func (l *Lab) Pin() error {
	if err := l.Reader().NoPin(); err != nil {
		return err
	}
	pins := l.Viewport.View().Pins
	l.setPins(append(slices.Clip(pins), scene.PinOf(l.Document.Settings())))
	if len(pins) == 0 {
		l.Display.Notify(&display.Notice{Text: i18n.M("pins.pinned")})
	}
	return nil
}

// Unpin removes a pinned run, if it is still there.
func (l *Lab) Unpin(pin scene.Pin) {
	pins := l.Viewport.View().Pins
	if k := slices.IndexFunc(pins, func(other scene.Pin) bool { return maps.Equal(pin, other) }); k >= 0 {
		l.setPins(slices.Concat(pins[:k], pins[k+1:]))
	}
}

func (l *Lab) setPins(pins []scene.Pin) {
	l.Document.RememberView()
	view := l.Viewport.View()
	view.Pins = pins
	l.Viewport.SetView(view)
	l.Player.SetPins(view)
	l.Display.Notify(nil)
}

// Pinned returns the lab as it looks from a pinned run that can run.
func (r Reader) Pinned(pin int) Reader {
	s, run := r.Document.Scene(), r.Player.Pinned()[pin].Run
	s.Settings = run.Settings()
	r.Document, r.Player, r.Analyses = document.Of(s, r.Display.Words), run, r.Analyses.Pinned(pin)
	r.Viewport = &viewport.Of(run, s).Reader
	return r
}

// Differing returns the settings in which some pins differ from the current run, unless they have no effect on either.
func (r Reader) Differing(pins ...scene.Pin) []settings.Setting {
	current, classes := r.Document.Settings(), r.Document.Points().Classes()
	var others []sim.Settings
	for _, pin := range pins {
		other, _ := pin.Settings() // a scene's pins can be read
		others = append(others, other)
	}
	return slices.DeleteFunc(slices.Clone(settings.All), func(setting settings.Setting) bool {
		return !slices.ContainsFunc(others, func(other sim.Settings) bool {
			matters := setting.Matters == nil || setting.Matters(&current, classes) || setting.Matters(&other, classes)
			return matters && setting.Get(&other) != setting.Get(&current)
		})
	})
}
