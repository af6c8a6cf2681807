package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"perceptronlab/internal/words/i18n"
)

const flowersCSV = "id;length;width;depth;kind\r\n1;3,5;3;1;rose\r\n2;4;3;2;rose\r\n3;1;1;1;iris\r\n4;1,5;0,5;2;iris\r\n"

func (p *tab) allowClipboard() {
	p.sendBrowser("Browser.grantPermissions", fields{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
}

// share returns the link that the Share button copies.
func (p *tab) share() (link string) {
	p.Helper()
	p.allowClipboard()
	p.do(`navigator.clipboard.writeText("")`)
	p.click("#share")
	p.until("the link", func() bool {
		link = eval[string](p, "navigator.clipboard.readText()")
		return link != ""
	})
	return link
}

func (r *pageRig) dropAndShare(t *testing.T) {
	p := r.open(t, r.file)
	p.drop("points.csv", liHangCSV)
	p.want("a plain file", *p.awaitState(`s.rows === 3 && s.status === "converged"`).B, "-3")

	p.drop("flowers.csv", flowersCSV)
	p.await(`$("#import-table")?.textContent.includes("depth")`)
	p.enter("#import-features", "length,width")
	p.click("#import-open")
	s := p.awaitState(`s.rows === 4 && s.status === "converged"`)
	p.want("the import", []any{s.Features, s.Classes, p.values()}, "[[length width] [iris rose] [3.5 3 4 3 1 1 1.5 0.5]]")
	p.click("#back")
	s = p.awaitState(fmt.Sprint("s.updates === ", s.Updates-1))

	reopened := r.open(t, p.share())
	if diff := cmp.Diff(s.Report, reopened.state().Report); diff != "" {
		t.Error(diff)
	}

	p.drop("picture.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00")
	p.await(`$("[data-tone=bad]")?.textContent.includes("picture.png")`)
	p.want("the work after a bad file", p.state().Rows, "4")
}

func (r *pageRig) paste(t *testing.T) {
	p := r.open(t, r.file)
	p.allowClipboard()
	paste := func(text string) {
		p.do("navigator.clipboard.writeText(%s)", text)
		p.send("Input.dispatchKeyEvent", fields{"type": "keyDown", "key": "v", "modifiers": chromedp.ModifierCtrl, "commands": []string{"paste"}})
	}
	paste(strings.ReplaceAll(liHangCSV, ",", "\t"))
	p.want("pasted cells", *p.awaitState(`s.rows === 3 && s.status === "converged"`).B, "-3")
	p.click("#tab-points", "#new-point")
	paste("5, 6")
	p.press(kb.Enter)
	p.want("pasted into a field", p.values(), "[3 3 4 3 1 1 5 6]")
}

// downloadsTo returns a function that waits for a download of that name.
func (p *tab) downloadsTo(folder string) func(name string) string {
	p.sendBrowser("Browser.setDownloadBehavior", fields{"behavior": "allow", "downloadPath": folder})
	return func(pattern string) string {
		p.Helper()
		var content []byte
		p.until("the download of "+pattern, func() bool {
			if paths, _ := filepath.Glob(filepath.Join(folder, pattern)); len(paths) > 0 {
				content, _ = os.ReadFile(paths[0])
			}
			return len(content) > 0
		})
		return string(content)
	}
}

func (r *pageRig) downloads(t *testing.T) {
	p, folder := r.open(t, r.file), t.TempDir()
	downloaded := p.downloadsTo(folder)
	p.example("lihang")
	p.click("#end")
	p.converged()
	for _, c := range [][3]string{
		{"save-scene-json", "-scene.json", `"step": 7`}, {"save-plane-svg", "-plane.svg", "<svg"}, {"save-plane-png", "-plane.png", "\x89PNG"},
		{"save-plane-gif", "-plane.gif", "GIF89a"}, {"save-table-tex", "-table.tex", "longtable"}, {"save-points-csv", "-points.csv", "4,3,"},
		{"save-model-py", "-model.py", "def predict"}, {"save-model-m", "_model.m", "predict = "},
	} {
		p.click("#export", "#"+c[0])
		if content := downloaded("lihang" + c[1]); !strings.Contains(content, c[2]) {
			t.Errorf("%s lacks %q: %.200q", c[1], c[2], content)
		}
	}

	p.clear()
	p.send("Page.setInterceptFileChooserDialog", fields{"enabled": true})
	choosers := chromedp.Events(p.ctx, page.FileChooserOpened)
	p.click("#open")
	for chooser, err := range choosers {
		if err != nil {
			t.Fatal(err)
		}
		p.want("the input is in the document, as iOS needs", eval[bool](p, `Boolean($("input[type=file]"))`), "true")
		p.send("DOM.setFileInputFiles", fields{"backendNodeId": chooser.BackendNodeID, "files": []string{filepath.Join(folder, "lihang-scene.json")}})
		break
	}
	p.awaitState("s.rows === 3 && s.updates === 7")
}

func (r *pageRig) hostileNames(t *testing.T) {
	const markup = "<img src=x onerror=window.ran=1>"
	p := r.open(t, r.file)
	downloaded := p.downloadsTo(t.TempDir())
	staysText := func(where string) {
		t.Helper()
		p.await("$(%s)?.textContent.includes(%s)", where, markup)
		p.want("markup in "+where, eval[bool](p, `Boolean($("img") || window.ran)`), "false")
	}
	p.drop(markup+".csv", strings.ReplaceAll("a§,'>§,c§,label\n3,3,1,yes§\n4,3,2,yes§\n1,1,0,no§\n", "§", markup))
	staysText("#dialog-title")
	staysText("#import-table")
	p.click("#import-open", "#tab-data", "#tab-points")
	staysText("#point-table")
	p.click("#export", "#save-plane-svg")
	p.want("elements from names in the SVG", eval[int](p,
		`new DOMParser().parseFromString(%s, "image/svg+xml").querySelectorAll("img, parsererror").length`, downloaded("*.svg")), "0")
	p.drop(markup+".xlsx", "PK\x03\x04\x00\x00")
	staysText("body")
}

func (r *pageRig) dropTwo(t *testing.T) {
	p, folder := r.open(t, r.file), t.TempDir()
	p.dropPath(putFile(t, folder, "first.csv", liHangCSV), putFile(t, folder, "second.csv", liHangCSV+"0,0,-1\n"))
	p.awaitState("s.rows === 3")
	p.await(`$("#notice")?.textContent === %s`, i18n.Load(i18n.English).T("lab.one_file", "first.csv", 1))
}
