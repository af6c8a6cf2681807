package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/sim"
)

// exampleFragment is the part of an example's link after the #.
func exampleFragment(p *tab, id string) string {
	p.example(id)
	fragment, err := scene.Fragment(p.scene(), sim.Unpaced)
	if err != nil {
		p.Fatal(err)
	}
	return fragment
}

func (p *tab) addPoint(share float64) {
	p.Helper()
	plane := p.bounds("#plane")
	p.clickAt(plane.Min.Towards(plane.Max, share), "left")
}

func (r *pageRig) reloading(t *testing.T) {
	p := r.open(t, r.file)
	link := r.file + "#" + exampleFragment(p, "xor")
	p.clear()
	p.click("#display", "#dark", "#display")
	p.addPoint(0.3)
	p.addPoint(0.6)
	work := fmt.Sprint(p.values())
	p.reload() // at once: the last point may not have been stored yet
	p.want("after a reload", p.values(), work)
	p.await(`$("#root").dataset.theme === "dark"`)

	p.do("location.href = %s", link)
	p.awaitState("s.rows === 4")
	p.click("#undo")
	p.want("undoing a link", p.values(), work)

	run(p, chromedp.Navigate("about:blank"))
	p.want("a link in a new visit", p.visit(link).state().Rows, "4")
	p.addPoint(0.4)
	p.reload()
	p.want("the link's scene, changed", p.state().Rows, "5")
	p.withCtrl("z")
	p.want("undo after a reload", p.state().Rows, "5")
	p.awaitWork("[5 points 2 points]")
	p.openWork("2 points")
	p.want("the work that the link was opened over", p.values(), work)

	p.do("location.href = %s", link[:len(link)-30])
	p.await(`$("#notice [data-tone=bad]")`)
	p.want("after a cut link", p.values(), work)
}

func (r *pageRig) twoTabs(t *testing.T) {
	first := r.open(t, r.served)
	first.do("perceptronLab.open(%s)", liHangCSV)
	first.converged()
	first.reload()
	second := first.sibling().visit(r.served)
	second.want("a new tab starts from the latest work", second.state().Rows, "3")
	second.clear()
	second.addPoint(0.3)
	second.reload() // stores its edit now, so that the first tab's is surely the latest
	first.addPoint(0.2)
	first.reload()
	second.reload()
	first.want("each tab's work", []int{first.state().Rows, second.state().Rows}, "[4 1]")
	third := first.sibling().visit(r.served)
	third.addPoint(0.6)
	third.awaitState("s.rows === 5")
	third.reload()                                 // likewise, before the first tab lists it
	first.awaitWork("[5 points 4 points 1 point]") // a third tab leaves what an open one has made
}

func (r *pageRig) noStorage(t *testing.T) {
	p := r.blank(t)
	p.beforeLoad(`Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("blocked", "SecurityError") } })`)
	p.visit(r.file).click("#clear")
	p.addPoint(0.3)
	p.awaitState("s.rows === 1")
	p.example("lihang")
	p.click("#step")
	p.await(`$("#storage-sign")?.textContent.includes("not being saved")`)
	p.openWork("1 point")
}

