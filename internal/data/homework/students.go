package homework

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/words/i18n"
)

// The limits of a class list.
const (
	MaxStudents = 5000
	longestName = 100
	titleLines  = 4 // lines above the header
)

// studentHeadings are what a column of students is called, the surest first.
var studentHeadings = []string{"student", "学生", "學生", "studentid", "studentnumber", "学号", "學號", "id", "name", "studentname", "fullname", "姓名", "students", "names", "number"}

// otherHeadings are found in a class list's header too.
var otherHeadings = []string{"firstname", "lastname", "surname", "familyname", "givenname", "idnumber", "no.", "email", "序号", "序號", "班级", "班級"}

// Students reads a class list, which has a name or a number on each line.
// A line of several cells, as a spreadsheet gives, is one student.
func Students(list string) (students []string, err error) {
	lines, number := map[string]int{}, 0
	for line := range strings.Lines(list) {
		number++
		student := nameOn(line)
		key := keyOf(student)
		switch {
		case !strings.ContainsFunc(key, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
			continue
		case isHeader(student, students):
			students, lines = nil, map[string]int{}
			continue
		case len([]rune(student)) > longestName:
			return nil, i18n.M("homework.long_name", number, longestName)
		case lines[key] > 0:
			return nil, i18n.M("homework.same_name", lines[key], number, student)
		case len(students) == MaxStudents:
			return nil, i18n.M("homework.too_many", MaxStudents)
		}
		students, lines[key] = append(students, student), number
	}
	if len(students) == 0 {
		return nil, i18n.M("homework.no_students")
	}
	return students, nil
}

// nameOn returns a line without the quotes, tabs and empty cells of a spreadsheet.
func nameOn(line string) string {
	if cells, err := csv.NewReader(strings.NewReader(line)).Read(); err == nil && strings.Contains(line, `"`) {
		line = strings.Join(cells, "\t")
	}
	var cells []string
	for cell := range strings.FieldsFuncSeq(line, unicode.IsControl) {
		cell = strings.Trim(strings.Join(strings.Fields(cell), " "), " ,;\ufeff\u200b")
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, commas) }) {
		return strings.Join(cells, "; ") // "Lee, Ann" stays one cell
	}
	return strings.Join(cells, ", ")
}

// isHeader tells whether a line names the columns, so that the few lines above it are a title.
// "Student, Test" under "Li, Ming" is no header.
func isHeader(line string, above []string) bool {
	cells := partsOf(line)
	others := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return slices.Contains(studentHeadings, keyOf(cell)) || slices.Contains(otherHeadings, keyOf(cell))
	})
	if len(others) == len(cells) || len(above) > titleLines {
		return false
	}
	return len(others) == 0 || !slices.ContainsFunc(above, func(title string) bool { return len(partsOf(title)) >= len(cells) })
}

// Cells returns the columns of a student's line.
func Cells(student string) []string {
	if strings.ContainsAny(student, semicolons) {
		return splitAt(student, semicolons)
	}
	return splitAt(student, commas)
}

const commas, semicolons = ",，", ";；"

func splitAt(line, separators string) []string {
	cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
	for k := range cells {
		cells[k] = strings.TrimSpace(cells[k])
	}
	return cells
}

func partsOf(name string) []string { return splitAt(dataset.Fold(name), commas+semicolons) }

// keyOf is the same however a name is spaced, capitalized or separated. Problems are drawn from it, so it must not change.
func keyOf(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" ,;_'’", r) {
			return -1
		}
		return r
	}, dataset.Fold(name))
}

// register finds the students of a set by what their answers call them.
type register struct {
	whole, part map[string]int
}

// What a register finds, other than a problem's index.
const nobody, several = -1, -2

func (s *Set) register() register {
	r := register{map[string]int{}, map[string]int{}}
	for k, p := range s.Problems {
		r.whole[keyOf(p.Student)] = k
		parts, name := partsOf(p.Student), []string(nil)
		for _, word := range wordsOf(p.Student) {
			if strings.ContainsFunc(word, unicode.IsDigit) {
				parts = append(parts, word)
			} else {
				name = append(name, word)
			}
		}
		for _, part := range append(parts, strings.Join(name, ""), inAnyOrder(name)) {
			if other, taken := r.part[partKey(part)]; taken && other != k {
				r.part[partKey(part)] = several
			} else {
				r.part[partKey(part)] = k
			}
		}
	}
	delete(r.part, "")
	return r
}

func wordsOf(name string) []string { return strings.Fields(strings.Join(partsOf(name), " ")) }

// inAnyOrder is the same for "Lee, Ann" as for "Ann Lee".
func inAnyOrder(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), "") }

// partKey undoes what becomes of a student's number in a table: a spreadsheet drops its leading zeros, and pandas adds ".0".
func partKey(part string) string { return strings.TrimSuffix(strings.TrimLeft(keyOf(part), "0"), ".0") }

// find takes a student's whole line, or their number or name alone.
func (r register) find(name string) (problem int) {
	if problem, found := r.whole[keyOf(name)]; found {
		return problem
	}
	for _, part := range []string{name, inAnyOrder(wordsOf(name))} {
		if problem, found := r.part[partKey(part)]; found {
			return problem
		}
	}
	return nobody
}
