// Package document is the user's work: the points, the settings, and the undo history.
package document

import (
	"strings"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// Document is a scene and the edits on it.
type Document struct{ Reader }

// Reader is a view's access to a Document.
type Reader struct {
	hooks  Hooks
	scene  scene.Scene       // its Step and View are out of date: Scene asks Hooks.Position for them
	chosen map[string]string // settings that the user set by hand, which outlast opening a file; replaced, never changed

	lastRead readSentence

	undo, redo stack
	gesture    *entry // from before the drag that is going on
	dragged    bool   // that drag has changed something
	viewMoved  bool   // it has changed a part of the view that is undone
	tuning     bool   // the last undo entry was made by dragging the generator's gap or noise
}

// Hooks connect a document to whatever shows it.
type Hooks struct {
	Position func() (step int, view scene.View) // where the user is in the scene
	Loaded   func(scene.Scene)                  // this scene is now to be shown
	Edited   func()                             // the user has changed the points or the settings
	Dropped  func()                             // a drag that changed them has ended
	Words    Translation
	Changed  func() // something else that is shown has changed
}

// New returns a document, which needs a Load before anything else.
func New(hooks Hooks) *Document { return &Document{Reader{hooks: hooks}} }

// Of returns a scene that nothing will edit.
func Of(s scene.Scene, words Translation) *Reader {
	return &Reader{scene: s, hooks: Hooks{Words: words, Position: func() (int, scene.View) { return s.Step, s.View }}}
}

// Scene returns the work as it stands.
func (d *Reader) Scene() scene.Scene {
	s := d.scene
	s.Step, s.View = d.hooks.Position()
	return s
}

// Points returns the training points.
func (d *Reader) Points() *sim.Points { return d.scene.Data.Points }

// Settings returns the settings of the run.
func (d *Reader) Settings() sim.Settings { return d.scene.Settings }

// NotEditable returns why points cannot be edited, or nil.
func (d *Reader) NotEditable() error {
	if d.Points().Sparse() {
		return i18n.M("lab.sparse")
	}
	return nil
}

// NextClass returns the class after the given one, and the first after the last.
func (d *Reader) NextClass(class int) int { return (class + 1) % d.Points().Classes() }

// Translated returns the name of a class or a column as the user reads it.
func (d *Reader) Translated(name string) string { return d.hooks.Words.Of(d.scene, name) }

// ClassName returns a class's name, with a true minus sign if it is a negative number.
func (d *Reader) ClassName(class int) string {
	name := d.Translated(d.scene.Data.Classes[class])
	if len(name) > 1 && name[0] == '-' && name[1] >= '0' && name[1] <= '9' {
		return numeral.Typeset(name[:1]) + name[1:]
	}
	return name
}

// ClassNamed returns the class that the user means by a typed name: 1 is +1.
func (d *Reader) ClassNamed(typed string) (int, bool) {
	value, notNumber := numeral.Parse(typed)
	for class, name := range d.scene.Data.Classes {
		if own, err := numeral.Parse(name); strings.EqualFold(name, typed) || typed == d.Translated(name) || err == nil && notNumber == nil && own == value {
			return class, true
		}
	}
	return 0, false
}

// Chosen returns the settings that the user set by hand.
func (d *Reader) Chosen() map[string]string { return d.chosen }

// SetChosen says which settings the user set by hand.
func (d *Document) SetChosen(chosen map[string]string) { d.chosen = chosen }

// Load makes a checked scene current, without an undo entry.
func (d *Document) Load(s scene.Scene) {
	if d.scene.Data != nil && s.Data.Points != d.Points() {
		d.chosen = without(d.chosen, aside+"picks") // they are rows of the old points
	}
	d.restore(s, d.chosen)
}

// Edit makes a changed scene current as one undo entry, and replays its run from step 0.
func (d *Document) Edit(s scene.Scene) error {
	if err := s.Settings.Check(s.Data.Points); err != nil {
		return err
	}
	d.hooks.Edited()
	s.Step = 0
	if d.Dragging() {
		s.Step, d.dragged = sim.Unlimited, true
	} else {
		d.remember(false)
	}
	d.Load(s)
	return nil
}

// Replace makes another scene current. Undo brings the old one back.
func (d *Document) Replace(s scene.Scene) {
	d.EndDrag()
	d.remember(true)
	if s.Piece != d.scene.Piece {
		d.chosen = without(d.chosen, learnerAside)
	}
	d.Load(s)
}

// Resume makes stored work current, with nothing to undo.
func (d *Document) Resume(s scene.Scene, chosen map[string]string) {
	d.EndDrag()
	d.restore(s, chosen)
}

// restore loads a scene with the choices that were made on its points.
func (d *Document) restore(s scene.Scene, chosen map[string]string) {
	d.scene, d.chosen = s, chosen
	d.hooks.Loaded(s)
}

// Regenerate is Replace for a scene of generated points. Dragging the gap or the noise is one undo entry.
func (d *Document) Regenerate(s scene.Scene) {
	old, recipe := d.scene.Recipe, s.Recipe
	tuning := old != nil && old.Shape == recipe.Shape && old.Size == recipe.Size && old.Seed == recipe.Seed
	if tuning && d.tuning {
		d.Load(s)
	} else {
		d.Replace(s)
	}
	d.tuning = tuning
}
