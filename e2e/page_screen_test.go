package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"perceptronlab/internal/draw/shape"
)

// movedControls steps through frames of play, and returns each control whose rectangle
// differs from the one that it first had, and how many controls it measured.
const movedControls = `(async (frames) => {
	const first = new Map(), moved = new Set();
	for (let k = 0; k < frames; k++) {
		await nextFrame();
		for (const control of document.querySelectorAll("button, input, select, #plane, #second, .table")) {
			const name = control.id || control.ariaLabel || control.textContent, { x, y, width, height } = control.getBoundingClientRect();
			const box = [x, y, width, control.id === "iterations" ? 0 : height].map(Math.round).join(); // that table grows with the run
			if (!first.has(name)) first.set(name, box);
			if (first.get(name) !== box) moved.add(name);
		}
	}
	return { moved: [...moved], controls: first.size, updates: perceptronLab.state().updates };
})(%s)`

func holdsStill(p *tab, language string) {
	p.click("#language", "#language-"+language)
	for _, c := range []struct {
		example, keys string
		tabs          []string
	}{
		{"lihang", "]]]]", []string{"step", "points"}}, // converges while it is watched
		{"lihang", "]]]]d", []string{"points"}},
		{"xor", "]]]]", []string{"step"}}, // finds its loop
		{"noisy", "", []string{"step", "table", "points", "settings", "data"}},
		{"cloud", "]d", []string{"step", "points"}},
		{"row", "]", []string{"step"}}, // goes from one class's run to the next
	} {
		p.example(c.example)
		p.press(c.keys)
		for _, tab := range c.tabs {
			p.click("#tab-" + tab)
			p.press(kb.ArrowLeft, "r") // a step back pauses the run, if it still plays
			p.await("await rests(3)")
			p.press(" ")
			seen := eval[struct {
				Moved             []string
				Controls, Updates int
			}](p, movedControls, 20)
			if len(seen.Moved) > 0 || seen.Controls < 25 || seen.Updates == 0 {
				p.Errorf("%s %q under %s: %+v", c.example, c.keys, tab, seen)
			}
		}
	}
}

func (p *tab) shows(selector string) string {
	p.Helper()
	return eval[string](p, "$(%s).value", selector)
}

// typeInto replaces a field's text, and does not press Enter.
func (p *tab) typeInto(selector, text string) {
	p.Helper()
	p.click(selector)
	p.do("$(%s).select()", selector)
	p.press(text)
}

// choose picks an option of a drop-down as a pointer does. The list itself is
// outside the page, where DevTools cannot click.
func (p *tab) choose(selector string, index int) {
	p.Helper()
	p.do(`((list) => {
		list.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
		list.focus();
		list.value = %s;
		list.dispatchEvent(new Event("change", { bubbles: true }));
	})($(%s))`, index, selector)
	p.draw()
}

func (r *pageRig) oneUndoHistory(t *testing.T) {
	p := r.open(t, r.file)
	undo := func() { p.withCtrl("z") }
	etaAndOrder := func() []any {
		s := p.scene().Settings
		return []any{p.shows("#eta"), s.Eta, p.shows("#order"), int(s.Order)}
	}
	p.example("cloud")
	p.click("#tab-settings")
	p.typeInto("#eta", "0.5")
	p.tabTo("#order")
	p.press(kb.ArrowDown)
	p.want("η, then an order", etaAndOrder(), "[0.5 0.5 1 1]")
	undo()
	p.want("the order undone", etaAndOrder(), "[0.5 0.5 0 0]")
	p.typeInto("#eta", "7")
	undo()
	p.want("typing undone", etaAndOrder(), "[0.5 0.5 0 0]")
	p.enter("#eta", "-1")
	undo()
	p.want("a refused entry undone", etaAndOrder(), "[0.5 0.5 0 0]")
	undo()
	p.want("η undone", etaAndOrder(), "[1 1 0 0]")

	track := p.bounds("#eta-slider")
	at := func(share float64) shape.Point { return shape.Pt(track.Min.X+share*track.Size().X, track.Center().Y) }
	p.mouse("mousePressed", "left", at(0.7))
	for _, share := range []float64{0.5, 0.3, 0} {
		p.mouse("mouseMoved", "left", at(share))
		p.draw()
	}
	p.mouse("mouseReleased", "left", at(0))
	p.draw()
	p.want("η dragged", etaAndOrder(), "[0.01 0.01 0 0]")
	undo()
	p.want("the whole drag undone", etaAndOrder(), "[1 1 0 0]")

	p.example("lihang")
	p.click("#tab-points")
	const cell = "#point-table input"
	p.enter(cell, "7.5")
	undo()
	p.want("a cell undone", []any{p.shows(cell), p.values()[0]}, "[3 3]")
	run(p, chromedp.KeyEvent("Z", chromedp.KeyModifiers(chromedp.ModifierCtrl|chromedp.ModifierShift)))
	p.draw()
	p.want("and redone", []any{p.shows(cell), p.values()[0]}, "[7.5 7.5]")
}

