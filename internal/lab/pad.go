package lab

import (
	"slices"

	"perceptronlab/internal/data/images"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// Pen is the pen on the pad. The strokes that it leaves are in the scene's view.
type Pen struct {
	At   [2]int
	Down bool
	Keys bool // the keyboard moves it
}

// HasPictures reports whether the rows are square pictures.
func (r Reader) HasPictures() bool { return images.Side(r.Document.Scene().Data) > 0 }

// PadOpen reports whether the pad can be drawn on.
func (r Reader) PadOpen() bool {
	return r.Viewport.View().Second == scene.Pad && r.HasPictures() && !r.HidesNext()
}

// LowerPen begins a stroke, which is one undo entry.
func (l *Lab) LowerPen() {
	l.Document.RememberView()
	l.pen.Down = true
	l.draw(append(slices.Clone(l.Viewport.View().Drawing), [][2]int{l.pen.At}))
}

// LiftPen ends the stroke.
func (l *Lab) LiftPen() {
	l.pen.Down = false
	l.Display.Refresh()
}

// MovePen takes the pen to the nearest place on the pad, and draws if it is down.
func (l *Lab) MovePen(across, down int) {
	from, d := l.pen.At, slices.Clone(l.Viewport.View().Drawing)
	l.pen.At = [2]int{min(max(across, 0), scene.PadSide), min(max(down, 0), scene.PadSide)}
	last := len(d) - 1
	l.pen.Down = l.pen.Down && last >= 0 && d[last][len(d[last])-1] == from // Undo may have taken its stroke away
	if l.pen.Down && l.pen.At != from {
		d[last] = append(slices.Clip(d[last]), l.pen.At)
		l.draw(d)
	}
	l.Display.Refresh()
}

// WipePad takes the drawing away.
func (l *Lab) WipePad() {
	l.LiftPen()
	if len(l.Viewport.View().Drawing) > 0 {
		l.Document.RememberView()
		l.draw(nil)
	}
}

func (l *Lab) draw(d scene.Drawing) {
	if d.Len() > scene.MaxDrawnPoints {
		l.pen.Down = false
		l.Fail(i18n.M("pad.full"))
		return
	}
	view := l.Viewport.View()
	view.Drawing = d
	l.Viewport.SetView(view)
}

// PressPen hands the pen to the keyboard, and from then on lowers or lifts it.
func (l *Lab) PressPen() {
	switch {
	case !l.pen.Keys:
		l.pen = Pen{At: [2]int{scene.PadSide / 2, scene.PadSide / 4}, Keys: true}
		l.Display.Refresh()
	case l.pen.Down:
		l.LiftPen()
	default:
		l.LowerPen()
	}
}

// PutPenAway lifts the pen, and gives the keys back to the run.
func (l *Lab) PutPenAway() {
	l.pen = Pen{}
	l.Display.Refresh()
}

// TeachDrawing adds the drawing, as the model sees it, to the training rows, and goes to the end of the new run.
func (l *Lab) TeachDrawing(class int) error {
	reading := l.Analyses.ReadPad()
	if reading == nil {
		return i18n.M("pad.empty")
	}
	if err := l.Editor.AddPoint(reading.X.Values, class); err != nil {
		return err
	}
	l.Player.ToEnd()
	l.Display.Notify(&display.Notice{Text: i18n.M("pad.taught", numeral.Indexed("x", l.Document.Points().Len()), l.Document.ClassName(class))})
	return nil
}
