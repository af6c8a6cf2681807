package sim

import (
	"perceptronlab/sim/internal/exact"
	"perceptronlab/sim/internal/fast"
)

// With three or more classes, each class has a weight vector. Under one-vs-rest each is
// trained in a part of the run of its own. Under a joint rule one perceptron trains them
// all: the class with the highest score wins, the first on a tie.

func (t *task) joint() bool { return t.Joint(t.points) }

// vectors returns how many weight vectors a model of the points has.
func (p *Points) vectors() int {
	if p.classes == 2 {
		return 1
	}
	return p.classes
}

// parts returns how many runs are played one after another.
func (t *task) parts() int {
	if t.joint() {
		return 1
	}
	return len(t.starts)
}

// testAllClasses is test under a joint rule. A mistaken row is added to its own class, and subtracted
// from the predicted class or, under Rivals, from every other class that scores at least as high.
func (p *perceptron) testAllClasses(i int) {
	p.scoreClasses(i)
	p.compareAllClasses(i)
}

func (p *perceptron) compareAllClasses(i int) {
	label := p.points.Label(i)
	if p.Multiclass == Rivals {
		for class := range p.forms {
			if class != label && p.compareClasses(i, class, label) >= 0 {
				p.due = append(p.due, p.change(class, i))
			}
		}
	} else if class := p.predictedClass(i); class != label {
		p.due = append(p.due, p.change(class, i))
	}
	if len(p.due) > 0 {
		p.due = append(p.due, p.change(label, i))
	}
}

func (p *perceptron) scoreClasses(i int) {
	if p.scores == nil {
		p.scores = make([]fast.Estimate, len(p.forms))
	}
	if p.paths != nil {
		fast.Estimates(p.paths, i, p.scores)
		return
	}
	for class, f := range p.forms {
		p.scores[class] = fast.Estimate{Score: f.score(i), Slack: f.slack()}
	}
}

// predictedClass returns the winner for row i, whose classes have been scored.
func (p *perceptron) predictedClass(i int) (best int) {
	for class := 1; class < len(p.forms); class++ {
		if p.compareClasses(i, class, best) > 0 {
			best = class
		}
	}
	return best
}

// compareClasses returns the exact sign of class a's score for row i less class b's.
func (p *perceptron) compareClasses(i, a, b int) int {
	gap, slack := p.scores[a].Score-p.scores[b].Score, 2*(p.scores[a].Slack+p.scores[b].Slack)
	if p.paths != nil && exact.TooClose(gap, slack) { // an estimate may have come through the float32 screen
		gap, slack = p.paths[a].Score(i)-p.paths[b].Score(i), 2*(p.paths[a].Slack()+p.paths[b].Slack())
	}
	switch {
	case !exact.TooClose(gap, slack):
		return signOf(gap)
	case p.Vectors[a].IsZero() && p.Vectors[b].IsZero(), p.grid.OnlyTies(slack):
		return 0
	}
	return p.forms[a].exactScore(i).Sub(p.forms[b].exactScore(i)).Sign()
}
