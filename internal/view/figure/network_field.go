package figure

import (
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// eachLine takes the grid through a network, a line of nodes at a time. Row k of the pass is node first + k.
func (f *field) eachLine(net *gradient.Network, visit func(first int, pass *gradient.Pass)) {
	pass, line := net.NewPass(), []float64(nil)
	f.eachNode(func(node int, x sim.Row) {
		line = append(line, x.Values...)
		if (node+1)%f.columns == 0 {
			pass.Forward(gradient.Dense(len(x.Values), line))
			visit(node+1-f.columns, pass)
			line = line[:0]
		}
	})
}

// addNetwork sets every vector's sums from a model with hidden layers.
func (f *field) addNetwork(net *gradient.Network) {
	f.eachLine(net, func(first int, pass *gradient.Pass) {
		scores := &pass.Scores[len(net.Layers)-1]
		for v, b := range net.Last().B {
			for k := range scores.Lines {
				f.sums[v][first+k] = scores.At(k, v) - b
			}
		}
	})
}

// sampling returns how many of a field's cells lie between the nodes that a network is taken
// through. In fast play a large one gets a coarse lattice, and a pause brings back every node.
func (p *plot) sampling(model *sim.Model, cell float64) int {
	const small, coarsest = 100, 12
	if !model.HasHidden() || model.Net.Size() <= small || p.Player.Slow() {
		return 1
	}
	return max(int(coarsest/cell), 1)
}

// addSampled is addNetwork on the lattice, with the nodes between interpolated.
func (f *field) addSampled(net *gradient.Network) {
	if f.sampling == 1 {
		f.addNetwork(net)
		return
	}
	if f.lattice == nil {
		key := f.fieldKey
		key.cell, f.lattice = f.cell*float64(f.sampling), new(field)
		f.lattice.layOut(key, len(f.sums))
	}
	coarse := f.lattice
	coarse.addNetwork(net)
	between := func(node, count int) (first int, share float64) {
		first = min(node/f.sampling, count-2)
		return first, float64(node-first*f.sampling) / float64(f.sampling)
	}
	line := make([]float64, coarse.columns)
	for v, sums := range f.sums {
		for row := range f.rows {
			above, down := between(row, coarse.rows)
			for k, score := range coarse.sums[v][above*coarse.columns:][:coarse.columns] {
				line[k] = score + down*(coarse.sums[v][(above+1)*coarse.columns+k]-score)
			}
			for column := range f.columns {
				left, along := between(column, coarse.columns)
				sums[row*f.columns+column] = line[left] + along*(line[left+1]-line[left])
			}
		}
	}
}
