package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"perceptronlab/internal/draw/shape"
)

func (r *pageRig) phone(t *testing.T, address string) *tab {
	p := r.blank(t)
	p.resize(360, 740, 2)
	p.send("Emulation.setTouchEmulationEnabled", fields{"enabled": true, "maxTouchPoints": 5})
	return p.visit(address)
}

// placeFifty puts down 25 points of each class, and checks every one.
func placeFifty(p *tab, place func(k int, at shape.Point)) {
	p.clear()
	plane := p.bounds("#plane")
	var positions []shape.Point
	for k := range 50 {
		across, down := 0.12+0.08*float64(k%5)+0.48*float64(k/25), 0.15+0.13*float64(k%25/5)
		at := shape.Pt(math.Round(plane.Min.X+across*plane.Size().X), math.Round(plane.Min.Y+down*plane.Size().Y))
		positions = append(positions, at)
		place(k, at)
	}
	p.want("mistakes", p.awaitState(`s.rows === 50 && s.status === "converged"`).Mistakes, "0")
	points, camera := p.scene().Data.Points, p.camera()
	for k, at := range positions {
		x := points.Row(k).Values
		if miss := camera.Screen(shape.Pt(x[0], x[1])).Sub(at).Len(); miss > 3.6 || points.Label(k) != 1-k/25 {
			p.Errorf("point %d is %.1f px away, of class %d", k, miss, points.Label(k))
		}
	}
}

func quickClicks(p *tab) {
	placeFifty(p, func(k int, at shape.Point) { p.clickAt(at, []string{"left", "right"}[k/25]) })
}

func quickTaps(p *tab) {
	placeFifty(p, func(k int, at shape.Point) {
		if k == 25 {
			p.click("#class-0")
		}
		p.touch("touchStart", at)
		p.touch("touchEnd")
	})
}

func (r *pageRig) editing(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	camera := p.camera()
	from, to := camera.Screen(shape.Pt(4, 3)), camera.Screen(shape.Pt(3.5, 1.5))
	p.mouse("mousePressed", "left", from)
	for k := range 5 {
		p.mouse("mouseMoved", "left", from.Towards(to, float64(k+1)/5))
	}
	p.mouse("mouseReleased", "left", to)
	p.want("dragged", p.values(), "[3 3 3.5 1.5 1 1]")
	p.clickAt(p.camera().Screen(shape.Pt(3, 3)), "right")
	p.want("relabelled", p.scene().Data.Points.Labels(), "[0 1 0]")
	p.click("#undo")
	p.want("one undo", p.scene().Data.Points.Labels(), "[1 1 0]")
	p.withCtrl("z")
	p.want("two undos", p.values(), "[3 3 4 3 1 1]")
	p.click("#redo", "#erase")
	p.clickAt(p.camera().Screen(shape.Pt(1, 1)), "left")
	p.want("erased", p.values(), "[3 3 3.5 1.5]")

	scale := p.camera().Scale
	p.wheel(from, -100)
	p.until("the wheel to zoom", func() bool { return p.camera().Scale > 1.1*scale })
}

func (r *pageRig) pinch(t *testing.T) {
	p := r.phone(t, r.file)
	p.example("lihang")
	before, centre := p.camera(), p.bounds("#plane").Center()
	fingers := func(apart float64) []shape.Point {
		return []shape.Point{centre.Sub(shape.Pt(apart, 0)), centre.Add(shape.Pt(apart, 0))}
	}
	p.touch("touchStart", fingers(40)...)
	for apart := 50.0; apart <= 80; apart += 10 {
		p.touch("touchMove", fingers(apart)...)
	}
	p.touch("touchEnd")
	p.until("twice the scale", func() bool { return math.Abs(p.camera().Scale/before.Scale-2) < 0.05 })
	if drift := p.camera().Screen(before.World(centre)).Sub(centre).Len(); drift > 3 {
		t.Errorf("the place between the fingers moved by %.1f px", drift)
	}
	p.want("points", p.values(), "[3 3 4 3 1 1]")
	p.want("the page's own zoom and scroll", eval[[]float64](p, "[visualViewport.scale, scrollY]"), "[1 0]")
}

// showsPoint waits until the screen has the positive class's blue at a position.
func (p *tab) showsPoint(at shape.Point) {
	p.Helper()
	at = at.Mul(eval[float64](p, "devicePixelRatio"))
	p.until(fmt.Sprint("a point on the screen at ", at), func() bool {
		screen, err := png.Decode(bytes.NewReader(run(p, chromedp.CaptureScreenshot())))
		if err != nil {
			p.Fatal(err)
		}
		red, _, blue, _ := screen.At(int(at.X), int(at.Y)).RGBA()
		return blue > red+0x6000
	})
}

func (r *pageRig) resizing(t *testing.T) {
	p := r.blank(t)
	p.resize(1000, 640, 2)
	p.visit(r.file)
	// Zooming changes the size and the ratio together.
	for _, screen := range []struct {
		width, height int
		ratio         float64
	}{{1000, 640, 2}, {1400, 800, 1}, {1120, 640, 1.25}, {360, 640, 3}} {
		p.resize(screen.width, screen.height, screen.ratio)
		p.await(`innerWidth === %s && devicePixelRatio === %s && ((canvas, box) => canvas.width === Math.ceil(box.width * devicePixelRatio) &&
			canvas.height === Math.ceil(box.height * devicePixelRatio))($("iframe").contentDocument.querySelector("canvas"), $("#figures").getBoundingClientRect())`,
			screen.width, screen.ratio)
		p.clear()
		plane := p.bounds("#plane")
		at := plane.Min.Towards(plane.Max, 0.7)
		p.clickAt(at, "left")
		p.converged()
		x := p.values()
		drawn := p.camera().Screen(shape.Pt(x[0], x[1]))
		if miss := drawn.Sub(at).Len(); miss > 3.6 {
			t.Errorf("%v: the point is %.1f px from the click", screen, miss)
		}
		p.showsPoint(drawn)
	}
}

