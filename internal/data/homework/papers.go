package homework

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// The limits of what is handed in.
const (
	MaxPaperBytes  = 8 << 20
	maxFolderBytes = 128 << 20
	maxFolderFiles = 4 * MaxStudents
)

// Paper is what one student has handed in, once.
type Paper struct {
	Student string     `json:"student"` // as the paper names them
	Source  string     `json:"source"`  // its file, and for a table the line
	Steps   [][]string `json:"steps"`   // as typed: each update's point, and the numbers after it
	Edits   int        `json:"edits,omitempty"`
	Problem string     `json:"problem,omitempty"` // the one that it answers, if it says: see problemIn
}

// problemIn writes all that a scene's run depends on.
func problemIn(s scene.Scene) string {
	return fmt.Sprintf("%v %v %v", s.Data.Points.Values(), s.Data.Points.Labels(), scene.PinOf(s.Settings))
}

// Pile is all that has been handed in.
type Pile struct {
	Papers []Paper
	Unread []error // each names a file, and why it holds no answers
}

// Add puts another pile on this one.
func (p *Pile) Add(other Pile) {
	p.Papers, p.Unread = append(p.Papers, other.Papers...), append(p.Unread, other.Unread...)
}

// Read takes a handed-in file, a table of answers, or a ZIP archive of those.
func (s *Set) Read(name string, content []byte, c dataset.Choices, pace sim.Pace) (Pile, error) {
	if !strings.EqualFold(path.Ext(name), ".zip") {
		return s.readFile(name, content, c, pace)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return Pile{}, dataset.InFile(name, i18n.M("homework.bad_archive"))
	}
	// A listing, since fs.WalkDir stops at names that are not UTF-8, as Windows writes them.
	var files []entry
	for _, f := range archive.File {
		if !f.FileInfo().IsDir() && !hidden(f.Name) {
			files = append(files, entry{strings.ToValidUTF8(f.Name, "?"), f.Open})
		}
	}
	var pile Pile
	err = readAll(files, pace, func(name string, content []byte) {
		pile.Add(orUnread(s.readFile(name, content, c, pace))) // an archive within it is not unpacked
	})
	return pile, dataset.InFile(name, err)
}

// ReadFolder takes every file in a folder and in those within it.
func (s *Set) ReadFolder(folder fs.FS, c dataset.Choices, pace sim.Pace) (pile Pile, err error) {
	err = EachFile(folder, pace, func(name string, content []byte) { pile.Add(s.ReadAny(name, content, c, pace)) })
	return pile, cmp.Or(pace(1), err)
}

// ReadAny is Read that notes a failure in the pile, so that one student cannot hold up the class.
func (s *Set) ReadAny(name string, content []byte, c dataset.Choices, pace sim.Pace) Pile {
	return orUnread(s.Read(name, content, c, pace))
}

func orUnread(pile Pile, err error) Pile {
	if err != nil {
		return Pile{Unread: []error{err}}
	}
	return pile
}

// EachFile visits the files in a folder and in those within it, unless they are too many.
func EachFile(folder fs.FS, pace sim.Pace, visit func(name string, content []byte)) error {
	var files []entry
	seen := 0
	err := fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
			return err
		case seen > 2*maxFolderFiles:
			return errLargeFolder
		case d.IsDir() && hidden(name):
			return fs.SkipDir
		}
		if info, err := fs.Stat(folder, name); !hidden(name) && (err != nil || info.Mode().IsRegular()) {
			files = append(files, entry{name, func() (io.ReadCloser, error) { return folder.Open(name) }})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return readAll(files, pace, visit)
}

var errLargeFolder = i18n.M("homework.large_folder", maxFolderFiles, maxFolderBytes>>20)

type entry struct {
	name string
	open func() (io.ReadCloser, error)
}

// hidden reports whether a file is one that the system keeps for itself.
func hidden(name string) bool {
	return name != "." && strings.HasPrefix(path.Base(name), ".") || strings.HasPrefix(name, "__MACOSX")
}

func readAll(files []entry, pace sim.Pace, visit func(name string, content []byte)) error {
	total := 0
	for k, f := range files {
		content, err := f.read()
		total += len(content)
		if total > maxFolderBytes || len(files) > maxFolderFiles {
			return errLargeFolder
		} else if err := cmp.Or(err, pace(float64(k)/float64(len(files)))); err != nil {
			return err
		}
		visit(f.name, content)
	}
	return nil
}

func (f entry) read() ([]byte, error) {
	file, err := f.open()
	if err != nil {
		return nil, dataset.InFile(f.name, err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, MaxPaperBytes+1))
	return content, dataset.InFile(f.name, err)
}

func (s *Set) readFile(name string, content []byte, c dataset.Choices, pace sim.Pace) (Pile, error) {
	if len(content) > MaxPaperBytes {
		return Pile{}, dataset.InFile(name, i18n.M("homework.large_file", MaxPaperBytes>>20))
	}
	// A table may have a column of links, so only a text without cells is taken for one.
	if !scene.IsFile(content) && (bytes.ContainsAny(content, ",;\t") || !scene.IsLink(string(content))) {
		papers, err := s.readTable(dataset.NewFile(name, content), c, pace)
		if isBinary(err) {
			err = dataset.InFile(name, i18n.M("homework.no_answers"))
		}
		return Pile{Papers: papers}, err
	}
	handed, _, err := scene.Sniff(content, pace)
	sheet := handed.View.Practice.Homework()
	if err != nil || sheet == nil {
		return Pile{}, dataset.InFile(name, cmp.Or(err, error(i18n.M("homework.no_sheet"))))
	}
	return Pile{Papers: []Paper{{sheet.Student, name, sheet.Steps, sheet.Edits, problemIn(handed)}}}, nil
}

// isBinary reports whether a file was refused as no text, as a student's photo is.
func isBinary(err error) bool {
	message, ok := errors.AsType[*i18n.Message](err)
	return ok && (message.Key == "data.binary" || slices.ContainsFunc(message.Unwrap(), isBinary))
}
