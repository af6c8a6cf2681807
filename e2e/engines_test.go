package e2e

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/sim"
)

// TestEngines does the main job in the browsers that are not Chromium, under the strictest headers that the docs allow.
func TestEngines(t *testing.T) {
	r := buildPage(t)
	address := withHeaders(r.served, documentedPolicies(t)[0], "Permissions-Policy: gamepad=()")
	t.Run("Firefox", func(t *testing.T) {
		home := t.TempDir()
		e := engine{t, startFirefox(t, home)}
		e.mainJob(address, func(button, name string) (content []byte) {
			e.click("#export", button)
			retry(t, func() (err error) {
				content, err = os.ReadFile(filepath.Join(home, name))
				if err == nil && len(content) == 0 { // it stands empty until the download is whole
					err = fmt.Errorf("%s is empty", name)
				}
				return err
			})
			return content
		})
	})
	t.Run("WebKit", func(t *testing.T) {
		e := engine{t, startWebKit(t, t.TempDir())}
		e.mainJob(address, e.interceptDownload)
	})
}

// engine is a browser under WebDriver.
type engine struct {
	*testing.T
	driver driver
}

func (e engine) mainJob(address string, export func(button, name string) []byte) {
	e.send(setTimeouts, fields{"script": patience.Milliseconds(), "pageLoad": patience.Milliseconds()})
	e.send(setWindowRect, fields{"x": 0, "y": 0, "width": 1280, "height": 860})
	e.load(navigate, fields{"url": address})
	e.click("#clear")
	e.await("perceptronLab.state().rows === 0")

	// A click places the positive class, and Ctrl+click the negative. WebKit's driver cannot release the right button.
	plane := e.bounds("#plane")
	places := []shape.Point{shape.Pt(3, 3), shape.Pt(4, 3), shape.Pt(1, 1)}
	for k, place := range places {
		e.clickAt(plane.Min.Add(cameraOf(e.T, e.scene(), plane.Size()).Screen(place)), k == 2)
		e.await("perceptronLab.state().rows === %s", k+1)
	}
	e.isLiHang("after three clicks")
	e.click("#restart")
	e.await("perceptronLab.state().updates === 0")
	e.click("#play")
	e.isLiHang("played again")

	e.load(refresh, fields{})
	e.isLiHang("after a reload")

	if got, want := string(export("#save-points-csv", "perceptron-points.csv")), "x1,x2,label\n3,3,+1\n4,3,+1\n1,1,-1\n"; got != want {
		e.Errorf("the exported points are %q, want %q", got, want)
	}
	page := putFile(e.T, e.TempDir(), "lab.html", string(export("#save-scene-html", "perceptron-lab.html")))
	e.load(navigate, fields{"url": fileURL(page)})
	e.isLiHang("in the one-file page")
}

// isLiHang waits for the end of the run, and checks it against the book and the native code.
func (e engine) isLiHang(when string) {
	e.Helper()
	e.await(`((s) => s.status === "converged" && !s.playing)(perceptronLab.state())`)
	var s pageState
	e.eval(&s, "perceptronLab.state()")
	if got, want := fmt.Sprint(e.scene().Data.Points.Values(), s.Picks, s.W, *s.B), "[3 3 4 3 1 1] [1 3 3 3 1 3 3] [1 1] -3"; got != want {
		e.Fatalf("%s: got %s, want %s", when, got, want)
	}
	if diff := cmp.Diff(nativeReport(e.T, e.scene()), s.Report); diff != "" {
		e.Errorf("%s:\n%s", when, diff)
	}
}

// interceptDownload takes a download from the link that starts it. WebKitGTK's browser would ask where to save it.
func (e engine) interceptDownload(button, name string) []byte {
	e.eval(new(any), `(window.downloads = {}, window.blobs = {}, window.createURL ??= URL.createObjectURL,
		URL.createObjectURL = (blob) => { const url = createURL(blob); blobs[url] = blob; return url },
		HTMLAnchorElement.prototype.click = function () { downloads[this.download] = blobs[this.href] }, null)`)
	e.click("#export", button)
	e.await("downloads[%s]", name)
	var encoded string
	e.eval(&encoded, `new Promise((done) => Object.assign(new FileReader(), { onload() { done(this.result.split(",")[1]) } }).readAsDataURL(downloads[%s]))`, name)
	content, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		e.Fatal(err)
	}
	return content
}

func (e engine) send(c command, params fields) json.RawMessage {
	e.Helper()
	value, err := e.driver(c, params)
	if err != nil {
		e.Fatalf("%s %.300v: %v", c.name, params, err)
	}
	return value
}

func (e engine) eval(into any, expression string, values ...any) {
	e.Helper()
	if err := json.Unmarshal(e.send(executeScript, fields{"script": "return " + script(expression, values...), "args": []any{}}), into); err != nil {
		e.Fatalf("%s: %v", expression, err)
	}
}

func (e engine) await(expression string, values ...any) {
	e.Helper()
	retry(e.T, func() error {
		var holds bool
		if e.eval(&holds, "Boolean("+expression+")", values...); holds {
			return nil
		}
		return fmt.Errorf("waited in vain for %s %v", expression, values)
	})
}

// load navigates, and waits for the lab.
func (e engine) load(c command, params fields) {
	e.Helper()
	e.eval(new(any), "window.left = true")
	e.send(c, params)
	e.await("!window.left && window.perceptronLab")
	e.eval(new(any), "perceptronLab.ready.then(() => null)")
}

func (e engine) scene() scene.Scene {
	e.Helper()
	var text string
	e.eval(&text, "perceptronLab.scene()")
	s, err := scene.Decode([]byte(text), sim.Unpaced)
	if err != nil {
		e.Fatal(err)
	}
	return s
}

// bounds is measured after two frames, by when the page shows what has been done to it.
func (e engine) bounds(selector string) shape.Rect {
	e.Helper()
	var r struct{ X, Y, Width, Height float64 }
	e.eval(&r, "(await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame), $(%s).getBoundingClientRect().toJSON())", selector)
	return shape.XYWH(r.X, r.Y, r.Width, r.Height)
}

func (e engine) click(selectors ...string) {
	e.Helper()
	for _, selector := range selectors {
		e.await(`$(%s) && $(%[1]s).ariaDisabled !== "true"`, selector)
		e.clickAt(e.bounds(selector).Center(), false)
	}
}

func (e engine) clickAt(at shape.Point, withCtrl bool) {
	e.Helper()
	ctrl := func(kind string) {
		if withCtrl {
			e.send(performActions, fields{"actions": []fields{{"type": "key", "id": "keys", "actions": []fields{{"type": kind, "value": "\ue009"}}}}})
		}
	}
	ctrl("keyDown")
	e.send(performActions, fields{"actions": []fields{{"type": "pointer", "id": "mouse", "parameters": fields{"pointerType": "mouse"}, "actions": []fields{
		{"type": "pointerMove", "x": int(at.X + 0.5), "y": int(at.Y + 0.5), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}})
	ctrl("keyUp")
}
