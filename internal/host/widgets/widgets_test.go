package widgets

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/ui"
)

func (a *app) expectLog(want ...string) {
	a.Helper()
	if !slices.Equal(a.log, want) {
		a.Errorf("got %q, want %q", a.log, want)
	}
	a.log = nil
}

func (a *app) expect(holds bool, what string) {
	a.Helper()
	if !holds {
		a.Errorf("not so: %s", what)
	}
}

func shows(shapes []shape.Shape, text string) bool {
	return slices.ContainsFunc(shapes, func(s shape.Shape) bool {
		clip, _ := s.(shape.Clip)
		line, _ := s.(shape.Text)
		return line.Text == text || shows(clip.Shapes, text)
	})
}

func TestClicksReachTheirControlsAtAnyZoom(t *testing.T) {
	for _, zoom := range []float64{1, 1.4} {
		a := newApp(t)
		a.zoom = zoom
		a.layOut()
		for _, id := range []string{"Play", "Undo", "Fit", PartID("form", 1), PartID("tabs", 2), "online"} {
			a.click(id)
		}
		a.expectLog("Play", "Fit")
		a.expect(a.form == 1 && a.tab == 2 && a.online, "the choices and the toggle changed")
		a.expect(!a.keys(" "), "Space after a click is the host's")
	}
}

func TestAPressThatSlidesOffDoesNothing(t *testing.T) {
	a := newApp(t)
	a.Move(a.centre("Clear"))
	a.Down()
	a.expect(a.Move(a.frame.Plane.Center()) && a.Up(), "the toolkit keeps the drag")
	a.expectLog()
}

func TestThePlaneKeepsItsPointer(t *testing.T) {
	a := newApp(t)
	a.expect(!a.clickAt(a.frame.Plane.Center()), "a click on it is the plane's")
	a.expect(!a.Wheel(down(40)) && !a.Down(), "the wheel and the button are the plane's")
	a.expect(!a.Move(a.centre("Play")) && !a.Up(), "so is a drag that leaves it")
	a.expectLog()
}

func TestMenusAndDialogsAreModal(t *testing.T) {
	a := newApp(t)
	a.click("menu")
	a.expect(a.clickAt(a.frame.Plane.Max.Sub(shape.Pt(9, 9))) && !a.menu, "a click elsewhere only closes the menu")
	a.click("menu")
	a.keys("ArrowDown", "ArrowDown", "Enter", "Escape")
	a.expectLog("XOR")
	a.expect(!a.menu && a.Focus() == "menu", "Escape returns to the menu's button")

	a.keys("Tab", "Enter", "Tab")
	a.expect(a.dialog && a.Focus() == "OK" && a.keys("r"), "the dialog keeps the keys")
	a.click(CloseID)
	a.expect(!a.dialog, "the dialog closed")
}

func TestAnItemsRemarkHasTheRoomThatItsNameLeaves(t *testing.T) {
	a := newApp(t)
	a.click("menu")
	a.expect(shows(a.frame.Controls.Shapes, "four points that no line separates"), "the remark is whole")
}

func TestDropDown(t *testing.T) {
	a := newApp(t)
	a.click("Order")
	a.click(PartID("Order", 1))
	a.expect(a.order == 0, "a disabled option is not chosen")
	a.click(PartID("Order", 3))
	a.expect(a.order == 3, "an option is chosen")
	a.keys("Tab", "+Tab", "Enter", "ArrowUp", "Enter")
	a.expect(a.order == 2 && a.Focus() == "Order", "the keyboard chooses from the list")
	a.keys("ArrowUp")
	a.expect(a.order == 0, "the arrows pass a disabled option")
}

func TestSlider(t *testing.T) {
	a := newApp(t)
	a.click("timeline")
	a.expect(a.step == 500, "a click in the middle goes half way")
	a.Down()
	a.Move(shape.Pt(5000, 0))
	a.Up()
	a.layOut()
	a.keys("Tab", "+Tab", "ArrowLeft", "PageDown")
	a.expect(a.step == 899, "dragged to the end and keyed back")
}

func TestField(t *testing.T) {
	a := newApp(t)
	a.click("eta")
	a.write("0.25")
	a.keys("ArrowLeft", "Backspace", "+End", "^c", "End", "^v", "Enter")
	a.expectLog("eta=0.55")
	a.write("x")
	a.keys("Enter")
	a.expect(shows(a.frame.Controls.Shapes, "x") && shows(a.frame.Controls.Shapes, a.problem), "a refused text stays, with its problem")
	a.write("7")
	a.expect(!a.keys("Escape"), "Escape is left for the lab to forget the refusal")
	a.expectLog("eta=x")
	a.click("eta")
	a.write("2")
	a.expect(!a.clickAt(a.frame.Plane.Center()) && !a.Type('k'), "the plane gets the click that leaves the field")
	a.expectLog("eta=2")
}

func TestTable(t *testing.T) {
	a := newApp(t)
	a.step = 4_000_000
	a.layOut()
	a.click(PartID("points", a.step, 0))
	a.expect(a.lit == ui.Link{Row: a.step + 1}, "the row under the pointer is lit")
	a.click(PartID("points", a.step, 3))
	a.click(PartID("points", a.step, 2))
	a.write("5")
	a.keys("Tab")
	a.write("6")
	a.keys("Enter", "End", "ArrowLeft", "Enter")
	a.expectLog("row 4000000", "relabel 4000000", "4000000,2=5", "4000001,1=6", "row 4999999")
	a.Wheel(down(-10 * rowHeight))
	a.layOut()
	a.centre(PartID("points", 4_999_985))
	a.expect(a.fetched <= 12, "only the rows in view are fetched")
	a.Move(nowhere)
	a.expect(a.lit == ui.Link{}, "nothing is lit once the pointer has left")
}

