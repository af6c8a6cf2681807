package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTeachingOnThePage(t *testing.T) {
	r := newPageRig(t)
	t.Run("from a class list to the marks", r.homework)
	t.Run("a lesson is made, sent and embedded", r.ownLesson)
}

func (r *pageRig) homework(t *testing.T) {
	teacher := r.open(t, r.file)
	saved := teacher.downloadsTo(t.TempDir())
	teacher.click("#lessons", "#homework", "#class-list")
	teacher.send("Input.insertText", fields{"text": "20270000\t学生 0\n<b>Bo</b>\n"})
	teacher.await(`$("#class-count").textContent === "2 students"`)
	teacher.click("#homework-make", "#homework-problems-json")
	var set struct{ Problems []struct{ Link string } }
	if err := json.Unmarshal([]byte(saved("*-problems.json")), &set); err != nil {
		t.Fatal(err)
	}

	// The points are (−5, −3) and (−5, 1) with y = +1, and (−5, 4) and (1, 1) with y = −1. The first b is forgotten.
	student := r.open(t, r.file+set.Problems[0].Link)
	handed := student.downloadsTo(t.TempDir())
	student.click("#practice-blanks input")
	for k, step := range []string{"1 -5 -3 0", "3 0 -7 -1", "2 -5 -6 0", "3 0 -10 -1", "2 -5 -9 0"} {
		student.press(strings.ReplaceAll(step+" ", " ", kb.Enter))
		student.await(`$("#practice-question").textContent.startsWith("Update " + %s) && document.activeElement.value === ""`, k+2)
	}
	student.want("feedback", eval[bool](student, `!!$("[data-tone=bad], [data-tone=good]")`), "false")
	student.press("12")
	student.reload()
	student.await(`$("#practice-blanks input").value === "12"`)
	student.click("#sheet-table tbody tr:nth-child(7) button")
	student.await(`$("#notice")`)
	student.click("#hand-in")
	paper := handed("*.json")

	saved = teacher.downloadsTo(t.TempDir())
	folder := t.TempDir()
	putFile(t, folder, "mine.json", paper)
	teacher.dropPath(folder)
	teacher.await(`$("#mark-comment")?.textContent.includes("Step 1: b forgotten")`)
	teacher.want("the page", eval[[]any](teacher, `[$("#marks tbody").innerText.includes("4 / 5"), $("dialog").innerText.includes("<b>Bo</b>")]`), "[true true]")
	teacher.click("#homework-gradebook")
	if gradebook := saved("*-gradebook.csv"); !strings.Contains(gradebook, `"20270000, 学生 0",4,5,80,1,`) {
		t.Errorf("the gradebook is %s", gradebook)
	}
}

func (r *pageRig) ownLesson(t *testing.T) {
	p := r.open(t, r.file)
	saved := p.downloadsTo(t.TempDir())
	p.example("lihang")
	p.click("#lessons", "#make-lesson", "#maker-add", "#page-caption")
	p.press("<i>Watch</i> d", kb.Enter, "closely")
	p.click("#page-done", "#step", "#maker-add", "#page-kind > :nth-child(3)", "#page-question")
	p.press("And b?")
	p.enter("#page-value", "0")
	p.click("#page-done")
	p.reload()
	p.click("#maker-pages", "#lesson-page")

	for _, address := range []string{p.keep(saved("*.html")), p.keep(saved("*.html")) + "#embed"} {
		sent := r.open(t, address)
		sent.await(`$("#lesson-caption")?.innerText === "<i>Watch</i> d\nclosely"`)
		sent.press(kb.PageDown)
		sent.click("#lesson-value")
		sent.press(kb.PageDown) // from within the field
		sent.await(`$("#lesson-check").textContent.includes("answer = 0") && $("#lesson-check").checkVisibility()`)
		sent.want("the step", sent.state().Updates, "1")
	}

	builtIn := r.open(t, r.file+"#lesson=dual&embed=step")
	builtIn.await(`$("#lesson .heading")?.textContent.includes("dual form") && $("#worked-step")?.checkVisibility() && !$("#header").checkVisibility()`)
}
