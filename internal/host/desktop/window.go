package desktop

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/internal/host/game"
)

// window is the game as Ebitengine runs it on the desktop.
type window struct {
	*game.Game
	host *host
}

// Draw skips frames during a burst of clicks or keys, so that each gets a tick of its own.
func (w window) Draw(canvas *ebiten.Image) {
	if w.host.burst.postpones(time.Now()) {
		w.host.Drawn(true)
		return
	}
	began, frames := time.Now(), w.Frames()
	w.Game.Draw(canvas)
	if w.Frames() > frames {
		w.host.burst.drew(began, !w.host.asleep) // time asleep would count as drawing
	}
}
