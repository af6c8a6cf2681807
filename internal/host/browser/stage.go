//go:build js

package browser

import (
	"fmt"
	"math"
	"syscall/js"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/host/game"
	"perceptronlab/internal/view/ui"
)

func (b *browser) byID(id string) js.Value { return b.document.Call("getElementById", id) }

func boundsOf(element js.Value) shape.Rect {
	r := element.Call("getBoundingClientRect")
	return shape.XYWH(r.Get("left").Float(), r.Get("top").Float(), r.Get("width").Float(), r.Get("height").Float())
}

func (b *browser) watchStage() {
	changed := b.callback(func([]js.Value) {
		b.measure()
		b.game.Lab.Display.Refresh()
	})
	observer := b.window.Get("ResizeObserver").New(changed)
	for _, id := range []string{"figures", "plane"} {
		observer.Call("observe", b.byID(id))
	}
	b.shell.Get("signal").Call("addEventListener", "abort", observer.Get("disconnect").Call("bind", observer))
	b.shell.Call("watchRatio", changed)
	b.measure()
}

func (b *browser) scale() float64 { return b.game.Scale(b.window.Get("devicePixelRatio").Float()) }

func (b *browser) measure() {
	whole, ratio := boundsOf(b.byID("figures")), b.scale()
	within := func(id string) shape.Rect {
		r := boundsOf(b.byID(id))
		return shape.Rect{Min: r.Min.Sub(whole.Min), Max: r.Max.Sub(whole.Min)}
	}
	b.layout, b.ratio = game.Layout{Plane: within("plane"), Second: within("second")}, ratio
	b.game.Lab.Display.SetWindowSize(shape.Pt(b.window.Get("innerWidth").Float(), b.window.Get("innerHeight").Float()))
	pixels := whole.Size().Mul(ratio)
	js.Global().Get("frameElement").Get("style").Set("cssText",
		fmt.Sprintf("width:%gpx;height:%gpx;transform:scale(%g)", max(math.Ceil(pixels.X), 1), max(math.Ceil(pixels.Y), 1), 1/ratio))
}

// Canvas is the iframe, whose CSS pixels are those that are drawn.
func (b *browser) Canvas(outside shape.Point) (shape.Point, float64) { return outside, b.ratio }

// Present shows the controls as HTML.
func (b *browser) Present(screen *ui.Screen) game.Layout {
	b.page.Show(screen)
	b.noteLessonPage()
	if title := b.game.Lab.Display.Words().T("app.title"); title != b.title {
		b.title = title
		b.document.Set("title", title)
	}
	if screen.SecondView != b.secondView || b.scale() != b.ratio {
		b.secondView = screen.SecondView
		b.measure()
	}
	return b.layout
}
