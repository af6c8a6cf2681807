// Package classroom is a teacher's homework in the lab: first a class list and a plan,
// and then the problems with what has been handed in. Package homework does the work.
package classroom

import (
	"slices"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/lab/job"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Classroom has the teacher's commands. It keeps its state while it is hidden.
type Classroom struct {
	library *library.Library
	jobs    *job.Queue
	changed func()
	task    *job.Task

	State
	suggesting bool // the plan's set number is neither typed nor that of a set
	files      []*handed
	opened     *homework.Set    // the last that was shown
	entry      string           // the ID of its latest version in My work
	kept       []homework.Paper // which that holds
}

// State is what the dialog shows.
type State struct {
	Shown    bool
	List     string
	Students []string // on the list, unless it has a problem
	Unlisted error    // that problem
	Plan     homework.Plan
	Set      *homework.Set    // nil while the list and the plan are being chosen
	Marks    *homework.Marks  // nil until something is handed in
	Cleared  []homework.Paper // what Clear has removed, until Restore brings it back
	Choices  dataset.Choices  // how the files are read
	Err      error            // why the last command failed
}

// handed is a file, which is read once for each set and choice.
type handed struct {
	file *dataset.File
	pile *homework.Pile
}

// New returns a hidden classroom.
func New(kept *library.Library, jobs *job.Queue, changed func()) *Classroom {
	return &Classroom{library: kept, jobs: jobs, changed: changed}
}

// Show opens the dialog as it was left, or for the first time on the given plan.
func (c *Classroom) Show(first homework.Plan) {
	if c.Plan.Points == 0 {
		c.Plan, c.suggesting = first, true
		c.SuggestSeed()
		c.setList(c.library.ClassList())
	}
	c.Shown, c.Err = true, nil
	c.changed()
}

// Sets lists those in My work, the latest first.
func (c *Classroom) Sets() []library.Entry {
	return slices.DeleteFunc(c.library.Entries(), func(e library.Entry) bool { return e.Kind != library.Homework })
}

// SuggestSeed gives each set its own, or a second week's problems would be the first's. Another tab
// may take a number at any time. The sets are counted too, since the note of the highest can be lost.
func (c *Classroom) SuggestSeed() {
	if c.suggesting {
		c.Plan.Settings.Seed = max(c.library.HighestSetNumber(), int64(len(c.Sets()))) + 1
	}
}

// Hide closes the dialog.
func (c *Classroom) Hide() {
	c.Shown = false
	c.changed()
}

// Busy returns the work that the teacher is waiting for, or nil.
func (c *Classroom) Busy() *job.Task {
	if c.jobs.Waiting(c.task) {
		return c.task
	}
	return nil
}

// start runs work in place of any that is under way, and then calls use unless it failed.
func (c *Classroom) start(label string, work func(sim.Pace) error, use func()) {
	c.jobs.Stop(c.task)
	c.Err = nil
	c.task = job.Compute(c.jobs, i18n.M(label), func(pace sim.Pace) (failure, _ error) { return work(pace), pace(1) }, func(failure error) error {
		c.Err = failure
		if failure == nil {
			use()
		}
		return nil
	})
	c.changed()
}

// SetList takes the class list as it is typed.
func (c *Classroom) SetList(list string) {
	c.setList(list)
	c.library.SetClassList(list)
}

func (c *Classroom) setList(list string) {
	c.jobs.Stop(c.task)
	c.List, c.Err = list, nil
	c.Students, c.Unlisted = homework.Students(list)
	c.changed()
}

// SetPlan changes the plan, unless change refuses.
func (c *Classroom) SetPlan(change func(*homework.Plan) error) error {
	plan := c.Plan
	if err := change(&plan); err != nil {
		return err
	}
	c.jobs.Stop(c.task)
	c.suggesting = c.suggesting && plan.Settings.Seed == c.Plan.Settings.Seed
	c.Plan, c.Err = plan, nil
	c.changed()
	return nil
}

// Make draws the problems, and keeps them in My work. If they only add to the last set, they take its place and its answers.
func (c *Classroom) Make() {
	c.Err = c.Unlisted
	if c.Err != nil {
		c.changed()
		return
	}
	plan, students, before, papers := c.Plan, c.Students, c.opened, c.kept
	var set *homework.Set
	var content []byte
	var adds bool
	c.start("homework.making", func(pace sim.Pace) (err error) {
		set, err = homework.Draw(plan, students, pace)
		if err != nil {
			return err
		}
		adds = before != nil && set.Covers(before)
		if adds {
			set.Papers = papers
		}
		content, err = set.Encode(pace)
		return err
	}, func() {
		if adds {
			c.library.Keep(c.entry, fileOf(set, content))
		}
		c.Open(set, content)
		c.library.SetClassList("")
	})
}
