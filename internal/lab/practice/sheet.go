package practice

import (
	"slices"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/words/i18n"
)

// Homework is a table that the student fills in, one line at a time and in any order.
// Nothing here compares it with the run.

// Typed returns a line of the table, which is blank past its end.
func (s *Session) Typed(line int) []string {
	typed := make([]string, 1+len(s.Columns()))
	if line < len(s.Sheet.Steps) {
		copy(typed, s.Sheet.Steps[line])
	}
	return typed
}

// Unreadable returns the first line that is unfinished or is not numbers, and why.
func (s *Session) Unreadable() (line int, err error) {
	for line := range s.Sheet.Steps {
		if _, err := s.ReadStep(s.Typed(line)); err != nil {
			return line, err
		}
	}
	return len(s.Sheet.Steps), nil
}

// OwnLine returns w and then b after the last step that can be read, up to the open line, or else nil.
func (s *Session) OwnLine() []float64 {
	for line := s.Open; line >= 0; line-- {
		if step, err := s.ReadStep(s.Typed(line)); err == nil {
			return s.LineAfter(step)
		}
	}
	return nil
}

func (p *Practice) setSteps(steps [][]string) {
	for len(steps) > 0 && !slices.ContainsFunc(steps[len(steps)-1], func(text string) bool { return !exercise.Blank(text) }) {
		steps = steps[:len(steps)-1]
	}
	sheet := *p.session.Sheet
	sheet.Steps, sheet.Edits = steps, sheet.Edits+1
	p.session.Sheet, p.scene.View.Practice = &sheet, &scene.Practice{Sheet: &sheet}
	p.OpenLine(p.session.Open)
}

// Write sets a cell of a line.
func (p *Practice) Write(line, column int, text string) {
	steps, typed := slices.Clone(p.session.Sheet.Steps), p.session.Typed(line)
	if typed[column] == text || line > len(steps) {
		return
	}
	typed[column] = text
	p.setSteps(slices.Replace(steps, line, min(line+1, len(steps)), typed))
}

// RemoveLine deletes a line, and moves the later ones up.
func (p *Practice) RemoveLine(line int) {
	if steps := p.session.Sheet.Steps; line < len(steps) {
		p.session.removed = append(p.session.removed, removedLine{line, p.session.Typed(line)})
		p.setSteps(slices.Delete(slices.Clone(steps), line, line+1))
	}
}

// removedLine is a line that can be put back.
type removedLine struct {
	line  int
	typed []string
}

// Removed returns the line that RestoreLine would put back.
func (s *Session) Removed() (line int, ok bool) {
	if len(s.removed) == 0 {
		return 0, false
	}
	return s.removed[len(s.removed)-1].line, true
}

// RestoreLine puts back the line that was removed last, if the table has room.
func (p *Practice) RestoreLine() {
	s := p.session
	if steps, last := s.Sheet.Steps, len(s.removed)-1; last >= 0 && len(steps) < exercise.MaxSteps {
		gone := s.removed[last]
		s.removed = s.removed[:last]
		p.setSteps(slices.Insert(slices.Clone(steps), min(gone.line, len(steps)), gone.typed))
	}
}

// OpenLine goes to a line of the table, or to the blank one after it.
func (p *Practice) OpenLine(line int) {
	p.session.Open = max(min(line, len(p.session.Sheet.Steps), exercise.MaxSteps-1), 0)
}

// NextLine goes on from a line that can be read.
func (p *Practice) NextLine() error {
	s := p.session
	if _, err := s.ReadStep(s.Typed(s.Open)); err != nil {
		return err
	} else if s.Open == exercise.MaxSteps-1 {
		return i18n.M("homework.table_full")
	}
	p.OpenLine(s.Open + 1)
	return nil
}
