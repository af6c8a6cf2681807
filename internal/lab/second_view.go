package lab

import (
	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
)

// Offers reports whether the pad or the mistakes, as second views, apply to the points. It holds for every other view.
func (r Reader) Offers(view string) bool {
	switch view {
	case scene.Pad:
		return r.HasPictures()
	case scene.Mistakes:
		return r.HasPictures() || r.Document.Points().Classes() > 2
	}
	return r.Applies(view)
}

// Applies reports whether a second view has anything true to say of the learner.
func (r Reader) Applies(view string) bool {
	switch model := r.Player.Moment().Model; view {
	case scene.Gram, scene.Proof:
		return !model.HasLoss()
	case scene.Space:
		return !model.HasLoss() || model.HasLine() && len(model.Vectors) == 1
	case scene.Widest:
		return model.HasLine() && len(model.Vectors) == 1
	case scene.Losses:
		return len(model.Vectors) == 1
	case scene.Network, scene.Hidden:
		return model.HasHidden()
	case scene.Neuron, scene.Weights, scene.Sentence:
		return !model.HasHidden()
	}
	return true
}

// dropIdleView closes a second view that says nothing of the learner. A network gets its diagram instead.
func (l *Lab) dropIdleView() {
	switch r := l.Reader(); {
	case r.Applies(l.Viewport.View().Second):
	case r.Applies(scene.Network):
		l.Viewport.ShowSecond(scene.Network)
	default:
		l.Viewport.ShowSecond("")
	}
}

// secondFor returns the second view for other data: the one that is open, unless either data is sentences.
func (l *Lab) secondFor(data *dataset.Dataset) string {
	switch second := l.Viewport.View().Second; {
	case data.Text != nil:
		return scene.Sentence
	case second == scene.Sentence:
		return ""
	default:
		return second
	}
}
