package panel

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// classroomView is what is unfolded and pointed at in the homework dialogs.
type classroomView struct {
	more bool // the conventions are shown
	book int  // the last chosen, from 1
	mark int  // the row of the marks that is explained
}

func (p *Panel) showHomework() {
	plan := homework.DefaultPlan()
	plan.Language = p.words.Language
	if page := p.lab.Host().Link(""); isPublic(page) {
		_ = plan.SetPage(page) // a public link is a web address
	}
	p.lab.Display.Notify(nil)
	p.lab.Classroom.Show(plan)
}

func (p *Panel) homeworkDialog() ui.Element {
	c := p.lab.Classroom
	stage := p.planDialog
	if c.Set != nil {
		stage = p.markingDialog
	}
	dialog := stage()
	dialog.Press = c.Hide
	return dialog
}

// homeworkStatus is the work under way, or why it failed and what might mend that.
func (p *Panel) homeworkStatus() ui.Element {
	c := p.lab.Classroom
	progress, mend := none, none
	if task := c.Busy(); task != nil && p.Jobs.Task() != nil {
		progress = ui.Element{Kind: ui.Progress, ID: "homework-progress", Label: p.why(task.Label), Done: task.Done()}
	}
	if q := c.Question(); q != nil && q.Choice == "encoding" {
		mend = choice("homework-encoding", p.t("settings.encoding"), dataset.Encodings, max(slices.Index(dataset.Encodings, c.Choices.Encoding), 0), func(index int) {
			c.Choose("encoding", dataset.Encodings[index])
		})
	} else if q != nil && q.Choice == "sheet" {
		mend = p.field("homework-sheet", p.t("settings.sheet"), c.Choices.Sheet, func(text string) error {
			c.Choose("sheet", text)
			return nil
		})
	}
	status := stack("homework-status", p.failure(c.Err), mend, progress, p.dialogNotice())
	if c.Err != nil {
		status.Reveal = p.why(c.Err)
	}
	return status
}

func (p *Panel) planDialog() ui.Element {
	c := p.lab.Classroom
	list := ui.Element{
		Kind: ui.Field, Look: ui.Area, ID: "class-list", Label: p.t("homework.list"), Lines: 5, Value: c.List, Focus: true,
		Placeholder: p.t("homework.list.how"), Enter: c.SetList,
	}
	count := caption(p.t("homework.count", len(c.Students)))
	if c.Unlisted != nil && strings.TrimSpace(c.List) != "" {
		count = text(ui.Caption, ui.Bad, p.why(c.Unlisted))
	}
	count.ID, count.Grow = "class-count", true
	open := button("class-open", p.t("homework.list.open"), func() { p.lab.Host().ChooseFile(p.lab.Importer.Open) })
	open.Icon = icon("open")
	set := button("homework-make", p.t("homework.make"), c.Make)
	set.Look = ui.Primary
	parts := slices.Concat([]ui.Element{caption(p.t("homework.about")), p.earlierSets(), list, row("class-row", count, open)}, p.planControls(),
		[]ui.Element{p.homeworkStatus(), row("homework-foot", spacer, set)})
	dialog := stack("homework-dialog", parts...)
	dialog.Label = p.t("homework.title")
	return dialog
}

// earlierSets leads to the latest few, for a teacher who has come back to mark.
func (p *Panel) earlierSets() ui.Element {
	const most = 3
	sets, parts := p.lab.Classroom.Sets(), []ui.Element{caption(p.t("homework.earlier"))}
	for k, e := range sets[:min(len(sets), most)] {
		parts = append(parts, button("homework-earlier-"+strconv.Itoa(k+1), figure.Abridged(e.Title(p.words), 24), func() { p.lab.OpenWork(e) }))
	}
	return when(len(sets) > 0, row("homework-earlier", parts...))
}

