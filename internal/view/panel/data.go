package panel

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"perceptronlab/internal/data/generate"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
)

// data says where the points came from, and has the axes, the test set and the generator.
func (p *Panel) data() []ui.Element {
	return slices.Concat(p.source(), p.lift(), p.axes(), p.testSet(), p.generator())
}

func (p *Panel) source() []ui.Element {
	s := p.Document.Scene()
	points := s.Data.Points
	summary := p.t("data.summary", points.Len(), points.Dim(), points.Classes())
	if title := s.Title(p.words); title != "" {
		summary = p.t("figure.named", title, summary)
	}
	var leftOut []string
	for _, name := range s.Data.LeftOut {
		leftOut = append(leftOut, p.Document.Translated(name))
	}
	return []ui.Element{
		text(ui.Plain, ui.Neutral, summary),
		when(s.Data.Label != "" && points.Classes() == 2, caption(p.t("data.label", p.Document.Translated(s.Data.Label), p.Document.ClassName(1)))),
		when(s.Data.Text != nil, caption(p.t("sentence.counted"))),
		when(s.Data.Text != nil && s.Example != "", caption(p.t("sentence.model_written"))),
		when(len(s.Data.LeftOut) > 0, caption(p.t("data.left_out", listNames(leftOut)))),
		when(s.Data.SkippedRows > 0, caption(p.t("lab.skipped", s.Data.SkippedRows))),
		when(s.Data.Scaling != nil, caption(p.t("data.standardized"))),
		when(s.Data.Scaling == nil && s.Data.Text == nil && points.Len() > 1, row("scale-row", button("standardize", p.t("settings.standardize"), p.lab.Standardize))),
		p.reopenButton(),
	}
}

func listNames(names []string) string {
	const listed = 8
	return numeral.List(names, listed, func(name string) string { return name })
}

func (p *Panel) axes() []ui.Element {
	const mostListed = 1000
	l := p.lab
	s, dim := p.Document.Scene(), p.Document.Points().Dim()
	if s.Data.Own() <= 2 || s.View.ThreeD && dim == 3 {
		return nil
	}
	mode := either("projection", p.t("data.plane"), p.t("data.projection"), p.t("data.slice"), !s.View.Projection, func(slice bool) {
		view := p.Viewport.View()
		view.Projection = !slice
		l.Viewport.SetView(view)
	})
	controls := []ui.Element{mode}
	for axis, label := range []string{p.t("data.across"), p.t("data.up")} {
		id, set := "axis-"+strconv.Itoa(axis), func(feature int) {
			view := p.Viewport.View()
			if view.Axes[1-axis] == feature {
				view.Axes[1-axis] = view.Axes[axis]
			}
			view.Axes[axis] = feature
			l.Viewport.SetView(view)
		}
		switch {
		case s.View.Projection:
		case dim > mostListed:
			controls = append(controls, p.countField(id, label, s.View.Axes[axis]+1, dim, func(number int) { set(number - 1) }))
		default:
			names := make([]string, dim)
			for j := range names {
				names[j] = p.Document.Translated(figure.FeatureName(s, j))
			}
			controls = append(controls, choice(id, label, names, s.View.Axes[axis], set))
		}
	}
	return controls
}

func (p *Panel) countField(id, label string, value, most int, set func(int)) ui.Element {
	return p.field(id, label, strconv.Itoa(value), func(text string) error {
		count, ok := numeral.ParseCount(text, most)
		if !ok {
			return i18n.M("settings.not_a_count", label, most, text)
		}
		set(count)
		return nil
	})
}

func (p *Panel) testSet() []ui.Element {
	const heldOut = 0.2
	l := p.lab
	if test := p.Document.Scene().Test; test != nil {
		return []ui.Element{heading(p.t("data.test")), row("test-row",
			text(ui.Plain, ui.Neutral, p.t("data.test_points", test.Len())), spacer,
			when(p.Document.NotEditable() == nil, button("train-on-test", p.t("data.train_on_test"), func() { l.Fail(l.Document.TrainOnTest()) })),
			button("remove-test", p.t("data.remove"), func() { l.Document.SetTest(nil) }))}
	}
	return []ui.Element{heading(p.t("data.test")), row("test-row",
		button("open-test", p.t("data.open_test"), func() { l.Host().ChooseFile(l.OpenTest) }),
		button("hold-out", p.t("data.hold_out", numeral.Percent(heldOut)), func() { l.Fail(l.Document.HoldOut(heldOut)) }))}
}

// generator's controls each change their field of a copy of the recipe, and draw the points again.
func (p *Panel) generator() []ui.Element {
	const marginStep, noiseStep = 0.05, 0.01
	recipe := *cmp.Or(p.Document.Scene().Recipe, scene.Examples()[0].Recipe)
	change := func(edit func()) {
		edit()
		p.lab.Fail(p.lab.Generate(recipe))
	}
	slider := func(id, label string, field *float64, step, most float64, write func(float64) string) ui.Element {
		return ui.Element{
			Kind: ui.Slider, ID: id, Label: label, Value: write(*field), Position: int(math.Round(*field / step)), Steps: int(math.Round(most / step)),
			Choose: func(position int) { change(func() { *field = numeral.Round(float64(position)*step, 6) }) },
		}
	}
	var shapes []string
	for _, shape := range generate.Shapes {
		shapes = append(shapes, p.t("generate."+shape))
	}
	return []ui.Element{
		heading(p.t("data.generate")),
		when(p.Document.Scene().Recipe == nil && p.Document.Points().Len() > 0, caption(p.t("data.generate_replaces"))),
		choice("shape", p.t("data.shape"), shapes, slices.Index(generate.Shapes, recipe.Shape), func(index int) { change(func() { recipe.Shape = generate.Shapes[index] }) }),
		p.countField("size", p.t("data.size"), recipe.Size, generate.MaxSize, func(size int) { change(func() { recipe.Size = size }) }),
		slider("data-margin", p.t("data.margin"), &recipe.Margin, marginStep, generate.MaxMargin, numeral.Plain),
		slider("noise", p.t("data.noise"), &recipe.Noise, noiseStep, generate.MaxNoise, numeral.Percent),
		p.countField("data-seed", p.t("data.seed"), int(recipe.Seed), math.MaxInt32, func(seed int) { change(func() { recipe.Seed = int64(seed) }) }),
		row("generate-row", spacer, button("regenerate", p.t("data.another"), func() { change(func() { recipe.Seed++ }) })),
	}
}
