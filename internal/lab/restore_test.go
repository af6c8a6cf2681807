package lab_test

import (
	"slices"
	"testing"

	"perceptronlab/internal/view/input"
)

func (r *rig) undoKey() {
	r.panel.Key(input.Key{Name: "z", Ctrl: true})
	r.settle()
}

func TestUndoBringsBackALessonsPages(t *testing.T) {
	r := newRig(t, "lihang")
	r.makeLesson()
	pages := slices.Clone(r.Maker.Lesson().Pages)
	r.use("page-delete-2", "page-delete-4")
	r.same("the pages left", 2, len(r.Maker.Lesson().Pages))
	for range 3 {
		r.undoKey()
	}
	r.same("the same pages in the same order", true, slices.Equal(pages, r.Maker.Lesson().Pages))
}

func TestUndoBringsBackHomework(t *testing.T) {
	teacher := newRig(t, "xor")
	teacher.use("lessons", "homework", "class-list=Ann\nBo", "homework-make")

	r := newRig(t, "xor")
	r.take("link", []byte(teacher.Classroom.Set.Problems[0].Link))
	steps := [][]string{{"1", "2", "3", "4"}, {"2", "5", "6", "7"}, {"3", "8", "9", "0"}}
	for _, cells := range steps {
		for k, text := range cells {
			r.element("practice-blanks").Children[k].Enter(text)
		}
		r.use("sheet-next")
	}
	for _, row := range []int{2, 1} {
		r.element("sheet-table").Grid.Fetch(row, row+1)[0].Cells[5].Press()
	}
	r.same("the student's table, less two lines", steps[2:], r.Practice.Session().Sheet.Steps)
	r.undoKey()
	r.use("notice-action")
	r.undoKey()
	r.same("the student's table", steps, r.Practice.Session().Sheet.Steps)

	const header = "student,step,point,w1,w2,b\n"
	teacher.take("pasted", []byte(header+"Ann,1,1,2,3,4\n"))
	teacher.use("homework-clear")
	teacher.take("pasted", []byte(header+"Bo,1,1,2,3,4\n"))
	teacher.same("missing, once cleared", []bool{true, false}, []bool{teacher.Classroom.Marks.Students[0].Missing(), teacher.Classroom.Marks.Students[1].Missing()})
	teacher.undoKey()
	teacher = teacher.reloaded()
	teacher.use("lessons", "homework", "homework-earlier-1")
	teacher.same("missing, once restored", []bool{false, false}, []bool{teacher.Classroom.Marks.Students[0].Missing(), teacher.Classroom.Marks.Students[1].Missing()})
}
