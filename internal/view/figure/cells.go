package figure

import (
	"math"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/sim"
)

// cellUnits is the most units of Rosenblatt's machine whose regions are drawn
// exactly. With more, the scores come from a grid.
const cellUnits = 64

// cells are the pieces that the units' lines cut the plane into. In each, every
// unit has one output, so the score is the same throughout.
type cells struct {
	layer   *sim.Layer
	plane   *viewport.Plane
	camera  Camera
	all     []cell
	outputs *sim.Points // of the units, a row for each cell
}

type cell struct {
	corners []shape.Point
	on      uint64 // a bit for each unit that gives 1
	across  []int  // for each edge, the cell beyond it, or −1
}

func (c *cells) cut(layer *sim.Layer, plane *viewport.Plane, camera Camera) {
	if c.layer == layer && c.plane == plane && c.camera == camera {
		return
	}
	*c = cells{layer, plane, camera, []cell{{corners: camera.Area.Corners()}}, nil}
	lines := make([]shape.Affine, len(layer.B))
	for u := range lines {
		lines[u], _ = camera.line(plane.Line(layer.W[u], layer.B[u]))
		for k := range len(c.all) {
			whole := c.all[k]
			on, off := lines[u].Clip(whole.corners), lines[u].Mul(-1).Clip(whole.corners)
			if len(on) > 2 {
				c.all[k] = cell{corners: on, on: whole.on | 1<<u}
			}
			if len(on) > 2 && len(off) > 2 {
				c.all = append(c.all, cell{corners: off, on: whole.on})
			}
		}
	}
	c.findNeighbours(lines)
	var outputs []float64
	for _, cell := range c.all {
		for u := range lines {
			outputs = append(outputs, float64(cell.on>>u&1))
		}
	}
	c.outputs, _ = sim.NewPoints(len(lines), outputs, make([]uint8, len(c.all)), 2) // they are all 0 or 1
}

func (c *cells) findNeighbours(lines []shape.Affine) {
	const onTheLine = 1e-6 // pixels
	index := map[uint64]int{}
	for k, cell := range c.all {
		index[cell.on] = k
	}
	for k, cell := range c.all {
		for e, corner := range cell.corners {
			middle, beyond := corner.Towards(cell.corners[(e+1)%len(cell.corners)], 0.5), cell.on
			for u, line := range lines {
				if math.Abs(line.At(middle)) < onTheLine {
					beyond ^= 1 << u
				}
			}
			neighbour, ok := index[beyond]
			if !ok || neighbour == k {
				neighbour = -1
			}
			c.all[k].across = append(c.all[k].across, neighbour)
		}
	}
}

// classes returns what a model predicts in each cell.
func (c *cells) classes(model *sim.Model) (classes []int) {
	output := outputLayer(model)
	for k := range c.all {
		classes = append(classes, output.Predict(c.outputs, k))
	}
	return classes
}

func (p *plot) shadeCells() {
	model := p.drawnModel()
	p.cells.cut(model.Layer, p.plane, p.Camera)
	for k, class := range p.cells.classes(model) {
		p.fill(p.tint(class), p.cells.all[k].corners)
	}
}

func (p *plot) drawCellBorders(model *sim.Model, ink shape.Color) {
	classes := p.cells.classes(model)
	for k, cell := range p.cells.all {
		for e, neighbour := range cell.across {
			if neighbour > k && classes[neighbour] != classes[k] {
				p.line(ink, 2.25, 0, cell.corners[e], cell.corners[(e+1)%len(cell.corners)])
			}
		}
	}
}
