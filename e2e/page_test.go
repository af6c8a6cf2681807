// Package e2e tests the built page in Chromium, and the desktop program in a real window.
package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

func TestPage(t *testing.T) {
	r := newPageRig(t)
	t.Run("quick clicks by file", func(t *testing.T) { quickClicks(r.open(t, r.file)) })
	t.Run("quick clicks over HTTP", func(t *testing.T) { quickClicks(r.open(t, r.served)) })
	t.Run("quick taps by file", func(t *testing.T) { quickTaps(r.phone(t, r.file)) })
	t.Run("quick taps over HTTP", func(t *testing.T) { quickTaps(r.phone(t, r.served)) })
	t.Run("Li Hang by file", func(t *testing.T) { liHang(r.open(t, r.file)) })
	t.Run("Li Hang over HTTP", func(t *testing.T) { liHang(r.open(t, r.served)) })
	t.Run("the one-file page", r.oneFile)
	t.Run("results equal native ones", r.equalsNative)
	t.Run("drag, right click and undo", r.editing)
	t.Run("my line", r.myLine)
	t.Run("practise: the primal form by keyboard", r.practiseByKeyboard)
	t.Run("practise: the dual form on a phone", r.practiseByTouch)
	t.Run("a 3-D view is turned by touch, and kept", r.threeD)
	t.Run("pins across a reload", r.pinning)
	t.Run("a network is shaped, trained and edited", r.network)
	t.Run("XOR is built by finger, kept, and trained", r.xorByHand)
	t.Run("the widest margin, and another learner across a reload", r.learners)
	t.Run("a digit written by finger", r.writingByFinger)
	t.Run("pinch", r.pinch)
	t.Run("resize and zoom", r.resizing)
	t.Run("coarse frames while they are slow", r.coarseFrames)
	t.Run("typing", r.typing)
	t.Run("screen: nothing moves in play", func(t *testing.T) { holdsStill(r.open(t, r.file), "en") })
	t.Run("screen: nothing moves on a phone", func(t *testing.T) { holdsStill(r.phone(t, r.file), "zh-Hans") })
	t.Run("screen: one undo history", r.oneUndoHistory)
	t.Run("screen: keys after choosing", r.keysAfterChoosing)
	t.Run("screen: half-typed fields", r.halfTyped)
	t.Run("screen: whole numbers", r.wholeNumbers)
	t.Run("screen: on a phone", r.phoneScreen)
	t.Run("screen: menus fit", r.menusFit)
	t.Run("screen: long class names", r.longClassNames)
	t.Run("drop, preview, share and reopen", r.dropAndShare)
	t.Run("sentences", r.sentences)
	t.Run("lifting", r.lifting)
	t.Run("paste", r.paste)
	t.Run("downloads and the file picker", r.downloads)
	t.Run("hostile names stay text", r.hostileNames)
	t.Run("reload, and a link over work", r.reloading)
	t.Run("reloading a large scene", r.reloadingMuch)
	t.Run("two tabs", r.twoTabs)
	t.Run("no storage", r.noStorage)
	t.Run("a lost WebGL context", r.lostContext)
	t.Run("no WebGL", r.noWebGL)
	t.Run("unbuilt and incomplete", r.unbuilt)
	t.Run("idle", r.idle)
	t.Run("embedded", r.embedded)
	t.Run("keyboard alone", r.keyboard)
	t.Run("tables by keyboard", r.keyboardTables)
	t.Run("live region", r.liveRegion)
	t.Run("axe", r.axe)
}

const liHangCSV = "3,3,1\n4,3,1\n1,1,-1\n"

func liHang(p *tab) {
	p.example("lihang")
	p.awaitState("s.rows === 3 && !s.playing")
	for step := 1; step <= 4; step++ {
		p.click("#step")
		p.awaitState(fmt.Sprint("s.updates === ", step))
	}
	p.click("#form > :last-child")
	s := p.awaitState(`s.form === "dual"`)
	p.want("after the switch", []any{s.Updates, s.W, *s.B}, "[4 [0 0] -2]")
	p.click("#play")
	s = p.converged()
	p.want("the result", []any{s.Picks, s.W, *s.B, s.Alpha}, "[[1 3 3 3 1 3 3] [1 1] -3 [2 0 5]]")
}

