package lab_test

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/sim"
)

// What must hold after any random commands.

// placeholder finds a message's unfilled argument.
var placeholder = regexp.MustCompile(`(^|\s)\{[1-9]`)

// checkFrame wants IDs to be unique, words to be words, and shapes to be somewhere.
func (m *monkey) checkFrame() {
	seen := map[string]bool{}
	for _, e := range elements(m.panel.Screen()) {
		if e.ID != "" && seen[e.ID] || strings.Contains(e.Label, "NaN") || placeholder.MatchString(e.Label) {
			m.t.Errorf("element %q says %q", e.ID, e.Label)
		}
		seen[e.ID] = true
	}
	m.renderer.Prepare()
	m.checkShapes(m.renderer.Plane(m.Viewport.Size()).Shapes)
	m.input.Second = nil
	if m.Viewport.View().Second != "" {
		m.input.Second = m.renderer.Second(m.Viewport.View().Second, shape.Pt(420, 500))
		m.checkShapes(m.input.Second.Shapes)
	}
}

func (m *monkey) checkShapes(shapes []shape.Shape) {
	for _, s := range shapes {
		var places []shape.Point
		switch s := s.(type) {
		case shape.Clip:
			m.checkShapes(s.Shapes)
		case shape.Line:
			places = s.Points
		case shape.Polygon:
			places = s.Points
		case shape.Box:
			places = s.Rect.Corners()
		case shape.Text:
			places = []shape.Point{s.At}
			if strings.Contains(s.Text, "NaN") {
				m.t.Errorf("view %q says %q", m.Viewport.View().Second, s.Text)
			}
		}
		if slices.ContainsFunc(places, func(p shape.Point) bool { return math.IsNaN(p.X + p.Y) }) {
			m.t.Errorf("view %q has %.200s", m.Viewport.View().Second, fmt.Sprintf("%T%+[1]v", s))
		}
	}
}

// undoDepth returns how many edits can be undone, which the document tells nobody.
func (m *monkey) undoDepth() int { return reflect.ValueOf(m.Document).Elem().FieldByName("undo").Len() }

func (m *monkey) checkUndo(before scene.Scene) {
	// The form, like the view, is a way of looking that undo leaves alone.
	same := func(want scene.Scene) bool {
		got := m.Document.Scene()
		got.Settings.Form = want.Settings.Form
		return got.Data == want.Data && got.Test == want.Test && reflect.DeepEqual(got.Settings, want.Settings)
	}
	after := m.Document.Scene()
	m.Document.Undo()
	if !same(before) {
		m.t.Errorf("undo gave %+v, not %+v", m.Document.Scene(), before)
	}
	m.Document.Redo()
	if !same(after) {
		m.t.Errorf("redo gave %+v, not %+v", m.Document.Scene(), after)
	}
}

// checkRun wants the weights on screen to be those of a fresh run of the scene, at the same step.
func (m *monkey) checkRun() {
	const mostSteps = 100
	s, shown := m.Document.Scene(), m.Player.Moment()
	if m.Player.Seeking() || shown.Step > mostSteps || shown.Model.Err() != nil {
		return
	}
	run, err := sim.NewRun(s.Data.Points, s.Settings)
	m.ok(err)
	cursor := run.Cursor()
	m.ok(cursor.GoTo(shown.Step, sim.Unpaced))
	if !slices.EqualFunc(cursor.Model().Vectors, shown.Model.Vectors, func(a, b *sim.Weights) bool { return slices.Equal(a.W, b.W) && a.B == b.B }) {
		m.t.Errorf("step %d under %+v shows other weights than a fresh run has", shown.Step, s.Settings)
	}
}

func (m *monkey) sameRun(after string, want, got scene.Scene) {
	m.t.Helper()
	m.same("the settings after "+after, want.Settings, got.Settings)
	m.same("the run after "+after, true, got.SameRun(want))
}

// checkFiles wants the scene on screen to outlast saving, and each saved scene, lesson and set to open.
func (m *monkey) checkFiles() {
	shown := m.Document.Scene()
	content, err := scene.Encode(shown, sim.Unpaced)
	m.ok(err)
	opened, err := scene.Decode(content, sim.Unpaced)
	m.ok(err)
	again, err := scene.Encode(opened, sim.Unpaced)
	m.ok(err)
	m.sameRun("saving", shown, opened)
	m.same("the file, saved again", string(content), string(again))
	for name, content := range m.files {
		switch scene.FormatOf(content) {
		case scene.Format:
			_, err = scene.Decode(content, sim.Unpaced)
		case scene.LessonFormat:
			_, err = lesson.Decode(content, sim.Unpaced)
		case scene.HomeworkFormat:
			_, err = homework.Decode(content, sim.Unpaced)
		}
		if err != nil {
			m.t.Fatalf("%s does not open: %v", name, err)
		}
	}
}

// checkReload goes on in the lab that a reload brings, which must have the same scene, answers and pieces of work.
func (m *monkey) checkReload() {
	m.close()
	before, pieces := m.Document.Scene(), len(m.Library.Entries())
	next, started := newRigOn(m.t, "", m.store.Reloaded(), m.now), false
	next.Start(func() { started = true })
	for !started {
		next.Advance()
	}
	next.files, next.copied, m.rig = m.files, m.copied, next
	after := m.Document.Scene()
	m.sameRun("a reload", before, after)
	m.same("the answers after a reload", before.View.Practice, after.View.Practice)
	m.same("the pins after a reload", len(before.View.Pins), len(after.View.Pins))
	m.same("the pieces after a reload", pieces, len(m.Library.Entries()))
}
