package classroom

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Open shows a set with the answers that it holds, and keeps its file in My work.
func (c *Classroom) Open(set *homework.Set, content []byte) {
	c.suggesting = false
	c.entry = c.library.Add(fileOf(set, content)).Key.Entry
	c.library.UseSetNumber(set.Settings.Seed)
	c.files, c.kept, c.Cleared, set.Papers = nil, set.Papers, nil, nil
	var list strings.Builder
	for _, problem := range set.Problems {
		list.WriteString(problem.Student + "\n")
	}
	c.setList(list.String())
	c.Shown, c.Plan, c.Set, c.opened, c.Marks = true, set.Plan, set, set, nil
	if len(c.kept) > 0 {
		c.mark(false)
	}
}

func fileOf(set *homework.Set, content []byte) library.File {
	return library.File{
		Kind: library.Homework, Title: set.Name(i18n.Load(set.Language)), Count: len(set.Problems),
		Thumbnail: library.ThumbnailOf(set.Scene(set.Problems[0])), Content: content,
	}
}

// Change goes back to the list and the plan. The set stays in My work, and so do its answers.
func (c *Classroom) Change() {
	c.jobs.Stop(c.task)
	c.Set, c.files, c.Marks, c.Err = nil, nil, nil, nil
	c.changed()
}

// Another begins the next set, for the same class.
func (c *Classroom) Another() {
	c.Change()
	c.Plan.Title, c.suggesting = "", true
	c.SuggestSeed()
}

// Clear removes the answers.
func (c *Classroom) Clear() {
	c.files, c.kept, c.Cleared = nil, nil, slices.Concat(c.Cleared, c.kept)
	c.read()
}

// Restore takes back Clear. Answers that came since stay, as the later ones.
func (c *Classroom) Restore() {
	c.kept, c.Cleared = slices.Concat(c.Cleared, c.kept), nil
	c.read()
}

// TakesAnswers reports whether files are now taken as answers, however many come.
func (c *Classroom) TakesAnswers() bool { return c.Shown && c.Set != nil }

// Take uses a file as the class list or as answers, and reports false if the lab is to open it.
func (c *Classroom) Take(name string, content []byte) bool {
	switch {
	case c.TakesAnswers():
		if !slices.ContainsFunc(c.files, func(h *handed) bool { return h.file.Name == name && bytes.Equal(h.file.Content, content) }) {
			c.files = append(c.files, &handed{file: dataset.NewFile(name, content)})
		}
	case !c.Shown || scene.FormatOf(content) == scene.HomeworkFormat:
		return false
	case scene.IsFile(content) || len(content) > homework.MaxPaperBytes:
		c.Err = i18n.M("homework.no_list", name)
		c.changed()
		return true
	default:
		c.files = []*handed{{file: dataset.NewFile(name, content)}}
	}
	c.read()
	return true
}

// Choose reads the files again in another way.
func (c *Classroom) Choose(choice, value string) {
	*c.Choices.Field(choice) = value
	for _, h := range c.files {
		if h.pile != nil && len(h.pile.Unread) > 0 {
			h.pile = nil
		}
	}
	c.read()
}

// Question returns what has to be chosen before one of the files can be read, or nil.
func (c *Classroom) Question() *dataset.Question {
	failures := []error{c.Err}
	if c.Marks != nil {
		failures = append(failures, c.Marks.Unread...)
	}
	for _, err := range failures {
		if q := dataset.Asked(err); q != nil {
			return q
		}
	}
	return nil
}

func (c *Classroom) read() {
	if c.Set != nil {
		c.mark(true)
		return
	}
	var list string
	file, choices := c.files[0].file, c.Choices
	c.start("homework.reading", func(pace sim.Pace) (err error) {
		list, err = file.Text(choices, pace)
		return err
	}, func() { c.SetList(list) })
}

// mark marks all the answers, and puts them in My work if they have changed.
func (c *Classroom) mark(changed bool) {
	set, files, choices := c.Set, slices.Clone(c.files), c.Choices
	var marks *homework.Marks
	var content []byte
	var unkept error
	marked, earlier := *set, c.kept
	c.start("homework.marking", func(pace sim.Pace) (err error) {
		var all homework.Pile
		for k, h := range files {
			paced := func(float64) error { return pace(float64(k) / float64(len(files))) }
			if h.pile == nil {
				pile := set.ReadAny(h.file.Name, h.file.Content, choices, paced)
				if stopped := paced(0); stopped != nil {
					return stopped
				}
				h.pile = &pile
			}
			all.Add(*h.pile)
		}
		all.Papers = distinct(slices.Concat(earlier, all.Papers))
		marked.Papers = all.Papers
		if changed {
			content, unkept = marked.Encode(pace)
		}
		marks, err = set.Mark(all, pace)
		return err
	}, func() {
		c.Marks, c.kept, c.Err = marks, marked.Papers, unkept
		if len(c.kept)+len(files) == 0 {
			c.Marks = nil
		}
		if changed && unkept == nil {
			c.entry = c.library.Keep(c.entry, fileOf(set, content)).Key.Entry
		}
	})
}

// distinct drops the papers that have been taken before.
func distinct(papers []homework.Paper) []homework.Paper {
	seen := map[string]bool{}
	return slices.DeleteFunc(papers, func(paper homework.Paper) bool {
		key := fmt.Sprintf("%#v", paper)
		taken := seen[key]
		seen[key] = true
		return taken
	})
}
