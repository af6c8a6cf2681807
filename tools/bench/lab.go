package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"perceptronlab/internal/data/generate"
	"perceptronlab/internal/data/scene"
	"perceptronlab/sim"
)

//go:embed lab.js
var driver string

// labTab is the real page in a tab of its own. After a failure it does nothing more.
type labTab struct {
	context.Context
	site string
	err  error
}

// newTab starts a new browser, so that no stored work or cache is left from another measurement.
// The script runs before those of each page.
func (b *bench) newTab(script string) (t *labTab, quit func()) {
	tab, quit := launch()
	t = &labTab{Context: tab, site: b.browser.site, err: chromedp.Do(tab, chromedp.EmulateViewport(1366, 768))}
	if t.err == nil {
		_, t.err = chromedp.Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return t, quit
}

func (t *labTab) visit(path string) {
	if t.err == nil {
		t.err = chromedp.Do(t, chromedp.Navigate(t.site+"/"+path))
	}
}

// run evaluates statements with the driver's functions in scope, and returns two numbers.
func (t *labTab) run(format string, args ...any) (first, second float64) {
	if t.err != nil {
		return 0, 0
	}
	script := "(async () => { const {sleep, find, rest, press, enter, pointer, pause, stall, play, drag, drop, load, open} = drive;" + fmt.Sprintf(format, args...) + "; return [] })()"
	numbers, err := chromedp.Run(t, chromedp.Evaluate[[]float64](script, chromedp.EvalAwaitPromise))
	numbers, t.err = append(numbers, 0, 0), err
	return numbers[0], numbers[1]
}

type labPart struct {
	name    string
	measure func(*labTab)
}

// lab measures how smooth the real page is.
func (b *bench) lab() error {
	parts := slices.DeleteFunc([]labPart{
		{"lab plane", func(t *labTab) {
			t.trials()
			t.frameTimes()
			t.stalls()
			t.endurance(b.endurance)
		}},
		{"lab ratio", func(t *labTab) { t.pixelRatios(b.rounds) }},
		{"lab features", b.features},
		{"lab 3-D", func(t *labTab) { t.threeD(b.rounds) }},
		{"lab network", func(t *labTab) { t.network(b.rounds) }},
	}, func(part labPart) bool { return !b.only.MatchString(part.name) })
	if b.browser == nil || len(parts) == 0 {
		return nil
	}
	if err := b.buildLab(); err != nil {
		return err
	}
	fmt.Println("\nThe page")
	for _, part := range parts {
		t, quit := b.newTab(driver)
		t.visit("lab.html")
		t.run("await perceptronLab.ready")
		part.measure(t)
		quit()
		if t.err != nil {
			return fmt.Errorf("%s: %w", part.name, t.err)
		}
	}
	return nil
}

// buildLab writes the page and the data into the scratch folder.
func (b *bench) buildLab() error {
	path := filepath.Join(b.scratch, "lab.html")
	build := exec.Command("go", "run", "./tools/buildweb", "-single", path)
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	err := errors.Join(b.writeSpirals(), b.writeCube(10_000), b.writeCube(1_000_000))
	for _, rows := range []int{100, 500, 1000, 10_000, 1_000_000} {
		points, _ := generate.Recipe{Shape: "cloud", Size: rows, Noise: 0.1, Seed: int64(b.seed)}.Points(sim.Unpaced) // fails only through its pace
		var csv []byte
		for i := range rows {
			csv = fmt.Appendf(csv, "%v,%v,%d\n", points.Row(i).At(0), points.Row(i).At(1), points.Label(i))
		}
		err = errors.Join(err, os.WriteFile(filepath.Join(b.scratch, fmt.Sprint(rows, ".csv")), csv, 0o644))
	}
	return err
}

// trials is the heaviest question of NTU's homework, on rows of the same number.
func (t *labTab) trials() {
	took, _ := t.run(`await load("500.csv"); await press("#tab-settings");
		for (const [id, value] of [["#order", 4], ["#keep", 1], ["#max-updates", 50]]) { await enter(id, value); await rest() }
		const start = performance.now();
		await press("#run-trials");
		while (!find("#close-view")) await sleep(5);
		const took = performance.now() - start;
		for (const id of ["#close-view", "#tab-step", "#undo", "#undo", "#undo"]) await press(id);
		return [took]`)
	fmt.Printf("2,000 pocket trials of 50 updates on 500 points: %.0f ms\n", took)
}

func (t *labTab) play(name string) (rate float64) {
	rate, took := t.run("return play(3)")
	fmt.Printf("%-48s %5.1f frames a second, %5.1f ms each\n", name, rate, took)
	return rate
}

// playCase is something to time in play, and the statements that set it up.
type playCase struct{ name, setUp string }

// compare prints each case's frame rate against the first's. They take turns and
// their means are compared, so that a busy machine slows them all.
func (t *labTab) compare(rounds int, cases []playCase) {
	rates, times := make([]float64, len(cases)), make([]float64, len(cases))
	for range rounds {
		for k, c := range cases {
			rate, took := t.run("%s return play(3)", c.setUp)
			rates[k], times[k] = rates[k]+rate/float64(rounds), times[k]+took/float64(rounds)
		}
	}
	fmt.Println()
	for k, c := range cases {
		fmt.Printf("%-48s %5.1f frames a second, %5.1f ms each, %3.0f%%\n", c.name, rates[k], times[k], 100*rates[k]/rates[0])
	}
}

func (t *labTab) frameTimes() {
	t.run(`await load("100.csv")`)
	few := t.play("100 points")
	floor, _ := t.run(`return stall(async () => { await press("#form > :last-child"); await sleep(300); await press("#form > :first-child") })`)
	fmt.Printf("Switching form at 100 points stalls for %.0f ms\n", floor)
	t.run(`await load("1000.csv"); await press("#tab-settings"); await press("#form > :last-child"); await press("#close-view")`)
	t.play("1,000 points, dual")
	t.run(`await enter("#kernel", 2)`)
	t.play("1,000 points, RBF")
	t.run(`await enter("#kernel", 0); await sleep(300); await press("#form > :first-child"); await load("10000.csv")`)
	t.play("10,000 points")
	t.run(`await press("#tab-table")`)
	for tab, view := range scene.SecondViews[:5] {
		t.run(`await press("#view > :nth-child(%d)")`, tab+1)
		t.play("10,000 points, the table open, " + view)
	}
	t.run(`await press("#close-view"); await press("#tab-settings")`)
	longest, took := t.run(`return load("1000000.csv")`)
	fmt.Printf("A million points play at %.0f%% of the rate of 100\n", 100*t.play("1,000,000 points")/few)
	fmt.Printf("\n%-48s %14s %12s\n%-48s %11.0f ms %9.0f ms\n", "At 1,000,000 points", "longest stall", "until idle", "Load, with verdict and autosave", longest, took)
}

func (t *labTab) stalls() {
	for _, action := range [][2]string{
		{"Add a point, with verdict and autosave", `pointer("pointerdown", 40, 300); pointer("pointerup", 40, 300)`},
		{"Undo", `await press("#undo")`},
		{"Add 20 points", `for (let y = 100; y < 500; y += 20) { pointer("pointerdown", 40, y); pointer("pointerup", 40, y); await sleep(700) }`},
		{"Undo them all", `for (let k = 0; k < 20; k++) { await press("#undo"); await sleep(700) }
			if (!find("#scores").textContent.includes("of 1,000,000")) throw new Error("undo does not go back that far")`},
		{"Pan", `pointer("pointerdown", 40, 300); for (let x = 50; x < 150; x += 10) { pointer("pointermove", x, 300); await sleep(30) } pointer("pointerup", 140, 300)`},
		{"Run a million updates", `await enter("#max-updates", 1e6); await sleep(100); await press("#end")`},
		{"Scrub to step 100,000", `await enter("#timeline", 1e5)`},
		{"Scrub to step 1,000,000", `await enter("#timeline", 1e6)`},
		{"Switch to the dual form", `await press("#form > :last-child")`},
		{"Open the curves", `await press("#view > :nth-child(2)")`},
		{"Open the proof", `await press("#view > :nth-child(3)")`},
		{"Switch to the primal form", `await press("#close-view"); await press("#form > :first-child")`},
		{"Export the scene", `await press("#export"); await press("#save-scene-json")`},
		{"Export the points", `await press("#export"); await press("#save-points-csv")`},
		{"Export a PNG", `await press("#export"); await press("#save-plane-png")`},
		{"Export an SVG", `await press("#export"); await press("#save-plane-svg")`},
	} {
		longest, took := t.run("return stall(async () => { %s })", action[1])
		fmt.Printf("%-48s %11.0f ms %9.0f ms\n", action[0], longest, took)
	}
}

func (t *labTab) endurance(length time.Duration) {
	const megabytes, idle = "return [wasmMemory.buffer.byteLength / 1e6]", 10 * time.Second
	before, _ := t.run(megabytes)
	t.run(`await enter("#max-updates", 1e9); await enter("#speed", 9); await press("#form > :last-child"); await sleep(300);
		await press("#play"); await sleep(%d)`, length.Milliseconds()/2)
	halfway, _ := t.run(megabytes)
	t.run("await sleep(%d); await pause(); await rest()", length.Milliseconds()/2)
	after, _ := t.run(megabytes)
	fmt.Printf("Memory: %.0f MB after all that; %.0f and %.0f MB after half and all of %v at full speed\n", before, halfway, after, length)
	load := func() float64 {
		time.Sleep(idle)
		start := t.processorTime()
		time.Sleep(idle)
		return 100 * (t.processorTime() - start) / idle.Seconds()
	}
	paused := load()
	t.visit("?")
	fmt.Printf("Paused, the whole browser takes %.1f%% of a core; on a plain page, %.1f%%\n", paused, load())
}

func (t *labTab) processorTime() (seconds float64) {
	info, err := chromedp.CallBrowser(t, systeminfo.GetProcessInfo, struct{}{})
	t.err = errors.Join(t.err, err)
	for _, process := range info.ProcessInfo {
		seconds += process.CPUTime
	}
	return seconds
}

// pixelRatios compares the frame rate on a dense display with that on a plain one.
func (t *labTab) pixelRatios(rounds int) {
	t.run(`await load("100.csv")`)
	var rates [2]float64
	for range rounds {
		for k := range rates {
			t.err = errors.Join(t.err, chromedp.Do(t, chromedp.EmulateViewport(1366, 768, chromedp.EmulateScale(float64(k+1)))))
			rate, _ := t.run("return play(5)")
			rates[k] += rate / float64(rounds)
		}
	}
	fmt.Printf("100 points at pixel ratios 1 and 2: %.1f and %.1f frames a second, %.0f%%\n", rates[0], rates[1], 100*rates[1]/rates[0])
	t.err = errors.Join(t.err, chromedp.Do(t, chromedp.EmulateViewport(1366, 768)))
}
