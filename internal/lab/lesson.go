package lab

import (
	"slices"

	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/words/i18n"
)

// Lesson returns a copy of the student's progress, or nil if no lesson is open.
func (l *Lab) Lesson() *lesson.Progress {
	if l.lesson == nil {
		return nil
	}
	return new(*l.lesson)
}

// OpenLesson asks the question on a page of a lesson. Undo brings back the work that it replaces.
func (l *Lab) OpenLesson(opened *lesson.Lesson, page int) {
	l.Classroom.Hide()
	if l.lesson == nil {
		l.lesson = &lesson.Progress{}
	} else if l.lesson.Stage().Trials > 0 {
		l.Jobs.Stop(l.trials.task)
	}
	l.lesson.Lesson, l.lesson.Index, l.lesson.Chosen, l.lesson.Typed = opened, page, lesson.Untried, ""
	l.Restage()
}

// Answer takes an option, or lesson.GaveUp. The right one shows what really happens, and any other leaves the question open.
func (l *Lab) Answer(option int) {
	wasAnswered := l.lesson.Answered()
	l.choose(option)
	if l.lesson.Answered() || wasAnswered {
		l.Restage()
	}
}

// TypeAnswer takes the text of the page's field. Text that is no answer does not count as a try.
func (l *Lab) TypeAnswer(text string) error {
	option, err := l.lesson.Page().Match(text)
	if err == nil {
		l.lesson.Typed = text
		l.Answer(option)
	}
	return err
}

// CheckTask judges the student's line, which stays where they put it.
func (l *Lab) CheckTask() {
	if l.separated() {
		l.choose(l.lesson.Page().Right())
	} else {
		l.choose(lesson.Missed)
	}
}

func (l *Lab) separated() bool {
	judged, shown := l.Reader().HandMade()
	return shown && judged.Mistakes == 0
}

func (l *Lab) choose(option int) {
	l.lesson.Chosen = option
	if l.lesson.Answered() && l.lesson.Lesson == lesson.Find(l.lesson.Lesson.ID) {
		l.Library.Finish(l.lesson.Lesson.ID, l.lesson.Page().ID)
	}
	l.Display.Refresh()
}

// OffPage reports whether the lab has left the scene, the step or the line that the lesson's page speaks of.
func (l *Lab) OffPage() bool {
	stage, current := l.lesson.Stage(), l.Document.Scene()
	line, lineShown := l.Viewport.MyLine()
	switch {
	case l.lesson.Page().Practises():
		return l.lesson.Strayed(current) || !l.Reader().Practising()
	case l.lesson.Strayed(current) || l.Player.Playing() || lineShown != (stage.Line != nil):
		return true
	case l.lesson.Page().Asks() && l.lesson.Page().Do == lesson.Separate:
		return l.lesson.Answered() && !l.separated()
	case lineShown:
		return line != *stage.Line
	case stage.Step < 0:
		return !l.Player.Seeking() && !l.Player.AllAtEnd() // a long run takes frames to get there
	}
	return current.Step != stage.Step
}

// Restage sets the page's scene, whatever has been done to the lab since.
func (l *Lab) Restage() {
	stage := l.lesson.Stage()
	s, err := l.lesson.Page().Scene(l.lesson.Answered())
	if err != nil {
		l.Fail(err)
		return
	}
	l.Jobs.CancelOpening()
	l.leave()
	current := l.Document.Scene()
	if work, isWork := l.Library.Shown(); isWork && current.Piece != l.lesson.Staged.Piece {
		l.lesson.Work = work.Key.Entry
	}
	s = l.Library.Begin(s)
	if l.lesson.Strayed(current) {
		l.Document.Replace(s)
	} else {
		l.Document.Load(s) // so that one Undo leaves the lesson, however many pages were turned
	}
	defer l.Display.Notify(l.Display.Notice()) // moving the run would dismiss the word on where the work went
	l.Document.ForgetChoices()
	l.Editor.PutToolAway()
	l.lesson.Staged = s
	if l.lesson.Page().Practises() {
		return
	}
	l.takeSpeed(s)
	l.Viewport.SetProbe(stage.Probe)
	if l.lesson.Answered() && s.Step > 0 && s.Step == l.lesson.Page().Ask.Step+1 {
		l.Player.GoTo(s.Step - 1)
		l.Player.Step()
	} else {
		l.Player.GoTo(s.Step)
	}
	if stage.Line != nil {
		l.Fail(l.ShowMyLine(stage.Line))
	}
	if stage.Trials > 0 {
		l.RunTrials(stage.Trials)
	}
}

