package desktop

import (
	"encoding/json"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/host/game"
	"perceptronlab/internal/host/widgets"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/report"
)

// awakeFor is how long frames keep coming after the last event, for tooltips and held keys.
const awakeFor = time.Second

// host is the desktop's game.Host.
type host struct {
	game *game.Game
	lab  *lab.Lab
	kit  *widgets.Toolkit
	page string // that shared links point to

	size  shape.Point // of the window, in CSS pixels
	scale float64
	shown *shape.Theme
	title string

	mouse    mouse
	burst    burst
	keyboard keyboard
	ime      *inputMethod
	polled   time.Time
	active   time.Time // of the last event
	away     bool      // another window has the focus
	asleep   bool
	calls    chan func() // to be made between frames
	quit     bool

	store  *store
	dialog *fileList // or nil
	folder string    // that the last dialog showed

	reports  *json.Encoder // or nil
	reported int           // frames
}

func newHost(prefs display.Prefs) *host {
	h := &host{calls: make(chan func(), 16), polled: time.Now(), folder: "."}
	h.store = newStore(userShelf(), ebiten.ScheduleFrame) //nolint:staticcheck // see Drawn
	h.kit, h.game = widgets.New(h), game.New(h, prefs)
	h.lab, h.ime = h.game.Lab, newInputMethod(h.kit)
	return h
}

// Canvas follows the monitor's scale.
func (h *host) Canvas(outside shape.Point) (pixels shape.Point, scale float64) {
	h.size, h.scale = outside, 1
	h.lab.Display.SetWindowSize(outside)
	if monitor := ebiten.Monitor(); monitor != nil {
		h.scale = h.game.Scale(monitor.DeviceScaleFactor())
	}
	return shape.Pt(math.Round(outside.X*h.scale), math.Round(outside.Y*h.scale)), h.scale
}

// Present lays the controls out, with the file list over them while it is open.
func (h *host) Present(screen *ui.Screen) game.Layout {
	if h.dialog != nil {
		screen.Dialog = h.dialog.element(h.lab.Display.Words())
	}
	if screen.Theme != h.shown {
		h.shown = screen.Theme
		ebiten.SetPreferredColorMode(map[bool]ebiten.ColorMode{false: ebiten.ColorModeLight, true: ebiten.ColorModeDark}[h.shown.Dark])
	}
	if title := h.lab.Display.Words().T("app.title"); title != h.title {
		h.title = title
		ebiten.SetWindowTitle(title)
	}
	return game.Layout(h.kit.Layout(*screen, h.size))
}

// settle brings the controls up to date, so that the next event of this tick finds them so.
func (h *host) settle() {
	h.lab.Display.Refresh()
	h.Present(h.game.Panel.Screen())
}

// Drawn lets the window sleep until the next event once nothing moves. Merely skipping
// the drawing would still cost a few percent of a core, and only these deprecated calls do better.
func (h *host) Drawn(busy bool) {
	h.report()
	if asleep := !busy && time.Since(h.active) > awakeFor; asleep != h.asleep {
		h.asleep = asleep
		ebiten.SetFPSMode(map[bool]ebiten.FPSModeType{false: ebiten.FPSModeVsyncOn, true: ebiten.FPSModeVsyncOffMinimum}[asleep]) //nolint:staticcheck // see above
	}
}

// later has a call made between frames. It may be used from any goroutine.
func (h *host) later(call func()) {
	h.calls <- call        // there are only ever a few
	ebiten.ScheduleFrame() //nolint:staticcheck // see Drawn
}

// report prints what the page's perceptronLab.state() returns, where the controls are,
// and how many clicks and keys have been taken.
func (h *host) report() {
	if h.reports == nil || h.reported == h.game.Frames() {
		return
	}
	h.reported = h.game.Frames()
	state, _ := h.game.State() // with weights past float64 it still has the form and the frames
	err := h.reports.Encode(struct {
		report.State
		Controls map[string]shape.Rect `json:"controls"`
		Presses  int                   `json:"presses"`
	}{state, h.kit.Rects(), h.burst.presses})
	if err != nil {
		h.reports = nil
	}
}
