package homework

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// Columns names those that a table of answers needs.
func (s *Set) Columns() []string {
	names := []string{"student", "step", "point"}
	for _, name := range exercise.ColumnsOf(s.Problems[0].Points, s.Settings) {
		names = append(names, strings.Replace(exercise.PlainName(name), "α", "alpha", 1))
	}
	return names
}

// headings returns what a column may be headed, the surest first.
func headings(column string) []string {
	switch index, isAlpha := strings.CutPrefix(column, "alpha"); {
	case isAlpha:
		return []string{column, "α" + index, "a" + index}
	case column == "student":
		return studentHeadings
	case column == "step":
		return []string{column, "update", "iteration", "#", "步", "步骤", "步驟", "迭代次数", "迭代次數"}
	case column == "point":
		return []string{column, "row", "点", "點", "误分类点", "誤分類點"}
	}
	return []string{column}
}

// findColumns returns where each column is in a row that may be the header, and those that it lacks.
func findColumns(columns, cells []string) (places []int, lacking []string) {
	for _, column := range columns {
		place := -1
		for _, heading := range headings(column) {
			if place < 0 {
				place = slices.IndexFunc(cells, func(cell string) bool { return exercise.PlainName(cell) == heading })
			}
		}
		places = append(places, place)
		if place < 0 {
			lacking = append(lacking, column)
		}
	}
	return places, lacking
}

// tableReader gathers a table's rows into papers.
type tableReader struct {
	name    string
	papers  []Paper
	latest  map[string]int // each student's last paper
	student string         // of the row before
}

func (s *Set) readTable(file *dataset.File, c dataset.Choices, pace sim.Pace) ([]Paper, error) {
	columns, r := s.Columns(), tableReader{name: file.Name, latest: map[string]int{}}
	var places []int
	var width int
	lacking := columns
	err := file.EachRow(c, pace, func(line int, cells []string) error {
		// Titles may stand above the header, and tables that were joined may repeat it.
		if len(lacking) > 0 || slices.Contains(headings("step"), exercise.PlainName(cellAt(cells, places[1]))) {
			if found, lacks := findColumns(columns, cells); len(lacks) <= len(lacking) {
				places, lacking, width = found, lacks, len(cells)
				return nil
			} else if len(lacking) > 0 {
				return nil
			}
		}
		if slices.ContainsFunc(cells[min(width, len(cells)):], isFilled) {
			return i18n.M("homework.wide_row", line)
		}
		row := make([]string, len(places))
		for k, place := range places {
			row[k] = cellAt(cells, place)
		}
		return r.add(line, row[0], row[1], row[2:])
	})
	if err == nil && len(lacking) > 0 {
		err = dataset.InFile(file.Name, i18n.M("homework.lacks_columns", strings.Join(lacking, ", "), strings.Join(columns, ",")))
	}
	return r.papers, err
}

func cellAt(cells []string, place int) string {
	if place < len(cells) {
		return cells[place]
	}
	return ""
}

func isFilled(cell string) bool { return !exercise.Blank(cell) }

func (r *tableReader) add(line int, student, number string, typed []string) error {
	if isFilled(student) { // a name is often written once, or in a merged cell
		r.student = student
	}
	value, err := numeral.Parse(number)
	step := int(value)
	switch {
	case !slices.ContainsFunc(typed, isFilled) || err == nil && value == 0: // a line left empty, or the start
		return nil
	case r.student == "":
		return i18n.M("homework.no_student", line)
	case err != nil || float64(step) != value || step < 1 || step > exercise.MaxSteps:
		return i18n.M("homework.bad_step", line, number, exercise.MaxSteps)
	}
	k, begun := r.latest[keyOf(r.student)]
	again := begun && step <= len(r.papers[k].Steps) && r.papers[k].Steps[step-1] != nil
	switch {
	case again && (step > 1 || len(r.papers[k].Steps) == 1) && slices.Equal(r.papers[k].Steps[step-1], typed):
		return nil
	case again && (step > 1 || !isFilled(student)):
		return i18n.M("homework.step_twice", line, r.student, step)
	case again || !begun:
		k = len(r.papers)
		r.papers, r.latest[keyOf(r.student)] = append(r.papers, Paper{Student: r.student, Source: r.name + ":" + strconv.Itoa(line)}), k
	}
	paper := &r.papers[k]
	paper.Steps = append(paper.Steps, make([][]string, max(step-len(paper.Steps), 0))...)
	paper.Steps[step-1] = typed
	return nil
}
