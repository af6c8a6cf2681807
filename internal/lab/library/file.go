package library

import (
	"cmp"
	"crypto/rand"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"

	"perceptronlab/internal/data/scene"
)

// Kind is what a piece is. The zero value is a scene.
type Kind string

// The kinds that are stored as the file that they are saved as.
const (
	Lesson   Kind = "lesson"
	Homework Kind = "homework"
)

// File is a piece that is no scene.
type File struct {
	Kind      Kind
	Title     string
	Count     int // of pages or students
	Thumbnail Thumbnail
	Content   []byte
}

func (f File) digest() uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write(f.Content) // a hash cannot fail
	return hash.Sum64()
}

// Add keeps a file as a piece, unless an equal one is kept already.
func (l *Library) Add(f File) Entry { return l.Keep("", f) }

// Keep is Revise, unless an equal file is kept already.
func (l *Library) Keep(id string, f File) Entry {
	digest := f.digest()
	if e, found := l.newest(func(e Entry) bool { return e.Kind == f.Kind && e.Digest == digest }); found {
		return e
	}
	return l.Revise(id, f)
}

// Revise makes a file the next version of the entry with an ID. If that has gone, it is a new piece.
func (l *Library) Revise(id string, f File) Entry {
	p := &piece{listed: true}
	if e, found := l.Find(id); found {
		p = l.hold(e)
	} else {
		l.add(p)
	}
	key := Key{Entry: rand.Text()}
	origin := cmp.Or(p.entry.Origin, key.Entry)
	if p.borrowed {
		p.keys, origin = nil, key.Entry
	}
	p.work, p.borrowed, p.unsaved, p.due = &Work{File: f.Content}, false, true, true
	p.entry = Entry{
		Key: key, Origin: origin, Kind: f.Kind, Name: p.entry.Name, File: f.Title, Points: f.Count, Time: l.hooks.Now(),
		Thumbnail: f.Thumbnail, Digest: f.digest(), Tab: l.tab,
	}
	l.hooks.Changed()
	return p.entry
}

// Latest returns the newest version of the piece with an origin.
func (l *Library) Latest(origin string) (Entry, bool) {
	return l.newest(func(e Entry) bool { return e.Origin == origin && origin != "" })
}

// Begun returns the piece in which the student has begun the homework that a scene sets.
func (l *Library) Begun(s scene.Scene) (Entry, bool) {
	sheet, fresh := s.View.Practice.Homework(), entryOf(s)
	return l.newest(func(e Entry) bool {
		if e.Place == nil || e.Place.View.Practice.Homework() == nil {
			return false
		}
		begun := e.Place.View.Practice.Sheet
		return begun.Student == sheet.Student && begun.Title == sheet.Title && slices.Equal(e.Thumbnail, fresh.Thumbnail) && maps.Equal(e.Settings, fresh.Settings)
	})
}

func (l *Library) newest(fits func(Entry) bool) (Entry, bool) {
	entries := l.Entries()
	if k := slices.IndexFunc(entries, fits); k >= 0 {
		return entries[k], true
	}
	return Entry{}, false
}

// classListNote holds a class list until problems have been made from it.
const classListNote = "class-list"

// ClassList returns what SetClassList was last given.
func (l *Library) ClassList() string { return string(l.notes[classListNote]) }

// SetClassList keeps a list that is being typed. An empty one is removed.
func (l *Library) SetClassList(list string) {
	if list == "" {
		l.note(classListNote, nil)
	} else {
		l.note(classListNote, []byte(list))
	}
}

// setNumberNote outlasts the sets, because a class still has the key of one that was deleted.
const setNumberNote = "set-number"

// HighestSetNumber returns the most that UseSetNumber has been given, or 0.
func (l *Library) HighestSetNumber() int64 {
	number, _ := strconv.ParseInt(string(l.notes[setNumberNote]), 10, 64) // a missing or damaged note gives 0
	return number
}

// UseSetNumber records that homework has been set with a number.
func (l *Library) UseSetNumber(number int64) {
	if number > l.HighestSetNumber() {
		l.note(setNumberNote, strconv.AppendInt(nil, number, 10))
	}
}
