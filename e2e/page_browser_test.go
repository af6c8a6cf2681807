package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds a wait. Only a failing test uses it up.
const patience = 90 * time.Second

// pageRig is the built page and one Chromium.
type pageRig struct {
	browser              context.Context
	site                 string // the folder that is served
	singlePath           string // the one-file page
	file, served, single string // the page's addresses
}

func skipWithout(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("PERCEPTRON_NO_SKIP") != "" {
		t.Fatalf("%s is missing", what)
	}
	t.Skipf("not tested without %s", what)
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// buildPage builds the page and serves it, with the one-file page as one.html. Each header in a
// request's query is sent with the response: see withHeaders.
func buildPage(t *testing.T) *pageRig {
	site, single := t.TempDir(), filepath.Join(t.TempDir(), "第 1 章", "lab.html")
	build := exec.Command("go", "run", "./tools/buildweb", "-out", site, "-single", single)
	build.Dir = ".."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.HandleFunc("/one.html", func(w http.ResponseWriter, request *http.Request) { http.ServeFile(w, request, single) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		for _, header := range request.URL.Query()["header"] {
			name, value, _ := strings.Cut(header, ": ")
			w.Header().Add(name, value)
		}
		routes.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	return &pageRig{site: site, singlePath: single, file: fileURL(filepath.Join(site, "index.html")), served: server.URL + "/", single: fileURL(single)}
}

// withHeaders returns the address at which a page is served with these headers, each as "Name: value".
func withHeaders(address string, headers ...string) string {
	return address + "?" + url.Values{"header": headers}.Encode()
}

func newPageRig(t *testing.T) *pageRig {
	program := ""
	for _, name := range []string{os.Getenv("PERCEPTRON_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && program == "" {
			program = path
		}
	}
	if program == "" {
		skipWithout(t, "chromium (on PATH or in PERCEPTRON_CHROMIUM)")
	}
	r := buildPage(t)

	// chromedp turns the sandbox off for root, and for nobody else.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Env("LANGUAGE=en_US"), chromedp.Flag("lang", "en-US"),
		chromedp.Flag("disable-site-isolation-trials", true), // so that a tab's scripts and records reach its frames
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-smooth-scrolling", true),
	})...)
	t.Cleanup(stop)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	r.browser = browser
	return r
}

// tab is a page in the browser. Its test fails on an uncaught error, a Go panic, or a request to anywhere else.
type tab struct {
	*testing.T
	rig *pageRig
	ctx context.Context

	mutex                sync.Mutex
	requests, complaints []string
}

// blank returns an empty tab in a profile of its own.
func (r *pageRig) blank(t *testing.T) *tab {
	return r.newTab(t, r.browser, chromedp.WithNewBrowserContext())
}

// sibling returns another tab of the same profile.
func (p *tab) sibling() *tab { return p.rig.newTab(p.T, p.ctx) }

func (r *pageRig) newTab(t *testing.T, parent context.Context, options ...chromedp.ContextOption) *tab {
	p := &tab{T: t, rig: r}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(p.record))...)
	p.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		for _, address := range p.requested() {
			if !strings.HasPrefix(address, "file:") && !strings.HasPrefix(address, "http://127.0.0.1:") {
				t.Errorf("the page asked for %.100s", address)
			}
		}
		p.mutex.Lock()
		defer p.mutex.Unlock()
		for _, complaint := range p.complaints {
			t.Errorf("the page's console: %s", complaint)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	p.send("Network.enable", nil)
	p.send("Emulation.setFocusEmulationEnabled", fields{"enabled": true})
	p.resize(1280, 720, 1)
	p.beforeLoad(frameCounter)
	return p
}

// frameCounter defines nextFrame, and rests: whether the page asks for none of the next frames.
const frameCounter = `{
	const request = requestAnimationFrame.bind(window);
	let requests = 0;
	window.requestAnimationFrame = (callback) => (requests++, request(callback));
	window.nextFrame = () => new Promise(request);
	window.rests = async (frames) => {
		const before = requests;
		for (let k = 0; k < frames && requests === before; k++) await nextFrame();
		return requests === before;
	};
}`

func (p *tab) record(event any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if scheme, _, _ := strings.Cut(e.Request.URL, ":"); !slices.Contains([]string{"data", "blob", "about"}, scheme) {
			p.requests = append(p.requests, e.Request.URL)
		}
	case *runtime.EventExceptionThrown:
		p.complaints = append(p.complaints, fmt.Sprintf("%s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		for _, argument := range e.Args {
			p.complaints = append(p.complaints, string(argument.Value))
		}
	}
}

func (p *tab) requested() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.requests)
}

// open returns a new profile's tab with the lab ready in it.
func (r *pageRig) open(t *testing.T, address string) *tab { return r.blank(t).visit(address) }

func (p *tab) visit(address string) *tab {
	p.Helper()
	run(p, chromedp.Navigate(address))
	p.do("perceptronLab.ready")
	return p
}

func (p *tab) reload() {
	p.Helper()
	run(p, chromedp.Reload())
	p.do("perceptronLab.ready")
}

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

type fields = map[string]any

// send calls a method of the DevTools protocol.
func (p *tab) send(method string, params fields) {
	p.Helper()
	run(p, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error { return target.Call(ctx, method, params, nil) }))
}

// sendBrowser calls a method of the browser, for this tab's profile.
func (p *tab) sendBrowser(method string, params fields) {
	p.Helper()
	c := chromedp.FromContext(p.ctx)
	params["browserContextId"] = c.BrowserContextID
	if err := c.Browser.Call(p.ctx, method, params, nil); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) resize(width, height int, scale float64) {
	p.Helper()
	p.send("Emulation.setDeviceMetricsOverride", fields{"width": width, "height": height, "deviceScaleFactor": scale, "mobile": false})
}

// beforeLoad runs a script in each new document ahead of the document's own.
func (p *tab) beforeLoad(script string) {
	p.Helper()
	p.send("Page.addScriptToEvaluateOnNewDocument", fields{"source": script})
}

// On a Mac, Chrome and Safari report Ctrl+click as the left button.
func (r *pageRig) ctrlClick(t *testing.T) {
	p := r.open(t, r.file)
	p.clear()
	p.addPoint(0.3)
	at := p.bounds("#plane").Center()
	for kind, held := range []chromedp.Modifier{chromedp.ModifierCtrl, 0} { // Ctrl comes up first
		p.send("Input.dispatchMouseEvent", fields{"type": []string{"mousePressed", "mouseReleased"}[kind], "x": at.X, "y": at.Y, "button": "left", "modifiers": held})
	}
	p.awaitState("s.rows === 2")
	p.want("the classes", p.scene().Data.Points.Labels(), "[1 0]")
}
