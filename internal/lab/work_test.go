package lab_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/generate"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/library/librarytest"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
	"perceptronlab/sim"
)

// begin starts a lab on a store, and leaves it to the caller to play its frames.
func (r *rig) begin(store *librarytest.Store) *rig {
	next := newRigOn(r.t, "", store, r.now)
	next.Start(func() {})
	return next
}

func (r *rig) settled() *rig {
	r.settle()
	return r
}

func (r *rig) close() {
	r.Flush()
	r.Library.Close()
}

func (r *rig) reload() *rig {
	r.close()
	return r.begin(r.store.Reloaded()).settled()
}

func (r *rig) newTab() *rig { return r.begin(r.store.NewTab()).settled() }

// place adds points along a line.
func (r *rig) place(count int) {
	for range count {
		n := r.Document.Points().Len()
		r.ok(r.Editor.AddPoint([]float64{float64(n), float64(n%2*4 - 2)}, n%2))
		r.Advance()
	}
}

func fourPoints(t *testing.T) *rig {
	r := newRig(t, "")
	r.Clear()
	r.place(4)
	return r
}

func (r *rig) openLink(example string) {
	link, err := scene.Fragment(newRig(r.t, example).Document.Scene(), sim.Unpaced)
	r.ok(err)
	r.Importer.Open("link", []byte(link))
	r.settle()
}

// entries opens My work, and returns the buttons of its entries.
func (r *rig) entries() []ui.Element {
	if !r.panel.Modal() {
		r.press("my-work")
	}
	return slices.DeleteFunc(r.panel.Screen().All(), func(e ui.Element) bool { return e.Look != ui.Entry })
}

func (r *rig) lists(want ...string) {
	r.t.Helper()
	var got []string
	for _, e := range r.entries() {
		points, _, _ := strings.Cut(e.Value, " · ")
		got = append(got, e.Label+": "+points)
	}
	r.panel.Key(input.Key{Name: "Escape"})
	r.same("My work", want, got)
}

// onEntry returns the ID of a control of the list's entry.
func (r *rig) onEntry(index int, part string) string {
	return strings.Replace(r.entries()[index].ID, "open", part, 1)
}

func (r *rig) shows(points int) {
	r.t.Helper()
	r.same("points shown", points, r.Document.Points().Len())
}

func TestWhatIsOpenedOverWorkDisplacesNothing(t *testing.T) {
	example := func(r *rig) { r.ok(r.OpenExample("xor")) }
	link := func(r *rig) { r.openLink("lihang") }
	file := func(r *rig) {
		r.Importer.Open("b.csv", []byte("1,1,1\n2,NA,1\n2,2,-1\n"))
		r.settle()
		if r.Importer.File() != nil {
			r.Importer.Close(true)
		}
	}
	generated := func(r *rig) {
		r.ok(r.Generate(generate.Recipe{Shape: "cloud", Size: 30, Seed: 1}))
		r.settle()
	}
	aLesson := func(r *rig) { r.OpenLesson(lesson.All()[0], 0) }
	for name, open := range map[string]func(*rig){"example": example, "link": link, "file": file, "generated": generated, "lesson": aLesson, "clear": (*rig).Clear} {
		t.Run(name, func(t *testing.T) {
			r := fourPoints(t)
			open(r)
			r.says("notice", "“Untitled” (4 points) is kept in My work.")
			link(r)
			link(r)
			open(r)
			shown := r.Document.Scene()
			r = r.reload()
			r.same("a reload shows the same", true, shown.SameRun(r.Document.Scene()))
			r.lists("Untitled: 4 points")
			r.same("scenes stored", 2, len(r.store.Scenes))
			r.press(r.onEntry(0, "open"))
			r.settle()
			r.same("the points", []float64{0, -2, 1, 2, 2, -2, 3, 2}, r.Document.Points().Values())
		})
	}
}

func TestUndoAfterAReloadDoesNothing(t *testing.T) {
	r := fourPoints(t).reload()
	r.Document.Undo()
	r.shows(4)
	r.place(1)
	r = r.reload()
	r.shows(5)
	r.lists("Untitled: 5 points")
}

func TestUndoReturnsToThePieceThatWasLeft(t *testing.T) {
	r := fourPoints(t)
	r.ok(r.OpenExample("lihang"))
	r.place(2)
	r.Document.Undo()
	r.settled().lists("Li Hang 2.1: 4 points", "Untitled: 4 points")
	r.Document.Undo()
	r.Document.Undo()
	r.place(2)
	r.reload().lists("Untitled: 6 points")
}

func TestTabsThatChangeOnePieceBothKeepTheirs(t *testing.T) {
	first := fourPoints(t).reload()
	second := first.newTab()
	second.shows(4)
	second.place(2)
	second.lists("Untitled: 6 points", "Untitled: 4 points")
	first.place(1)
	first, second = first.reload(), second.reload()
	first.shows(5)
	second.shows(6)
	first.close()
	second.close()

	// Neither of these has changed the piece when the other opens it.
	third, fourth := first.newTab(), first.newTab()
	third.place(2)
	fourth.place(3)
	third.lists("Untitled: 8 points", "Untitled: 7 points", "Untitled: 6 points")
}

