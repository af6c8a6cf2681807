package panel

import (
	"fmt"
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

func (p *Panel) tabs() ui.Element {
	l, open := p.lab, p.Viewport.View().Second
	// What sentences and pictures are opened for comes first, where a phone shows it.
	views := []string{scene.Sentence, scene.Pad, scene.Mistakes}
	for _, view := range scene.SecondViews {
		if !slices.Contains(views, view) {
			views = append(views, view)
		}
	}
	views = slices.DeleteFunc(views, func(view string) bool {
		return view != open && (!p.Offers(view) || view == scene.Trials && p.Analyses.Trials() == nil ||
			(view == scene.Widest || view == scene.Losses) && !p.Document.Settings().Descends() ||
			view == scene.Sentence && p.Document.Scene().Data.Text == nil ||
			view == scene.Weights && p.Document.Points().Dim() <= 2 && p.Player.Moment().Model.HasLine())
	})
	e := ui.Element{Kind: ui.Choice, Look: ui.TabStrip, ID: "view", Label: p.t("view.second"), Unlabel: true, Selected: slices.Index(views, open)}
	for _, view := range views {
		e.Options = append(e.Options, ui.Option{ID: "view-" + view, Label: p.t("view." + view)})
	}
	e.Choose = func(index int) {
		if views[index] == open {
			l.Viewport.ShowSecond("")
		} else {
			l.Viewport.ShowSecond(views[index])
		}
	}
	shut := iconButton("close-view", "close", p.t("view.close"), func() { l.Viewport.ShowSecond("") })
	return row("tab-bar", e, when(open != "", shut), spacer, when(!p.Display.Lecturing(), p.key()))
}

// key says what the marks on the plane mean.
func (p *readout) key() ui.Element {
	theme, centre := p.Display.Theme(), shape.Pt(8, 8)
	entry := func(name, label string, mark shape.Shape) ui.Element {
		e := caption(label)
		e.Icon = cached(fmt.Sprint(name, theme.Dark), false, centre.Mul(2), func(f *shape.Figure) { f.Add(mark) })
		return e
	}
	_, mine := p.Viewport.MyLine()
	line := p.Player.Moment().Model.HasLine() && (p.Document.Points().Dim() <= 2 || p.Viewport.ThreeD())
	earlier, corrected := p.t("marks.earlier"), p.t("marks.corrected")
	if p.Player.Moment().Model.HasLoss() {
		corrected = p.t("marks.batch")
	}
	if p.Viewport.ThreeD() {
		earlier = p.t("three_d.earlier")
	}
	everyRow := p.Document.Settings().Batch && p.Document.Settings().Descends()
	return row("key",
		when(!p.HidesNext() || p.Practising() || mine, entry("ring", p.t("marks.mistake"), shape.Markers{{At: centre, Radius: 6, Stroke: theme.Mistake, StrokeWidth: 1.6}})),
		when(!mine && !everyRow, entry("halo", corrected, shape.Markers{{At: centre, Radius: 7, Fill: shape.Fade(theme.Class(1), 0.25), Stroke: theme.Class(1), StrokeWidth: 1.2}})),
		when(line && !mine, entry("trail", earlier, shape.Line{Points: path(1, 12, 15, 4), Color: shape.Fade(theme.Ink, 0.4), Width: 1.2})),
		when(line && !p.Viewport.ThreeD() || mine, entry("w", p.t("marks.w"), shape.Line{Points: path(1, 8, 14, 8, 10, 4.5, 14, 8, 10, 11.5), Color: theme.Accent, Width: 1.8})))
}
