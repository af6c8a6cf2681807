//go:build js

package browser

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/words/i18n"
)

// store is the page's library.Store, over the WorkStore of web/storage.js.
type store struct {
	b     *browser
	js    js.Value
	calls []func() // that wait for a large scene to be handed over, since calls must keep their order
}

const sceneTransfer = "scene"

// inTurn makes a call after all the earlier ones.
func (s *store) inTurn(call func()) {
	s.calls = append(s.calls, call)
	s.proceed()
}

func (s *store) proceed() {
	for len(s.calls) > 0 && s.b.transfers[sceneTransfer] == nil {
		call := s.calls[0]
		s.calls = slices.Delete(s.calls, 0, 1)
		call()
	}
}

// Store returns where the work is kept.
func (b *browser) Store() library.Store { return &store{b: b, js: b.shell.Get("storage")} }

// watchStore tells other tabs when this one goes, and has the list follow what they do.
func (b *browser) watchStore() {
	l := b.game.Lab
	b.listen(b.window, "pagehide", func(js.Value) {
		b.flush()
		l.Library.Close()
		b.shell.Get("storage").Call("close")
	})
	b.listen(b.document, "visibilitychange", func(js.Value) {
		if b.document.Get("hidden").Bool() {
			b.flush()
		} else {
			l.Library.Refresh()
		}
	})
	b.listen(b.window, "focus", func(js.Value) { l.Library.Refresh() }) // windows side by side are both visible
}

// refusal words the exception that the browser gave.
func refusal(reason js.Value) error {
	if reason.Truthy() && reason.Get("name").String() == "QuotaExceededError" {
		return i18n.M("work.browser_full")
	}
	return i18n.M("work.browser_refuses")
}

func orNull(content []byte) js.Value {
	if content == nil {
		return js.Null()
	}
	return toJS(content)
}

// pairs reads an array of [name, bytes].
func pairs(array js.Value) map[string][]byte {
	contents := map[string][]byte{}
	for k := range array.Length() {
		contents[array.Index(k).Index(0).String()] = toGo(array.Index(k).Index(1))
	}
	return contents
}

// ask calls a method of the WorkStore in its turn, and gives then the outcome.
func (s *store) ask(method string, args []any, then func(result js.Value, ok bool)) {
	s.inTurn(func() { s.b.await(s.js.Call(method, args...), then) })
}

func (s *store) List(done func(library.Listing, error)) {
	if first := s.b.shell.Get("listing"); first.Truthy() { // so that the first frame has the user's language
		s.b.shell.Delete("listing")
		done(listingOf(first))
		return
	}
	s.ask("list", nil, func(found js.Value, _ bool) { done(listingOf(found)) })
}

func listingOf(found js.Value) (library.Listing, error) {
	listing := library.Listing{Entries: map[library.Key][]byte{}, Notes: pairs(found.Get("notes"))}
	for key, content := range pairs(found.Get("entries")) {
		scene, entry, _ := strings.Cut(key, "/")
		listing.Entries[library.Key{Scene: scene, Entry: entry}] = content
	}
	for k := range found.Get("slots").Length() {
		slot := found.Get("slots").Index(k)
		listing.Slots = append(listing.Slots, library.Slot{
			Scene: slot.Get("scene").String(), Place: toGo(slot.Get("place")), Time: time.UnixMilli(int64(slot.Get("time").Float())),
		})
	}
	if failure := found.Get("failure"); failure.Truthy() {
		return listing, refusal(failure.Get("reason"))
	}
	return listing, nil
}

func (s *store) Read(scene string, done func([]byte, error)) {
	s.ask("read", []any{scene}, func(result js.Value, ok bool) {
		switch {
		case !ok:
			done(nil, refusal(result))
		case !result.Truthy():
			done(nil, library.ErrGone)
		default:
			done(toGo(result), nil)
		}
	})
}

func (s *store) Write(c library.Change, done func(error)) {
	path := func(key library.Key) string { return key.Scene + "/" + key.Entry }
	var remove []any
	for _, key := range c.Remove {
		remove = append(remove, path(key))
	}
	if c.IsWork {
		s.js.Call("persist")
	}
	write := func(scene js.Value) {
		s.b.await(s.js.Call("write", path(c.Key), orNull(c.Entry), scene, remove), func(result js.Value, ok bool) {
			switch {
			case !ok:
				done(refusal(result))
			case !result.Bool():
				done(library.ErrGone)
			default:
				done(nil)
			}
		})
	}
	s.inTurn(func() {
		if len(c.Scene) <= pieceBytes || !s.js.Get("takesBlobs").Bool() {
			write(orNull(c.Scene))
			return
		}
		s.b.transfers.begin(sceneTransfer, c.Scene, func(scene js.Value) {
			write(scene)
			s.proceed()
		})
	})
}

func (s *store) Note(name string, content []byte) {
	s.inTurn(func() { s.js.Call("note", name, orNull(content)) })
}
