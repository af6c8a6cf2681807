package lab_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/editor"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/input"
	"perceptronlab/sim"
)

func (r *rig) says(id, words string) {
	r.t.Helper()
	if lines := r.lines(id); !strings.Contains(strings.Join(lines, "\n"), words) {
		r.t.Errorf("%s does not say %q: %q", id, words, lines)
	}
}

func (r *rig) planeSays(words string) {
	r.t.Helper()
	r.renderer.Prepare()
	if all := strings.Join(texts(r.renderer.Plane(r.Viewport.Size()).Shapes), " "); !strings.Contains(all, words) {
		r.t.Errorf("the plane does not say %q: %q", words, all)
	}
}

func TestItOpensPlayingOneUpdateAFrame(t *testing.T) {
	r := newRig(t, "")
	for frame := range 20 {
		r.Advance()
		r.same("step", frame, r.Player.Moment().Step)
	}
	r.settle()
	r.same("the end", sim.Converged, r.Player.Moment().Progress.Stop)
	r.same("stored without any edit", 0, len(r.store.Entries))
}

func TestLiHangIsWorkedOutInBothForms(t *testing.T) {
	r := newRig(t, "lihang")
	r.same("playing", false, r.Player.Playing())
	r.press("step", "step", "step", "step")
	r.settle()
	r.same("primal", []string{
		"Update 4: x₃ was a mistake", "✓ 2 points passed before it: x₁, x₂", "y3(w·x3 + b) = −1·(1·1 + 1·1 − 1) = −1 ≤ 0",
		"w ← w + ηy3x3 = (1, 1) − 1·(1, 1) = (0, 0)", "b ← b + ηy3 = −1 − 1 = −2",
		"Then y3(w·x3 + b) = −1 + η(‖x3‖² + 1) = −1 + 1·(2 + 1) = 2", "x₃ is now right.",
	}, r.lines("worked-step"))
	r.planeSays("there is no line")

	r.element("form").Choose(1)
	r.same("step after the switch", 4, r.Player.Moment().Step)
	r.says("worked-step", "= −1·(1·1·6 + 2·(−1)·2 − 1) = −1 ≤ 0")
	r.says("worked-step", "= 1·(3, 3) − 3·(1, 1) = (0, 0)")
	r.press("verdict-details")
	r.says("verdict", "At most 117 updates")

	r.press("end", "tab-table")
	r.settle()
	var table []string
	for _, row := range r.element("iterations").Grid.Fetch(1, 8) {
		cells := ""
		for _, cell := range row.Cells[1:] {
			cells += cell.Text + " "
		}
		table = append(table, cells)
	}
	r.same("table 2.2", []string{
		"x₁ 1 0 0 1 ", "x₃ 1 0 1 0 ", "x₃ 1 0 2 −1 ", "x₃ 1 0 3 −2 ", "x₁ 2 0 3 −1 ", "x₃ 2 0 4 −2 ", "x₃ 2 0 5 −3 ",
	}, table)
	r.same("w and b", []float64{1, 1, -3}, r.weights())
}

func TestClickingMistakesGivesTheBooksSecondSolution(t *testing.T) {
	r := newRig(t, "lihang")
	for _, row := range []int{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2} {
		x := r.Document.Points().Row(row).Values
		r.click(x[0], x[1], input.Primary)
	}
	r.same("w and b", []float64{2, 1, -5}, r.weights())
	r.click(3, 3, input.Primary)
	r.says("notice", "already right")
}

func TestXORPausesWhereItLoops(t *testing.T) {
	for _, speed := range []int{player.DefaultSpeed, len(player.Speeds) - 1} {
		r := newRig(t, "xor")
		r.Player.SetSpeed(speed)
		r.press("play")
		r.settle()
		r.same("step", 4, r.Player.Moment().Step)
		r.says("situation", "loop for ever")
		r.says("verdict", "No line can separate")

		r.press("play")
		r.Advance()
		r.same("playing on", true, r.Player.Playing() && r.Player.Moment().Step > 4)

		r.press("use-kernel")
		r.settle()
		r.same("with a kernel", sim.Converged, r.Player.Moment().Progress.Stop)
	}
}

func TestEditing(t *testing.T) {
	r := newRig(t, "")
	r.press("clear")
	r.says("situation", "No points")
	r.click(1.01, 2.004, input.Primary)
	r.says("form-card", "one class")
	r.click(-3, 0, input.Secondary)
	r.same("snapped", []float64{1, 2, -3, 0}, r.Document.Points().Values())
	r.same("labels", []uint8{1, 0}, r.Document.Points().Labels())

	r.pointer(input.Down, 1, 2, input.Primary)
	for _, x := range []float64{2, 3, 4} {
		r.pointer(input.Move, x, 2, input.Primary)
		r.Advance()
		r.same("while dragging", sim.Converged, r.Player.Moment().Progress.Stop)
	}
	r.pointer(input.Up, 4, 2, input.Primary)
	r.same("replays", 0, r.Player.Moment().Step)
	r.same("dragged", []float64{4, 2, -3, 0}, r.Document.Points().Values())
	r.press("undo")
	r.same("one undo for the drag", []float64{1, 2, -3, 0}, r.Document.Points().Values())

	r.press("tab-points")
	r.element("new-point").Enter("1，2 −1")
	r.says("form-card", "x₁ and x₃ lie on the same spot")
	r.element("new-point").Enter("1, two")
	r.same("a refused entry", "1, two", r.element("new-point").Value)
	r.element("point-table").Grid.Enter(2, 2, "0.125")
	r.click(-3, 0, input.Secondary)
	r.Editor.SetTool(editor.Tool{Kind: editor.Erase})
	r.click(1, 2, input.Primary)
	r.same("values", []float64{-3, 0, 1, 0.125}, r.Document.Points().Values())
	r.same("labels", []uint8{1, 0}, r.Document.Points().Labels())
}

