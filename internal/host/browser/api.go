//go:build js

package browser

import (
	"encoding/json"
	"fmt"
	"math"
	"syscall/js"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/figure"
	"perceptronlab/sim"
)

// exposeAPI gives the shell what window.perceptronLab calls: the Lab type in web/types.d.ts.
func (b *browser) exposeAPI() {
	l := b.game.Lab
	reply := func(text []byte, err error) any {
		if err != nil {
			return map[string]any{"error": l.Display.Words().Explain(err)}
		}
		return map[string]any{"text": string(text)}
	}
	b.shell.Set("lab", map[string]any{
		"state": js.FuncOf(func(js.Value, []js.Value) any {
			state, err := b.game.State()
			if err != nil {
				return reply(nil, err)
			}
			return reply(json.Marshal(state))
		}),
		"scene": js.FuncOf(func(js.Value, []js.Value) any { return reply(scene.Encode(l.Document.Scene(), sim.Unpaced)) }),
		"open": b.callback(func(args []js.Value) {
			l.Importer.OpenAsIs(args[1].String(), toGo(args[0]), func(err error) {
				b.onArrival(func() { args[2].Invoke(reply(nil, err)) })
			})
		}),
		"view":  js.FuncOf(func(js.Value, []js.Value) any { return b.view() }),
		"flush": b.callback(func([]js.Value) { b.flush() }),
	})
}

// view tells web/still.js whether its clicks would still mean what they did.
func (b *browser) view() map[string]any {
	l := b.game.Lab
	camera := figure.NewCamera(l.Viewport.Window(), shape.Rect{Max: l.Viewport.Size()})
	pixel := func(at shape.Point) [2]int {
		at = camera.Screen(at)
		return [2]int{int(math.Round(at.X)), int(math.Round(at.Y))}
	}
	return map[string]any{
		"scene": l.Document.Scene().Piece,
		"plane": fmt.Sprint(l.Viewport.Plane().Kind, pixel(shape.Pt(-1, -1)), pixel(shape.Pt(10, 10))),
	}
}
