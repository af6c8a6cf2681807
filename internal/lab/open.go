package lab

import (
	"slices"

	"perceptronlab/internal/data/generate"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/importer"
	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// open shows a scene over the current one, as a new piece.
func (l *Lab) open(s scene.Scene, intent player.Intent) { l.replace(l.Library.Begin(s), intent) }

func (l *Lab) replace(s scene.Scene, intent player.Intent) {
	l.Jobs.CancelOpening() // or a slow file would arrive on top of this scene
	l.leave()
	l.takeSpeed(s)
	l.Document.Replace(s)
	l.Editor.PutToolAway()
	l.Player.SetIntent(intent)
}

func (l *Lab) openScene(s scene.Scene) {
	// A student who follows their link again goes on where they were.
	if sheet := s.View.Practice.Homework(); sheet != nil && sheet.Edits == 0 {
		l.leave()
		if begun, found := l.Library.Begun(s); found {
			l.OpenWork(begun)
			return
		}
	}
	l.endLesson()
	l.open(s, player.PlayOnEdit)
	l.Document.ForgetChoices()
	l.mentionDropped()
}

// openData opens data under the settings that the user chose, but not an example's.
func (l *Lab) openData(f *importer.File) {
	l.endLesson()
	s := scene.New(f.Data, l.Document.OwnSettings(f.Data.Points))
	s.Name, s.Test, s.View.Second = f.Name, f.Test, l.secondFor(f.Data)
	l.open(s, player.Play)
	if skipped := f.Data.SkippedRows; skipped > 0 {
		l.addNotice(display.Notice{Text: i18n.M("lab.skipped", skipped)})
	}
	if unevenlyScaled(s.Data.Points) {
		l.addNotice(display.Notice{Text: i18n.M("lab.lopsided"), Action: i18n.M("settings.standardize"), Act: l.Standardize})
	}
	l.mentionDropped()
}

// dropped is a file that was dropped together with others.
type dropped struct {
	name   string
	others int
	task   *job.Task // that read it
}

// OpenFirstOf returns what opens the first of that many files, and says that the others were left.
func (l *Lab) OpenFirstOf(files int) func(name string, content []byte) {
	return func(name string, content []byte) {
		l.Importer.Open(name, content)
		l.dropped = dropped{name, files - 1, l.Jobs.Opening()}
	}
}

func (l *Lab) mentionDropped() {
	if d := l.dropped; d.others > 0 && (d.task == l.Jobs.Opening() || d.name == l.Document.Scene().Name) {
		l.addNotice(display.Notice{Text: i18n.M("lab.one_file", d.name, d.others)})
	}
	l.dropped = dropped{}
}

// OpenExample replaces the scene with a built-in one.
func (l *Lab) OpenExample(id string) error {
	example, err := scene.FindExample(id)
	if err != nil {
		return err
	}
	s, err := example.Scene()
	if err != nil {
		return err
	}
	if l.Document.Settings().Form == sim.Dual && l.Document.HasBothForms() && !s.Settings.Descends() {
		s.Settings.Form = sim.Dual
		if s.View.Second == "" {
			s.View.Second = scene.Gram
		}
	}
	intent := player.Play
	if example.Textbook {
		intent = player.Pause
	}
	l.open(s, intent)
	l.Document.ForgetChoices()
	return nil
}

// Clear starts on an empty plane, under the settings that the user chose, but not an example's.
// A second press does nothing, so that one Undo still brings the points back.
func (l *Lab) Clear() {
	s, old := scene.Empty(), l.Document.Scene()
	if old.Data.Points.Len() == 0 && old.Test == nil && old.Name == "" && slices.Equal(old.Data.Features, s.Data.Features) && slices.Equal(old.Data.Classes, s.Data.Classes) {
		return
	}
	s.Settings, s.View.Second = l.Document.OwnSettings(s.Data.Points), l.secondFor(s.Data)
	if l.Document.Own() == 2 && old.Name == "" {
		s.View.Window = new(l.Viewport.Window())
	}
	s.View.Speed = old.View.Speed
	l.open(s, player.Play)
}

// Generate replaces the points with generated ones, and keeps the settings and the lift.
func (l *Lab) Generate(recipe generate.Recipe) error {
	if err := recipe.Check(); err != nil {
		return err
	}
	const mostTestPoints = 10_000
	old := l.Document.Scene()
	tested, terms := old.Test != nil && old.Recipe != nil, old.Data.Lift
	if !terms.Fit(2) {
		terms = nil
	}
	var s scene.Scene
	l.Jobs.Do(i18n.M("lab.generating"), func(pace sim.Pace) error {
		points, err := recipe.Points(pace)
		if err != nil {
			return err
		}
		s = scene.New(scene.Unnamed(points), sim.Defaults())
		s.Recipe = &recipe
		if tested {
			s.Test, err = recipe.TestPoints(min(recipe.Size, mostTestPoints), pace)
		}
		if err == nil {
			s, err = s.Lifted(terms, pace)
		}
		return err
	}, func(err error) error {
		if err == nil {
			l.showGenerated(s)
		}
		return err
	})
	return nil
}

// showGenerated changes the piece if its points were generated too. Any others stay as they are, in their own piece.
func (l *Lab) showGenerated(s scene.Scene) {
	l.leave()
	old, notice := l.Document.Scene(), l.Display.Notice()
	s.Settings, s.View.Second, s.Piece = l.Document.CarriedSettings(s.Data.Points), l.secondFor(s.Data), old.Piece
	s.View.ThreeD, s.View.Orbit = old.View.ThreeD, old.View.Orbit
	if old.Recipe == nil {
		s = l.Library.Begin(s)
	} else {
		s.View.Pins = old.View.Pins
	}
	l.Document.Regenerate(s)
	l.Player.SetIntent(player.Play)
	switch {
	case old.Recipe == nil && old.Data.Points.Len() > 0:
		piece := old.Piece
		l.addNotice(display.Notice{Text: i18n.M("lab.generated_over", old.Data.Points.Len()), Action: i18n.M("lab.bring_back"), Act: func() {
			for l.Document.CanUndo() && l.Document.Scene().Piece != piece {
				l.Document.Undo()
			}
		}})
		l.generatedOver = l.Display.Notice()
	case notice == l.generatedOver: // it outlasts the drag of a slider
		l.Display.Notify(notice)
	}
}
