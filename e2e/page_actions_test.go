package e2e

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// script fills each %s with a value as JavaScript, and defines $ as querySelector.
func script(format string, values ...any) string {
	literals := make([]any, len(values))
	for k, value := range values {
		literals[k], _ = json.Marshal(value) // tests pass only strings and numbers
	}
	return "(async ($) => (" + fmt.Sprintf(format, literals...) + "))((selector) => document.querySelector(selector))"
}

func eval[T any](p *tab, expression string, values ...any) (result T) {
	p.Helper()
	if err := json.Unmarshal(run(p, chromedp.Evaluate[[]byte](script(expression, values...), chromedp.EvalAwaitPromise)), &result); err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return result
}

func (p *tab) do(expression string, values ...any) {
	p.Helper()
	run(p, chromedp.Evaluate[chromedp.Void](script(expression, values...), chromedp.EvalAwaitPromise))
}

func (p *tab) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("waited in vain for %s; the page says %q", what, eval[string](p, `$("#announcer")?.textContent ?? ""`))
		}
	}
}

// await waits until an expression is true.
func (p *tab) await(expression string, values ...any) {
	p.Helper()
	p.until(fmt.Sprint(expression, values), func() bool { return eval[bool](p, "Boolean("+expression+")", values...) })
}

// draw lets the page show what has been done to it.
func (p *tab) draw() {
	p.Helper()
	p.do("nextFrame().then(nextFrame)")
}

type pageState struct {
	report.Report
	Form    string
	Playing bool
	Frames  int
}

func (p *tab) state() pageState {
	p.Helper()
	return eval[pageState](p, "perceptronLab.state()")
}

// awaitState waits until an expression in s, the lab's state, is true, and the controls show it.
func (p *tab) awaitState(condition string) pageState {
	p.Helper()
	p.await("((s) => " + condition + ")(perceptronLab.state())")
	p.draw()
	return p.state()
}

func (p *tab) converged() pageState {
	p.Helper()
	return p.awaitState(`s.status === "converged" && !s.playing`)
}

func (p *tab) scene() scene.Scene {
	p.Helper()
	s, err := scene.Decode([]byte(eval[string](p, "perceptronLab.scene()")), sim.Unpaced)
	if err != nil {
		p.Fatal(err)
	}
	return s
}

func (p *tab) bounds(selector string) shape.Rect {
	p.Helper()
	r := eval[struct{ X, Y, Width, Height float64 }](p, "$(%s).getBoundingClientRect().toJSON()", selector)
	return shape.XYWH(r.X, r.Y, r.Width, r.Height)
}

// camera maps the window's positions to the plane's places, as worked out natively.
func (p *tab) camera() figure.Camera {
	p.Helper()
	plane := p.bounds("#plane")
	camera := cameraOf(p.T, p.scene(), plane.Size())
	camera.Area = shape.Rect{Min: camera.Area.Min.Add(plane.Min), Max: camera.Area.Max.Add(plane.Min)}
	return camera
}

func (p *tab) mouse(kind, button string, at shape.Point) {
	p.Helper()
	p.send("Input.dispatchMouseEvent", fields{"type": kind, "x": at.X, "y": at.Y, "button": button, "clickCount": 1})
}

func (p *tab) clickAt(at shape.Point, button string) {
	p.Helper()
	p.mouse("mousePressed", button, at)
	p.mouse("mouseReleased", button, at)
}

func (p *tab) touch(kind string, fingers ...shape.Point) {
	p.Helper()
	points := []fields{}
	for id, at := range fingers {
		points = append(points, fields{"id": id, "x": at.X, "y": at.Y})
	}
	p.send("Input.dispatchTouchEvent", fields{"type": kind, "touchPoints": points})
}

func (p *tab) wheel(at shape.Point, down float64) {
	p.Helper()
	p.send("Input.dispatchMouseEvent", fields{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": down})
}

// click presses each control with the mouse, once it is enabled, holds still and has nothing over it.
func (p *tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		var at *shape.Point
		p.until(selector, func() bool {
			at = eval[*shape.Point](p, `(async (control) => {
				if (!control || control.ariaDisabled) return null;
				control.scrollIntoView({ block: "nearest" });
				const before = control.getBoundingClientRect();
				await nextFrame();
				const { x, y, width, height } = control.getBoundingClientRect(), at = { x: x + width / 2, y: y + height / 2 };
				return x === before.x && y === before.y && control.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
			})($(%s))`, selector)
			return at != nil
		})
		p.clickAt(*at, "left")
		p.draw()
	}
}

// press types each key or text in turn, and lets the page answer it.
func (p *tab) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		run(p, chromedp.KeyEvent(key))
		p.draw()
	}
}

func (p *tab) withCtrl(key string) {
	p.Helper()
	run(p, chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.draw()
}

// enter replaces a field's text.
func (p *tab) enter(selector, text string) {
	p.Helper()
	p.typeInto(selector, text)
	p.press(kb.Enter)
}

// drop drags a real file onto the plane.
func (p *tab) drop(name, content string) {
	p.Helper()
	p.dropPath(putFile(p.T, p.TempDir(), name, content))
}

func (p *tab) dropPath(paths ...string) {
	at := p.bounds("#plane").Center()
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		p.send("Input.dispatchDragEvent", fields{"type": kind, "x": at.X, "y": at.Y, "data": fields{"items": []any{}, "files": paths, "dragOperationsMask": 1}})
	}
}

func (p *tab) example(id string) {
	p.Helper()
	p.click("#examples", "#example-"+id)
}

func (p *tab) clear() {
	p.Helper()
	p.click("#clear")
	p.awaitState("s.rows === 0")
}

// want fails the test unless the value prints as given.
func (p *tab) want(what string, got any, printed string) {
	p.Helper()
	if fmt.Sprint(got) != printed {
		p.Errorf("%s: got %v, want %s", what, got, printed)
	}
}

func (p *tab) values() []float64 {
	p.Helper()
	return p.scene().Data.Points.Values()
}

// cameraOf returns the camera of a plane of the given size that shows the scene.
func cameraOf(t *testing.T, s scene.Scene, size shape.Point) figure.Camera {
	p, err := player.At(s, sim.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return figure.NewCamera(viewport.New(&p.Reader, s.View, func() {}).Window(), shape.Rect{Max: size})
}
