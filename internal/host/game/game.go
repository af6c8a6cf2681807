// Package game is the Ebitengine loop that both hosts run: it advances the lab
// once for each drawn frame, and draws only when something has changed.
//
// A host makes a Game with New and passes it to ebiten.RunGame. On the desktop it
// calls the lab only from Poll, Lab.Start included: the lab's coroutines cannot
// pass to or from the locked main thread. A host hands over the events that its own controls
// did not use, in CSS pixels from the top left corner of the canvas.
package game

import (
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/internal/draw/paint"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/panel"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/report"
)

// Host is the browser or the desktop.
type Host interface {
	lab.Host

	// Poll is called at every tick, for a host that has to ask for its input.
	// An error ends the game.
	Poll() error
	// Canvas is given Ebitengine's outside size. It returns the canvas's size in
	// pixels, and how many of them make a CSS pixel, which Game.Scale decides.
	Canvas(outside shape.Point) (pixels shape.Point, scale float64)
	// Present shows the controls, and says where the figures go.
	Present(screen *ui.Screen) Layout
	// Drawn is called at the end of every frame. While busy is false no frame is
	// needed until the next event.
	Drawn(busy bool)
}

// Layout is where things are on the canvas, in CSS pixels.
type Layout struct {
	Plane, Second shape.Rect // Second is empty while that view is closed

	// Controls, for a host that draws its own, go over the figures at the display's zoom.
	Controls shape.Figure
}

// Game is an ebiten.Game. It is used from one goroutine at a time.
type Game struct {
	Lab   *lab.Lab
	Panel *panel.Panel

	host     Host
	renderer *figure.Renderer
	input    *input.Controller
	painter  *paint.Painter

	layout   Layout
	pixels   shape.Point
	scale    float64
	version  int
	backdrop backdrop
	frames   int
	held     map[int]bool // for each pointer that is down, whether it began on the plane
	over     bool         // the pointer was last over a figure

	sharpness sharpness
	dense     bool      // the display has pixels enough to be drawn on more coarsely
	paintedAt time.Time // or zero if the last frame painted nothing
	awake     bool      // the host was last told that another frame is needed
	owesPaint bool
}

type backdrop struct {
	plane, second shape.Rect
	pixels        shape.Point
	theme         *shape.Theme
}

// New returns the game, playing the opening example.
func New(host Host, prefs display.Prefs) *Game {
	g := &Game{Lab: lab.New(host, prefs, time.Now), host: host, painter: paint.New(), version: -1, held: map[int]bool{}}
	g.Panel, g.renderer = panel.New(g.Lab), figure.NewRenderer(g.Lab.Reader())
	g.input = input.New(g.Lab, g.renderer)
	ebiten.SetScreenClearedEveryFrame(false)
	return g
}

// Frames returns how many frames have been drawn.
func (g *Game) Frames() int { return g.frames }

// State reports the run as it is shown, for scripts and tests.
func (g *Game) State() (report.State, error) {
	p := g.Lab.Player
	return report.StateOf(g.Lab.Document.Scene(), p.Run(), p.State(), p.Playing(), g.frames)
}

// Update lets the host deliver input.
func (g *Game) Update() error { return g.host.Poll() }

// Layout is never called, because there is LayoutF.
func (g *Game) Layout(width, height int) (int, int) { return width, height }

// Scale returns how many pixels to draw to a CSS pixel, on a display that has ratio of them.
func (g *Game) Scale(ratio float64) float64 {
	const leastDense = 1.5
	g.dense = ratio >= leastDense
	if g.dense && g.sharpness.coarse {
		return 1
	}
	return ratio
}

// LayoutF gives the canvas the host's size.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	pixels, scale := g.host.Canvas(shape.Pt(width, height))
	if pixels != g.pixels || scale != g.scale {
		g.pixels, g.scale = pixels, scale
		g.Lab.Display.Refresh()
	}
	return max(g.pixels.X, 1), max(g.pixels.Y, 1)
}

// Draw plays a frame and, if that or an event changed anything, draws it. A host
// whose own controls have changed calls Lab.Display.Refresh.
func (g *Game) Draw(canvas *ebiten.Image) {
	const longAdvance = 25 * time.Millisecond
	began := time.Now()
	g.followSharpness(began)
	if g.Lab.Busy() && g.frames > 0 && !g.owesPaint {
		g.Lab.Advance()
		// Drawing gets a frame of its own, so that input is heard in between. A resized canvas is blank, and cannot wait.
		g.owesPaint = time.Since(began) > longAdvance && g.changed() && g.awake && g.pixels == g.backdrop.pixels
		if g.owesPaint {
			return
		}
	}
	if g.changed() {
		g.version = g.Lab.Display.Version()
		g.layout = g.host.Present(g.Panel.Screen())
		g.paint(canvas)
		g.frames++
		g.paintedAt = time.Now()
	}
	g.owesPaint, g.awake = false, g.Busy()
	g.host.Drawn(g.awake)
}

// DrawFinalScreen copies where the default would blend, which costs software GL more.
func (g *Game) DrawFinalScreen(screen ebiten.FinalScreen, canvas *ebiten.Image, place ebiten.GeoM) {
	options := &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy}
	if scale := place.Element(0, 0); math.Abs(scale-math.Round(scale)) > 0.01 { // or a coarse frame's pixels would differ in size
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawImage(canvas, options)
}

func (g *Game) followSharpness(now time.Time) {
	var wait time.Duration
	if g.awake && !g.paintedAt.IsZero() {
		wait = now.Sub(g.paintedAt)
	}
	g.paintedAt = time.Time{}
	moving := g.Lab.Player.Playing() || g.Lab.Viewport.Rising() || g.Lab.Document.Dragging() || len(g.held) > 0
	coarse := g.sharpness.coarse
	g.sharpness.frame(now, moving && g.dense, wait)
	if coarse != g.sharpness.coarse {
		g.Lab.Display.Refresh()
	}
}

func (g *Game) changed() bool { return g.version != g.Lab.Display.Version() }

// Busy reports whether a frame is needed.
func (g *Game) Busy() bool { return g.Lab.Busy() || g.changed() || g.sharpness.coarse }

func (g *Game) paint(canvas *ebiten.Image) {
	zoom := g.Lab.Display.Zoom()
	place := func(view *figure.View, area shape.Rect) {
		g.painter.Figure(canvas, view.Figure, area.Min.Mul(1/zoom), g.scale*zoom)
	}
	// The figures cover the canvas but for slivers, which need painting only when they move or change colour.
	if around := (backdrop{g.layout.Plane, g.layout.Second, g.pixels, g.Lab.Display.Theme()}); around != g.backdrop {
		g.backdrop = around
		canvas.Fill(color.RGBA(around.theme.Surface))
	}
	planeSize := g.layout.Plane.Size().Mul(1 / zoom)
	g.Lab.Viewport.SetSize(planeSize)
	g.renderer.Prepare()
	g.input.Second = nil
	place(g.renderer.Plane(planeSize), g.layout.Plane)
	if !g.layout.Second.Empty() {
		g.input.Second = g.renderer.Second(g.Lab.Viewport.View().Second, g.layout.Second.Size().Mul(1/zoom))
		place(g.input.Second, g.layout.Second)
	}
	g.painter.Figure(canvas, g.layout.Controls, shape.Point{}, g.scale*zoom)
	g.painter.EndFrame()
}
