package lab_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/lab/library/librarytest"
	"perceptronlab/internal/view/export"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/panel"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
)

// rig is a lab with its panel, its views and a host that keeps everything in memory.
type rig struct {
	*lab.Lab
	t        testing.TB
	panel    *panel.Panel
	renderer *figure.Renderer
	input    *input.Controller
	store    *librarytest.Store
	files    map[string][]byte
	now      *time.Time
	copied   string
	tick     time.Duration // the clock moves on by this at each reading, so that every machine does the same work
	offered  []byte        // the file that the user would choose
}

func (r *rig) ChooseFile(open func(string, []byte)) { open("chosen.csv", r.offered) }
func (r *rig) SaveFile(name string, content []byte) { r.files[name] = content }
func (r *rig) Copy(text string)                     { r.copied = text }
func (r *rig) Page(then func([]byte, error))        { then([]byte(export.SceneSlot), nil) }
func (r *rig) Link(fragment string) string          { return "index.html#" + fragment }
func (r *rig) Store() library.Store                 { return r.store }

func newRig(t testing.TB, example string) *rig {
	return newRigOn(t, example, librarytest.New(), new(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)))
}

// newRigOn returns a rig that may share its disk and its clock with others.
func newRigOn(t testing.TB, example string, store *librarytest.Store, now *time.Time) *rig {
	r := &rig{t: t, tick: time.Millisecond, store: store, now: now, files: map[string][]byte{}}
	r.Lab = lab.New(r, display.Prefs{Language: i18n.English}, func() time.Time {
		*now = now.Add(r.tick)
		return *now
	})
	r.panel, r.renderer = panel.New(r.Lab), figure.NewRenderer(r.Reader())
	r.input = input.New(r.Lab, r.renderer)
	r.Viewport.SetSize(shape.Pt(600, 500))
	if example != "" {
		r.ok(r.OpenExample(example))
		r.Advance()
	}
	return r
}

func (r *rig) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) same(what string, want, got any) {
	r.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// draw does what a host does in a frame.
func (r *rig) draw() {
	screen := r.panel.Screen()
	r.renderer.Prepare()
	r.renderer.Plane(r.Viewport.Size())
	r.input.Second = nil
	if screen.SecondView {
		r.input.Second = r.renderer.Second(r.Viewport.View().Second, shape.Pt(420, 500))
	}
}

// settle plays frames until the lab is idle.
func (r *rig) settle() {
	r.t.Helper()
	drawn := -1
	for range 200_000 {
		if drawn != r.Display.Version() {
			drawn = r.Display.Version()
			r.draw()
		}
		if !r.Busy() && drawn == r.Display.Version() {
			return
		}
		r.Advance()
	}
	r.t.Fatal("the lab never came to rest")
}

// elements returns what can be reached: behind a dialog, nothing else.
func elements(screen *ui.Screen) []ui.Element {
	if len(screen.Dialog.Children) > 0 {
		screen = &ui.Screen{Dialog: screen.Dialog}
	}
	return screen.All()
}

func (r *rig) element(id string) ui.Element {
	r.t.Helper()
	for _, e := range elements(r.panel.Screen()) {
		if e.ID == id {
			return e
		}
	}
	r.t.Fatalf("no element %s", id)
	return ui.Element{}
}

func (r *rig) press(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		r.element(id).Press()
	}
}

// lines returns the words and formulas in a group.
func (r *rig) lines(id string) (lines []string) {
	for _, e := range elements(&ui.Screen{Side: r.element(id)}) {
		if e.Kind == ui.Text || e.Kind == ui.Formula {
			lines = append(lines, e.Label)
		}
	}
	return lines
}

func (r *rig) pointer(action input.Action, x, y float64, button input.Button) {
	at := r.renderer.PlaneCamera(r.Viewport.Size()).Screen(shape.Pt(x, y))
	r.input.OnPlane(input.Pointer{Action: action, At: at, Button: button})
}

func (r *rig) click(x, y float64, button input.Button) {
	r.pointer(input.Down, x, y, button)
	r.pointer(input.Up, x, y, button)
}

func (r *rig) weights() []float64 {
	v := r.Player.Moment().Model.Vectors[0]
	return append(append([]float64{}, v.W...), v.B)
}

// texts returns everything that a figure says.
func texts(shapes []shape.Shape) (all []string) {
	for _, s := range shapes {
		switch s := s.(type) {
		case shape.Text:
			all = append(all, s.Text)
		case shape.Clip:
			all = append(all, texts(s.Shapes)...)
		}
	}
	return all
}
