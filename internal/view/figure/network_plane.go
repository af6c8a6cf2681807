package figure

import (
	"math"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// orUnit returns the given ways to shade the plane and draw on it, unless a unit of the
// network's diagram is pointed at or chosen. The plane then shows that unit's map.
func (p *plot) orUnit(shade, draw func()) (_, _ func()) {
	const finest, frameWork, strength = 5.0, 4e6, 0.5
	unit, shown := p.Viewport.ShownUnit()
	if !shown || p.mine || !p.plane.Flat() || p.moment.Model.Err() != nil {
		return shade, draw
	}
	net, f := p.moment.Model.Net, &p.unitField
	key := fieldKey{plane: p.plane, camera: p.Camera, cell: max(finest, math.Sqrt(p.Size.X*p.Size.Y*float64(net.Size())/frameWork))}
	if key != f.fieldKey {
		f.layOut(key, 2)
	}
	outputs, scores := f.sums[0], f.sums[1]
	if unit.Layer < 0 {
		f.eachNode(func(node int, x sim.Row) { outputs[node], scores[node] = x.Values[unit.Unit], x.Values[unit.Unit] })
	} else {
		f.eachLine(net, func(first int, pass *gradient.Pass) {
			for k := range f.columns {
				outputs[first+k], scores[first+k] = pass.Outputs[unit.Layer].At(k, unit.Unit), pass.Scores[unit.Layer].At(k, unit.Unit)
			}
		})
	}
	shade = func() {
		scale, reach := p.newUnitScale(unit.Layer, unit.Unit, strength), reach(net, unit.Layer, outputs)
		for node, output := range outputs {
			f.picture.SetRGBA(node%f.columns, node/f.columns, scale.of(output/reach))
		}
		p.drawField(f)
	}
	return shade, func() {
		text := "network.zero_score"
		if unit.Layer == len(net.Layers)-1 && net.Last().Units > 1 { // among many classes a score of 0 means nothing
			text = "network.half"
			for node, output := range outputs {
				scores[node] = output - 0.5
			}
		} else if unit.Layer < 0 {
			text = "network.zero_input"
		}
		march(scores, f.columns, shape.Crossing, func(from, to shape.Point) { p.line(p.theme.Accent, 2, 0, from.Mul(f.cell), to.Mul(f.cell)) })
		p.legend = append(p.legend, entry{text: p.words.T(text, p.UnitName(unit)), color: p.theme.Accent})
	}
}
