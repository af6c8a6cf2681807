package widgets

import (
	"slices"
	"strings"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

const (
	hintWidth      = 120 // that the line of help asks for, whatever it says, so that its bar keeps its height
	barSliderWidth = 170
)

// bar lays out one of the screen's tool bars, which takes no room when it is empty.
func (t *Toolkit) bar(e *ui.Element, width, inset, padding float64) block {
	in := setting{bar: true}
	in.tight = t.width(e, in) > width-2*inset
	return padded(t.block(e, width-2*inset, in), inset, padding, padding)
}

// header fits on one line by leaving only the icons of its controls, from the last back.
// The title goes before the first two controls' labels do.
func (t *Toolkit) header(width, inset float64) block {
	const lastKept = 2
	header := t.screen.Header
	header.Children = slices.Clone(header.Children)
	tooWide := func() bool { return t.width(&header, setting{bar: true, tight: true}) > width-2*inset }
	for k := len(header.Children) - 1; k > 0 && tooWide(); k-- {
		if title := &header.Children[0]; k == lastKept && title.Look == ui.Title {
			title.Label = ""
		}
		header.Children[k].Unlabel = header.Children[k].Unlabel || tooWide()
	}
	return t.bar(&header, width, inset, (headerHeight-controlHeight)/2)
}

// tabs gives the key to the marks a line of its own where there is no room beside them.
func (t *Toolkit) tabs(width float64) block {
	bar := t.screen.Tabs
	k := slices.IndexFunc(bar.Children, func(e ui.Element) bool { return e.ID == keyID })
	if k < 0 || t.width(&bar, setting{bar: true}) <= width-2*spacing {
		return t.bar(&bar, width, spacing, 0)
	}
	key := bar.Children[k]
	bar.Children = slices.Delete(slices.Clone(bar.Children), k, k+1)
	return column(0, t.bar(&bar, width, spacing, 0), padded(t.block(&key, width-2*gap, setting{}), gap, 0, 4))
}

// transport gives the timeline a line of its own where it would be too short.
func (t *Toolkit) transport(width float64) block {
	bar := t.screen.Transport
	k := slices.IndexFunc(bar.Children, func(e ui.Element) bool { return e.Grow })
	if k < 0 || t.width(&bar, setting{bar: true}) <= width {
		return t.bar(&bar, width, 4, 0)
	}
	timeline := bar.Children[k]
	bar.Children = slices.Delete(slices.Clone(bar.Children), k, k+1)
	bar.Children[len(bar.Children)-1].Grow = true
	return column(0, t.bar(&timeline, width, 4, 0), t.bar(&bar, width, 4, 0))
}

// hint shows a row's first text on up to two lines, and the others too if all fit on one.
func (t *Toolkit) hint(texts []ui.Element, width float64) block {
	const leading = 15
	width -= 2 * spacing
	text := texts[0].Label
	for _, e := range texts[1:] {
		if smallFont.width(text+" "+e.Label) <= width {
			text += " " + e.Label
		}
	}
	lines := smallFont.style().Wrap(text, smallFont.size, width)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	return fixed(width, leading*float64(len(lines)), func(r shape.Rect) {
		r = shifted(r, across(spacing))
		for _, line := range lines {
			part := cutTop(&r, leading)
			whole := t.line(line, part, smallFont, t.theme.Muted, shape.Left)
			if !whole {
				t.add(target{rect: part, hint: text, passive: true})
			}
		}
	})
}
