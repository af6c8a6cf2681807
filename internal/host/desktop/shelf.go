package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"perceptronlab/internal/lab/library"
)

// shelf is the folder that all windows keep the library in:
//
//	work/SCENE.json        a scene
//	work/SCENE/ENTRY.json  the entries that use it
//	notes/NAME.json
//	prefs.json
//
// Windows need no lock. Only an empty folder can be removed, and no entry can be added
// to one that is gone, so whoever removes SCENE/ knows that the scene has no use left.
type shelf struct {
	folder string
	err    error // why the user has no such folder
}

func userShelf() shelf {
	config, err := os.UserConfigDir()
	return shelf{filepath.Join(config, "perceptron-lab"), err}
}

const extension = ".json"

func (s shelf) entries(scene string) string { return filepath.Join(s.folder, "work", scene) }
func (s shelf) scene(scene string) string   { return s.entries(scene) + extension }
func (s shelf) entry(key library.Key) string {
	return filepath.Join(s.entries(key.Scene), key.Entry+extension)
}

func (s shelf) notePath(name string) string {
	if name == library.PrefsNote {
		return filepath.Join(s.folder, name+extension)
	}
	return filepath.Join(s.folder, "notes", name+extension)
}

// readAll returns a folder's JSON files by name. Another window may remove any of them meanwhile.
func readAll(folder string) map[string][]byte {
	contents := map[string][]byte{}
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		name, isJSON := strings.CutSuffix(file.Name(), extension)
		if content, err := readFile(filepath.Join(folder, file.Name())); isJSON && err == nil {
			contents[name] = content
		}
	}
	return contents
}

func (s shelf) list() (library.Listing, error) {
	if s.err != nil {
		return library.Listing{}, s.err
	}
	listing := library.Listing{Entries: map[library.Key][]byte{}, Notes: readAll(filepath.Join(s.folder, "notes")), Slots: s.slots()}
	listing.Notes[library.PrefsNote], _ = readFile(s.notePath(library.PrefsNote)) // there may be none
	files, err := os.ReadDir(s.entries(""))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return listing, cannot("desktop.cannot_read", s.entries(""), err)
	}
	for _, file := range files {
		scene, isScene := strings.CutSuffix(file.Name(), extension)
		if !isScene {
			continue
		}
		entries := readAll(s.entries(scene))
		for id, content := range entries {
			listing.Entries[library.Key{Scene: scene, Entry: id}] = content
		}
		// A crash between writing a scene and its entry leaves the scene alone. It is taken in as a slot is.
		if info, err := file.Info(); len(entries) == 0 && err == nil && time.Since(info.ModTime()) > time.Minute {
			s.dropUnfinished(scene)
			listing.Slots = append(listing.Slots, library.Slot{Scene: scene, Time: info.ModTime()})
		}
	}
	return listing, nil
}

// dropUnfinished removes half-written entries, which would keep a scene's folder from ever being empty.
func (s shelf) dropUnfinished(scene string) {
	files, _ := os.ReadDir(s.entries(scene))
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), extension) {
			_ = os.Remove(filepath.Join(s.entries(scene), file.Name()))
		}
	}
}

// slots finds the scenes that were stored beside work/ before there was a library.
func (s shelf) slots() (slots []library.Slot) {
	place, _ := readFile(filepath.Join(s.folder, "place.json")) // only a large scene has one
	for _, scene := range []string{"../scene", "../other-window", "../replaced"} {
		if info, err := os.Stat(s.scene(scene)); err == nil {
			slots = append(slots, library.Slot{Scene: scene, Place: place, Time: info.ModTime()})
		}
	}
	return slots
}

func (s shelf) read(scene string) ([]byte, error) {
	content, err := os.ReadFile(s.scene(scene))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, library.ErrGone
	} else if err != nil {
		return nil, cannot("desktop.cannot_read", s.scene(scene), err)
	}
	return content, nil
}

func (s shelf) write(c library.Change) error {
	if s.err != nil {
		return s.err
	}
	if c.Entry != nil {
		if err := s.add(c); err != nil {
			return err
		}
	}
	for _, key := range c.Remove {
		if err := s.remove(key); err != nil {
			return err
		}
	}
	return nil
}

func (s shelf) add(c library.Change) error {
	if c.Scene != nil {
		if err := os.MkdirAll(s.entries(c.Key.Scene), 0o700); err != nil {
			return cannot("desktop.cannot_write", s.folder, err)
		}
		if err := writeFile(s.scene(c.Key.Scene), c.Scene); err != nil {
			_ = os.Remove(s.entries(c.Key.Scene)) // if it is empty
			return err
		}
	}
	err := writeFile(s.entry(c.Key), c.Entry)
	if !exists(s.entries(c.Key.Scene)) || !exists(s.scene(c.Key.Scene)) {
		return library.ErrGone
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (s shelf) remove(key library.Key) error {
	gone := func(err error) bool { return err == nil || errors.Is(err, fs.ErrNotExist) }
	if err := os.Remove(s.entry(key)); !gone(err) {
		return cannot("desktop.cannot_write", s.entry(key), err)
	}
	err := os.Remove(s.entries(key.Scene))
	if !gone(err) { // another entry still uses the scene
		return nil
	}
	if err := os.Remove(s.scene(key.Scene)); !gone(err) {
		return cannot("desktop.cannot_write", s.scene(key.Scene), err)
	}
	return nil
}

// note ignores failures: a note holds no work, and the next entry that cannot be written reports the cause.
func (s shelf) note(name string, content []byte) {
	path := s.notePath(name)
	switch {
	case s.err != nil || name == library.TabNote:
	case content == nil:
		_ = os.Remove(path)
	default:
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		_ = writeFile(path, content)
	}
}
