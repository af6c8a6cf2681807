package figure

import (
	"cmp"
	"strings"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// PinColor returns a pinned run's colour, which among up to five classes none has.
func PinColor(theme *shape.Theme, pin, classes int) shape.Color {
	if classes > 3 {
		brown := shape.Mix(theme.Class(5), theme.Ink, 0.45) // the class's own is too like the olive
		return [scene.MaxPins]shape.Color{theme.Class(6), brown, theme.Class(8), theme.Class(7)}[pin]
	}
	return theme.Class([scene.MaxPins]int{3, 6, 7, 4}[pin])
}

// SettingLabel names a setting among pins, where "margin" alone is the distance that is measured.
func SettingLabel(words *i18n.Catalog, setting settings.Setting) string {
	if setting.Name == "margin" {
		return words.T("pins.required")
	}
	return words.T("settings." + setting.Name)
}

// SettingText words a setting's value as its control does.
func SettingText(words *i18n.Catalog, setting settings.Setting, of sim.Settings) string {
	const longest = 100 // pixels, for lists
	switch value := setting.Get(&of); {
	case setting.Options != nil:
		return words.T("settings." + setting.Name + "." + value)
	case setting.Switch && value == "true":
		return words.T("pins.on")
	case setting.Switch:
		return words.T("pins.off")
	case setting.Name == "init" && value == "":
		return words.T("settings.zeros")
	default:
		return cmp.Or(typeface.Regular.Shorten(numeral.Typeset(value), bodyType, longest), words.T("pins.default"))
	}
}

// pinName names a pinned run by how it differs from the current one.
func (s *sheet) pinName(pin int) string {
	const longest = 260
	pinned := s.Player.Pinned()[pin]
	var differences []string
	for _, setting := range s.Differing(pinned.Pin) {
		value := SettingText(s.words, setting, pinned.Run.Settings())
		if setting.Options == nil || setting.Name == "ties" { // other options speak for themselves
			value = SettingLabel(s.words, setting) + " = " + value
		}
		differences = append(differences, value)
	}
	if differences == nil {
		return s.words.T("pins.name", pin+1)
	}
	return s.named(s.words.T("pins.name", pin+1), typeface.Regular.Shorten(strings.Join(differences, ", "), bodyType, longest))
}

// drawPins draws the boundary of each pinned run's kept model. Their dashes differ, so that one on top of another hides none.
func (p *plot) drawPins() {
	fields, unseen := map[player.History]*field{}, false
	for k, pin := range p.Player.Pinned() {
		if p.mine || p.points.Len() == 0 {
			break
		} else if pin.Err() != nil {
			p.note("pins.missing", k+1)
			continue
		}
		run := pin.Run.History()
		fields[run] = cmp.Or(p.pinFields[run], new(field))
		style := entry{p.pinName(k), PinColor(p.theme, k, p.points.Classes()), float64(14 - 3*k)}
		if drawn := p.drawBoundaryOf(p.modelAt(pin.Run), fields[run], style); drawn.color.A > 0 {
			p.legend = append(p.legend, drawn)
		} else {
			unseen = true
		}
	}
	if unseen {
		p.note("pins.unseen")
	}
	p.pinFields = fields
}

// modelAt returns the kept model of a pinned run, which keeps pace with this run's animation.
func (p *plot) modelAt(run *player.Reader) *sim.Model {
	moment := run.Moment()
	if moment.Kept != moment.Model {
		return moment.Kept
	}
	return (&plot{sheet: &sheet{moment: moment}, phase: newPhase(run.Tween())}).shadedModel()
}

func (s *Renderer) preparePinCurves() {
	for k, pin := range s.Player.Pinned() {
		s.prepared.pinCurves[k] = nil
		if pin.Run != nil {
			s.prepared.pinCurves[k], _ = s.Analyses.Pinned(k).Curves()
		}
	}
}

// pinCurves returns a curve for each pinned run that has been traced, without its value.
func (s *sheet) pinCurves() (lines []curve) {
	for k, pin := range s.Player.Pinned() {
		var curves *analyses.Curves
		if pin.Run != nil {
			curves = s.prepared.pinCurves[k]
		}
		if curves != nil && s.HidesNext() {
			curves = before(curves, pin.Run.Moment().Step)
		}
		if curves != nil && len(curves.Samples) > 0 {
			lines = append(lines, curve{entry: entry{text: s.pinName(k), color: PinColor(s.theme, k, s.points.Classes())}, of: curves})
		}
	}
	return lines
}
