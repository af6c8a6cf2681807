// Package lesson is guided walks through the lab: those in assets/lessons, and
// those that teachers make. docs/lessons.md describes their one format.
package lesson

import (
	"io/fs"
	"slices"
	"sync"

	"perceptronlab/assets"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Lesson is a value: its pages are replaced, never changed.
type Lesson struct {
	ID    string // of a built-in lesson, whose words are in the catalogues
	Name  string // of any other
	Pages []*Page

	Next  *Lesson // the built-in one that follows
	Piece string  // the origin of its piece in My work, if it is one
}

// All returns the built-in lessons in the order they are taught.
var All = sync.OnceValue(func() (lessons []*Lesson) {
	names, _ := fs.Glob(assets.Lessons, "lessons/[0-9]*.json")
	for k, name := range names {
		lessons = append(lessons, builtIn(name, nil))
		if k > 0 {
			lessons[k-1].Next = lessons[k]
		}
	}
	return lessons
})

// Lecture returns the built-in lecture, which uses pages of the other lessons.
var Lecture = sync.OnceValue(func() *Lesson { return builtIn("lessons/lecture.json", All()) })

// builtIn leaves the scenes unchecked, since a test builds each of them.
func builtIn(name string, usable []*Lesson) *Lesson {
	content, _ := assets.Lessons.ReadFile(name)
	lesson, err := parse(content, usable, sim.Unpaced)
	if err != nil {
		panic("lesson: embedded " + name + ": " + err.Error())
	}
	return lesson
}

// Find returns the built-in lesson with an ID, or nil.
func Find(id string) *Lesson {
	if k := slices.IndexFunc(All(), func(l *Lesson) bool { return l.ID == id }); k >= 0 {
		return All()[k]
	} else if id == Lecture().ID {
		return Lecture()
	}
	return nil
}

// Title names the lesson.
func (l *Lesson) Title() *i18n.Message {
	switch {
	case l.Name != "":
		return verbatim(l.Name)
	case Find(l.ID) != nil:
		return i18n.M("lesson." + l.ID)
	}
	return i18n.M("lesson.untitled")
}

// verbatim is a teacher's own text, which is the same in every language and is never read as markup.
func verbatim(text string) *i18n.Message { return i18n.M("lesson.verbatim", text) }

// PiecePrefix starts the Place of a lesson that is a piece of My work.
const PiecePrefix = "work:"

// Place is what a bookmark and the browser's history know the lesson by.
func (l *Lesson) Place() string {
	if l.Piece != "" {
		return PiecePrefix + l.Piece
	}
	return l.ID
}
