package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/chromedp"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/sim"
)

// frameBridge defines inFrame, which evaluates an expression in a post's frame, whatever its origin.
const frameBridge = `{
	if (parent === window) window.inFrame = (code) => new Promise((done) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = ({ data }) => done(data);
		frames[0].postMessage(code, "*", [port2]);
	});
	else addEventListener("message", async ({ data, ports }) => ports[0].postMessage(await (0, eval)(data)));
}`

// post opens a long page of another origin, with the lab in a frame at its top left corner.
func (r *pageRig) post(t *testing.T, address, attributes string) *tab {
	post := fmt.Sprintf(`<!doctype html><body style="margin: 0; height: 400vh"><iframe src="%s" %s style="width: 1200px; height: 700px; border: 0"></iframe>`, address, attributes)
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-src "+r.served)
		fmt.Fprint(w, post)
	}))
	t.Cleanup(blog.Close)
	p := r.blank(t)
	p.beforeLoad(frameBridge)
	run(p, chromedp.Navigate(blog.URL))
	p.awaitInFrame("perceptronLab.ready.then(() => true, () => true)")
	return p
}

func (p *tab) awaitInFrame(expression string, values ...any) {
	p.Helper()
	p.await("await inFrame(%s)", script("Boolean(await ("+expression+"))", values...))
}

func (p *tab) centreInFrame(selector string) shape.Point {
	p.Helper()
	p.awaitInFrame(`$(%s)?.checkVisibility() && !$(%[1]s).ariaDisabled`, selector)
	return eval[shape.Point](p, "inFrame(%s)", script("(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))($(%s).getBoundingClientRect())", selector))
}

func (p *tab) clickInFrame(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.clickAt(p.centreInFrame(selector), "left")
	}
}

func (r *pageRig) iframePermissions(t *testing.T) {
	attributes := documented(t, `sandbox="[^"]*" allow="[^"]*"`, 1)[0]
	without := func(permission string) *tab {
		return r.post(t, r.served, strings.Replace(attributes, permission, "", 1))
	}

	p := r.post(t, r.served, attributes)
	p.allowClipboard()
	downloaded := p.downloadsTo(t.TempDir())
	p.clickInFrame("#examples", "#example-lihang", "#share")
	p.await(`(await navigator.clipboard.readText()).includes("#scene=")`)
	p.clickInFrame("#export", "#save-points-csv")
	p.want("the export", strings.Contains(downloaded("*.csv"), "4,3,"), "true")

	p = without("clipboard-write")
	p.allowClipboard()
	p.clickInFrame("#share")
	p.awaitInFrame(`$("#share-link")?.value.includes("#scene=")`)

	p = without("allow-downloads")
	p.send("Log.enable", nil)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	entries := chromedp.Events(ctx, log.EntryAdded)
	p.clickInFrame("#export", "#save-points-csv")
	for added, err := range entries {
		if err != nil {
			t.Fatal("the download was not refused: ", err)
		} else if strings.Contains(added.Entry.Text, "allow-downloads") {
			break
		}
	}

	without("allow-same-origin").awaitInFrame(`$("#status").innerText.includes("needs allow-same-origin")`)
}

func (r *pageRig) embedGestures(t *testing.T) {
	example, _ := scene.FindExample("lihang")
	s, _ := example.Scene()
	s.View.Second = scene.Gram
	fragment, err := scene.Fragment(s, sim.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	p := r.post(t, r.served+"#"+fragment+"&embed", "")
	hasRows := func(rows int) {
		t.Helper()
		p.awaitInFrame("perceptronLab.state().rows === %s", rows)
	}
	hasRows(3)
	p.awaitInFrame(`$("#undo").ariaDisabled`)
	p.clickInFrame("#plane")
	hasRows(4)
	p.clickInFrame("#undo")
	hasRows(3)
	p.clickInFrame("#plane")
	hasRows(4)
	p.withCtrl("z")
	hasRows(3)

	p.send("Emulation.setTouchEmulationEnabled", fields{"enabled": true})
	for _, view := range []string{"#plane", "#second"} {
		at := p.centreInFrame(view)
		for gesture, scroll := range map[string]func(){
			"the wheel": func() { p.wheel(at, 100) },
			"a swipe": func() {
				p.touch("touchStart", at)
				for step := range 5 {
					p.touch("touchMove", at.Sub(shape.Pt(0, 30*float64(step+1))))
				}
				p.touch("touchCancel") // lifting the finger would fling the page on
			},
		} {
			p.await("(scrollTo(0, 0), await nextFrame(), await nextFrame(), scrollY === 0)")
			scroll()
			p.until(gesture+" over "+view, func() bool { return eval[bool](p, "scrollY > 0") })
		}
	}
	hasRows(3)
}

func TestASmallEmbedShowsTheArithmetic(t *testing.T) {
	r := newPageRig(t)
	example, _ := scene.FindExample("lihang")
	s, _ := example.Scene()
	s.Step = 2
	fragment, err := scene.Fragment(s, sim.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	p := r.open(t, r.file+"#"+fragment+"&embed=step")
	for _, width := range []int{360, 680} {
		p.resize(width, 480, 1)
		p.want(fmt.Sprint("the update of w, at ", width), p.inSight("#worked-step > .formula + .formula"), "true")
	}
}
