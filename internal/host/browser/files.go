//go:build js

package browser

import (
	"syscall/js"

	"perceptronlab/internal/words/i18n"
)

// maxFileMegabytes leaves room for the points within WASM's 4 GB.
const maxFileMegabytes = 500

func toGo(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

func toJS(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// await calls then when the promise settles, with its value or its reason.
func (b *browser) await(promise js.Value, then func(result js.Value, ok bool)) {
	var callbacks [2]js.Func
	for k := range callbacks {
		callbacks[k] = b.callback(func(args []js.Value) {
			callbacks[0].Release()
			callbacks[1].Release()
			then(args[0], k == 0)
		})
	}
	promise.Call("then", callbacks[0], callbacks[1])
}

func (b *browser) read(file js.Value, open func(name string, content []byte)) {
	name := file.Get("name").String()
	if file.Get("size").Float() > maxFileMegabytes<<20 {
		b.game.Lab.Fail(i18n.M("page.file_too_large", name, maxFileMegabytes))
		return
	}
	b.await(file.Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		if ok {
			open(name, toGo(buffer))
		} else {
			b.game.Lab.Fail(i18n.M("page.unreadable", name))
		}
	})
}

func (b *browser) listenToFiles() {
	l := b.game.Lab
	take := func(event, transfer js.Value) {
		files, text := transfer.Get("files"), transfer.Call("getData", "text/plain").String()
		dropped := event.Get("type").String() == "drop"
		// Spreadsheets put a picture of the cells on the clipboard beside their text.
		switch {
		case files.Length() > 0 && dropped && l.Classroom.TakesAnswers():
			b.readAll(b.shell.Call("droppedFiles", transfer), l.Importer.Open)
		case files.Length() > 0 && (dropped || text == ""):
			b.read(files.Index(0), l.OpenFirstOf(files.Length()))
		case text == "" || event.Get("target").Call("matches", "input[type=text], textarea").Bool():
			return
		default:
			l.Importer.Open(l.Display.Words().T("page.pasted"), []byte(text))
		}
		event.Call("preventDefault")
	}
	b.listen(b.document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	b.listen(b.document, "drop", func(event js.Value) { take(event, event.Get("dataTransfer")) })
	b.listen(b.document, "paste", func(event js.Value) { take(event, event.Get("clipboardData")) })
	b.listen(b.window, "hashchange", func(js.Value) { b.openLink(func() {}) })
}

// openLink opens the scene or lesson in the page's address, or in the page itself, if there is one. Then it calls done.
func (b *browser) openLink(done func()) {
	given := b.shell.Call("takeScene")
	text := given.Get("text").String()
	if text == "" {
		done()
		return
	}
	b.game.Lab.Importer.OpenAsIs("", []byte(text), func(err error) {
		if b.shell.Get("embedded").Bool() { // its reader never saw the opening scene
			b.game.Lab.Document.ForgetHistory()
		}
		if err == nil && given.Get("play").Bool() && !b.game.Lab.Display.Prefs().ReducedMotion {
			b.game.Lab.Player.TogglePlay()
		}
		done()
	})
}

// ChooseFile shows the browser's file picker.
func (b *browser) ChooseFile(open func(name string, content []byte)) {
	b.readAll(b.shell.Call("chooseFiles", b.game.Lab.Classroom.TakesAnswers()), open)
}

// readAll reads the files that a promise gives.
func (b *browser) readAll(promise js.Value, open func(name string, content []byte)) {
	b.await(promise, func(files js.Value, ok bool) {
		if !ok {
			b.game.Lab.Fail(i18n.M("page.unreadable", files.Get("message").String()))
			return
		}
		for k := range files.Length() {
			b.read(files.Index(k), open)
		}
	})
}

// SaveFile downloads the content.
func (b *browser) SaveFile(name string, content []byte) {
	b.transfers.begin("file "+name, content, func(content js.Value) { b.shell.Call("download", name, content) })
}

// Page puts the one-file page together from what this page has loaded.
func (b *browser) Page(then func(page []byte, err error)) {
	b.await(b.shell.Call("onePage"), func(page js.Value, ok bool) {
		if ok {
			then(toGo(page), nil)
		} else {
			then(nil, i18n.M("page.incomplete"))
		}
	})
}

// Copy puts text on the clipboard. Browsers refuse that to pages on plain HTTP, and to frames.
func (b *browser) Copy(text string) {
	b.await(b.shell.Call("copy", text), func(_ js.Value, ok bool) {
		if !ok {
			b.game.Panel.ShowLink(text)
		}
	})
}

// Link returns this page's address with the fragment.
func (b *browser) Link(fragment string) string {
	return b.window.Get("URL").New("#"+fragment, b.window.Get("location").Get("href")).Get("href").String()
}

// flush stores the work at once, because the page may be about to go.
func (b *browser) flush() {
	b.game.Lab.Flush()
	b.transfers.finish()
}
