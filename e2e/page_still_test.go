package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/export"
	"perceptronlab/sim"
)

// TestStill holds the module back, and uses the page as it is meanwhile.
func TestStill(t *testing.T) {
	r := newPageRig(t)
	t.Run("nothing jumps", r.stillMatches)
	t.Run("clicks land by file", func(t *testing.T) { earlyClicks(r.held(t), r.file) })
	t.Run("clicks land over HTTP", func(t *testing.T) { earlyClicks(r.held(t), r.served) })
	t.Run("clicks land in the one-file page", func(t *testing.T) { earlyClicks(r.held(t), r.single) })
	t.Run("a tap lands after the phone is turned", r.earlyTap)
	t.Run("presses and typing go on across the start", r.acrossTheStart)
	t.Run("no click lands on another picture", r.strayEarlyClicks)
	t.Run("none before another scene", r.noStill)
	t.Run("stored preferences", r.stillOfPrefs)
	t.Run("it goes if the one-file page was cut short", r.cutShort)
}

// holdBack keeps the lab from starting until release is called.
const holdBack = `{
	const compile = WebAssembly.compileStreaming, released = new Promise((resolve) => (window.release = resolve));
	WebAssembly.compileStreaming = (source) => compile(source).finally(() => ((window.compiled = true), released));
}`

// held returns a tab that holds the lab back. Its reader asks for reduced motion, so the run waits at step 0.
func (r *pageRig) held(t *testing.T) *tab {
	p := r.blank(t)
	p.prefer("light", "reduce")
	p.beforeLoad(holdBack)
	return p
}

func (p *tab) prefer(scheme, motion string) {
	p.send("Emulation.setEmulatedMedia", fields{"features": []fields{{"name": "prefers-color-scheme", "value": scheme}, {"name": "prefers-reduced-motion", "value": motion}}})
}

// arrive visits a page in a held tab, and reports whether it shows the still.
func (p *tab) arrive(address string) bool {
	p.Helper()
	run(p, chromedp.Navigate("about:blank"))
	run(p, chromedp.Navigate(address))
	p.await(`window.compiled && $("#still")?.complete !== false`)
	p.draw()
	return eval[bool](p, `Boolean($("#still"))`)
}

func (p *tab) arriveAtStill(address string) {
	p.Helper()
	if !p.arrive(address) {
		p.Fatalf("%s shows no still", address)
	}
}

func (p *tab) release() {
	p.Helper()
	p.do("(release(), perceptronLab.ready)")
	p.draw()
}

// onPlane returns the position at shares of the plane's width and height.
func (p *tab) onPlane(across, down float64) shape.Point {
	plane := p.bounds("#plane")
	return shape.Pt(math.Round(plane.Min.X+across*plane.Size().X), math.Round(plane.Min.Y+down*plane.Size().Y))
}

// wantAdded checks that the points after the opening example's are drawn at these positions.
func (p *tab) wantAdded(classes string, positions ...shape.Point) {
	p.Helper()
	first := opening(p.T).Data.Points.Len()
	points, camera := p.scene().Data.Points, p.camera()
	if got := fmt.Sprintf("%d", points.Labels()[first:]); got != classes {
		p.Fatalf("the added points' classes are %s, want %s", got, classes)
	}
	for k, at := range positions {
		x := points.Row(first + k).Values
		if miss := camera.Screen(shape.Pt(x[0], x[1])).Sub(at).Len(); miss > 3.6 {
			p.Errorf("point %d is %.1f px from its click", k, miss)
		}
	}
}

func (r *pageRig) stillMatches(t *testing.T) {
	const controls = `[...document.querySelectorAll("#header *, #tools *, #tabs *, #side *, #transport *, #plane")].map((each) => JSON.stringify([
		each.localName, [...each.attributes].map((a) => a.name + "=" + a.value).sort(), each.textContent, each.value, each.getBoundingClientRect()]))`
	for _, c := range []struct {
		width, height                 int
		tag, language, scheme, motion string
	}{
		{1366, 768, "en-GB", "en", "light", "reduce"}, {360, 740, "zh-CN", "zh-Hans", "dark", "reduce"}, {740, 360, "zh-HK", "zh-Hant", "light", "reduce"},
		{900, 1300, "fr", "en", "dark", "reduce"}, {1920, 1080, "zh-TW", "zh-Hant", "dark", "no-preference"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			p := r.held(t)
			p.resize(c.width, c.height, 1)
			p.prefer(c.scheme, c.motion)
			p.beforeLoad(`Object.defineProperty(navigator, "language", { value: "` + c.tag + `" })`)
			p.arriveAtStill(r.file)
			p.want("the language and theme", eval[[]string](p, `[$("#root").lang, $("#root").dataset.theme]`), fmt.Sprint([]string{c.language, c.scheme}))
			still, before := p.screenshot(), eval[[]string](p, controls)
			// The lab calls drawn in its first frame. The run has moved on by the time that it is ready.
			p.await("frames[0]?.shell")
			p.do("(({ drawn }) => (frames[0].shell.drawn = () => ((window.first = " + controls + "), drawn())))(frames[0].shell)")
			p.release()
			if diff := cmp.Diff(before, eval[[]string](p, "first")); diff != "" {
				t.Errorf("the controls changed:\n%s", diff)
			}
			if c.motion == "reduce" {
				p.await("await rests(10)")
				plane := p.bounds("#plane")
				plane.Min.Y += 75 // below the legend, which the still leaves out
				// Type is in another font, and edges are smoothed otherwise. So the yardstick is moving all by two pixels.
				live := p.screenshot()
				if changed, moved := changedPixels(still, live, plane, 0), changedPixels(live, live, plane, 2); changed > moved/3 {
					t.Errorf("%d pixels of the plane changed, and moving it would change %d", changed, moved)
				}
			}
		})
	}
}