func TestLookingInAStaleTabHidesNothing(t *testing.T) {
	stale := fourPoints(t)
	stale.close()
	stale = stale.newTab()
	newer := stale.newTab()
	newer.place(1)
	newer.close()
	stale.press("zoom_in", "step")
	stale.settled().close()
	latest := stale.newTab()
	latest.shows(5)
	latest.lists("Untitled: 5 points")
}

func TestManyTabsEvictNothing(t *testing.T) {
	work := fourPoints(t)
	reader := work.newTab()
	reader.ok(reader.OpenExample("lihang"))
	reader.Advance()
	for k := range 30 {
		other := work.newTab()
		other.ok(other.OpenExample("xor"))
		other.place(k % 2)
		other.close()
	}
	work.reload().shows(4)
	reader.reload().shows(3)
	r := work.newTab()
	r.same("pieces", 16, len(r.Library.Entries()))
	if untouched := len(r.store.Scenes) - 16; untouched > 10 {
		t.Errorf("%d untouched scenes are kept", untouched)
	}
}

func TestALessonOutlastsAReload(t *testing.T) {
	r := fourPoints(t)
	r.press("lessons", "lesson-rule", "lesson-next", "lesson-option-2")
	card, step := r.settled().lines("lesson"), r.Player.Moment().Step
	r = r.reload()
	r.same("the card and the step", []any{card, step}, []any{r.lines("lesson"), r.Player.Moment().Step})
	r.press("lessons", "lesson-rule")
	r.place(2)
	r = r.reload()
	r.same("the change is noticed", true, r.Lesson().Strayed(r.Document.Scene()))
	r.press("lesson-next", "lesson-close")
	r.says("notice", "Your work from before the lesson is in My work.")
	r.press("notice-action")
	r.settled().shows(4)
	r.same("pieces", 2, len(r.Library.Entries()))
	r.same("the lesson after a reload", true, r.reload().Lesson() == nil)
}

func TestALinkEndsALessonLeftOpenInAnotherTab(t *testing.T) {
	r := newRig(t, "")
	r.OpenLesson(lesson.All()[0], 1)
	r = r.settled().newTab()
	r.same("the page", 1, r.Lesson().Index)
	r.openLink("xor")
	r.same("the lesson has ended", true, r.Lesson() == nil)
}

func TestCancellingTheRestoreLosesNothing(t *testing.T) {
	r := fourPoints(t)
	r.close()
	r = r.begin(r.store.Reloaded())
	r.Jobs.CancelTask()
	r.says("notice", "(4 points) is kept in My work")
	r.place(1)
	r = r.reload()
	r.same("pieces", 2, len(r.Library.Entries()))
	r.press(r.onEntry(1, "open"))
	r.settled().shows(4)
}

func TestAHandSetEtaSurvivesClearAfterAReload(t *testing.T) {
	r := newRig(t, "origin")
	r.ok(r.Set(map[string]string{"eta": "0.5"}))
	want := sim.Defaults()
	want.Eta = 0.5
	for range 2 {
		r = r.reload()
		r.Clear()
		r.same("settings", want, r.Document.Settings())
	}
}

func TestRenameDuplicateExportDelete(t *testing.T) {
	r := fourPoints(t)
	r.press(r.onEntry(0, "rename"))
	r.element(r.onEntry(0, "name")).Enter(" 作业 1/2 ")
	r.press(r.onEntry(0, "duplicate"))
	r.lists("作业 1/2 (copy): 4 points", "作业 1/2: 4 points")
	r.place(1)
	r = r.reload()
	r.lists("作业 1/2: 5 points", "作业 1/2 (copy): 4 points")

	r.press(r.onEntry(1, "export"))
	exported, err := scene.Decode(r.settled().files["作业 1_2 (copy)-scene.json"], sim.Unpaced)
	r.ok(err)
	r.same("exported", []any{"作业 1/2 (copy)", 4}, []any{exported.Name, exported.Data.Points.Len()})

	r.press(r.onEntry(1, "delete"), r.onEntry(1, "keep"), r.onEntry(0, "delete"), r.onEntry(0, "confirm"))
	r.shows(0)
	r.lists("作业 1/2 (copy): 4 points")
	r.Document.Undo()
	r.lists("作业 1/2: 5 points", "作业 1/2 (copy): 4 points")
	for range 2 {
		r.press(r.onEntry(0, "delete"), r.onEntry(0, "confirm"))
	}
	r = r.reload()
	r.lists()
	r.same("only the empty plane is stored", 1, len(r.store.Scenes))
}