func (r *pageRig) keysAfterChoosing(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	p.click("#tab-settings")
	p.choose("#book", 1)
	p.press("r", kb.ArrowRight)
	p.want("a step after choosing by pointer", []any{p.awaitState("!s.playing").Updates, p.shows("#book")}, "[1 1]")
	p.tabTo("#book")
	p.press(kb.ArrowRight)
	p.want("a step with the focus on the list", []any{p.state().Updates, p.shows("#book")}, "[2 1]")
	p.click("#speed")
	p.press(kb.ArrowLeft)
	p.want("a step back after setting the speed", p.state().Updates, "1")
}

func (p *tab) tap(selector string) {
	p.Helper()
	p.await("$(%s)", selector) // the click of an earlier tap may come after its frames
	p.do(`$(%s).scrollIntoView({ block: "nearest" })`, selector)
	p.touch("touchStart", p.bounds(selector).Center())
	p.touch("touchEnd")
	p.draw()
}

func (r *pageRig) halfTyped(t *testing.T) {
	p := r.open(t, r.file)
	p.click("#tab-points")
	p.typeInto("#point-table input", "0.125")
	p.wheel(p.bounds("#point-table").Center(), 600)
	p.await(`!$('#point-table [aria-rowindex="2"]')`)
	p.want("a cell scrolled away", p.values()[0], "0.125")

	p.typeInto("#new-point", "1, 2")
	p.click("#tab-data")
	p.want("a field left for another tab", p.state().Rows, "61")
	p.typeInto("#size", "12")
	p.click("#regenerate")
	p.awaitState("s.rows === 12")

	// The refusal appears between the field and the tab, and must not make the click miss.
	p.typeInto("#eta", "x")
	p.click("#tab-table")
	p.await(`$("#iterations") && $("#eta-problem")`)

	p.drop("flowers.csv", flowersCSV)
	p.await(`$("#import-open:not([aria-disabled])")`)
	p.typeInto("#import-rows", "2-4")
	p.click("#import-open")
	p.awaitState("s.rows === 3")
}

// cutCells lists the cells of a table of which only a part can be seen.
const cutCells = `((table) => [...table.querySelectorAll("td")].filter((cell) => {
	const input = cell.querySelector("input"), range = document.createRange();
	range.selectNodeContents(cell);
	const { left, right, top, height } = range.getBoundingClientRect();
	const seen = (x) => cell.contains(document.elementFromPoint(x, top + height / 2));
	return right > left && (seen(left + 1) !== seen(right - 1) || input?.scrollWidth > input?.clientWidth);
}).map((cell) => cell.querySelector("input")?.value ?? cell.textContent))($(%s))`

