package desktop

import (
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/host/widgets"
	"perceptronlab/internal/view/input"
)

const (
	scrollPerNotch = 52 // CSS pixels
	zoomPerNotch   = 1.15
	// clickTime is the longest press that is taken for a click when the frame
	// that sees its release also sees the pointer move on.
	clickTime = 200 * time.Millisecond
)

var (
	buttons = [...]ebiten.MouseButton{
		input.Primary: ebiten.MouseButtonLeft, input.Secondary: ebiten.MouseButtonRight, input.Middle: ebiten.MouseButtonMiddle,
	}
	cursors = map[input.Cursor]ebiten.CursorShapeType{
		input.Crosshair: ebiten.CursorShapeCrosshair, input.Hand: ebiten.CursorShapePointer, input.Moving: ebiten.CursorShapeMove,
		widgets.TextCursor: ebiten.CursorShapeText,
	}
)

// mouse follows one button at a time.
type mouse struct {
	at       shape.Point
	resting  bool // it did not move in the last frame
	held     bool
	button   input.Button
	meaning  input.Button // of that button, with the keys that were held
	onFigure bool
	downAt   shape.Point
	downTime time.Time
}

// releasedBeforeMoving guesses the order of a release and a move that fall in one frame.
// The release came first if it ends a click, or a drag that had come to rest.
func (m *mouse) releasedBeforeMoving(now time.Time) bool {
	if m.at.Sub(m.downAt).Len() < 3 {
		return now.Sub(m.downTime) < clickTime
	}
	return m.resting
}

// pollMouse makes events of what Ebitengine keeps of a frame: the pointer's last
// position, and each button's last press and release.
func (h *host) pollMouse() {
	m := &h.mouse
	at := shape.Pt(ebiten.CursorPositionF()).Mul(1 / h.scale)
	// IsMouseButtonPressed would also report a press that has already ended.
	isDown := func() bool { return inpututil.MouseButtonPressDuration(buttons[m.button]) > 0 }
	released := m.held && (!isDown() || inpututil.IsMouseButtonJustPressed(buttons[m.button]))
	if released && m.releasedBeforeMoving(h.polled) {
		h.up()
	}
	m.resting = at == m.at
	if !m.resting {
		h.move(at)
	}
	if released && m.held {
		h.up()
	}
	for button, source := range buttons {
		if !m.held && inpututil.IsMouseButtonJustPressed(source) {
			h.down(input.Button(button))
			if m.held && !isDown() {
				h.up()
			}
		}
	}
	if notches := shape.Pt(ebiten.Wheel()); notches != (shape.Point{}) {
		h.wheel(notches)
	}
	cursor, overView := h.kit.Cursor()
	if overView {
		cursor = h.game.Cursor()
	}
	ebiten.SetCursorShape(cursors[cursor])
}

func (h *host) pass(action input.Action) {
	h.game.Pointer(input.Pointer{Action: action, At: h.mouse.at, Button: h.mouse.meaning, Shift: ebiten.IsKeyPressed(ebiten.KeyShift)})
}

func (h *host) move(to shape.Point) {
	m := &h.mouse
	m.at, h.active = to, h.polled
	if !h.kit.Move(to) || m.held && m.onFigure {
		h.pass(input.Move)
		return
	}
	link := h.kit.Link()
	h.pass(input.Leave)
	h.lab.Viewport.Light(link) // leaving a figure has cleared the highlight
}

// meaning returns the button that a press stands for: on a Mac, Control with a click is the other button.
func meaning(button input.Button, control bool, system string) input.Button {
	if button == input.Primary && control && system == "darwin" {
		return input.Secondary
	}
	return button
}

func (h *host) down(button input.Button) {
	m := &h.mouse
	m.button, m.meaning = button, meaning(button, ebiten.IsKeyPressed(ebiten.KeyControl), runtime.GOOS)
	m.downAt, m.downTime, h.active = m.at, h.polled, h.polled
	h.enter(h.ime.confirm())
	_, m.onFigure = h.kit.Cursor()
	m.held = m.onFigure || m.meaning == input.Primary
	if !m.held {
		return
	}
	m.onFigure = !h.kit.Down()
	if m.onFigure {
		h.pass(input.Down)
	} else {
		h.game.Blur()
	}
	h.settle()
}

func (h *host) up() {
	m := &h.mouse
	m.held, h.active = false, h.polled
	h.burst.press(h.polled)
	h.kit.Up()
	if m.onFigure {
		h.pass(input.Up)
	}
	h.settle()
}

func (h *host) wheel(notches shape.Point) {
	h.active = h.polled
	by := notches.Mul(-scrollPerNotch)
	if ebiten.IsKeyPressed(ebiten.KeyShift) && by.X == 0 {
		by = shape.Pt(by.Y, 0)
	}
	if !h.kit.Wheel(by) {
		h.game.Wheel(h.mouse.at, math.Pow(zoomPerNotch, notches.Y))
	}
}
