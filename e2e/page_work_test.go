package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const entries = `[...document.querySelectorAll("button[id^=work-open-]")]`

// listed returns the number of points that each entry of the open list gives.
func (p *tab) listed() []string {
	return eval[[]string](p, entries+`.map((e) => (e.ariaLabel ?? e.innerText).match(/[\d,]+ points?/)[0].replace(/^,/, ""))`)
}

// awaitWork waits until My work lists entries of these sizes, in this order.
func (p *tab) awaitWork(want string) {
	p.Helper()
	p.click("#my-work")
	p.until("My work to be "+want, func() bool { return fmt.Sprint(p.listed()) == want })
	p.press(kb.Escape)
}

// awaitStored waits for the lab to send its work, and then for a transaction, which comes after all the earlier ones.
func (p *tab) awaitStored() {
	p.await("await rests(5)")
	p.do(`new Promise((resolve) => { const opening = indexedDB.open("perceptron-lab", 1);
		opening.onsuccess = () => (opening.result.transaction("work", "readwrite").oncomplete = () => resolve(true)) })`)
}

// openWork opens the first entry with that many points.
func (p *tab) openWork(points string) {
	p.click("#my-work")
	p.await(entries+".some((e) => e.innerText.includes(%s))", points)
	p.click("#" + eval[string](p, entries+`.find((e) => e.innerText.includes(%s)).id`, points))
	count, _, _ := strings.Cut(strings.ReplaceAll(points, ",", ""), " ")
	p.awaitState("s.rows === " + count)
}

func TestMyWorkOnThePage(t *testing.T) {
	r := newPageRig(t)
	t.Run("rename, duplicate and delete", r.managingWork)
	t.Run("a lesson and a reload", r.lessonReload)
	t.Run("stray presses", r.strayPresses)
	t.Run("a closed tab", r.closedTab)
	t.Run("a full store", r.fullStore)
	t.Run("what release 1 stored", r.releasedStore)
}

func (r *pageRig) managingWork(t *testing.T) {
	p := r.blank(t)
	// Safari refuses Blobs when browsing privately.
	p.beforeLoad(`{ const { put } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = function (value, key) { if (value instanceof Blob) throw new DOMException("", "UnknownError"); return put.call(this, value, key) };
		StorageManager.prototype.persist = async () => (window.askedToPersist = true) }`)
	p.visit(r.served).example("lihang")
	p.want("asked before there is work", eval[bool](p, "!!window.askedToPersist"), "false")
	p.addPoint(0.2)
	p.await("window.askedToPersist")
	p.click("#my-work")
	p.click("[id^=work-rename-]")
	p.await(`document.activeElement.id.startsWith("work-name-")`)
	p.withCtrl("a")
	p.press("<b>Sheet</b> one", kb.Enter)
	p.await(`!$("[id^=work-name-]") && document.activeElement.id.startsWith("work-")`)
	p.click("[id^=work-duplicate-]")
	p.await(entries + ".length === 2")
	p.reload()
	p.click("#my-work")
	p.await(entries + ".length === 2")
	p.want("names", eval[[]string](p, entries+`.map((e) => e.innerText.split("\n")[0])`), "[<b>Sheet</b> one (copy) <b>Sheet</b> one]")
	p.click("[id^=work-delete-]", "[id^=work-confirm-]")
	p.await(entries + ".length === 1")

	p.press(kb.Escape)
	p.do(`perceptronLab.open(Array.from({ length: 90000 }, (_, i) => [i / 1000, (i * 7919) %% 1000 / 100, i %% 3 ? 1 : -1]).join("\n"), "many.csv")`)
	p.enter("#eta", "0.5")
	p.example("lihang")
	p.awaitStored()
	p.reload()
	p.awaitWork("[90,000 points 4 points]")
}

func (r *pageRig) lessonReload(t *testing.T) {
	p := r.open(t, r.file)
	p.clear()
	p.addPoint(0.3)
	p.click("#lessons", "#lesson-rule", "#lesson-next")
	p.await(`$("#lesson-back").ariaDisabled !== "true"`)
	card := eval[string](p, `$("#lesson").innerText`)
	p.reload()
	p.want("the card", eval[string](p, `$("#lesson").innerText`), card)
	p.click("#lesson-close", "#notice-action")
	p.awaitState("s.rows === 1")
}

func (r *pageRig) closedTab(t *testing.T) {
	p := r.blank(t)
	closed := p.sibling().visit(r.served)
	closed.clear()
	closed.addPoint(0.3)
	// This transaction never ends, so the next ones are still waiting when the tab goes.
	closed.do(`new Promise((resolve) => { const opening = indexedDB.open("perceptron-lab", 1); opening.onsuccess = () => {
		const table = opening.result.transaction("work", "readwrite").objectStore("work"), again = () => (table.get(0).onsuccess = again);
		resolve(!!again()) } })`)
	closed.addPoint(0.5)
	closed.send("Page.close", fields{})
	// That returns before the tab has gone, and the next visit must come after.
	run(p, chromedp.Navigate(r.served+"layout.css"))
	p.await(`Object.keys(localStorage).some((name) => name.startsWith("perceptron-lab-journal/"))`)
	p.visit(r.served).want("the next visit", p.state().Rows, "2")
	p.addPoint(0.7)
	p.awaitWork("[3 points]") // it carries on with the piece
}

func (r *pageRig) fullStore(t *testing.T) {
	p := r.open(t, r.served)
	p.clear()
	p.addPoint(0.3)
	p.awaitStored()
	p.do(`window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
	p.addPoint(0.5)
	p.click("#storage-details")
	p.await(`$("#work-failure").innerText.includes("no room left")`)
	p.want("the list", p.listed(), "[2 points]")
	p.do(`IDBObjectStore.prototype.put = put`)
	p.click("#work-retry")
	p.await(`!$("#storage-sign")`)
	p.reload()
	p.awaitWork("[2 points]")
}

// The fixture is the table of release 1 after a visit in three tabs, as rows of key, kind of value, and value.
func (r *pageRig) releasedStore(t *testing.T) {
	packed, _ := os.ReadFile("testdata/release1-indexeddb.json.gz")
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := io.ReadAll(unpacker)
	p := r.open(t, r.served)
	p.do(`new Promise((resolve) => { const opening = indexedDB.open("perceptron-lab", 1); opening.onsuccess = () => {
		const transaction = opening.result.transaction("work", "readwrite");
		for (const [key, kind, value] of JSON.parse(%s)) {
			// That release stored a scene as a Blob from a megabyte up. Here the largest stands in for one.
			const stored = kind === "Number" ? value : value.length > 1e5 ? new Blob([value]) : new TextEncoder().encode(value);
			transaction.objectStore("work").put(stored, key);
		}
		transaction.oncomplete = () => resolve(true) } })`, string(rows))
	const all = "[10,001 points 6 points 5 points 4 points]"
	p.reload()
	s := p.scene()
	p.want("the latest tab's work", []any{s.Data.Points.Len(), s.Settings.Eta, s.Step}, "[10001 0.5 2]")
	p.want("the theme", eval[string](p, `$("#root").dataset.theme`), "dark")
	p.awaitWork(all)
	p.reload()
	p.awaitWork(all)
	p.openWork("4 points")
}
