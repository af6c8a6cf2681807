package main

import (
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"perceptronlab/tools/buildweb/module"
)

// startPages are the lab in both its forms, and its yardsticks: an empty Ebitengine page, packed as the lab is.
var startPages = []struct{ path, name string }{
	{"start/alike.html", "An empty page, built as the lab is"},
	{"start/plain.html", "An empty page, from a plain go build"},
	{"start/one.html", "The lab as one file"},
	{"start/index.html", "The lab as a folder"},
}

// start measures the download, and the time to the still and to the first live frame.
func (b *bench) start() error {
	if b.browser == nil || !b.only.MatchString("lab start") {
		return nil
	}
	folder := filepath.Join(b.scratch, "start")
	build := exec.Command("go", "run", "./tools/buildweb", "-out", folder, "-single", filepath.Join(folder, "one.html"))
	output, err := build.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	if err := b.writeYardsticks(folder); err != nil {
		return err
	}
	visits := make([][]visit, len(startPages))
	for range b.rounds {
		for k, page := range startPages {
			v, err := b.visit(page.path, 0)
			if err != nil {
				return fmt.Errorf("%s: %w", page.path, err)
			}
			visits[k] = append(visits[k], v)
		}
	}
	median := func(page int, of func(visit) float64) float64 {
		var all []float64
		for _, v := range visits[page] {
			all = append(all, of(v))
		}
		slices.Sort(all)
		return all[len(all)/2]
	}
	fmt.Printf("\nStarting, as medians. %s%-38s %10s %16s %16s %16s\n", output, "", "MB fetched", "still, cold", "live, cold", "ready, warm")
	for k, page := range startPages {
		against := func(of func(visit) float64) string {
			return fmt.Sprintf("%.0f ms, %.2f×", median(k, of), median(k, of)/median(0, of))
		}
		still := ""
		if took := median(k, func(v visit) float64 { return v.cold.Still }); took > 0 {
			still = fmt.Sprintf("%.0f ms, %.0f%%", took, 100*median(k, func(v visit) float64 { return v.cold.Still / v.cold.Live }))
		}
		fmt.Printf("%-38s %10.3f %16s %16s %16s\n", page.name, float64(visits[k][0].bytes)/1e6, still,
			against(func(v visit) float64 { return v.cold.Live }), against(func(v visit) float64 { return v.warm.Ready }))
	}
	const megabits = 100
	v, err := b.visit("start/index.html", megabits)
	if err == nil {
		fmt.Printf("The folder at %d Mbit/s with 20 ms of latency, from a host that does not gzip: still %.0f ms, live %.0f ms\n", megabits, v.cold.Still, v.cold.Live)
	}
	return err
}

// times are milliseconds from asking for a page.
type times struct {
	Still, Live float64 // until each is on the screen
	Ready       float64 // until the first frame has gone to the GPU
}

// visit is how a page starts in a new browser, and later.
type visit struct {
	cold, warm times
	bytes      int // that a host which gzips would send
}

//go:embed start.js
var stopwatch string

// visit loads a page over a line of so many megabits a second, or with 0 as fast as it can.
func (b *bench) visit(path string, megabits float64) (v visit, err error) {
	t, quit := b.newTab(stopwatch)
	defer quit()
	if t.err == nil && megabits > 0 {
		t.err = chromedp.Do(t, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			line := map[string]any{"offline": false, "latency": 20, "downloadThroughput": megabits * 1e6 / 8, "uploadThroughput": -1}
			return target.Call(ctx, "Network.emulateNetworkConditions", line, nil)
		}))
	}
	open := func() (took times) {
		t.visit("?") // a plain listing, while the browser starts or the last page stops drawing
		time.Sleep(time.Second)
		t.visit(path)
		if t.err == nil {
			took, t.err = chromedp.Run(t, chromedp.Evaluate[times]("startTimes", chromedp.EvalAwaitPromise))
		}
		return took
	}
	v.cold = open()
	v.bytes, err = b.fetched(t)
	v.warm = open()
	return v, errors.Join(t.err, err)
}

// fetched adds up every file that the page and its frames have asked for, each gzipped.
func (b *bench) fetched(t *labTab) (int, error) {
	addresses, err := chromedp.Run(t, chromedp.Evaluate[[]string](`[location.href, ...[window, ...Array.from(frames)].flatMap(
		(each) => each.performance.getEntriesByType("resource").map((entry) => entry.name))].filter((name) => !name.endsWith("/favicon.ico"))`))
	size := 0
	for _, address := range addresses {
		parsed, _ := url.Parse(address) // the browser has parsed it
		if strings.HasSuffix(parsed.Path, "/") {
			parsed.Path += "index.html"
		}
		content, readErr := os.ReadFile(filepath.Join(b.scratch, parsed.Path))
		size, err = size+len(module.Gzip(content)), errors.Join(err, readErr)
	}
	return size, err
}

// writeYardsticks has the empty page carry its module as one that works from file:// must.
func (b *bench) writeYardsticks(folder string) error {
	const empty = "./tools/bench/empty"
	path := filepath.Join(folder, "empty.wasm")
	buildErr := goBuild(path, empty, "GOOS=js", "GOARCH=wasm", "GOFLAGS=-ldflags=-s")
	plain, readErr := os.ReadFile(path)
	alike, err := module.Compile(empty)
	err = errors.Join(err, buildErr, readErr)
	for name, compiled := range map[string][]byte{"plain.html": plain, "alike.html": alike} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte("<!doctype html><body><script>"+b.browser.glue+`
			window.perceptronLab = {ready: new Promise((resolve) => (window.drawn = resolve))};
			const go = new Go();
			const packed = new Blob([Uint8Array.fromBase64("`+base64.StdEncoding.EncodeToString(module.Gzip(compiled))+`")]);
			const response = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), {headers: {"Content-Type": "application/wasm"}});
			WebAssembly.instantiateStreaming(response, go.importObject).then(({instance}) => go.run(instance));</script>`), 0o644))
	}
	return err
}
