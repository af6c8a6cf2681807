package cli

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/host/safefile"
	"perceptronlab/internal/words/i18n"
)

// standardStream is the file name of standard input and output.
const standardStream = "-"

func displayName(name string) string {
	if name == standardStream {
		return words.T("cli.stdin")
	}
	return name
}

// inFile is dataset.InFile for an argument. It leaves Ctrl-C alone, and does not name the file twice.
func inFile(name string, err error) error {
	if interrupted(err) {
		return err
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return dataset.InFile(displayName(name), err)
}

// read returns a file's content. Ctrl-C ends the wait for a silent pipe.
func (a *app) read(name string) ([]byte, error) {
	stream := a.stdin
	if name != standardStream {
		file, err := os.Open(name)
		if err != nil {
			return nil, inFile(name, err)
		}
		defer file.Close()
		stream = file
	} else if a.stdinRead {
		return nil, i18n.M("cli.stdin_twice")
	} else {
		a.stdinRead = true
		if isTerminal(stream) {
			a.note("cli.type_rows")
		}
	}
	var content []byte
	done := make(chan error, 1)
	go func() {
		var err error
		content, err = readWithinLimit(stream)
		done <- err
	}()
	select {
	case err := <-done:
		return content, inFile(name, err)
	case <-a.ctx.Done():
		return nil, a.ctx.Err()
	}
}

// readWithinLimit refuses a file that is too large unread, and reads one whose
// size is known without spare memory.
func readWithinLimit(stream io.Reader) (content []byte, err error) {
	tooLarge := i18n.M("data.too_many_bytes", dataset.MaxBytes)
	var size int64
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	stream = io.LimitReader(stream, dataset.MaxBytes+1)
	switch {
	case size > dataset.MaxBytes:
		return nil, tooLarge
	case size > 0:
		buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		_, err = buffer.ReadFrom(stream)
		content = buffer.Bytes()
	default:
		content, err = io.ReadAll(stream)
	}
	if len(content) > dataset.MaxBytes {
		return nil, tooLarge
	}
	return content, err
}

// output is a file that is to be written once the work is done.
type output struct {
	name string
	old  fs.FileInfo // nil if there is no such file yet
}

// newOutput finds out before any work whether the file can and may be written.
func newOutput(name string, inputs []string) (output, error) {
	o := output{name: name}
	if name == standardStream {
		return o, nil
	}
	o.old, _ = os.Stat(name)
	if o.old != nil {
		switch {
		case o.old.IsDir():
			return o, inFile(name, i18n.M("cli.is_folder"))
		case !o.old.Mode().IsRegular():
			return o, nil
		case slices.ContainsFunc(inputs, o.isFile):
			return o, inFile(name, i18n.M("cli.overwrites_input"))
		}
	}
	if _, err := safefile.Probe(name); err != nil {
		return o, i18n.M("cli.cannot_write", inFile(name, err))
	}
	return o, nil
}

func (o output) isFile(name string) bool {
	info, err := os.Stat(name)
	if name == standardStream { // the shell may have opened the file as standard input
		info, err = os.Stdin.Stat()
	}
	return err == nil && os.SameFile(info, o.old)
}

// write replaces the file whole or not at all.
func (a *app) write(o output, content []byte) (err error) {
	switch {
	case o.name == standardStream:
		_, err = a.stdout.Write(content)
		return err
	case o.old != nil && !o.old.Mode().IsRegular(): // a pipe or a device is not to be replaced
		err = os.WriteFile(o.name, content, 0)
	default:
		err = safefile.Write(o.name, content)
	}
	if err != nil {
		return i18n.M("cli.cannot_write", inFile(o.name, err))
	}
	return nil
}