func TestTheThumbnailShowsThePoints(t *testing.T) {
	r := fourPoints(t)
	var dots []string
	for at, class := range r.Library.Entries()[0].Thumbnail.Dots() {
		dots = append(dots, fmt.Sprintf("%.2f %.2f %d", at.X, at.Y, class))
	}
	r.same("dots", []string{"-0.75 -1.00 0", "-0.25 1.00 1", "0.25 -1.00 0", "0.75 1.00 1"}, dots)
}

func TestHundredsOfPiecesComeAPageAtATime(t *testing.T) {
	r := newRig(t, "")
	for k := range 205 {
		r.Clear()
		r.place(1)
		shown, _ := r.Library.Shown()
		r.Library.Rename(shown, fmt.Sprint("Piece ", k))
	}
	r = r.reload()
	r.same("entries", 20, len(r.entries()))
	for range 10 {
		r.press("work-older")
	}
	r.says("work-pager", "201–205 of 205")
	r.element("work-search").Enter("piece 20")
	r.same("found", 6, len(r.entries()))
}

func TestASignStaysUpWhileStoringFails(t *testing.T) {
	r := fourPoints(t)
	r.store.Err = errors.New("The disk is full.")
	r.place(1)
	r.ok(r.OpenExample("lihang"))
	r.press("step", "step")
	r.settled().says("storage-sign", "not being saved")
	r.press("storage-details")
	r.says("work-failure", "The disk is full.")
	r.lists("Untitled: 5 points")
	r.newTab().lists("Untitled: 4 points")

	r.store.Err = nil
	r.press("storage-details", "work-retry")
	r.same("the failure", nil, r.settled().Library.Failure())
	r.newTab().lists("Untitled: 5 points")
}

func TestALargeSceneStoresItsPointsOnce(t *testing.T) {
	r := newRig(t, "")
	r.ok(r.Generate(generate.Recipe{Shape: "cloud", Size: 20_000, Noise: 0.1, Seed: 1}))
	for r.Document.Points().Len() < 20_000 {
		r.Advance()
	}
	r.Player.GoTo(3)
	first := r.settled().Library.Entries()[0].Key
	r.ok(r.Set(map[string]string{"eta": "0.5"}))
	r.Player.GoTo(77)
	r.settle()
	r.press(r.onEntry(0, "duplicate"))
	again := r.reload()
	r.same("entries, on the first scene", []any{2, 1, true}, []any{len(r.store.Entries), len(r.store.Scenes), r.store.Scenes[first.Scene] != nil})
	r.same("the weights", r.weights(), again.weights())
	r.same("the step", 77, again.Player.Moment().Step)

	// Another tab deletes both, and with them the points that this one counts on.
	other := again.newTab()
	for _, e := range other.Library.Entries() {
		other.DeleteWork(e)
	}
	again.ok(again.Set(map[string]string{"eta": "0.25"}))
	again.Player.GoTo(1)
	again = again.settled().reload()
	again.shows(20_000)
	r.same("η", 0.25, again.Document.Settings().Eta)
}

func TestGeneratingOverAFileSaysSo(t *testing.T) {
	r := newRig(t, "")
	r.Importer.Open("a.csv", []byte("1,1,1\n2,2,-1\n"))
	r.settled().press("tab-data")
	for position := range 3 {
		r.element("noise").Choose(position + 1)
		r.Advance()
		r.Advance()
	}
	r.says("notice", "Generated points have replaced the 2 that were here.")
	r.press("notice-action")
	r.same("the file", "a.csv", r.Document.Scene().Name)
}

func TestUndoingTooFarLeavesAKeptPieceWhole(t *testing.T) {
	r := fourPoints(t)
	r.Library.Rename(r.Library.Entries()[0], "Homework")
	r.ok(r.OpenExample("xor"))
	for range 3 {
		r.Document.Undo()
		r.settle()
	}
	r.lists("Untitled: 2 points", "Homework: 4 points")
	r.Document.Undo()
	r.Document.Undo()
	r.reload().lists("Homework: 4 points")
}

func TestStandardizingKeepsTheTypedPoints(t *testing.T) {
	r := fourPoints(t)
	typed := r.Document.Points().Values()
	r.Standardize()
	r = r.settled().reload()
	r.lists("Untitled: 4 points", "Untitled: 4 points")
	r.press(r.onEntry(1, "open"))
	r.same("the older piece", typed, r.settled().Document.Points().Values())
}

func TestANameGivenInAnotherTabOutlastsAnEdit(t *testing.T) {
	first := fourPoints(t).settled()
	second := first.newTab()
	second.Library.Rename(second.Library.Entries()[0], "Mine")
	second.settle()
	first.place(1)
	first.lists("Mine: 5 points")
	first.reload().lists("Mine: 5 points")
}

func TestOpeningTheShownPieceInMidDragKeepsTheDrag(t *testing.T) {
	r := fourPoints(t).settled()
	listed := r.Library.Entries()[0]
	r.Document.BeginDrag()
	r.ok(r.Set(map[string]string{"eta": "0.4"}))
	r.OpenWork(listed)
	r.same("η", 0.4, r.settled().Document.Settings().Eta)
}
