package widgets

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

const (
	tileWidth  = 96
	leastTile  = 78
	mostTiles  = 10   // on a line
	lineHeight = 20.8 // of Element.Lines, as on the page
	// growBasis is the most that a growing text asks of a Row before it wraps itself.
	growBasis = 120
)

func (t *Toolkit) groupWidth(e *ui.Element, in setting) (width float64) {
	if e.ID == hintID {
		return hintWidth
	}
	switch e.Look {
	case ui.Menu:
		return buttonWidth(e, in)
	case ui.Gallery:
		return float64(min(len(e.Children), mostTiles))*(tileWidth+spacing) - spacing
	}
	in.inline = e.Look == ui.Row
	for k := range e.Children {
		if child := t.width(&e.Children[k], in); !in.inline {
			width = max(width, child+2*in.margin(&e.Children[k]))
		} else if child > 0 {
			width += child + in.spacing()
		}
	}
	if e.Look == ui.Row {
		return max(width-in.spacing(), 0)
	}
	return width
}

func (in setting) spacing() float64 {
	if in.lines && !in.inline {
		return 1
	}
	if in.menu && !in.inline || in.tight {
		return 2
	}
	return spacing
}

// margin lines the other contents of a menu up with the text of its items.
func (in setting) margin(e *ui.Element) float64 {
	if !in.menu || e.Look == ui.Item || e.Kind == ui.Group && e.Look == ui.Plain {
		return 0
	}
	return controlInset
}

func (t *Toolkit) group(e *ui.Element, width float64, in setting) block {
	if e.ID == hintID {
		return t.hint(e.Children, width)
	}
	switch e.Look {
	case ui.Row:
		line := t.row(e.Children, width, in)
		spare := max(math.Round(lineHeight*float64(e.Lines))-line.height, 0)
		return padded(line, 0, spare/2, spare/2)
	case ui.Blanks:
		return t.row(t.blanks(e), width, in)
	case ui.Menu:
		return t.button(e, width, in)
	case ui.Gallery:
		return t.gallery(e.Children, width)
	}
	in.lines = in.lines || e.Lines > 0 && e.ID != lessonID || e.ID == algorithmID || e.ID == workedID
	if e.Lines == 0 {
		return t.stack(e.Children, width, in)
	}
	// The view reaches into the margin, where highlights and its scroll bar have room.
	content := padded(t.stack(e.Children, width, in), barWidth, 0, 0)
	return fixed(width, math.Round(lineHeight*float64(e.Lines)), func(r shape.Rect) { t.scrolling(e.ID, narrowed(r, -barWidth, -barWidth), content) })
}

func (t *Toolkit) stack(children []ui.Element, width float64, in setting) block {
	in.inline = false
	blocks := make([]block, len(children))
	for k := range children {
		e := &children[k]
		margin := in.margin(e)
		blocks[k] = t.block(e, width-2*margin, in)
		switch {
		case margin > 0:
			blocks[k] = padded(blocks[k], margin, 5, 5)
		case e.Look == ui.Heading && k > 0:
			blocks[k] = padded(blocks[k], 0, spacing, 0)
		}
	}
	return column(in.spacing(), blocks...)
}

func (t *Toolkit) row(children []ui.Element, width float64, in setting) block {
	in.inline = true
	widths := make([]float64, len(children))
	var lines []block
	first, used := 0, 0.0
	for k := range children {
		e := &children[k]
		widths[k] = min(t.width(e, in), width)
		if e.Grow && (e.Kind == ui.Text || e.Kind == ui.Formula || e.Kind == ui.Group && e.Look == ui.Plain) {
			widths[k] = min(widths[k], growBasis)
		}
		if e.Grow && e.Kind == ui.Slider { // its track shortens before the row wraps
			widths[k] -= trackWidth / 2
		}
		if e.Look == ui.TabStrip { // tabs wrap by themselves, beside what follows them
			widths[k] = min(widths[k], width-t.groupWidth(&ui.Element{Look: ui.Row, Children: children[k+1:]}, in)-in.spacing())
		}
		needs := widths[k]
		if e.Look == ui.Spacer { // what follows it wraps as one, if a line can hold that
			needs = t.groupWidth(&ui.Element{Look: ui.Row, Children: children[k+1:]}, in)
			if needs > width {
				continue
			}
		}
		if e.ID == hintID { // it wraps with what follows, and so keeps that at the right
			needs = t.groupWidth(&ui.Element{Look: ui.Row, Children: children[k:]}, in)
		}
		if needs > 0 && used > 0 && used+needs > width+0.5 {
			lines = append(lines, t.rowLine(children[first:k], widths[first:k], width-used+in.spacing(), in))
			first, used = k, 0
		}
		if widths[k] > 0 {
			used += widths[k] + in.spacing()
		}
	}
	lines = append(lines, t.rowLine(children[first:], widths[first:], width-used+in.spacing(), in))
	for k := range children {
		lines = append(lines, t.problem(&children[k], width))
	}
	return column(max(in.spacing(), 4), lines...)
}

// rowLine shares the spare width among those that grow or, if none does, the spacers.
func (t *Toolkit) rowLine(children []ui.Element, widths []float64, spare float64, in setting) block {
	growing, spacers := 0.0, 0.0
	for k := range children {
		if children[k].Look == ui.Spacer {
			spacers++
		} else if children[k].Grow {
			growing++
		}
	}
	blocks, offsets, x := make([]block, len(children)), make([]float64, len(children)), 0.0
	for k := range children {
		e, width := &children[k], widths[k]
		switch {
		case e.Look == ui.Spacer && growing == 0:
			x += spare / spacers
		case e.Look != ui.Spacer && e.Grow:
			width += math.Floor(spare / growing)
		}
		blocks[k], offsets[k] = nothing, x
		if width > 0 {
			blocks[k] = t.block(e, width, in)
			x += width + in.spacing()
		}
	}
	return beside(blocks, offsets)
}

func (t *Toolkit) gallery(tiles []ui.Element, width float64) block {
	columns := clamp(int((width+spacing)/(leastTile+spacing)), 1, mostTiles)
	pitch := (width + spacing) / float64(columns)
	var lines []block
	for line := range slices.Chunk(tiles, columns) {
		height := 0.0
		for k := range line {
			height = max(height, t.tileContent(&line[k], pitch-spacing).height+2*tilePadding)
		}
		lines = append(lines, fixed(pitch-spacing, height, func(r shape.Rect) {
			for k := range line {
				t.tile(&line[k], shifted(r, across(pitch*float64(k))))
			}
		}))
	}
	return column(spacing, lines...)
}