func (p *tab) screenshot() image.Image {
	p.Helper()
	screen, err := png.Decode(bytes.NewReader(run(p, chromedp.CaptureScreenshot())))
	if err != nil {
		p.Fatal(err)
	}
	return screen
}

// changedPixels counts those of an area that are plainly of another colour, with the second picture moved right and down.
func changedPixels(before, after image.Image, area shape.Rect, move int) (changed int) {
	for y := int(area.Min.Y); y < int(area.Max.Y); y++ {
		for x := int(area.Min.X); x < int(area.Max.X); x++ {
			r0, g0, b0, _ := before.At(x, y).RGBA()
			r1, g1, b1, _ := after.At(x-move, y-move).RGBA()
			apart := func(a, b uint32) bool { return max(a, b)-min(a, b) > 0x5000 }
			if apart(r0, r1) || apart(g0, g1) || apart(b0, b1) {
				changed++
			}
		}
	}
	return changed
}

func earlyClicks(p *tab, address string) {
	p.arriveAtStill(address)
	positions := []shape.Point{p.onPlane(0.9, 0.3), p.onPlane(0.1, 0.6), p.onPlane(0.12, 0.8)}
	p.clickAt(positions[0], "left")
	p.clickAt(positions[1], "right")
	p.click("#tool > :nth-child(2)")
	p.clickAt(positions[2], "left")
	p.click("#augmented", "#augmented", "#step") // a second press of what has not answered is impatience
	p.want("the presses are shown", eval[int](p, `document.querySelectorAll(".still-dot, .waiting").length`), "6")
	p.release()
	p.awaitState("s.updates === 1")
	p.wantAdded("[1 0 0]", positions...)
	p.await(`$("#augmented").checked && !$("#still, .still-dot, .waiting")`)
}

func (r *pageRig) earlyTap(t *testing.T) {
	p := r.held(t)
	p.resize(360, 740, 2)
	p.send("Emulation.setTouchEmulationEnabled", fields{"enabled": true, "maxTouchPoints": 5})
	p.arriveAtStill(r.file)
	before, at := p.bounds("#plane"), p.onPlane(0.92, 0.45)
	p.touch("touchStart", at)
	p.touch("touchEnd")
	p.resize(740, 360, 2)
	p.await("innerWidth === 740")
	p.release()
	// The opening example's window is about square, and the plane's height limits it both ways.
	after := p.bounds("#plane")
	p.wantAdded("[1]", after.Center().Add(at.Sub(before.Center()).Mul(after.Size().Y/before.Size().Y)))
}

func (r *pageRig) acrossTheStart(t *testing.T) {
	p := r.held(t)
	p.arriveAtStill(r.file)
	at := p.onPlane(0.9, 0.3)
	p.mouse("mousePressed", "left", at)
	p.release()
	p.mouse("mouseReleased", "left", at)
	p.awaitState("s.rows === 61")
	p.wantAdded("[1]", at)

	p = r.held(t)
	p.arriveAtStill(r.file)
	p.do(`$("#speed").focus()`)
	p.press(kb.Home)
	p.do(`($("#eta").focus(), $("#eta").select())`)
	p.press("0.")
	p.release()
	p.press("5", kb.Enter)
	p.want("η and the speed", []any{p.scene().Settings.Eta, eval[string](p, `$("#speed").value`)}, "[0.5 0]")
}

func (r *pageRig) strayEarlyClicks(t *testing.T) {
	for control, effect := range map[string]string{
		"#zoom_in": "JSON.parse(perceptronLab.scene()).view.window", "#dimensions > :last-child": `$("#dimensions > :last-child").ariaPressed === "true"`,
		"#offer .primary": `$("#lesson")`,
	} {
		t.Run(control, func(t *testing.T) {
			p := r.held(t)
			p.arriveAtStill(r.file)
			p.click(control)
			p.clickAt(p.onPlane(0.9, 0.3), "left")
			p.release()
			p.await(effect)
			p.await("await rests(10)")
			p.want("the scene is an example as it opens, and nothing was refused", p.scene().Untouched() && !eval[bool](p, `Boolean($("#notice"))`), "true")
		})
	}

	// A setting that is dropped in that way is not left showing.
	p := r.held(t)
	p.arriveAtStill(r.file)
	p.click("#offer .primary")
	p.enter("#eta", "0.5")
	p.release()
	p.await(`$("#lesson")`)
	p.want("η", []any{p.scene().Settings.Eta, eval[string](p, `$("#eta").value`)}, "[1 1]")

	// A link is followed while the lab loads.
	link := exampleFragment(r.open(t, r.file), "lihang")
	p = r.held(t)
	p.arriveAtStill(r.file)
	p.clickAt(p.onPlane(0.9, 0.3), "left")
	p.click("#clear")
	p.do("location.hash = %s", link)
	p.await(`!$("#still, #clear")`)
	p.release()
	p.want("the link's points", p.values(), "[3 3 4 3 1 1]")
}

