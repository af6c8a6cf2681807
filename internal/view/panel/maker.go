package panel

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/lab/maker"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// making is what is open of the lesson that is being made.
type making struct {
	listed     bool       // the dialog of all the pages
	form       *pageForm  // that of one page, or nil
	problem    error      // why the last change was refused
	deleted    []deletion // the latest last
	seen       []*lesson.Page
	thumbnails map[*lesson.Page]library.Thumbnail
}

// deletion is a page that can be brought back.
type deletion struct {
	page  *lesson.Page
	index int
}

func (p *Panel) setMaking(m making) {
	p.making = m
	p.lab.Display.Refresh()
}

func (p *Panel) listPages() {
	p.lab.Display.Notify(nil)
	p.setMaking(making{listed: true, thumbnails: map[*lesson.Page]library.Thumbnail{}})
}

// made shows in the open dialog why a change was refused.
func (p *Panel) made(err error) {
	p.making.problem = err
	p.lab.Display.Notify(nil)
	p.lab.Display.Refresh()
}

// teacherItems end the Lessons menu.
func (p *Panel) teacherItems() []ui.Element {
	l, lecture := p.lab, lesson.Lecture()
	items := []ui.Element{
		caption(p.t("maker.for_teachers")),
		p.item("lesson-lecture", p.why(lecture.Title()), "", p.turnTo(lecture, 0)),
		p.item("make-lesson", p.t("maker.new"), "", func() { l.MakeLesson(new(lesson.Lesson)) }),
	}
	if w := l.Lesson(); w != nil {
		label := p.t("maker.edit_copy")
		if w.Lesson.Piece != "" {
			label = p.t("maker.edit")
		}
		items = append(items, p.item("edit-lesson", label, "", func() {
			l.MakeLesson(w.Lesson)
			p.listPages()
		}))
	}
	return append(items, p.item("homework", p.t("homework.menu"), "", p.showHomework))
}

// makerBar stands over the figures while the teacher sets up scenes.
func (p *Panel) makerBar() ui.Element {
	made := p.lab.Maker.Lesson()
	if made == nil {
		return none
	}
	title := text(ui.Plain, ui.Strong, p.why(made.Title()))
	if len(made.Pages) == 0 {
		title = text(ui.Plain, ui.Neutral, p.t("maker.begin"))
	}
	title.ID, title.Grow = "maker-title", true
	add := button("maker-add", p.t("maker.add"), p.addPage)
	add.Look, add.Icon = ui.Primary, icon("add-class")
	pages := button("maker-pages", p.t("maker.pages", len(made.Pages)), p.listPages)
	done := iconButton("maker-close", "close", p.t("maker.close"), func() { p.lab.Maker.Open(nil) })
	return group(ui.Card, "maker", row("maker-bar", title, add, when(len(made.Pages) > 0, pages), when(len(made.Pages) > 0, p.presentButton("maker-present")), done))
}

func (p *Panel) presentButton(id string) ui.Element {
	made := p.lab.Maker.Lesson()
	e := button(id, p.t("maker.present"), func() {
		p.setMaking(making{})
		p.TurnTo(p.lab.Maker.Lesson(), 0)
	})
	e.Icon, e.Hint, e.Disabled = icon("play"), p.t("maker.present.hint"), p.unless(len(made.Pages) > 0, "maker.begin")
	return e
}

func (p *Panel) addPage() {
	if p.making.form != nil { // the second press of a double click
		return
	}
	practising, asked := p.Practising(), p.lab.Maker.Lesson()
	p.lab.Capture(p.tab, func(stage lesson.Stage) error {
		if p.lab.Maker.Lesson() != asked {
			return nil
		}
		page, err := new(lesson.Page).Edited(func(page *lesson.Page) {
			page.Ask = stage
			if practising {
				page.Do = lesson.Practise
			}
		})
		if err == nil {
			err = p.lab.Maker.Insert(len(asked.Pages), page)
		}
		if err == nil {
			p.editPage(len(asked.Pages))
		}
		return err
	})
}

