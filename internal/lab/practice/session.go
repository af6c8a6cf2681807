package practice

import (
	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/data/scene"
)

// Session is an exercise as far as the student's moves have taken it.
type Session struct {
	*exercise.Exercise
	Level   int           // from 1, or 0 for a scene that the user chose
	Efforts []Effort      // one for each question that has been answered, and one for the open one
	Sheet   *scene.Sheet  // of homework, which asks no questions; or nil
	Open    int           // the line of that sheet which is being written
	index   int           // of the open question
	removed []removedLine // from the sheet, the latest last
}

// Effort is what a question has taken so far.
type Effort struct {
	Wrong []Try
	Help  Help
}

// Try is a wrong answer.
type Try struct {
	exercise.Diagnosis
	Typed  []string
	Answer exercise.Numbers
}

// Help is how much a student has asked for.
type Help uint8

// The kinds of help, in the order that they are given.
const (
	NoHelp Help = iota
	Hint
	Solution
)

// play makes a move. It ignores one that cannot be made, as an edited file may have.
func (s *Session) play(move scene.Move) {
	q, open := s.Question()
	if !open {
		return
	}
	effort := &s.Efforts[s.index]
	if move.Help {
		effort.Help = min(effort.Help+1, Solution)
		return
	}
	answer, err := s.Read(q, move.Answer)
	if err != nil {
		return
	}
	if diagnosis := q.Judge(answer); !diagnosis.Right() {
		if effort.Help < Solution { // with the answer on screen, it is no slip
			effort.Wrong = append(effort.Wrong, Try{diagnosis, move.Answer, answer})
		}
		return
	}
	s.index++
	if !s.Done() {
		s.Efforts = append(s.Efforts, Effort{})
	}
}

// Done reports whether every question has been answered.
func (s *Session) Done() bool { return s.index == len(s.Questions) }

// Question returns the open question, if there is one.
func (s *Session) Question() (exercise.Question, bool) {
	if s.Done() || s.Sheet != nil {
		return exercise.Question{}, false
	}
	return s.Questions[s.index], true
}

// Answered returns the questions that are behind the student.
func (s *Session) Answered() []exercise.Question { return s.Questions[:s.index] }

// Effort returns what the open question has taken.
func (s *Session) Effort() Effort {
	if s.Done() {
		return Effort{}
	}
	return s.Efforts[s.index]
}

// LastTry returns the latest wrong answer to the open question, if there is one.
func (s *Session) LastTry() (Try, bool) {
	wrong := s.Effort().Wrong
	if len(wrong) == 0 {
		return Try{}, false
	}
	return wrong[len(wrong)-1], true
}

// Step returns how many updates the student has made.
func (s *Session) Step() int {
	if s.Done() {
		return s.Updates
	}
	return s.Questions[s.index].Step
}

// Summary is how a session went.
type Summary struct {
	Unaided      int // questions that were right at the first try, with no help
	Hints, Shown int // questions that took a hint only, and those whose answer was shown
	Slips        []exercise.SlipCount
}

// Summary adds up the answered questions, with the commonest slip first.
func (s *Session) Summary() (sum Summary) {
	var wrong []exercise.Diagnosis
	for _, effort := range s.Efforts[:s.index] {
		switch {
		case effort.Help == Solution:
			sum.Shown++
		case effort.Help == Hint:
			sum.Hints++
		case len(effort.Wrong) == 0:
			sum.Unaided++
		}
		for _, try := range effort.Wrong {
			wrong = append(wrong, try.Diagnosis)
		}
	}
	sum.Slips = exercise.CountSlips(wrong)
	return sum
}