func (r *pageRig) noStill(t *testing.T) {
	other := r.open(t, r.file)
	link := exampleFragment(other, "lihang")
	lab, err := os.ReadFile(r.singlePath)
	if err != nil {
		t.Fatal(err)
	}
	page, err := export.Page(lab, []byte(eval[string](other, "perceptronLab.scene()")), sim.Unpaced)
	holding := filepath.Join(t.TempDir(), "lihang.html")
	if err := errors.Join(err, os.WriteFile(holding, page, 0o600)); err != nil {
		t.Fatal(err)
	}
	opensUntouched := func(p *tab, address string) {
		p.want("a still at "+address, p.arrive(address), "false")
		p.clickAt(p.onPlane(0.9, 0.3), "left")
		p.release()
	}
	for _, address := range []string{r.file + "#" + link, r.file + "#lesson=dual", r.file + "#embed", fileURL(holding)} {
		p := r.held(t)
		opensUntouched(p, address)
		p.want("the example is untouched at "+address, p.scene().Untouched(), "true")
	}

	p := r.held(t)
	p.arriveAtStill(r.file)
	at := p.onPlane(0.1, 0.6)
	p.clickAt(at, "left")
	p.release()
	p.await("await rests(10)")
	opensUntouched(p, r.file)
	p.wantAdded("[1]", at)
}

func (r *pageRig) stillOfPrefs(t *testing.T) {
	p := r.held(t)
	p.arriveAtStill(r.file)
	p.release()
	p.click("#offer > :last-child", "#display", "#dark")
	p.arriveAtStill(r.file)
	p.want("the theme and the offer", eval[[]any](p, `[$("#root").dataset.theme, $("#offer")]`), "[dark <nil>]")
	p.release()
	p.click("#augmented")
	p.want("a still in other notation", p.arrive(r.file), "false")
}

func (r *pageRig) cutShort(t *testing.T) {
	whole, err := os.ReadFile(r.singlePath)
	half := filepath.Join(t.TempDir(), "half.html")
	if err := errors.Join(err, os.WriteFile(half, whole[:len(whole)/2], 0o600)); err != nil {
		t.Fatal(err)
	}
	p := r.blank(t)
	p.failsWith(fileURL(half), "could not be loaded")
	p.want("the still is left", eval[bool](p, `Boolean($("#still, #play"))`), "false")
}

// TestStillInOtherEngines runs under the strictest policy that the docs allow.
func TestStillInOtherEngines(t *testing.T) {
	r := buildPage(t)
	index, err := os.ReadFile(filepath.Join(r.site, "index.html"))
	if err != nil {
		t.Fatal(err)
	}
	putFile(t, r.site, "hold.js", holdBack)
	putFile(t, r.site, "held.html", strings.Replace(string(index), "<script", `<script src="hold.js"></script><script`, 1))
	for name, start := range map[string]func(*testing.T, string) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			e := engine{t, start(t, t.TempDir())}
			e.send(setTimeouts, fields{"script": patience.Milliseconds(), "pageLoad": patience.Milliseconds()})
			e.send(setWindowRect, fields{"x": 0, "y": 0, "width": 1280, "height": 860})
			e.send(navigate, fields{"url": withHeaders(r.served+"held.html", documentedPolicies(t)[0])})
			e.await(`window.compiled && $("#still")?.naturalWidth > 0`)
			e.click("#tool > :nth-child(2)")
			plane := e.bounds("#plane")
			e.clickAt(plane.Min.Add(cameraOf(t, opening(t), plane.Size()).Screen(shape.Pt(-3, -1.5))), false)
			e.await(`$(".still-dot")`)
			e.eval(new(any), "(release(), perceptronLab.ready.then(() => null))")
			points := e.scene().Data.Points
			last := points.Row(points.Len() - 1).Values
			if shape.Pt(last[0], last[1]).Sub(shape.Pt(-3, -1.5)).Len() > 0.1 || points.Label(points.Len()-1) != 0 {
				t.Errorf("the last point is %v, of class %d", last, points.Label(points.Len()-1))
			}
		})
	}
}

func opening(t *testing.T) scene.Scene {
	s, err := scene.Examples()[0].Scene()
	if err != nil {
		t.Fatal(err)
	}
	return s
}