func TestPointer(t *testing.T) {
	r := newPageRig(t)
	t.Run("a little off target", r.offTarget)
	t.Run("a tap off target", r.tapOffTarget)
	t.Run("a double click, Ctrl+click and Clear", r.doubleClick)
	t.Run("the crosshair and the focus", r.crosshair)
	t.Run("an export after a pan", r.exportAfterPan)
}

func (r *pageRig) offTarget(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	p.awaitState("s.rows === 3 && !s.playing")
	p.clickAt(p.camera().Screen(shape.Pt(1, 1)).Add(shape.Pt(11, 0)), "left")
	p.want("picks after a click on the ring", p.awaitState("s.updates === 1").Picks, "[3]")
	p.click("#form > :last-child", "#end")
	p.converged()
	p.draw()
	p.clickAt(p.camera().Screen(shape.Pt(1, 1)).Add(shape.Pt(0, -23)), "right")
	p.want("labels after a right click on the tip of the large marker", p.scene().Data.Points.Labels(), "[1 1 1]")
}

func (r *pageRig) tapOffTarget(t *testing.T) {
	p := r.phone(t, r.file)
	p.example("lihang")
	p.awaitState("s.rows === 3 && !s.playing")
	p.touch("touchStart", p.camera().Screen(shape.Pt(1, 1)).Add(shape.Pt(-14, 14)))
	p.touch("touchEnd")
	p.want("picks", p.awaitState("s.updates === 1").Picks, "[3]")
}

func (r *pageRig) doubleClick(t *testing.T) {
	p := r.open(t, r.file)
	p.click("#erase")
	p.clear()
	camera := p.camera()
	// The lab times a double click by its own clock, so no slow frame may come between the two.
	at := camera.Screen(shape.Pt(3, 3))
	p.do(`["pointerdown", "pointerup", "pointerdown", "pointerup"].forEach((type) =>
		$("#plane").dispatchEvent(new PointerEvent(type, { clientX: %s, clientY: %s, bubbles: true })))`, at.X, at.Y)
	at = camera.Screen(shape.Pt(1, 1))
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.send("Input.dispatchMouseEvent", fields{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1, "modifiers": chromedp.ModifierCtrl})
	}
	p.awaitState(`s.rows === 2 && s.status === "converged"`)
	p.want("points and labels", []any{p.values(), p.scene().Data.Points.Labels()}, "[[3 3 1 1] [1 0]]")
}

func (r *pageRig) crosshair(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	p.do(`$("#plane").focus()`)
	p.press(kb.Enter, kb.ArrowRight)
	p.want("updates while the crosshair has the arrows", p.state().Updates, "0")
	p.click("#zoom_in")
	p.press(kb.ArrowRight)
	p.awaitState("s.updates === 1")
}

func (r *pageRig) exportAfterPan(t *testing.T) {
	p := r.open(t, r.file)
	downloaded := p.downloadsTo(t.TempDir())
	p.example("lihang")
	plane := p.bounds("#plane")
	from := p.camera().Screen(shape.Pt(4, 3)).Add(shape.Pt(-60, 90))
	to := shape.Pt(plane.Max.X-90, from.Y)
	p.mouse("mousePressed", "left", from)
	p.mouse("mouseMoved", "left", to)
	p.mouse("mouseReleased", "left", to)
	at := p.camera().Screen(shape.Pt(4, 3))
	p.showsPoint(at)
	p.click("#export", "#save-plane-png")
	picture, err := png.Decode(strings.NewReader(downloaded("*.png")))
	if err != nil {
		t.Fatal(err)
	}
	at = at.Sub(plane.Min).Mul(2)
	red, _, blue, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	p.want("x₂ is near the picture's right edge", blue > red+0x6000 && picture.Bounds().Dx()-int(at.X) < 70, "true")
}

// myLine drags the tip of w and then the line itself until it computes AND, and reloads.
func (r *pageRig) myLine(t *testing.T) {
	p := r.open(t, r.file)
	p.example("and")
	p.click("#my_line")
	drag := func(from, to shape.Point) {
		from, to = p.camera().Screen(from), p.camera().Screen(to)
		p.mouse("mousePressed", "left", from)
		p.mouse("mouseMoved", "left", from.Towards(to, 0.5))
		p.mouse("mouseMoved", "left", to)
		p.mouse("mouseReleased", "left", to)
	}
	first := p.scene().View.Line
	drag(shape.Pt(first.W[0], first.W[1]), shape.Pt(0.5, 0.5))
	drag(shape.Pt(-first.B, -first.B), shape.Pt(0.75, 0.75))
	p.reload()
	p.want("the line", *p.scene().View.Line, "{[0.5 0.5] -0.75}")
	p.click("#train-from-here")
	p.want("mistakes", p.awaitState(`s.status === "converged" && s.updates === 0`).Mistakes, "0")
}
