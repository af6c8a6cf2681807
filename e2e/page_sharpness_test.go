package e2e

import (
	"testing"

	"perceptronlab/internal/draw/shape"
)

func (r *pageRig) coarseFrames(t *testing.T) {
	p := r.blank(t)
	p.resize(1000, 640, 2)
	// Sharp frames are slow here, whatever the machine.
	p.beforeLoad(`if (window === top) {
		const request = requestAnimationFrame;
		window.drawnRatio = () => Math.round(document.querySelector("iframe").offsetWidth / document.querySelector("#figures").offsetWidth);
		window.requestAnimationFrame = (callback) => setTimeout(request, drawnRatio() === 2 ? 150 : 0, callback);
	}`)
	p.visit(r.file).do("perceptronLab.open(%s)", "0,0,-1\n0,4,1\n4,0,1\n4,4,-1\n")
	p.click("#tab-settings")
	p.enter("#max-updates", "1000000") // so that it plays on through its loop
	p.await(`(perceptronLab.state().playing || $("#play").click(), drawnRatio() === 1)`)
	at := p.camera().Screen(shape.Pt(1, 3))
	p.clickAt(at, "left")
	p.awaitState("s.rows === 5")
	p.want("a point added in coarse frames", p.values()[8:], "[1 3]")
	p.showsPoint(at)
	p.click("#step")
	p.await(`drawnRatio() === 2 && await rests(30)`)
	p.showsPoint(at)
}
