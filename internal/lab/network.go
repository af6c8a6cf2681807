package lab

import (
	"slices"
	"strconv"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
	"perceptronlab/sim/gradient"
)

// MaxEditedWeights is the size of the largest network that can be edited. The scene,
// and so each undo entry and link, then lists every weight.
const MaxEditedWeights = 10_000

// UnitName writes x⁽¹⁾ for an input, h₁,₂ for the second unit of the first of several hidden layers, and p for an output.
func (r Reader) UnitName(u scene.Unit) string {
	switch widths := r.Viewport.Widths(); {
	case !u.Within(widths):
		return "1" // of a bias
	case u.Layer < 0:
		return report.Symbol(r.Document.Scene().Data.Schema, u.Unit)
	case u.Layer == len(widths)-2 && widths[u.Layer+1] == 1:
		return "p"
	case u.Layer == len(widths)-2:
		return "p(" + r.Document.ClassName(u.Unit) + ")"
	case len(widths) == 3:
		return numeral.Indexed("h", u.Unit+1)
	}
	return numeral.Indexed(numeral.Indexed("h", u.Layer+1)+",", u.Unit+1)
}

// LinkName names a link by its ends.
func (r Reader) LinkName(link scene.Link) string {
	return r.UnitName(link.From()) + " → " + r.UnitName(link.To())
}

// FollowedRow returns the row whose way through a network is shown: the chosen one,
// or else that of the next update or, where none may be shown, of the last.
func (r Reader) FollowedRow() int {
	row, chosen := r.Viewport.ChosenRow()
	switch m := r.Player.Moment(); {
	case chosen:
	case m.Next != nil && !r.HidesNext():
		row = m.Next.Own().Row
	case m.Last != nil:
		row = m.Last.Own().Row
	}
	return row
}

// Weight returns that of a link at the step shown.
func (r Reader) Weight(link scene.Link) float64 {
	return r.Player.Moment().Model.Net.Layers[link.Layer].Weight(link.Unit, link.Input)
}

// SetNetwork starts a run from the network's weights, and waits at step 0 so that they can be seen.
func (l *Lab) SetNetwork(net *gradient.Network) error {
	if net.Size() > MaxEditedWeights {
		return i18n.M("network.too_large_to_edit", MaxEditedWeights)
	}
	s := l.Document.Scene()
	s.Settings = s.Settings.StartingFrom(net)
	if err := l.Document.Edit(s); err != nil {
		return err
	}
	l.Player.GoTo(0)
	return nil
}

// SetWeight is SetNetwork for the weights shown, with one of them changed.
func (l *Lab) SetWeight(link scene.Link, weight float64) error {
	if !l.Player.Moment().Model.HasHidden() || !link.Within(l.Viewport.Widths()) || weight == l.Reader().Weight(link) {
		return nil
	}
	net := l.Player.Moment().Model.Net.Clone()
	net.Layers[link.Layer].SetWeight(link.Unit, link.Input, weight)
	return l.SetNetwork(net)
}

// NewStart starts a network from other random weights.
func (l *Lab) NewStart() error {
	return l.Set(map[string]string{"init": "", "seed": strconv.FormatInt(l.Document.Settings().Seed%1e9+1, 10)})
}

// AddUnits makes a hidden layer wider or narrower.
func (l *Lab) AddUnits(layer, count int) error {
	hidden := slices.Clone(l.Document.Settings().Hidden)
	if layer < 0 || layer >= len(hidden) {
		return i18n.M("network.fixed_layer")
	}
	hidden[layer] += count
	return l.reshape(hidden)
}

// AddLayer adds a hidden layer like the last.
func (l *Lab) AddLayer() error {
	hidden := l.Document.Settings().Hidden
	return l.reshape(slices.Concat(hidden, hidden[len(hidden)-1:]))
}

// RemoveLayer removes the last hidden layer.
func (l *Lab) RemoveLayer() error {
	hidden := l.Document.Settings().Hidden
	return l.reshape(hidden[:len(hidden)-1])
}

func (l *Lab) reshape(hidden []int) error {
	if len(hidden) == 0 || len(hidden) > gradient.MaxHidden || slices.Min(hidden) < 1 || slices.Max(hidden) > gradient.MaxUnits {
		return i18n.M("network.limits", gradient.MaxHidden, gradient.MaxUnits)
	}
	return l.Set(map[string]string{"hidden": numeral.Join(hidden, ",", strconv.Itoa)})
}

// suitLearner opens the diagram, at a speed that suits it, when the learner has become a network.
func (l *Lab) suitLearner(before sim.Learner) {
	switch now := l.Document.Settings().Learner; {
	case now == before:
	case now == sim.Network:
		l.Viewport.ShowSecond(scene.Network)
		l.Player.SetSpeed(networkSpeed(l.Document.Scene()))
	case before == sim.Network:
		l.Player.SetSpeed(min(l.Player.Speed(), player.DefaultSpeed))
	}
}

// networkSpeed returns the slowest speed at which a network can be seen to learn within
// seconds. It does most of that in the first twentieth of its run.
func networkSpeed(s scene.Scene) int {
	const mostFrames = 10_000
	limits, speed := s.Settings.Limits(s.Data.Points), player.DefaultSpeed
	updates := float64(limits.Updates)
	if limits.Epochs > 0 {
		updates = min(updates, float64(limits.Epochs)*float64(s.Settings.UpdatesPerEpoch(s.Data.Points)))
	}
	for updates/float64(player.Speeds[speed].PerFrame) >= mostFrames {
		speed++
	}
	return speed
}
