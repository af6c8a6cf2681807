package e2e

import (
	"math/rand/v2"
	"testing"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/viewtest"
)

func (r *pageRig) pinning(t *testing.T) {
	p := r.open(t, r.file)
	p.example("lihang")
	p.click("#pin", "#tab-settings")
	p.enter("#picks", "2")
	p.click("#end")
	const compared = `$("#pin-table tbody")?.innerText.replace(/\s+/g, " ").trim() === "Now 2 4 ✓ 0 1 1 ✕ default 7 ✓ 0 0.71"`
	p.await(compared)
	p.reload()
	p.await(compared)
	p.click("#pin-table button")
	p.await(`!$("#pin-table")`)
}

// pad returns a square that lies within the pad, however the view is laid out.
func (p *tab) pad() shape.Rect {
	second := p.bounds("#second").Inset(16)
	if size := second.Size(); size.X > size.Y {
		side := min(size.Y, size.X/2)
		return shape.XYWH(second.Min.X, second.Min.Y, side, side)
	}
	side := min(second.Size().X, second.Size().Y/2)
	return shape.XYWH(second.Center().X-side/2, second.Min.Y, side, side)
}

// write draws strokes of the unit square on the pad.
func (p *tab) write(strokes [][]shape.Point, byFinger bool) {
	pad := p.pad()
	for _, stroke := range strokes {
		touch, mouse := "touchStart", "mousePressed"
		var at shape.Point
		for _, place := range stroke {
			at = pad.Min.Add(place.Mul(pad.Size().X))
			if byFinger {
				p.touch(touch, at)
			} else {
				p.mouse(mouse, "left", at)
			}
			touch, mouse = "touchMove", "mouseMoved"
		}
		if byFinger {
			p.touch("touchEnd")
		} else {
			p.mouse("mouseReleased", "left", at)
		}
	}
}

func (r *pageRig) writingByFinger(t *testing.T) {
	p := r.phone(t, r.file)
	p.example("digits")
	p.click("#end", "#view-draw")
	p.awaitState(`s.status === "limit"`)
	p.want("Teach is disabled on an empty pad", eval[string](p, `$("#teach").ariaDisabled`), "true")
	p.do("scrollTo(0, 0)")
	p.write(viewtest.Digit(3, rand.New(rand.NewPCG(1, 1))), true)
	p.await(`$("#announcer").textContent === "It reads: 3"`)
	p.want("how far the stroke scrolled the page", eval[int](p, "scrollY"), "0")
	p.click("#teach", "#teach-8")
	p.awaitState("s.rows === 1798")
}
