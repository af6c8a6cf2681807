//go:build js

// Package browser is the lab in a browser. It runs in an inert iframe, which is
// Ebitengine's canvas, and shows the controls in the page around it. web/loader.js
// starts it and is its shell: see the Shell type in web/types.d.ts.
package browser

import (
	"errors"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/internal/host/dom"
	"perceptronlab/internal/host/game"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/words/i18n"
)

// browser is the game's host.
type browser struct {
	shell, window, document js.Value
	game                    *game.Game
	page                    *dom.Page
	transfers               transfers
	layout                  game.Layout // measured only when it may have changed, because asking costs a reflow
	ratio                   float64     // device pixels to a CSS pixel
	secondView              bool
	title                   string
	lessonPlace             lessonPlace // as last noted in the history
	waiting                 []func()    // for the run to reach the step of the scene just opened
}

// Run starts the lab, and returns only if Ebitengine fails.
func Run() {
	b := &browser{transfers: transfers{}, shell: js.Global().Get("shell"), window: js.Global().Get("parent")}
	b.document = b.window.Get("document")
	prefers := func(query string) bool { return b.window.Call("matchMedia", query).Get("matches").Bool() }
	b.game = game.New(b, display.Prefs{
		Language: i18n.Match(b.window.Get("navigator").Get("language").String()),
		Dark:     prefers("(prefers-color-scheme: dark)"), ReducedMotion: prefers("(prefers-reduced-motion: reduce)"),
	})
	l := b.game.Lab
	b.page = dom.New(b.document, b.listen, l.Display.Refresh, func(reason string) { l.Display.Notify(&display.Notice{Text: errors.New(reason)}) })
	b.watchStage()
	b.listenToFigures()
	b.listenToKeys()
	b.listenToFiles()
	b.listen(b.window, "popstate", b.followHistory)
	b.reportBlockedIcons()
	b.exposeAPI()
	b.watchStore()
	l.Start(func() { b.openLink(func() { b.onArrival(func() { b.shell.Call("ready") }) }) })

	ebiten.SetTPS(ebiten.SyncWithFPS)
	// The stage sizes the iframe in device pixels, because Ebitengine reads the pixel ratio only once.
	if err := ebiten.RunGameWithOptions(b.game, &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true}); err != nil {
		b.shell.Call("fail", err.Error())
	}
}

// reportBlockedIcons explains, once, why the buttons are blank. The lab runs without their icons.
func (b *browser) reportBlockedIcons() {
	reported := false
	b.listen(b.document, "securitypolicyviolation", func(event js.Value) {
		is := func(member, value string) bool { return event.Get(member).String() == value }
		if !reported && is("disposition", "enforce") && is("effectiveDirective", "img-src") && is("blockedURI", "data") {
			reported = true
			b.game.Lab.Fail(i18n.M("page.no_icons"))
		}
	})
}

// listen handles an event until the shell restarts the lab.
func (b *browser) listen(target js.Value, kind string, handle func(event js.Value)) {
	callback := b.callback(func(args []js.Value) {
		handle(args[0])
	})
	target.Call("addEventListener", kind, callback, map[string]any{"capture": true, "passive": false, "signal": b.shell.Get("signal")})
}

// callback lets JavaScript call handle, and wakes the frame loop if that leaves something to do.
func (b *browser) callback(handle func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args)
		if b.game.Busy() {
			b.shell.Call("setAwake", true)
		}
		return nil
	})
}

// Poll does nothing: the page's events come by themselves.
func (b *browser) Poll() error { return nil }

// Drawn lets the frame loop sleep while there is nothing to do.
func (b *browser) Drawn(busy bool) {
	if b.game.Frames() == 1 {
		b.shell.Call("drawn")
	}
	if len(b.waiting) > 0 && (!busy || !b.game.Lab.Player.Seeking()) {
		waiting := b.waiting
		b.waiting = nil
		for _, then := range waiting {
			then()
		}
	}
	if !busy && len(b.transfers) == 0 {
		b.shell.Call("setAwake", false)
	}
}

// onArrival calls then once the lab shows its scene's step, which a long run takes frames to reach.
func (b *browser) onArrival(then func()) {
	b.waiting = append(b.waiting, then)
	b.game.Lab.Display.Refresh()
}