func (r *pageRig) wholeNumbers(t *testing.T) {
	p := r.open(t, r.file)
	p.resize(1366, 768, 1)
	p.do("perceptronLab.open(%s, 'six.csv')", "3,3,1\n4,3,1\n1,1,-1\n0,2,-1\n5,1,1\n-1.23456789012,0.000012345678,-1\n")
	p.click("#form > :last-child", "#tab-table")
	p.enter("#eta", "0.1")
	p.click("#end")
	p.converged()
	p.want("six α and b fit", eval[bool](p, `$("#iterations").scrollWidth <= $("#iterations").clientWidth`), "true")
	p.enter("#eta", "0.123456")
	p.click("#end")
	p.converged()
	for tab, table := range map[string]string{"#tab-table": "#iterations", "#tab-points": "#point-table"} {
		p.click(tab)
		for left := 0; left < 200; left += 23 {
			p.do("$(%s).scrollLeft = %s", table, left)
			p.draw()
			p.want(fmt.Sprint(table, " scrolled by ", left), eval[[]string](p, cutCells, table), "[]")
		}
		p.want(table+" is wider than its room", eval[bool](p, "$(%s).scrollLeft > 0", table), "true")
	}
}

func (p *tab) inSight(selector string) bool {
	p.Helper()
	box := p.bounds(selector).Inset(6)
	return eval[bool](p, "[%s, %s].every((y) => $(%s).contains(document.elementFromPoint(%s, y)))", box.Min.Y, box.Max.Y, selector, box.Center().X)
}

func (r *pageRig) phoneScreen(t *testing.T) {
	p := r.phone(t, r.file)
	p.example("lihang")
	p.tap("#step")
	p.awaitState("s.updates === 1")
	p.do(`$("#worked-step").scrollIntoView({ block: "nearest" })`)
	p.want("the step with its picture", []bool{p.inSight("#worked-step h2"), p.inSight("#plane"), p.inSight("#play")}, "[true true true]")
	p.want("the arithmetic comes before the rule", p.bounds("#worked-step").Max.Y <= p.bounds("#algorithm > .formula").Min.Y, "true")

	p.resize(360, 740, 1)
	p.do("scrollTo(0, 0)")
	p.want("the last view's tab", p.bounds("#view-neuron").Max.X <= 360, "true")
	p.tap("#form > :last-child")
	p.await(`$("#close-view")`)
	p.want("the switch, under the Gram matrix", p.inSight("#form"), "true")
	p.tap("#close-view")

	p.tap("#tab-points")
	p.await(`$("#point-table")`)
	p.enter("#point-table input", "oops")
	p.await(`$("#notice")`)
	p.want("the error is in sight", p.inSight("#notice"), "true")
	p.tap("#notice p")
	p.want("points after a tap on it", p.state().Rows, "3")

	p.click("#lessons", ".menu > .content button")
	p.want("a question with its picture", []bool{p.inSight("#lesson-options"), p.inSight("#plane")}, "[true true]")
}

func (r *pageRig) menusFit(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	for _, width := range []int{320, 710, 810, 1120} {
		p.resize(width, 700, 1)
		for _, menu := range []string{"#examples", "#export", "#language"} {
			p.click(menu)
			box := p.bounds(".menu > .content")
			p.want(fmt.Sprint(menu, " is within ", width), box.Min.X >= 0 && box.Max.X <= float64(width), "true")
			p.press(kb.Escape)
		}
		p.want(fmt.Sprint("the header is one line at ", width), p.bounds("#header").Size().Y < 60, fmt.Sprint(width > 704))
	}
}

func (r *pageRig) longClassNames(t *testing.T) {
	p := r.open(t, r.file)
	p.do("perceptronLab.open(%s, 'iris.csv')", "1,1,Iris-setosa\n3,3,Iris-versicolor\n5,1,Iris-virginica\n")
	p.click("#classes")
	p.want("the names", strings.Fields(eval[string](p, `$("#tools .content").innerText`)), "[Iris-setosa Iris-versicolor ✓ Iris-virginica]")
	p.click("#class-2")
	p.want("the chosen name", eval[string](p, `$("#classes").innerText`), "Iris-virginica")
	p.clickAt(p.bounds("#plane").Center(), "left")
	p.awaitState("s.rows === 4")
	p.want("the classes", p.scene().Data.Points.Labels(), "[0 1 2 2]")
}