func (r *pageRig) oneFile(t *testing.T) {
	p := r.open(t, r.single)
	liHang(p)
	p.want("requests", len(p.requested()), "1")
	p.want("notices", eval[bool](p, `$("template").content.textContent.includes("hajimehoshi/ebiten")`), "true")
}

// nativeReport is what state() should give at the scene's step.
func nativeReport(t *testing.T, s scene.Scene) (want report.Report) {
	run, err := sim.NewRun(s.Data.Points, s.Settings)
	if err != nil {
		t.Fatal(err)
	}
	cursor := run.Cursor()
	cursor.Seek(s.Step, sim.Unlimited)
	r, err := report.Of(&cursor.State, s.Data, nil, sim.Unpaced)
	if err == nil {
		err = r.Trace(run, &cursor.State, sim.Unpaced)
	}
	if err != nil {
		t.Fatal(err)
	}
	encoded, _ := json.Marshal(r)
	if err := json.Unmarshal(encoded, &want); err != nil {
		t.Fatal(err)
	}
	return want
}

func (r *pageRig) equalsNative(t *testing.T) {
	p, random := r.open(t, r.file), rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	learners := []map[string]string{
		{}, {"form": "dual"}, {"keep": "pocket"}, {"margin": "0.3"}, {"init": "random"},
		{"kernel": "poly"}, {"kernel": "rbf", "gamma": "0.7"}, {"kernel": "rosenblatt"},
	}
	for k := range 3 * len(learners) {
		dim, rows, classes := 2+random.IntN(3), 6+random.IntN(20), 2+k/len(learners)/2
		values, labels := make([]float64, dim*rows), make([]uint8, rows)
		for j := range values {
			values[j], labels[j/dim] = float64(random.IntN(61)-30)/10, uint8(j/dim%classes)
		}
		points, err := sim.NewPoints(dim, values, labels, classes)
		if err != nil {
			t.Fatal(err)
		}
		chosen := learners[k%len(learners)]
		chosen["eta"], chosen["seed"], chosen["max-updates"] = pick("1", "0.1", "0.3"), fmt.Sprint(k), "60"
		chosen["order"] = pick("cyclic", "stay", "shuffle", "restart", "random")
		own, err := settings.Apply(sim.Defaults(), chosen)
		if err != nil {
			t.Fatal(err)
		}
		s := scene.New(scene.Unnamed(points), own)
		s.Step = 1 + random.IntN(60)
		content, err := scene.Encode(s, sim.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		want := nativeReport(t, s)
		p.do("perceptronLab.open(%s, 'case.json')", string(content))
		if diff := cmp.Diff(want, p.state().Report); diff != "" {
			t.Fatalf("%v:\n%s", chosen, diff)
		}
	}
	before := p.values()
	p.want("bad data is refused", eval[bool](p, `perceptronLab.open("1,2,1\n3,oops,-1\n4,5,1\n").then(() => false, (e) => e.message.includes("oops"))`), "true")
	p.want("the work after that", p.values(), fmt.Sprint(before))
}

func (r *pageRig) typing(t *testing.T) {
	p := r.open(t, r.file)
	p.clear()
	p.click("#tab-points", "#new-point")
	p.press("3, 3", kb.Enter, "4 4", kb.Enter, "1, 1, -1", kb.Enter)
	p.want("typed points", p.values(), "[3 3 4 4 1 1]")
	const cell = "#point-table tr:nth-child(2) td:nth-child(3) input"
	p.enter(cell, "3")
	p.want("b", *p.converged().B, "-3")
	p.enter(cell, "red") // each letter is also a shortcut
	p.want("a refused cell", []any{eval[string](p, "$(%s).value", cell), p.values(), p.state().Form}, "[3 [3 3 4 3 1 1] primal]")

	p.enter("#eta", "-1")
	p.await(`$("#eta").ariaInvalid && $("#eta-problem").textContent`)
	p.enter("#eta", "0.5")
	p.await(`!$("#eta-problem")`)
	p.press("7", kb.Escape, kb.Tab)
	p.want("η after Escape", p.scene().Settings.Eta, "0.5")
	p.press("e")
	p.want("b with half the η", *p.converged().B, "-1.5")
	p.withCtrl("z")
	p.await(`$("#eta").value === "1"`)
}
