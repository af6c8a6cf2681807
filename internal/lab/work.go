package lab

import (
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

func (l *Lab) newLibrary(store library.Store) *library.Library {
	return library.New(store, l.Jobs, library.Hooks{
		Now:      l.clock,
		Shown:    func() library.Work { return library.Work{Scene: l.Document.Scene(), Chosen: l.Document.Chosen()} },
		Dragging: func() bool { return l.Document.Dragging() },
		Moving:   func() bool { return l.Player.Playing() || l.Player.Seeking() },
		Undone:   func() bool { return l.Document.CanRedo() },
		Changed: func() {
			l.Classroom.SuggestSeed()
			l.Display.Refresh()
		},
		Lesson: l.bookmark, Fail: l.Fail,
	})
}

// track has the library follow what is shown, and says where work that has left the screen went.
func (l *Lab) track() {
	if left, wasWork := l.Library.Track(); wasWork {
		l.sayKept(left)
	}
}

func (l *Lab) sayKept(e library.Entry) {
	key := "work.kept"
	if l.Library.Failure() != nil {
		key = "work.kept_for_now"
	}
	l.Display.Notify(&display.Notice{Text: i18n.M(key, e.Title(l.Display.Words()), e.Points)})
}

// leave has the library see the last state of the scene that another is about to replace.
func (l *Lab) leave() {
	l.Document.EndDrag()
	l.track()
}

// Start brings back the preferences and what was last shown, and then calls done.
func (l *Lab) Start(done func()) {
	l.Library.Start(l.Display.Restore, func(e *library.Entry, lesson library.Bookmark) {
		l.resuming = &lesson
		if e == nil {
			l.resumeLessons(lesson, done)
			return
		}
		l.read(*e, i18n.M("lab.restoring"), func(w library.Work) {
			if l.Document.CanUndo() || l.Document.CanRedo() {
				l.openWork(w) // the user has not waited, and Undo returns to what they did
			} else {
				l.takeSpeed(w.Scene)
				l.Document.Resume(w.Scene, w.Chosen)
				l.Player.SetIntent(player.PlayOnEdit)
			}
		}, func(err error) {
			if err != nil {
				lesson = library.Bookmark{Making: lesson.Making}
			}
			if err != nil && !e.Untouched {
				l.sayKept(*e)
			}
			l.resumeLessons(lesson, done)
		})
	})
}

// read gives open an entry's work, unless that fails or is cancelled, and then calls done.
func (l *Lab) read(e library.Entry, label *i18n.Message, open func(library.Work), done func(error)) {
	l.Library.Read(e, func(load library.Loader) {
		var w library.Work
		l.Jobs.Do(label, func(pace sim.Pace) (err error) {
			w, err = load(pace)
			return err
		}, func(err error) error {
			if err == nil {
				l.leave()
				open(l.Library.Continue(e, w))
			}
			done(err)
			return err
		})
	})
}

func (l *Lab) openWork(w library.Work) {
	l.replace(w.Scene, player.PlayOnEdit)
	l.Document.SetChosen(w.Chosen)
}

func (l *Lab) showing(e library.Entry) bool {
	shown, _ := l.Library.Shown() // as the list has it: leaving may make a later version
	l.leave()
	return shown.Key.Entry == e.Key.Entry
}

// OpenWork shows a piece of My work, and ends any lesson.
func (l *Lab) OpenWork(e library.Entry) {
	switch {
	case e.Kind == library.Lesson:
		l.readLesson(e, l.Present, func() {})
	case e.Kind == library.Homework:
		readFile(l, e, homework.Decode, l.Classroom.Open, func() {})
	case !l.showing(e):
		l.read(e, i18n.M("lab.reading", e.Title(l.Display.Words())), func(w library.Work) {
			l.endLesson()
			l.openWork(w)
		}, func(error) {})
	}
}

// DeleteWork deletes a piece, and clears the plane if it is the one shown.
func (l *Lab) DeleteWork(e library.Entry) {
	if l.showing(e) {
		l.open(scene.Empty(), player.Play)
		l.Display.Notify(nil)
	}
	if made := l.Maker.Lesson(); made != nil && made.Piece == e.Origin && e.Kind == library.Lesson {
		l.Maker.Open(nil)
	}
	l.Library.Delete(e)
}

// Flush finishes sending the work to the store, for a host that may be about to close.
func (l *Lab) Flush() {
	l.Document.EndDrag()
	l.Library.Flush()
}

// addNotice is Notify that keeps the words of the current notice, such as where work went.
func (l *Lab) addNotice(notice display.Notice) {
	if current := l.Display.Notice(); current != nil {
		notice.Text = i18n.M("lab.two_notices", current.Text, notice.Text)
		if notice.Act == nil {
			notice.Action, notice.Act = current.Action, current.Act
		}
	}
	l.Display.Notify(&notice)
}