// CloseLesson leaves the lesson's scene to play with, and offers the work from before it.
func (l *Lab) CloseLesson() {
	if l.lesson == nil { // the second press of a double click
		return
	}
	work, found := l.Library.Find(l.lesson.Work)
	l.endLesson()
	if found && !l.showing(work) {
		l.Display.Notify(&display.Notice{Text: i18n.M("lesson.work_kept"), Action: i18n.M("lesson.work_back"), Act: func() { l.OpenWork(work) }})
	}
}

// endLesson takes the card away, if there is one, with all that only the lesson put on the screen.
func (l *Lab) endLesson() {
	l.dropLessonProbe()
	l.lesson = nil
	l.Display.Refresh()
}

// dropLessonProbe removes the page's probe, but not one that the student typed.
func (l *Lab) dropLessonProbe() {
	if l.lesson != nil && slices.Equal(l.Viewport.Probe(), l.lesson.Stage().Probe) {
		l.Viewport.SetProbe(nil)
	}
}

// lessonHides reports whether a question is open that the verdict, the rings or the timeline could give away.
// A page that starts from the end of a run, from My line or with a task needs all that is shown of them.
func (l *Lab) lessonHides() bool {
	if l.lesson == nil || !l.lesson.Page().Asks() || l.lesson.Answered() {
		return false
	}
	ask := l.lesson.Page().Ask
	return ask.Step >= 0 && l.lesson.Page().Do == "" && ask.Line == nil && !l.OffPage()
}

func (l *Lab) bookmark() (at library.Bookmark) {
	if l.resuming != nil {
		return *l.resuming
	}
	if l.lesson != nil {
		at = library.Bookmark{ID: l.lesson.Lesson.Place(), Page: l.lesson.Index, Chosen: l.lesson.Chosen, Work: l.lesson.Work}
	}
	if made := l.Maker.Lesson(); made != nil {
		at.Making = made.Place()
	}
	return at
}

// resumeLessons brings back the lesson that was being made and the one that was open, and then calls done.
func (l *Lab) resumeLessons(at library.Bookmark, done func()) {
	l.FindLesson(at.Making, l.Maker.Open, func() {
		l.FindLesson(at.ID, func(found *lesson.Lesson) { l.resumeLesson(found, at) }, func() {
			l.resuming = nil
			done()
		})
	})
}

// resumeLesson puts a lesson's card back over the scene that a reload has brought back.
func (l *Lab) resumeLesson(found *lesson.Lesson, at library.Bookmark) {
	progress := lesson.Resume(found, at.Page, at.Chosen)
	if progress == nil {
		return
	}
	stage, shown := progress.Stage(), l.Document.Scene()
	progress.Work = at.Work
	progress.Staged, _ = progress.Page().Scene(progress.Answered()) // every stage has been checked
	if shown.Example == progress.Staged.Example {
		progress.Staged.Piece = shown.Piece
	}
	l.Display.Refresh()
	l.lesson = progress
	shown = progress.WithoutTask(shown)
	if !shown.SameRun(progress.Staged) {
		return
	}
	progress.Staged = shown
	l.Viewport.SetProbe(stage.Probe)
	if stage.Trials > 0 {
		l.RunTrials(stage.Trials)
	}
}
