package lab_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/homework"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/view/input"
	"perceptronlab/sim"
)

// use presses each control, or enters the text after its "=", and waits for the lab.
func (r *rig) use(actions ...string) {
	r.t.Helper()
	for _, action := range actions {
		if id, text, typed := strings.Cut(action, "="); typed {
			r.element(id).Enter(text)
		} else {
			r.press(id)
		}
		r.settle()
	}
}

func (r *rig) take(name string, content []byte) {
	r.Importer.Open(name, content)
	r.settle()
}

// reloaded returns the lab that a reload brings, with no warning of it.
func (r *rig) reloaded() *rig {
	next := newRigOn(r.t, "", r.store, r.now)
	next.Start(func() {})
	next.settle()
	return next
}

func (r *rig) kinds() (kinds []library.Kind) {
	for _, e := range r.Library.Entries() {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

// makeLesson has four pages: a caption, a choice, a typed value and a problem.
func (r *rig) makeLesson() {
	r.use("lessons", "make-lesson", "maker-add", "page-caption=<b>{1}</b> {@eta}\nSecond line", "page-done", "step", "step", "maker-add")
	r.element("page-kind").Choose(1)
	r.use("page-question=Which point is next?", "page-options=yes\nx₃\n", "page-why=It is still a mistake.")
	r.element("page-right").Choose(2)
	r.element("page-reveal").Choose(1)
	r.use("page-done", "maker-add")
	r.element("page-kind").Choose(2)
	r.use("page-caption=What is w at the end?", "page-typed=w =", "page-value=1, 1")
	r.element("page-reveal").Choose(2)
	r.use("page-done", "maker-add")
	r.element("page-kind").Choose(3)
	r.use("page-done", "maker-pages", "maker-name=Week 1")
}

func TestALessonGoesOutThreeWays(t *testing.T) {
	teacher := newRig(t, "lihang")
	teacher.makeLesson()
	teacher.use("lesson-file", "lesson-page", "lesson-link")
	_, held, _ := strings.Cut(strings.TrimSuffix(string(teacher.files["Week 1.html"]), "</script>"), ">")
	teacher.same("markup in the page", false, strings.Contains(held, "<"))
	for _, sent := range []string{string(teacher.files["Week 1-lesson.json"]), held, teacher.copied} {
		r := newRig(t, "xor")
		r.take("sent", []byte(sent))
		r.same("the caption", []string{"<b>{1}</b> {@eta}\nSecond line"}, r.lines("lesson-body"))
		r.use("lesson-next", "lesson-option-1")
		r.same("after a wrong choice", []any{[]float64{2, 2, 0}, true}, []any{r.weights(), r.Reader().HidesNext()})
		r.use("lesson-option-2")
		r.same("after the right one", []float64{1, 1, -1}, r.weights())
		r.use("lesson-next", "lesson-value=2/2 1")
		r = r.reloaded()
		r.same("the typed page after a reload", []any{"✓ w = 1, 1", []float64{1, 1, -3}}, []any{r.element("lesson-check").Label, r.weights()})
		r.use("lesson-next", "answer-x1")
		r = r.reloaded()
		r.same("the problem after a reload", []any{3, 1, false}, []any{r.Lesson().Index, len(r.Practice.Session().Answered()), r.OffPage()})
		r.panel.Key(input.Key{Name: "PageUp"})
		r.take("sent again", []byte(sent))
		r.same("My work", []library.Kind{"", library.Lesson}, r.kinds())
	}
}

func TestEditingALessonLosesNothing(t *testing.T) {
	r := newRig(t, "lihang")
	r.makeLesson()
	pages := func() (kinds []string) {
		for _, e := range elements(r.panel.Screen()) {
			if strings.HasPrefix(e.ID, "page-edit-") {
				kinds = append(kinds, e.Value)
			}
		}
		return kinds
	}
	r.use("page-up-4", "page-up-4", "page-down-1", "page-delete-2")
	r.same("reordered, less one", []string{"Practise", "No question", "Typed value"}, pages())
	r.use("page-delete-1", "page-back", "page-back", "page-edit-2")
	long := strings.Repeat("long ", 500)
	r.use("page-caption=" + long)
	r.same("a caption that is refused stays in its field", long, r.element("page-caption").Value)
	for _, kind := range []int{0, 2, 1} {
		r.element("page-kind").Choose(kind)
	}
	r.use("page-options=new\nyes\nx₃")
	r.same("the right choice, after other kinds and a new line", 3, r.element("page-right").Selected)
	r.use("page-options=x₃")

	r = r.reloaded()
	r.use("maker-pages")
	r.same("after a reload", []string{"Practise", "No question", "The question is unfinished", "Typed value"}, pages())
	r.use("page-edit-4", "page-show")
	r.same("a page's scene", []float64{2, 2, 0}, r.weights())
	r.use("step", "maker-pages", "page-edit-4", "page-replace")
	r.same("its new scene", []int{3, -1}, []int{r.Maker.Lesson().Pages[3].Ask.Step, r.Maker.Lesson().Pages[3].Reveal.Step})
	r.use("page-replace")
	r.same("its old one", 2, r.Maker.Lesson().Pages[3].Ask.Step)

	other := r.reloaded() // a second tab, on the same version
	r.use("page-caption=first tab")
	other.use("maker-pages", "page-edit-4", "page-caption=second tab")
	var captions []string
	last := r.reloaded()
	for _, e := range last.Library.Entries() {
		last.OpenWork(e)
		last.settle()
		captions = append(captions, last.Lesson().Lesson.Pages[3].Caption)
	}
	slices.Sort(captions)
	r.same("both tabs' work", []string{"first tab", "second tab"}, captions)
}

func TestHomeworkFromListToMarks(t *testing.T) {
	teacher := newRig(t, "xor")
	teacher.use("lessons", "homework", "class-list=Ann\nAnn", "homework-make")
	teacher.same("a repeated name", true, strings.HasPrefix(teacher.lines("homework-status")[0], "Lines 1 and 2"))
	teacher.take("class.csv", []byte("学号,姓名\n20270000,学生 0\n2,Bo\n"))
	teacher = teacher.reloaded()
	teacher.use("lessons", "homework")
	teacher.same("the list after a reload", "2 students", teacher.element("class-count").Label)
	teacher.use("homework-make", "homework-sheets-html")
	teacher.same("sheets", 2, strings.Count(string(teacher.files["Homework 1-sheets.html"]), "<section"))
	link := []byte(teacher.Classroom.Set.Problems[0].Link)

	r := newRig(t, "xor")
	r.take("link", link)
	write := func(cells ...string) {
		for k, field := range r.element("practice-blanks").Children[:4] {
			if cells[k] != "" {
				field.Enter(cells[k])
			}
		}
		r.use("sheet-next")
	}
	r.click(-5, -3, input.Primary)
	write("", "-5", "-3", "0") // b forgotten
	w, b, _ := r.Reader().WrongLine()
	r.same("the student's own line, and no hint", []any{[]float64{-5, -3}, 0.0, 0, true, ""},
		[]any{w, b, r.Player.Moment().Step, r.Reader().HidesNext(), r.element("practice-blanks").Problem})
	write("3", "0", "-7", "-1")
	write("2", "-5", "six", "0")
	r.use("hand-in")
	r.same("handing in a line that is no number", 0, len(r.files))
	r.use("practice-leave")
	r = r.reloaded()
	r.take("link", link)
	write("", "", "-6", "")
	write("3", "0", "-10", "-1")
	write("2", "-5", "-9", "0")
	r.use("hand-in")

	teacher = teacher.reloaded()
	teacher.OpenWork(teacher.Library.Entries()[0])
	teacher.settle()
	teacher.take("a.json", r.files["Homework 1 · 20270000,学生 0.json"])
	teacher.take("b.txt", []byte("\xff\xfd"))
	teacher.element("homework-encoding")
	teacher.use("homework-gradebook")
	var cells []string
	for _, cell := range teacher.element("marks").Grid.Fetch(0, 1)[0].Cells {
		cells = append(cells, cell.Text)
	}
	teacher.same("the mark", []string{"20270000,学生 0", "4 / 5", "✗✓✓✓✓", "1: b forgotten"}, cells)
	teacher.same("the gradebook", true, strings.Contains(string(teacher.files["Homework 1-gradebook.csv"]), "\"20270000,学生 0\",4,5,80,1,"))
	teacher.same("the list's own columns", true, strings.Contains(string(teacher.files["Homework 1-gradebook.csv"]), `,20270000,"学生 0"`))

	summary := func() string { return teacher.element("marks-summary").Label }
	teacher = teacher.reloaded()
	teacher.use("lessons", "homework", "homework-earlier-1")
	teacher.take("a.json", r.files["Homework 1 · 20270000,学生 0.json"])
	teacher.same("the same paper after a reload", 0, len(teacher.Classroom.Marks.Names(homework.Mark.Repeated)))
	teacher.use("homework-change", "class-list="+teacher.Classroom.List+"3,Cy", "homework-make")
	teacher.same("with a late student", []any{"1 of 3 handed in, 0 without a slip. Of their 5 steps, 4 are right.", 1}, []any{summary(), len(teacher.Classroom.Sets())})
	teacher.use("homework-another", "homework-make")
	teacher.same("the next set", []any{"Homework 2", true}, []any{teacher.panel.Screen().Dialog.Label, teacher.Classroom.Marks == nil})
	teacher = teacher.reloaded()
	teacher.use("lessons", "homework", "homework-earlier-2")
	teacher.same("the first, with no file dropped", true, strings.HasPrefix(summary(), "1 of 3 handed in"))
	teacher.use("homework-clear")
	teacher.same("started again", []any{true, 2}, []any{teacher.Classroom.Marks == nil, len(teacher.Classroom.Sets())})
}

func TestASuggestedSetNumberIsNew(t *testing.T) {
	teacher := newRig(t, "xor")
	next := func() int64 {
		teacher = teacher.reloaded()
		teacher.use("lessons", "homework", "class-list=Ann")
		return teacher.Classroom.Plan.Settings.Seed
	}
	teacher.same("the first", int64(1), next())
	teacher.use("homework-seed=2", "homework-make")
	teacher.same("after a typed number", int64(3), next())
	teacher.use("homework-make")
	teacher.DeleteWork(teacher.Classroom.Sets()[0])
	teacher.same("after a set is deleted", int64(4), next())
	teacher.use("homework-seed=1", "homework-make", "homework-another")
	teacher.same("after an earlier number", int64(4), teacher.Classroom.Plan.Settings.Seed)
}

func TestASetNumberThatAnotherTabTakesIsNotSuggested(t *testing.T) {
	first := newRig(t, "xor")
	second := first.newTab()
	second.use("lessons", "homework", "class-list=Bo")
	first.use("lessons", "homework", "class-list=Ann", "homework-make")
	refreshed := func() int64 {
		second.Library.Refresh()
		second.settle()
		return second.Classroom.Plan.Settings.Seed
	}
	second.same("suggested", int64(2), refreshed())
	second.use("homework-seed=1")
	second.same("typed", int64(1), refreshed())
}

func TestALessonsProbeLeavesWithIt(t *testing.T) {
	link, _ := scene.Fragment(newRig(t, "xor").Document.Scene(), sim.Unpaced)
	for _, file := range []string{"1,1,a\n2,3,b\n", link} {
		r, iris := newRig(t, ""), lesson.Find("iris")
		r.OpenLesson(iris, slices.IndexFunc(iris.Pages, func(p *lesson.Page) bool { return p.ID == "flower" }))
		r.Answer(lesson.GaveUp)
		r.same("the page's probe", []float64{6, 2}, r.Viewport.Probe())
		r.take("other", []byte(file))
		r.same("the probe over other points", []float64(nil), r.Viewport.Probe())
	}
}

func TestADoubleClickClosesALessonOnce(t *testing.T) {
	r := fourPoints(t)
	r.OpenLesson(lesson.All()[0], 0)
	r.CloseLesson()
	offer := r.Display.Notice()
	r.CloseLesson()
	r.same("the lesson is closed, and the earlier work still offered", []bool{true, true}, []bool{r.Lesson() == nil, offer != nil && r.Display.Notice() == offer})
}

func TestALectureHasRoomForThePlane(t *testing.T) {
	r := newRig(t, "xor")
	r.Display.SetWindowSize(shape.Pt(1920, 1080))
	r.use("display", "presenter")
	alone := r.Display.Zoom()
	r.use("lessons", "lesson-lecture")
	r.same("the zoom, and the tool bar", []any{1.8, 1.6, 0}, []any{alone, r.Display.Zoom(), len(r.panel.Screen().Tools.Children)})
}
