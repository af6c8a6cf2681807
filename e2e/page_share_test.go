package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// sharedPage follows Share's offer, and returns the address of the page that it saves.
func (p *tab) sharedPage() string {
	p.Helper()
	downloaded := p.downloadsTo(p.TempDir())
	p.share()
	p.await(`$("#notice")?.textContent.includes("nobody else can open it")`)
	p.click("#notice-action")
	return p.keep(downloaded("*-lab.html"))
}

// keep puts a page alone in a folder, and returns its address.
func (p *tab) keep(page string) string { return fileURL(putFile(p.T, p.TempDir(), "sent.html", page)) }

func (r *pageRig) shareFromFile(t *testing.T) {
	const markup = "</script><!--<script>$&{/* payload */}<img src=x onerror=window.ran=1>"
	sender := r.open(t, r.file)
	sender.do("perceptronLab.open(%s, 'fruit.csv')", strings.ReplaceAll("a§,b,label\n3,3,yes§\n4,3,yes§\n1,1,no\n", "§", markup))
	sender.converged()
	sender.click("#back")
	sent := sender.awaitState("s.updates === 6")

	// The page is alone in its folder, and each reader's browser has never seen the lab.
	receive := func(address string, want pageState) *tab {
		t.Helper()
		p := r.blank(t)
		p.send("Network.emulateNetworkConditions", fields{"offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1})
		if diff := cmp.Diff(want.Report, p.visit(address).state().Report); diff != "" {
			t.Fatal(diff)
		}
		p.want("requests", len(p.requested()), "1")
		p.want("the names", p.state().Features[0], "a"+markup)
		p.want("markup from names", eval[bool](p, `Boolean($("img") || window.ran)`), "false")
		return p
	}
	reader := receive(sender.sharedPage(), sent)
	reader.reload()
	reader.want("untouched, after a reload", []int{reader.state().Rows, reader.state().Updates}, "[3 6]")
	reader.addPoint(0.2)
	reader.reload()
	reader.want("changed, after a reload", reader.state().Rows, "4")
	reader.await("await rests(5)")
	receive(reader.sharedPage()+"#embed", reader.state())
}

func (r *pageRig) shareByHand(t *testing.T) {
	p := r.blank(t)
	p.beforeLoad("delete Navigator.prototype.clipboard") // as on plain HTTP
	p.visit(r.served).example("lihang")
	p.click("#share")
	p.await(`$("#share-link") === document.activeElement`)
	link := eval[string](p, `(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd))($("#share-link"))`)
	p.want("the selected link's points", r.open(t, link).values(), "[3 3 4 3 1 1]")
	p.want(`"Link copied"`, eval[bool](p, `Boolean($("#notice"))`), "false")
	p.press(kb.Escape)
	p.await(`!$("#share-link")`)

	p.addPoint(0.2)
	work := p.values()
	p.reload()
	p.want("the work after a reload", []any{len(work), p.values()}, fmt.Sprint([]any{8, work}))
}

func (r *pageRig) shareFromDesktop(t *testing.T) {
	desktop, home := newDesktopRig(t), t.TempDir()
	page, err := os.ReadFile(r.singlePath)
	if err != nil {
		t.Fatal(err)
	}
	putFile(t, filepath.Dir(desktop.program), "index.html", string(page))
	putFile(t, home, "three.csv", liHangCSV)
	w := desktop.open(t, home, "three.csv")
	w.await("the run", liHangAt(7))
	for _, control := range []string{"back", "share", "notice-action", "file-accept"} {
		w.click(control)
	}
	saved := filepath.Join(home, "three-lab.html")
	w.await("the page", func(*desktopState) bool {
		_, err := os.Stat(saved)
		return err == nil
	})
	w.close()
	p := r.open(t, fileURL(saved))
	p.want("the scene", []any{p.values(), p.state().Updates}, "[[3 3 4 3 1 1] 6]")
}

func (r *pageRig) shareMuch(t *testing.T) {
	p := r.open(t, r.served)
	p.do(`perceptronLab.open(Array.from({ length: 60000 }, (_, i) => [Math.sin(i), Math.cos(i * i), Math.sin(i) > 0 ? 1 : -1]).join("\n"), "many.csv")`)
	p.click("#step")
	p.awaitState("!s.playing")
	downloaded := p.downloadsTo(t.TempDir())
	p.click("#share")
	p.await(`$("#notice")?.textContent.includes("too large for a link")`)
	p.click("#notice-action")
	p.want("the same points", slices.Equal(r.open(t, p.keep(downloaded("many-lab.html"))).values(), p.values()), "true")
}
