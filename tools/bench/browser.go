package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"perceptronlab/tools/bench/job"
	"perceptronlab/tools/buildweb/module"
)

// browser runs the job as WASM in headless Chromium.
type browser struct {
	tab     context.Context
	site    string // serves the scratch folder
	glue    string // Go's wasm_exec.js
	version string
	close   func()
}

func goBuild(output, pkg string, env ...string) error {
	build := exec.Command("go", "build", "-o", output, pkg)
	build.Env, build.Stderr = append(os.Environ(), env...), os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building %s: %w", pkg, err)
	}
	return nil
}

// launch returns the tab of a new Chromium with an empty profile.
func launch() (tab context.Context, quit func()) {
	// chromedp turns the sandbox off for root, and for nobody else.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	allocator, stopChromium := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(allocator)
	return tab, func() { closeTab(); stopChromium() }
}

// openBrowser serves the scratch folder on the loopback address, and starts the module.
func openBrowser(scratch string) (*browser, error) {
	compiled, err := module.Compile("./tools/bench/page") // as the lab is, so that the same code is inlined
	if err == nil {
		err = os.WriteFile(filepath.Join(scratch, "page.wasm"), compiled, 0o644)
	}
	if err != nil {
		return nil, err
	}
	glue, err := module.Runtime()
	if err != nil {
		return nil, err
	}
	server := httptest.NewServer(http.FileServer(http.Dir(scratch)))
	tab, quit := launch()
	b := &browser{tab: tab, site: server.URL, glue: string(glue), close: func() { quit(); server.Close() }}
	err = chromedp.Do(tab, chromedp.Navigate(server.URL))
	if err == nil {
		b.version, err = b.evaluate(string(glue) + `;
			const go = new Go();
			go.run((await WebAssembly.instantiateStreaming(fetch("page.wasm"), go.importObject)).instance);
			return navigator.userAgent.match(/Chrome\/\d+/)[0];`)
	}
	if err != nil {
		b.close()
		return nil, fmt.Errorf("starting Chromium: %w", err)
	}
	return b, nil
}

func (b *browser) evaluate(body string) (string, error) {
	return chromedp.Run(b.tab, chromedp.Evaluate[string]("(async () => {"+body+"})()", chromedp.EvalAwaitPromise))
}

func (b *browser) load(name string, dim int) error {
	_, err := b.evaluate(fmt.Sprintf(`
		const response = await fetch(%q, {cache: "no-store"});
		benchLoad(new Uint8Array(await response.arrayBuffer()), %d);
		return "";`, name, dim))
	return err
}

func (b *browser) run(j job.Job) (job.Result, error) {
	encoded, _ := json.Marshal(j) // numbers and booleans always encode
	return b.result(fmt.Sprintf("return benchRun(%q);", encoded))
}

func (b *browser) result(body string) (result job.Result, err error) {
	answer, err := b.evaluate(body)
	if err == nil {
		err = json.Unmarshal([]byte(answer), &result)
	}
	return result, err
}