func (p *Panel) planControls() []ui.Element {
	c := p.lab.Classroom
	plan, values := c.Plan, settings.Values(c.Plan.Settings)
	field := func(name, key, value string, set func(*homework.Plan, string) error) ui.Element {
		return p.field("homework-"+name, p.t(key), value, func(text string) error {
			return c.SetPlan(func(plan *homework.Plan) error { return set(plan, text) })
		})
	}
	setting := func(name string) func(*homework.Plan, string) error {
		return func(plan *homework.Plan, text string) (err error) {
			plan.Settings, err = settings.Apply(plan.Settings, map[string]string{name: text})
			return err
		}
	}
	among := func(name, key string, options []string, selected int, set func(*homework.Plan, int)) ui.Element {
		return choice("homework-"+name, p.t(key), options, selected, func(index int) {
			_ = c.SetPlan(func(plan *homework.Plan) error { // no option is refused
				set(plan, index)
				return nil
			})
		})
	}
	option := func(name, key string, options ...string) ui.Element {
		var labels []string
		for _, value := range options {
			labels = append(labels, p.t("settings."+name+"."+value))
		}
		return among(name, key, labels, slices.Index(options, values[name]), func(plan *homework.Plan, index int) {
			plan.Settings, _ = settings.Apply(plan.Settings, map[string]string{name: options[index]})
		})
	}
	var languages []string
	for _, language := range i18n.Languages {
		languages = append(languages, i18n.Load(language).T("language.name"))
	}
	title, seed := field("title", "homework.name", plan.Title, (*homework.Plan).SetTitle), field("seed", "homework.seed", values["seed"], setting("seed"))
	page, form := field("page", "homework.page", plan.Page, (*homework.Plan).SetPage), option("form", "settings.form", "primal", "dual")
	title.Placeholder, page.Placeholder, form.Look = plan.Name(i18n.Load(plan.Language)), p.t("homework.page.none"), ui.Segments
	more := toggle("homework-more", p.t("homework.more"), p.classroom.more, func(on bool) {
		p.classroom.more = on
		p.lab.Display.Refresh()
	})
	controls := []ui.Element{
		title, seed, form,
		field("points", "homework.points", strconv.Itoa(plan.Points), (*homework.Plan).SetPoints),
		field("updates", "homework.updates", plan.Updates(), (*homework.Plan).SetUpdates),
		field("eta", "homework.eta", values["eta"], setting("eta")), row("", more),
	}
	if !p.classroom.more {
		return controls
	}
	return append(controls, p.planBook(among), option("order", "settings.order", "cyclic", "stay", "restart"), option("ties", "settings.ties", "mistake", "positive", "negative"),
		toggle("homework-no-bias", p.t("settings.no-bias"), plan.Settings.NoBias, func(on bool) {
			_ = c.SetPlan(func(plan *homework.Plan) error { return setting("no-bias")(plan, strconv.FormatBool(on)) })
		}),
		among("language", "homework.language", languages, slices.Index(i18n.Languages, plan.Language), func(plan *homework.Plan, index int) { plan.Language = i18n.Languages[index] }), page)
}

// planBook shows the book that was chosen, for as long as the plan keeps to it. Several books have the same conventions.
func (p *Panel) planBook(among func(name, key string, options []string, selected int, set func(*homework.Plan, int)) ui.Element) ui.Element {
	names, plan, selected := []string{"—"}, p.lab.Classroom.Plan, 0
	for k, book := range settings.Books {
		followed := plan
		followed.Follow(book)
		if sameRule(followed.Settings, plan.Settings) && (selected == 0 || k+1 == p.classroom.book) {
			selected = k + 1
		}
		names = append(names, p.t("book."+book.ID))
	}
	return among("book", "settings.book", names, selected, func(plan *homework.Plan, index int) {
		if index > 0 {
			p.classroom.book = index
			plan.Follow(settings.Books[index-1])
		}
	})
}

func sameRule(a, b sim.Settings) bool {
	return a.Eta == b.Eta && a.Ties == b.Ties && a.Order == b.Order && a.NoBias == b.NoBias
}
