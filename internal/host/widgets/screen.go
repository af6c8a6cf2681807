package widgets

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

const (
	headerHeight = 52
	narrowBelow  = 800
	besideShare  = 0.45 // of the width, for the second view
	workedShare  = 0.6  // for one that has controls
	bannerShare  = 0.45 // of the height, at most
)

// cutTop takes a strip off the top of r.
func cutTop(r *shape.Rect, height float64) shape.Rect {
	strip := sized(r.Min, r.Size().X, height)
	r.Min.Y += height
	return strip
}

func cutBottom(r *shape.Rect, height float64) shape.Rect {
	r.Max.Y -= height
	return shape.XYWH(r.Min.X, r.Max.Y, r.Size().X, height)
}

// arrange draws everything, in the order that Tab visits it. What it leaves room for
// depends on the window and never on the run, so nothing moves while that plays.
func (t *Toolkit) arrange() Frame {
	s, size := &t.screen, t.window.Max
	narrow, margin := size.X < narrowBelow, float64(gap)
	if narrow {
		margin = spacing
	}
	header, transport := t.header(size.X, margin), t.transport(size.X-2*margin)
	stage := t.window.Inset(margin)
	stage.Min.Y = max(header.height, margin)
	bottom := cutBottom(&stage, transport.height)
	stage.Max.Y -= spacing

	var side, banner shape.Rect
	if narrow {
		share := map[bool]float64{false: 0.38, true: 0.25}[s.SecondView]
		side = cutBottom(&stage, math.Round(share*stage.Size().Y))
		stage.Max.Y -= margin
	} else {
		side = narrowed(stage, stage.Size().X-math.Round(clamp(0.31*size.X, 360, 480)), 0)
		stage.Max.X = side.Min.X - margin
	}
	lesson := t.footed(s.Banner.ID+s.Banner.Reveal, headed(s.Banner.Children, stage.Size().X), stage.Size().X, bannerShare*stage.Size().Y, cardPadding)
	if lesson.height > 0 && !narrow {
		banner = cutTop(&stage, lesson.height)
		stage.Min.Y += margin
	}
	tools, tabs := t.bar(&s.Tools, stage.Size().X, spacing, spacing), t.tabs(stage.Size().X)
	if len(s.SecondControls.Children) > 0 {
		tabs = column(0, padded(t.block(&s.SecondControls, stage.Size().X-2*gap, setting{}), gap, spacing, spacing), tabs)
	}
	views := narrowed(stage, 1, 1)
	cutTop(&views, tools.height)
	cutBottom(&views, tabs.height)
	views.Max.Y = max(views.Max.Y, views.Min.Y+1)

	t.page(views, stage)
	header.draw(shape.Point{})
	if !banner.Empty() {
		t.bordered(banner, cardRadius, t.theme.Surface, shape.Mix(t.theme.Border, t.theme.Accent, 0.5))
		lesson.draw(banner.Min)
	}
	tools.draw(stage.Min)
	frame := t.views(views)
	tabs.draw(shape.Pt(stage.Min.X, views.Max.Y))
	t.side(side, narrow)
	transport.draw(bottom.Min)
	t.drawPopups()
	t.dialog(&s.Dialog)
	t.drawPopups()
	return frame
}

// headed gives a wide banner's height to the plane: its last row joins its first, and its words take a line less.
func headed(parts []ui.Element, width float64) []ui.Element {
	const roomy, wide = 560, 800
	if len(parts) != 3 || parts[0].Look != ui.Row || parts[2].Look != ui.Row || width < roomy {
		return parts
	}
	head, words := parts[0], parts[1]
	foot := slices.DeleteFunc(slices.Clone(parts[2].Children), func(e ui.Element) bool { return e.Look == ui.Spacer })
	head.Children = slices.Insert(slices.Clone(head.Children), len(head.Children)-1, foot...)
	head.Children[0].Grow = true
	if width >= wide && words.Lines > 0 {
		words.Lines--
	}
	return []ui.Element{head, words}
}

// page paints the background and the stage's card all round the views, which the host has drawn already.
func (t *Toolkit) page(views, stage shape.Rect) {
	rest := t.window
	above, below := cutTop(&rest, views.Min.Y), cutBottom(&rest, t.window.Max.Y-views.Max.Y)
	for _, part := range []shape.Rect{above, below, narrowed(rest, views.Max.X, 0), narrowed(rest, 0, rest.Max.X-views.Min.X)} {
		t.clipped(part, func() {
			t.box(part, 0, t.theme.Page)
			t.surface(stage)
			t.box(views.Inset(-1), 0, t.theme.Border)
		})
	}
}

// views shares r between the plane and the second view, a pixel apart. The plane keeps
// equal scales, so in a wide room it loses least with the second view beside it.
func (t *Toolkit) views(r shape.Rect) Frame {
	f, share := Frame{Plane: r}, besideShare
	if len(t.screen.SecondControls.Children) > 0 {
		share = workedShare
	}
	switch size := r.Size(); {
	case !t.screen.SecondView:
	case size.X >= 1.25*size.Y:
		f.Second = narrowed(r, math.Round(size.X*(1-share)), 0)
		f.Plane.Max.X = f.Second.Min.X - 1
		t.box(narrowed(r, f.Plane.Size().X, f.Second.Size().X), 0, t.theme.Border)
	default:
		f.Second = cutBottom(&f.Plane, math.Floor(size.Y/2))
		t.box(cutBottom(&f.Plane, 1), 0, t.theme.Border)
	}
	t.add(target{id: PlaneID, rect: f.Plane, figure: true, focusable: true})
	if t.ringed(PlaneID) {
		t.ring(f.Plane.Inset(1), 4)
	}
	t.add(target{id: SecondID, rect: f.Second, figure: true})
	t.notes(t.screen.Notes.Children, sized(r.Min, r.Size().X, f.Plane.Size().Y))
	return f
}
