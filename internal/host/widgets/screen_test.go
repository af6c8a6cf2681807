package widgets

import (
	"maps"
	"strings"
	"testing"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

var windowSizes = []shape.Point{{X: 1366, Y: 768}, {X: 900, Y: 600}, {X: 390, Y: 844}}

func TestNothingClickableMovesWhileARunPlays(t *testing.T) {
	for _, size := range windowSizes {
		a := newApp(t)
		a.size, a.playing, a.step = size, true, 0
		a.layOut()
		before := a.Rects()
		for a.step = 1; a.step < 5; a.step++ {
			a.result = strings.Repeat("w = (−1,234.5678, 0.25) ", 3*a.step)
			a.layOut()
			after := a.Rects()
			delete(after, PartID("model-lines", -1)) // its scroll bar
			if !maps.Equal(before, after) {
				t.Fatalf("%v, step %d: the controls were at %v, and are at %v", size, a.step, before, after)
			}
		}
	}
}

func TestOnlyThePaneScrolls(t *testing.T) {
	a := newApp(t)
	a.size.Y = 640
	a.layOut()
	before := a.Rects()
	a.Move(a.centre("Order"))
	a.Wheel(down(1000))
	a.layOut()
	after := a.Rects()
	a.expect(before["Last"].Empty() && !after["Last"].Empty(), "the pane's end came into view")
	for _, id := range []string{"form", "eta", "tab/1", "Why", "Play", PlaneID} {
		a.expect(!after[id].Empty() && after[id] == before[id], id+" stays in sight")
	}
	a.expect(after["timeline"].Min.Y > after["Why"].Max.Y && after["timeline"].Max.X > after["form"].Min.X, "the transport runs under the side panel")
}

func TestAGrowingTableFillsThePane(t *testing.T) {
	a := newApp(t)
	a.size.Y = 1400
	a.layOut()
	rects := a.Rects()
	a.expect(rects["points"].Size().Y > 20*rowHeight && rects["Why"].Min.Y-rects["Last"].Max.Y < 3*gap, "no room is left over")
	a.expect(rects[PartID("pane", -1)].Empty(), "the pane does not scroll")
}

func TestTheFiguresStayInViewWithALesson(t *testing.T) {
	for _, size := range windowSizes {
		a := newApp(t)
		a.size, a.lesson = size, strings.Repeat("Which point is corrected first? ", 80)
		a.layOut()
		for a.Focus() != "Next" {
			a.keys("Tab")
		}
		rects := a.Rects()
		a.expect(rects["Next"].Size().Y == controlHeight, "the lesson's last button shows whole")
		a.expect(rects[PlaneID] == a.frame.Plane && a.frame.Plane.Size().Y > 130, "so does the plane")
	}
}

func TestADialogsButtonsStayInView(t *testing.T) {
	a := newApp(t)
	a.dialog, a.rows = true, strings.Repeat("1", 100)
	a.layOut()
	a.click("OK")
	a.expectLog("OK")
}

func TestOnlyANoteWithoutControlsLetsAClickThrough(t *testing.T) {
	a := newApp(t)
	at := a.centre("Fit").Sub(across(60))
	a.expect(a.clickAt(at), "a click on a notice's text is not the plane's")
	screen := a.build()
	screen.Notes = group(ui.Plain, words(ui.Plain, "Click anywhere on the plane to add a point."))
	a.Layout(screen, a.size)
	a.expect(!a.Move(at), "one on a hint is")
}

func TestAFieldTakesTheFocusOnceWhenItAppears(t *testing.T) {
	a := newApp(t)
	a.dialog, a.claims = true, true
	a.layOut()
	a.write("5")
	a.keys("Tab")
	a.expect(a.Focus() == "OK" && a.Editing() == "", "Tab leaves it for good")
	a.expectLog("rows=5")
}

func TestASliderIsReleasedAfterEachDragAndKey(t *testing.T) {
	a := newApp(t)
	a.Move(a.centre("timeline"))
	a.Down()
	a.Move(a.frame.Plane.Center())
	a.expect(a.released == 0, "not during a drag")
	a.Up()
	a.layOut()
	a.keys("Tab", "+Tab", "ArrowLeft")
	a.expect(a.released == 2, "once for the drag and once for the key")
}

func TestEntriesAndTickBoxes(t *testing.T) {
	a := newApp(t)
	entry := a.command(ui.Entry, "piece", symbolIcon(shape.Circle, 60, a.theme.Ink, false))
	entry.Label, entry.Value, entry.Grow = strings.Repeat("A long name ", 30), "4 points", true
	ticked := false
	screen := a.build()
	screen.Dialog = group(ui.Plain, group(ui.Row, entry, a.command(ui.IconOnly, "Delete", entry.Icon)), ui.Element{Kind: ui.Table, ID: "columns", Grid: &ui.Grid{
		Columns: []ui.Column{{}}, Rows: 1,
		Fetch: func(int, int) []ui.GridRow {
			return []ui.GridRow{{Cells: []ui.Cell{{Text: "petal", Tick: true, Press: flip(&ticked)}}}}
		},
	}})
	a.expect(shows(a.Layout(screen, shape.Pt(390, 844)).Controls.Shapes, "4 points"), "an entry's second line shows")
	a.expect(a.centre("Delete").Y == a.centre("piece").Y, "a long name leaves its buttons on the same line")
	a.Move(a.Rects()["columns/0/0"].Min.Add(shape.Pt(12, 12)))
	a.Down()
	a.Up()
	a.expect(ticked, "a click on the box ticks it")
}

func TestAWideBannersLastRowJoinsItsFirst(t *testing.T) {
	a := newApp(t)
	screen, body := a.build(), group(ui.Plain, words(ui.Plain, "Which point is corrected first?"))
	body.Lines = 7
	screen.Banner = group(ui.Card, group(ui.Row, words(ui.Heading, "The rule"), a.command(ui.Plain, "Close", nil)), body, group(ui.Row, a.command(ui.Plain, "Next", nil)))
	for width, joined := range map[float64]bool{1366: true, 900: false} {
		a.Layout(screen, shape.Pt(width, 768))
		next, shut := a.Rects()["Next"], a.Rects()["Close"]
		a.expect(!next.Empty() && (next.Min.Y == shut.Min.Y && next.Max.X < shut.Min.X) == joined, "Next is beside Close only where there is room")
	}
}

func TestARowOfLinesHoldsItsControlsStill(t *testing.T) {
	a := newApp(t)
	details := func(title string) shape.Rect {
		screen, heading := a.build(), words(ui.Heading, title)
		heading.Grow = true
		line := group(ui.Row, heading, a.command(ui.Plain, "Details", nil))
		line.Lines = 2
		screen.Side = group(ui.Plain, group(ui.Pane), group(ui.Card, line))
		a.Layout(screen, shape.Pt(1366, 768))
		return a.Rects()["Details"]
	}
	short, long := details("Separable."), details("A plane in the lifted space can separate all of these points.")
	a.expect(!short.Empty() && short.Min.Sub(long.Min).Len() < 1, "Details stays where it is when the title wraps")
}
