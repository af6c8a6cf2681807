package lab

import (
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
)

// ShowMyLine pauses the run, and shows a line for the user to move in its place. Given
// nil, that is the line they had, or else one with some mistakes.
func (l *Lab) ShowMyLine(start *scene.Line) error {
	if !l.Viewport.AllowsMyLine() || l.Reader().Practising() {
		return i18n.M("myline.unavailable")
	}
	if start == nil {
		start = l.Viewport.View().Line
	}
	if start == nil {
		start = new(l.Viewport.FirstLine())
	}
	l.Player.GoTo(l.Player.Moment().Step)
	l.Viewport.SetMyLine(*start)
	return nil
}

// ToggleMyLine switches between the user's own line and the run.
func (l *Lab) ToggleMyLine() error {
	if _, shown := l.Viewport.MyLine(); shown {
		l.Viewport.HideMyLine()
		return nil
	}
	return l.ShowMyLine(nil)
}

// MoveMyLine shows another line as the user's own. It is one undo entry, or part of the drag that is going on.
func (l *Lab) MoveMyLine(line scene.Line) {
	if l.Document.Settings().NoBias {
		line.B = 0
	}
	old, shown := l.Viewport.MyLine()
	if shown && line == old || !viewport.Finite(line) || !l.Viewport.AllowsMyLine() {
		return
	}
	l.Document.RememberView()
	l.Fail(l.ShowMyLine(&line))
}

// TrainFromMyLine makes the user's own line the initial weights, and plays the run from there.
func (l *Lab) TrainFromMyLine() error {
	line, shown := l.Viewport.MyLine()
	if !shown { // the second press of a double click
		return nil
	}
	l.Document.EndDrag()
	s := l.Document.Scene()
	start := slices.Clone(line.W[:s.Data.Points.Dim()])
	if !s.Settings.NoBias {
		start = append(start, line.B)
	}
	s.Settings = settings.WithoutPicks(s.Settings)
	s.Settings.Init, s.Settings.RandomInit, s.View.ShowLine = start, false, false
	if err := l.Document.Edit(s); err != nil {
		return err
	}
	l.Player.SetIntent(player.Play)
	return nil
}
