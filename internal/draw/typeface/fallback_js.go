package typeface

import (
	"image"
	"strconv"
	"syscall/js"
)

// browserFonts draws the characters that the subsets lack on a 2-D canvas.
type browserFonts struct{ canvas, context js.Value }

func fallback() source { return &browserFonts{} }

// use selects a font. It reports false where there is no document, as under Node.js.
func (b *browserFonts) use(style Style, size float64) bool {
	if b.context.IsUndefined() {
		document := js.Global().Get("document")
		if document.IsUndefined() {
			return false
		}
		b.canvas = document.Call("createElement", "canvas")
		b.context = b.canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	weight := [...]string{Regular: "400 ", Bold: "600 ", Italic: "400 "}[style]
	// The lab runs in a frame. That has the page's fonts, which name the Chinese ones for its language.
	families := js.Global().Call("getComputedStyle", js.Global().Get("frameElement")).Get("fontFamily").String()
	b.context.Set("font", weight+strconv.FormatFloat(size, 'f', -1, 64)+"px "+families)
	return true
}

func (b *browserFonts) advance(r rune, style Style) (float64, bool) {
	if !b.use(style, outlineSize) {
		return 0, false
	}
	return b.context.Call("measureText", string(r)).Get("width").Float() / outlineSize, true
}

func (b *browserFonts) mask(r rune, style Style, size, shift float64) *image.Alpha {
	b.use(style, size)
	metrics := b.context.Call("measureText", string(r))
	reach := func(side string) float64 { return metrics.Get("actualBoundingBox"+side).Float() + 1 }
	mask := image.NewAlpha(enclose(shift-reach("Left"), -reach("Ascent"), shift+reach("Right"), reach("Descent")))
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	b.canvas.Set("width", width)
	b.canvas.Set("height", height)
	b.use(style, size) // resizing has cleared the canvas and its font
	b.context.Call("fillText", string(r), shift-float64(mask.Rect.Min.X), -mask.Rect.Min.Y)
	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, b.context.Call("getImageData", 0, 0, width, height).Get("data"))
	for k := range mask.Pix {
		mask.Pix[k] = pixels[4*k+3]
	}
	return mask
}