func TestLearningOnlineCarriesOn(t *testing.T) {
	r := newRig(t, "lihang")
	r.press("tab-settings", "online", "end")
	r.settle()
	r.click(2, 2.5, input.Secondary)
	r.same("the start", []float64{1, 1, -3}, r.weights())
	r.settle()
	r.same("the end", sim.Converged, r.Player.Moment().Progress.Stop)
}

func TestOddLinesAreExplained(t *testing.T) {
	r := newRig(t, "lihang")
	r.ok(r.Set(map[string]string{"init": "2,0,-1"}))
	r.planeSays("vertical")
	r.ok(r.Set(map[string]string{"init": "1,1,900"}))
	r.planeSays("out of view")
}

func TestConflictsAreDisabledWithTheReason(t *testing.T) {
	r := newRig(t, "moons")
	r.press("tab-settings")
	if reason := r.element("form").Options[0].Disabled; !strings.Contains(reason, "only the dual form") {
		t.Errorf("primal: %q", reason)
	}
	r.element("eta").Enter("0")
	r.same("η", 1.0, r.Document.Settings().Eta)
}

func TestBadFilesLeaveTheWork(t *testing.T) {
	r := newRig(t, "lihang")
	points := r.Document.Points()
	for _, content := range []string{"", "\x00\x01\x02\x03", `{"format": "perceptron-lab-scene", "version": 9}`, "1,NaN,1\n2,2,-1\n", "index.html#scene=AAAA"} {
		var failure error
		r.Importer.OpenAsIs("bad.csv", []byte(content), func(err error) { failure = err })
		r.settle()
		if failure == nil || r.Display.Notice() == nil || r.Document.Points() != points {
			t.Errorf("%q: %v", content, failure)
		}
	}
}

func TestImportPreview(t *testing.T) {
	r := newRig(t, "lihang")
	r.Importer.Open("iris.csv", dataset.BuiltinFile("iris"))
	r.settle()
	r.element("import-rows").Enter("1-100")
	r.element("import-features").Enter("9")
	r.settle()
	r.same("a refused choice", true, r.element("import-open").Disabled != "")
	r.element("import-features").Enter("1,3")
	r.settle()
	r.press("import-open", "tab-settings")
	r.element("book").Choose(1)
	r.Viewport.ShowSecond(scene.Curves)
	r.settle()
	curves, _ := r.Analyses.Curves()
	var perEpoch []float64
	for _, bar := range curves.Bars {
		perEpoch = append(perEpoch, bar.Updates)
	}
	r.same("Raschka's run", []float64{2, 2, 3, 2, 1, 0}, perEpoch)
	r.same("w and b", []float64{-0.68, 1.82, -0.4}, r.weights())
}

func TestALinkOpensAtItsStep(t *testing.T) {
	r := newRig(t, "moons")
	r.Player.GoTo(9)
	r.press("share")
	other := newRig(t, "")
	other.Importer.Open("link", []byte(r.copied))
	other.settle()
	other.same("the model", r.Player.Moment().Model.Vectors[0].Terms, other.Player.Moment().Model.Vectors[0].Terms)
	other.same("the step", 9, other.Player.Moment().Step)
}

func TestEveryExportIsWritten(t *testing.T) {
	r := newRig(t, "lihang")
	r.Viewport.ShowSecond(scene.Proof)
	r.press("export")
	for _, e := range elements(r.panel.Screen()) {
		if strings.HasPrefix(e.ID, "save") {
			before := len(r.files)
			e.Press()
			r.settle()
			if len(r.files) == before {
				t.Errorf("%s saved nothing: %+v", e.ID, r.Display.Notice())
			}
		}
	}
	r.same("files", 18, len(r.files))
	if svg := string(r.files["lihang-proof.svg"]); !strings.Contains(svg, "117") {
		t.Errorf("the proof has no bound: %.300s", svg)
	}
}