func TestTabShowsEveryControlAtAnySize(t *testing.T) {
	for _, size := range []shape.Point{{X: 1200, Y: 800}, {X: 900, Y: 480}, {X: 360, Y: 640}} {
		a := newApp(t)
		a.size = size
		a.layOut()
		var visited []string
		a.keys("Tab")
		for ; !slices.Contains(visited, a.Focus()); a.keys("Tab") {
			visited = append(visited, a.Focus())
			g := a.find(a.Focus())
			if g.id == "points" { // a table may be higher than its room, and its cursor has to show
				g = a.find(PartID(g.id, 4, 0))
			}
			if g.shown != g.rect || g.rect.Empty() {
				t.Errorf("%v: %s is at %v, of which %v shows", size, g.id, g.rect, g.shown)
			}
		}
		want := "menu help Clear Undo plane Fit tabs/0 tabs/1 tabs/2 form eta tab/0 tab/1 Order online points Apply Last Why Step Play timeline"
		if got := strings.Join(visited, " "); got != want {
			t.Errorf("%v: Tab visits %s", size, got)
		}
	}
}

func TestTooltipWaitsAndThenRests(t *testing.T) {
	a := newApp(t)
	a.Move(a.centre("Undo"))
	a.layOut()
	a.expect(!shows(a.frame.Controls.Shapes, "Nothing to undo"), "no tooltip at once")
	a.Tick(time.Second)
	a.expect(a.Stale(), "the tooltip asks for a frame")
	a.layOut()
	a.Tick(time.Second)
	a.expect(shows(a.frame.Controls.Shapes, "Nothing to undo") && !a.Stale(), "the reason shows, and nothing more is drawn")
}

func TestTheSecondViewGoesBesideAWidePlane(t *testing.T) {
	a := newApp(t)
	for size, beside := range map[shape.Point]bool{{X: 1280, Y: 820}: true, {X: 900, Y: 800}: false, {X: 1200, Y: 1400}: false, {X: 420, Y: 2000}: false} {
		a.size = size
		a.layOut()
		plane, second := a.frame.Plane, a.frame.Second
		if (second.Min.X > plane.Max.X) != beside || (second.Min.Y > plane.Max.Y) == beside || a.centre("tabs/0").Y < second.Max.Y {
			t.Errorf("%v: the plane is at %v and the second view at %v", size, plane, second)
		}
	}
}

func TestADoubleClickPressesARowOnce(t *testing.T) {
	a := newApp(t)
	at := a.centre(PartID("points", 4, 0))
	a.clickAt(at)
	a.clickAt(at)
	a.expectLog("row 4")
}

func TestManySegmentsWrap(t *testing.T) {
	a := newApp(t)
	screen := a.build()
	screen.Tools = group(ui.Row, pick(ui.Segments, "class", &a.form, strings.Fields("zero one two three four five six seven eight nine")...))
	frame := a.Layout(screen, shape.Pt(360, 700))
	a.expect(shows(frame.Controls.Shapes, "three") && shows(frame.Controls.Shapes, "nine"), "no label is cut short")
	a.expect(a.centre("class/9").Y > a.centre("class/0").Y, "they take more than a line")
}

func TestAColumnGrowsToItsNumbers(t *testing.T) {
	a := newApp(t)
	screen := a.build()
	screen.Side = group(ui.Plain, ui.Element{Kind: ui.Table, ID: "numbers", Grid: &ui.Grid{
		Columns: []ui.Column{{Title: "b", Width: 1}, {Title: "Line", Width: 60}}, Rows: 1, Visible: 1,
		Fetch: func(int, int) []ui.GridRow { return []ui.GridRow{{Cells: []ui.Cell{{Text: "−1,234.5"}}}} },
	}})
	a.expect(shows(a.Layout(screen, a.size).Controls.Shapes, "−1,234.5") && !a.Stale(), "the number shows whole")
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four five": "one two|three four|five",
		"0000000000000000":        "0000000|0000000|00",
		"原始形式和，对偶形式":              "原始形式|和，对偶形|式",
		"a\n\nb":                  "a||b",
	} {
		if got := strings.Join(bodyFont.style().Wrap(text, bodyFont.size, 70), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnyUseAtAnySizeSettles(t *testing.T) {
	random, a := rand.New(rand.NewPCG(1, 2)), newApp(t)
	keys := []string{"Tab", "Tab", "+Tab", "Enter", " ", "Escape", "ArrowDown", "+ArrowLeft", "^ArrowRight", "Delete", "^x", "^v", "End"}
	for step := range 6000 {
		switch random.IntN(12) {
		case 0:
			a.size = shape.Pt(1+1400*random.Float64(), 1+900*random.Float64())
		case 1, 2, 3:
			a.clickAt(a.targets[random.IntN(len(a.targets))].rect.Center())
		case 4:
			a.Wheel(down(400*random.Float64() - 200))
		case 5:
			a.write("1中")
		default:
			a.keys(keys[random.IntN(len(keys))])
		}
		a.layOut()
		if a.Stale() {
			t.Fatalf("step %d: the layout never settles", step)
		}
	}
}

func BenchmarkLayout(b *testing.B) {
	a := newApp(b)
	for b.Loop() {
		a.layOut()
	}
}