func (p *Panel) pagesDialog(made *lesson.Lesson) ui.Element {
	title := p.field("maker-name", p.t("maker.name"), made.Name, func(text string) error {
		if utf8.RuneCountInString(text) > longestName {
			return i18n.M("work.long_name", longestName)
		}
		return p.lab.Maker.SetTitle(strings.TrimSpace(text))
	})
	title.Grow, title.Placeholder = true, p.t("lesson.untitled")
	parts := []ui.Element{row("maker-naming", title), p.failure(p.making.problem), p.dialogNotice()}
	for index, page := range made.Pages {
		parts = append(parts, p.pageRow(index, page, len(made.Pages)))
	}
	if count := len(p.making.deleted); count > 0 {
		gone := p.making.deleted[count-1]
		back := button("page-back", p.t("maker.bring_back"), func() {
			if len(p.making.deleted) == count {
				p.restorePage()
			}
		})
		back.Focus = true
		// It takes the page's place, so that a double click does not delete the next.
		note := row("page-deleted", text(ui.Plain, ui.Quiet, p.t("maker.deleted")), back)
		parts = slices.Insert(parts, min(len(parts)-len(made.Pages)+gone.index, len(parts)), note)
	}
	present := p.presentButton("pages-present")
	present.Look = ui.Primary
	dialog := stack("pages-dialog", append(parts, row("pages-foot", append(p.lessonExports(), spacer, present)...))...)
	dialog.Label, dialog.Press = p.t("maker.dialog"), func() { p.setMaking(making{}) }
	return dialog
}

// restorePage brings back the page that was deleted last.
func (p *Panel) restorePage() {
	last := len(p.making.deleted) - 1
	gone := p.making.deleted[last]
	p.making.deleted = p.making.deleted[:last]
	p.made(p.lab.Maker.Insert(gone.index, gone.page))
}

// failure is an error as a line of a dialog.
func (p *readout) failure(err error) ui.Element {
	return when(err != nil, text(ui.Plain, ui.Bad, p.why(err)))
}

func (p *Panel) pageRow(index int, page *lesson.Page, pages int) ui.Element {
	m, number := p.lab.Maker, strconv.Itoa(index+1)
	// An ID that follows the page keeps the focus on it as it moves.
	id := func(part string) string { return "page-" + part + "-" + p.pageNumber(page) }
	if p.making.thumbnails[page] == nil {
		p.making.thumbnails[page] = maker.Thumbnail(page)
	}
	words := strings.Join(strings.Fields(p.why(page.Question())), " ")
	entry := button(id("edit"), number+". "+words, func() { p.editPage(index) })
	entry.Look, entry.Grow, entry.Icon = ui.Entry, true, dotsIcon(p.Display.Theme(), p.making.thumbnails[page])
	entry.Value = p.t(questionNames[kindOf(page)])
	if page.Draft {
		entry.Value = p.t("maker.unfinished")
	}
	move := func(name, key string, by int) ui.Element {
		e := iconButton(id(name), name, p.t(key, index+1), func() { p.made(m.Move(page, by)) })
		e.Disabled = p.unless(index+by >= 0 && index+by < pages, "maker.no_further")
		return e
	}
	return row(id("row"), entry, row(id("actions"), move("up", "maker.up", -1), move("down", "maker.down", 1),
		iconButton(id("delete"), "delete", p.t("maker.delete", index+1), func() {
			if slices.Contains(m.Lesson().Pages, page) {
				p.making.deleted = append(p.making.deleted, deletion{page, index})
				p.made(m.Remove(page))
			}
		})))
}

// pageNumber returns the number that a page had when the dialog was opened.
func (p *Panel) pageNumber(page *lesson.Page) string {
	if !slices.Contains(p.making.seen, page) {
		p.making.seen = append(p.making.seen, page)
	}
	return strconv.Itoa(slices.Index(p.making.seen, page) + 1)
}

// lessonExports give the lesson out as a link, a file or a page. Each reads it anew: pressing one may have entered its title.
func (p *Panel) lessonExports() []ui.Element {
	m := p.lab.Maker
	saveFile := func(made *lesson.Lesson) {
		p.saveAs(fileName(p.why(made.Title()), "-lesson.json"), func(sim.Pace) ([]byte, error) { return made.Encode() })
	}
	savePage := func(made *lesson.Lesson) {
		p.saveLab(fileName(p.why(made.Title()), ".html"), func(sim.Pace) ([]byte, error) { return made.Encode() }, func() { saveFile(made) })
	}
	link := button("lesson-link", p.t("maker.link"), func() {
		made := m.Lesson() // the notice can outlast the maker
		fragment, err := made.Fragment()
		p.shareLink(fragment, err, func() { savePage(made) })
	})
	file := button("lesson-file", p.t("maker.file"), func() { saveFile(m.Lesson()) })
	page := button("lesson-page", p.t("maker.page"), func() { savePage(m.Lesson()) })
	link.Icon, file.Icon, page.Icon, page.Hint = icon("share"), icon("export"), icon("export"), p.t("maker.page.hint")
	return []ui.Element{link, file, page}
}
