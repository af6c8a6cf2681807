package dataset

import (
	"bytes"
	"cmp"

	"perceptronlab/internal/data/dataset/internal/text"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim/work"
)

// File is a file that may be read several times, with different choices. It keeps
// what is slow to find again, and never changes its content.
type File struct {
	Name    string // goes into errors
	Content []byte

	Sheets []string // of a workbook, once it has been read
	Sheet  string   // the one that was read last

	decoded   *decoded
	decodedAs [2]string // the encoding and the sheet
	counts    []Count   // the classes of the last preview
	counted   *Choices  // and what they depend on
}

// NewFile returns the File of some content.
func NewFile(name string, content []byte) *File { return &File{Name: name, Content: content} }

// decoded is a file as UTF-8 text. What was not a plain table has been written out as one, line for line.
type decoded struct {
	text.Text
	separator byte          // 0 if it has to be found
	points    bool          // the decimal mark is a point, whatever the cells look like
	origin    *i18n.Message // names the format that the text was written from, if any
	question  error         // that the reading so far has left open
}

func (f *File) decode(c Choices, m *work.Meter) (d decoded, err error) {
	as := [2]string{c.Encoding, c.Sheet}
	switch {
	case f.decoded != nil && f.decodedAs == as:
		return *f.decoded, nil
	case len(f.Content) > MaxBytes:
		return d, i18n.M("data.too_many_bytes", MaxBytes)
	case bytes.HasPrefix(f.Content, []byte("PK\x03\x04")):
		d, err = f.decodeWorkbook(c.Sheet, m)
	case c.Sheet != "":
		return d, i18n.M("data.not_a_workbook")
	default:
		d.Text, err = text.Decode(f.Content, c.Encoding, m)
		if err == nil {
			d, err = unprint(d.Text, m)
		}
	}
	if err := cmp.Or(m.Err(), err); err != nil {
		return d, err
	}
	f.decoded, f.decodedAs = &d, as
	return d, nil
}

// open finds the file's layout. like is the schema that it is to be read with, or nil.
func (f *File) open(c Choices, like *Schema, m *work.Meter) (format, error) {
	if err := c.checkLayout(); err != nil {
		return nil, err
	}
	d, err := f.decode(c, m)
	if err != nil {
		return nil, err
	}
	start, isARFF := findARFF(d.Text)
	sparse, isLIBSVM := openLIBSVM(d.Text)
	search, maySentences := newSentenceSearch(c, like, m)
	switch {
	case d.origin != nil || !isARFF && (!isLIBSVM || search.wanted):
	case c.Transpose == Yes || c.Labels != nil:
		return nil, i18n.M("data.own_layout")
	case isARFF:
		t, err := openARFF(d.Text, start, m)
		if err != nil || !maySentences {
			return t, err
		}
		return search.inARFF(t)
	default:
		return sparse, nil
	}
	if c.Transpose == Yes {
		d, err = transpose(d, m)
		if err != nil {
			return nil, err
		}
	}
	if maySentences {
		found, err := search.inText(d)
		if found.table != nil && c.Labels != nil {
			found.label = found.width
			err = found.joinLabels(c, m)
		}
		if err != nil || found.table != nil {
			return found, inLayout(c, err)
		}
	}
	t, err := openTable(d, c, like, m)
	if err == nil && c.Labels != nil {
		err = t.joinLabels(c, m)
	}
	return t, inLayout(c, err)
}

// inLayout says, where it matters, that an error's lines and columns are not the file's.
func inLayout(c Choices, err error) error {
	if err != nil && c.Transpose == Yes {
		return i18n.M("data.transposed", err)
	}
	return err
}

// nameIn puts the file's name before an error, unless that is the pace's.
func (f *File) nameIn(err *error, m *work.Meter) {
	if *err != nil && m.Err() != nil {
		*err = m.Err()
	} else {
		*err = InFile(f.Name, *err)
	}
}

// InFile puts a file's name, if it has one, before what is wrong with it. Nil stays nil.
func InFile(name string, err error) error {
	if err == nil || name == "" {
		return err
	}
	return i18n.M("data.in_file", name, err)
}
