package widgets

import (
	"cmp"
	"math"
	"strings"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/view/ui"
)

type font struct {
	size float64
	bold bool
}

var (
	bodyFont    = font{size: 14}
	strongFont  = font{size: 14, bold: true}
	smallFont   = font{size: 12.5}
	headingFont = font{size: 15, bold: true}
	titleFont   = font{size: 17, bold: true}
	textFonts   = map[ui.Look]font{ui.Title: titleFont, ui.Heading: headingFont, ui.Caption: smallFont}
)

func (f font) style() typeface.Style { return typeface.StyleOf(f.bold, false) }

// width is in whole pixels, so that text fits the room measured for it despite rounding.
func (f font) width(text string) float64 { return math.Ceil(typeface.Width(text, f.size, f.bold)) }

func (f font) leading() float64 { return math.Round(f.size * 1.43) }

// caretAt returns the place between characters that is nearest to a distance along a line.
func (f font) caretAt(text []rune, x float64) int {
	for k, r := range text {
		advance := f.style().Advance(r) * f.size
		if x < advance/2 {
			return k
		}
		x -= advance
	}
	return len(text)
}

func (f font) widest(lines []string) (width float64) {
	for _, line := range lines {
		width = max(width, f.width(line))
	}
	return width
}

// line draws text in the middle of r's height, shortened to fit. It reports whether all of it shows.
func (t *Toolkit) line(text string, r shape.Rect, f font, c shape.Color, align shape.Align) bool {
	fitted := f.style().Shorten(text, f.size, r.Size().X)
	if fitted != "" {
		at := shape.Pt(r.Min.X+r.Size().X*float64(align)/2, r.Center().Y)
		t.draw(shape.Text{At: at, Text: fitted, Size: f.size, Bold: f.bold, Color: c, Align: align})
	}
	return fitted == text
}

// captioned draws an icon and a line together, and reports whether all of the line shows.
func (t *Toolkit) captioned(icon *ui.Icon, text string, r shape.Rect, f font, c shape.Color, align shape.Align) bool {
	if text == "" {
		t.icon(icon, r.Center(), c)
		return true
	}
	r = narrowed(r, max(r.Size().X-iconRoom(icon)-f.width(text), 0)*float64(align)/2, 0)
	t.icon(icon, shape.Pt(r.Min.X+iconSize(icon).X/2, r.Center().Y), c)
	return t.line(text, narrowed(r, iconRoom(icon), 0), f, c, shape.Left)
}

func (t *Toolkit) paragraph(text string, width float64, f font, c shape.Color, align shape.Align) block {
	if text == "" {
		return nothing
	}
	lines := f.style().Wrap(text, f.size, width)
	return block{f.leading() * float64(len(lines)), func(at shape.Point) {
		for k, line := range lines {
			t.line(line, sized(at.Add(down(f.leading()*float64(k))), width+1, f.leading()), f, c, align)
		}
	}}
}

func textFont(e *ui.Element) font {
	f := cmp.Or(textFonts[e.Look], bodyFont)
	f.bold = f.bold || e.Tone == ui.Strong
	return f
}

func textWidth(e *ui.Element) float64 {
	return iconRoom(e.Icon) + textFont(e).widest(strings.Split(e.Label, "\n"))
}

func (t *Toolkit) text(e *ui.Element, width float64) block {
	f, ink, indent := textFont(e), t.ink(e.Tone), iconRoom(e.Icon)
	if e.Look == ui.Caption && e.Tone == ui.Neutral {
		ink = t.theme.Muted
	}
	words := t.paragraph(e.Label, width-indent, f, ink, shape.Left)
	// An icon of about a line's height hangs beside the first line; a picture is centred beside them all.
	height, lead, middle := max(words.height, iconSize(e.Icon).Y), 0.0, f.leading()/2
	if iconSize(e.Icon).Y > f.leading() {
		lead, middle = (height-words.height)/2, height/2
	}
	return block{height, func(at shape.Point) {
		t.annotate(e, sized(at, width, height))
		t.icon(e.Icon, at.Add(shape.Pt(iconSize(e.Icon).X/2, middle)), ink)
		words.draw(at.Add(shape.Pt(indent, lead)))
	}}
}
