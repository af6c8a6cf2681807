// Package panel describes every control, readout and table of the lab as ui
// elements. A feature added here appears on the page and the desktop together.
package panel

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
)

// Panel remembers what is open and what was mistyped. All else is the lab's.
type Panel struct {
	readout
	lab *lab.Lab // for the commands of its controls

	tab        string // the ID of the side's open tab
	section    string // a part of that tab to scroll to
	chosenTab  string // the last that the user pressed
	chosenForm string // likewise
	menu       string // the ID of the open menu
	help       bool
	myWork     workList
	making     making
	classroom  classroomView
	link       string // shown for copying by hand
	saveShared func() // saves what that link holds as a page
	refused    refusal
	runs       int // of the next trials

	draft      draft
	iterations iterations
	announcer  announcer
}

// readout builds the elements that only show the lab, and so cannot change it.
type readout struct {
	lab.Reader
	words *i18n.Catalog
}

// refusal is the last entry that a field did not take. It shows until the lab's scene changes.
type refusal struct {
	id, text string
	why      error
	run      player.History
}

func (p *Panel) forgetRefusal() {
	p.refused = refusal{}
	p.lab.Display.Refresh()
}

// New returns the panel of a lab.
func New(l *lab.Lab) *Panel {
	p := &Panel{readout: readout{Reader: l.Reader()}, lab: l, tab: "step", runs: 2000}
	p.saveShared = p.savePage
	return p
}

// Screen describes the controls as they are now.
func (p *Panel) Screen() *ui.Screen {
	p.words = p.Display.Words()
	if p.refused.run != p.Player.History() {
		p.refused = refusal{}
	}
	var tools, tabs, side, transport ui.Element
	if session := p.Practice.Session(); session != nil {
		tools, tabs, side = p.practiceParts(session)
	} else {
		tools, tabs, side, transport = p.tools(), p.tabs(), p.side(), p.transport()
	}
	banner := p.makerBar()
	if p.lab.Lesson() != nil {
		banner = p.lessonCard()
	}
	return &ui.Screen{
		Header: p.header(), Banner: banner, Paging: p.lab.Lesson() != nil && !p.Modal(), Tools: tools, Tabs: tabs, SecondControls: p.networkControls(), Side: side, Transport: transport,
		Notes: stack("note-list", p.note(), p.storageSign()), Dialog: p.dialog(),
		SecondView: p.Viewport.View().Second != "", PlaneLabel: p.planeLabel(), SecondLabel: p.secondLabel(),
		Announcement: p.announcement(), Language: string(p.Display.Prefs().Language), Theme: p.Display.Theme(), Zoom: p.Display.Zoom(),
		FastPlay: p.Player.Playing() && !p.Player.Slow(), Lit: p.Viewport.Lit(), Point: p.lab.Viewport.Light,
	}
}

func (p *Panel) dialog() ui.Element {
	if p.lab.Maker.Lesson() == nil || p.lab.Lesson() != nil { // the maker's dialogs do not come back by themselves
		p.making = making{}
	}
	if build := p.openDialog(); build != nil {
		return build()
	}
	return none
}

// openDialog returns what builds the dialog on top, or nil.
func (p *Panel) openDialog() func() ui.Element {
	switch made := p.lab.Maker.Lesson(); {
	case p.lab.Importer.File() != nil:
		return p.importDialog
	case p.link != "":
		return p.linkDialog
	case p.help:
		return p.helpDialog
	case p.lab.Classroom.Shown:
		return p.homeworkDialog
	case p.myWork.open:
		return p.workDialog
	case made == nil || p.lab.Lesson() != nil:
		return nil
	case p.making.form != nil && p.making.form.index < len(made.Pages):
		return func() ui.Element { return p.pageDialog(made) }
	case p.making.listed:
		return func() ui.Element { return p.pagesDialog(made) }
	}
	return nil
}

// Modal reports whether a dialog is open.
func (p *Panel) Modal() bool { return p.openDialog() != nil }

// shortcuts are the keys of the panel's own commands.
func (p *Panel) shortcuts() []input.Shortcut {
	return []input.Shortcut{
		{ID: "open", Keys: []string{"Ctrl+O"}, Do: func(l *lab.Lab) { l.Host().ChooseFile(l.Importer.Open) }},
		{ID: "save", Keys: []string{"Ctrl+S"}, Do: func(*lab.Lab) { p.saveScene() }},
		{ID: "help", Keys: []string{"?", "F1"}, Do: func(*lab.Lab) { p.showHelp(!p.help) }},
	}
}

// Key runs one of the panel's own commands, and reports whether the key has one.
func (p *Panel) Key(k input.Key) bool {
	if k.Name == "Escape" {
		return p.escape()
	}
	if k.Chord() == "Ctrl+Z" && p.undo() {
		return true
	}
	for _, shortcut := range p.shortcuts() {
		if slices.Contains(shortcut.Keys, k.Chord()) {
			shortcut.Do(p.lab)
			return true
		}
	}
	return p.lessonKey(k) || p.practiceKey(k)
}

// undo takes back what is not in the document's history, and reports whether there was any such thing.
func (p *Panel) undo() bool {
	switch c := p.lab.Classroom; {
	case p.refused.id != "": // the refused entry was the last thing done
		p.forgetRefusal()
	case c.TakesAnswers() && len(c.Cleared) > 0:
		c.Restore()
	case p.lab.Maker.Lesson() != nil && p.making.form == nil && len(p.making.deleted) > 0:
		p.restorePage()
	case !p.Modal() && p.OnHomework():
		p.restoreLine()
	default:
		return false
	}
	return true
}

func (p *Panel) escape() bool {
	switch _, steering := p.Viewport.Caret(); {
	case p.refused.id != "":
		p.forgetRefusal()
	case p.Modal():
		p.dialog().Press()
	case p.menu != "":
		p.openMenu("")
	case p.Jobs.Task() != nil:
		p.lab.Jobs.CancelTask()
	case p.Display.Notice() != nil && !steering:
		p.lab.Display.Notify(nil)
	default:
		return false
	}
	return true
}