func (r *pageRig) lostContext(t *testing.T) {
	p := r.open(t, r.file)
	p.do("perceptronLab.open(%s)", liHangCSV)
	p.converged()
	for range 2 {
		p.do(`(window.lost = $("iframe")).contentDocument.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
		p.await(`!lost.isConnected`)
		p.do("perceptronLab.ready")
		p.want("the run", p.state().Updates, "7")
		p.showsPoint(p.camera().Screen(shape.Pt(4, 3)))
	}
	p.addPoint(0.3)
	p.want("one click, one point", p.state().Rows, "4")
}

// failsWith visits a page that cannot start, and waits for its reason.
func (p *tab) failsWith(address, sentence string) {
	p.Helper()
	run(p, chromedp.Navigate(address))
	p.want("ready is rejected", eval[bool](p, "perceptronLab.ready.then(() => false, () => true)"), "true")
	p.await(`$("#status").checkVisibility() && $("#status").innerText.includes(%s)`, sentence)
}

func (r *pageRig) noWebGL(t *testing.T) {
	p := r.blank(t)
	p.beforeLoad(`{ const { getContext } = HTMLCanvasElement.prototype;
		HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return /webgl/.test(kind) ? null : getContext.call(this, kind, ...rest) } }`)
	p.failsWith(r.file, "WebGL 2")
}

func (r *pageRig) unbuilt(t *testing.T) {
	p, folder := r.blank(t), t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(r.site)); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{{"build/module-3.js", "could not be loaded"}, {"build", "make web"}} {
		if err := os.RemoveAll(filepath.Join(folder, c[0])); err != nil {
			t.Fatal(err)
		}
		p.failsWith(fileURL(filepath.Join(folder, "index.html")), c[1])
	}
}

func (r *pageRig) idle(t *testing.T) {
	p := r.open(t, r.file)
	p.press("e")
	p.await("await rests(30)")
	frames := p.state().Frames
	p.addPoint(0.05)
	p.awaitState(fmt.Sprint("s.frames > ", frames))
	p.example("lihang")
	p.await("await rests(30)")
}

func (r *pageRig) embedded(t *testing.T) {
	p := r.open(t, r.served)
	fragment := exampleFragment(p, "lihang")
	p.example("xor")
	host := fmt.Sprintf(`<!doctype html><link rel="icon" href="data:,"><input id="comment" autofocus><div style="height: 150vh"></div>
		<iframe id="lab" src="./#%s&embed&play" width="640" height="480"></iframe><div style="height: 150vh"></div>`, fragment)
	if err := os.WriteFile(filepath.Join(r.site, "post.html"), []byte(host), 0o600); err != nil {
		t.Fatal(err)
	}
	address, _ := url.JoinPath(r.served, "post.html")
	run(p, chromedp.Navigate(address))
	const lab = `$("#lab").contentWindow.perceptronLab`
	p.do(lab + ".ready")
	p.want("focus and scroll", eval[[]any](p, "[document.activeElement.id, scrollY]"), "[comment 0]")
	p.do(`$("#lab").scrollIntoView()`)
	top := eval[float64](p, "scrollY")
	p.await(lab + ".state().updates === 7")
	p.want("focus and scroll after playing", eval[[]any](p, "[document.activeElement.id, scrollY]"), fmt.Sprint([]any{"comment", top}))
	p.want("panels", eval[bool](p, `$("#lab").contentDocument.querySelector("#side").checkVisibility()`), "false")

	centre := p.bounds("#lab").Center()
	p.clickAt(centre, "left")
	p.await(lab + ".state().rows === 4")
	p.wheel(centre, 120)
	p.await("scrollY > %s", top)
	p.want("the reader's own work", p.visit(r.served).values(), "[0 0 0 1 1 0 1 1]")
}

// Large work goes to the browser in pieces, and its step is stored apart from its points.
func (r *pageRig) reloadingMuch(t *testing.T) {
	p := r.open(t, r.file)
	p.do(`perceptronLab.open(Array.from({ length: 120000 }, (_, i) => [i / 1000, (i * 7919) %% 1000 / 100, i %% 3 ? 1 : -1]).join("\n"), "many.csv")`)
	p.awaitState("s.updates > 3")
	p.click("#step")
	p.awaitState("!s.playing")
	before := p.state()
	p.reload()
	p.want("rows", p.state().Rows, "120000")
	p.want("the step", p.state().Updates, fmt.Sprint(before.Updates))

	p.do(`(window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = function (value, key) { window.storedBlob ||= value.size > 1e6; return put.call(this, value, key) }, 0)`)
	p.click("#tab-points", "#new-point")
	p.press("1, 1", kb.Enter)
	p.await("window.storedBlob")
	p.press("2, 2", kb.Enter)
	p.awaitState("s.rows === 120002")
	p.reload() // at once, while that is on its way
	p.awaitWork("[120,002 points]")
}
