package panel

import (
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
)

func (p *Panel) header() ui.Element {
	title := text(ui.Title, ui.Neutral, p.t("app.title"))
	title.ID, title.Icon = "title", logo(p.Display.Theme())
	open, share := p.command("open", ""), button("share", p.t("command.share"), p.share)
	open.Look, open.Hint = ui.Plain, p.t("command.open.hint")
	share.Icon, share.Hint = icon("share"), p.t("command.share.hint")
	display := p.dropDown("display", p.t("menu.display"), p.displayMenu)
	display.Unlabel = true
	// Its face is in the other language, for those who cannot read this one.
	language := p.dropDown("language", p.t("language.other"), p.languages)
	language.Hint = p.t("language.hint")
	return row("header-bar", title,
		p.dropDown("examples", p.t("menu.examples"), p.examples),
		p.dropDown("lessons", p.t("menu.lessons"), p.lessons),
		when(!p.Document.Settings().Descends(), p.dropDown("practise", p.t("menu.practise"), p.practiceMenu)), p.workButton(), open, share,
		when(!p.Practising(), p.dropDown("export", p.t("menu.export"), p.exports)), // its tables have the answers
		spacer, language, display, p.command("help", ""))
}

func (p *Panel) examples() (sections []ui.Element) {
	for _, example := range scene.Examples() {
		if id := "examples-" + example.Group; len(sections) == 0 || sections[len(sections)-1].ID != id {
			sections = append(sections, caption(p.t("examples."+example.Group)), ui.Element{Look: ui.Gallery, ID: id})
		}
		tile := p.item("example-"+example.ID, p.t("example."+example.ID), "", func() { p.lab.Fail(p.lab.OpenExample(example.ID)) })
		tile.Look, tile.Icon = ui.Tile, thumbnail(p.Display.Theme(), example)
		gallery := &sections[len(sections)-1]
		gallery.Children = append(gallery.Children, tile)
	}
	return sections
}

func (p *Panel) languages() (items []ui.Element) {
	for _, language := range i18n.Languages {
		mark := ""
		if language == p.Display.Prefs().Language {
			mark = "✓"
		}
		items = append(items, p.item("language-"+string(language), i18n.Load(language).T("language.name"), mark, func() {
			prefs := p.Display.Prefs()
			prefs.Language = language
			p.lab.Display.SetPrefs(prefs)
		}))
	}
	return items
}

func (p *Panel) displayMenu() []ui.Element {
	prefs := p.Display.Prefs()
	preference := func(id, label string, field *bool) ui.Element {
		return toggle(id, label, *field, func(on bool) {
			*field = on
			p.lab.Display.SetPrefs(prefs)
		})
	}
	hide := toggle("hide-next", p.t("display.hide_next"), p.Viewport.View().HideNext, p.lab.SetHideNext)
	hide.Hint = p.t("display.hide_next.hint")
	return []ui.Element{
		preference("dark", p.t("display.dark"), &prefs.Dark),
		preference("presenter", p.t("display.presenter"), &prefs.Presenter),
		preference("reduced-motion", p.t("display.reduced_motion"), &prefs.ReducedMotion),
		when(!p.Practising(), hide),
	}
}