func TestTrialsOpenTheirRuns(t *testing.T) {
	r := newRig(t, "blobs")
	r.press("tab-settings")
	r.same("without a random choice", true, r.element("run-trials").Disabled != "")
	r.ok(r.Set(map[string]string{"order": "shuffle"}))
	r.element("runs").Enter("60")
	r.press("run-trials")
	r.settle()
	bars := r.input.Second.Targets
	r.ok(bars[len(bars)-1].Press(r.Lab))
	r.settle()
	if most := r.Analyses.Trials().Summary.MostUpdates; r.Player.Moment().Step > most || r.Player.Moment().Step < most-2 {
		t.Errorf("the last bar opened a run of %d updates, of at most %d", r.Player.Moment().Step, most)
	}
}

func TestTheTrueBoundaryProjectionKeepsEachPointOnItsSide(t *testing.T) {
	r := newRig(t, "")
	r.Importer.Open("iris.csv", dataset.BuiltinFile("iris"))
	r.settle()
	r.element("import-positive").Choose(3)
	r.settle()
	r.press("import-open")
	r.Player.GoTo(400)
	r.settle()
	r.same("the plane", viewport.AlongW, r.Viewport.Plane().Kind)
	var sides []bool
	for i := range r.Document.Points().Len() {
		side := r.Viewport.Plane().Of(r.Document.Points().Row(i)).X > 0
		r.same("side", r.Player.Moment().Model.Sign(0, r.Document.Points(), i) > 0, side)
		sides = append(sides, side)
	}
	r.same("both sides occur", true, slices.Contains(sides, true) && slices.Contains(sides, false))
	r.click(0, 50, input.Primary)
	r.says("notice", "takes no new points")
}

func TestRunningToTheEndStopsWhereALoopCloses(t *testing.T) {
	r := newRig(t, "xor")
	r.tick = time.Microsecond // a quick machine gets far before the first frame
	r.press("end")
	r.settle()
	r.same("step", 4, r.Player.Moment().Step)
}

func TestOnlyTheUsersOwnSettingsOutlastTheirPoints(t *testing.T) {
	r := newRig(t, "origin")
	r.ok(r.Set(map[string]string{"eta": "0.5"}))
	r.ok(r.Set(map[string]string{"order": "stay"}))
	r.press("undo", "tab-settings", "online", "step")
	r.click(0.5, 0.5, input.Primary)
	r.press("clear")
	want := sim.Defaults()
	want.Eta = 0.5
	r.same("settings", want, r.Document.Settings())
}

func TestPicksStayWhileTheyAreMistakes(t *testing.T) {
	r := newRig(t, "lihang")
	r.ok(r.Set(map[string]string{"picks": "2,3"}))
	r.ok(r.Set(map[string]string{"eta": "0.1"}))
	r.same("after a new η", []int{1, 2}, r.Document.Settings().Picks)
	r.ok(r.Set(map[string]string{"ties": "positive"}))
	r.same("once x₂ is right at the start", 0, len(r.Document.Settings().Picks))
}

func TestTheMiddleClassIsNamedAndAJointRuleSeparatesIt(t *testing.T) {
	r := newRig(t, "row")
	r.press("end")
	r.settle()
	r.says("situation", "2 of 3 one-vs-rest runs converged. At a limit: B.")
	r.says("verdict", "B against the rest: No line can separate")
	r.press("use-joint")
	r.settle()
	r.same("the joint run", sim.Converged, r.Player.Moment().Progress.Stop)
}

func TestPreparingData(t *testing.T) {
	r := newRig(t, "")
	r.Importer.Open("pay.csv", []byte("25,50000,1\n30,20000,-1\n35,80000,1\n40,30000,-1\n45,90000,1\n"))
	r.Advance()
	r.press("notice-action")
	r.settle()
	r.same("the mean age", 35.0, r.Document.Scene().Data.Scaling.Mean[0])
	r.press("tab-data", "hold-out")
	r.same("held out", []int{4, 1}, []int{r.Document.Points().Len(), r.Document.Scene().Test.Len()})
	r.press("train-on-test")
	r.same("back", 5, r.Document.Points().Len())
}

func TestClickedPointsStayInSightOnASmallerPlane(t *testing.T) {
	r := newRig(t, "lihang")
	r.Viewport.SetSize(shape.Pt(1000, 400))
	before := r.renderer.PlaneCamera(r.Viewport.Size())
	r.click(7, 2, input.Primary)
	after, narrow := r.renderer.PlaneCamera(r.Viewport.Size()), r.renderer.PlaneCamera(shape.Pt(300, 400))
	r.same("the picture moved", false, after.Screen(shape.Point{}).Sub(before.Screen(shape.Point{})).Len() > 1e-6)
	r.same("in sight", true, narrow.Area.Contains(narrow.Screen(shape.Pt(7, 2))))
}

func TestTheProofHasTheAngleOfWeightsWhoseLengthOverflows(t *testing.T) {
	r := newRig(t, "")
	r.take("far.csv", []byte("1e308,-1e308,1\n-1e308,1e308,-1\n"))
	r.ok(r.Set(map[string]string{"eta": "1.5"}))
	r.Viewport.ShowSecond(scene.Proof)
	r.settle()
	said := strings.Join(texts(r.renderer.Second(scene.Proof, shape.Pt(420, 700)).Shapes), "\n")
	r.same(said, true, strings.Contains(said, "≈ 0°"))
}
