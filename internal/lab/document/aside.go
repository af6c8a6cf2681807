package document

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

// One setting can switch another off: No bias takes b from the initial weights, a kernel
// rules out the primal form and initial weights, and Batch rules out picks. The value is
// then set aside, and comes back when it applies again. It is kept among the user's
// choices under this prefix, so that it is undone and stored with them.
const aside = "aside:"

// switchable names the settings that are set aside whole. The picks come last, since they depend on the rest.
var switchable = []string{"form", "init", "picks"}

// change is a change of settings that is being worked out.
type change struct {
	old, new sim.Settings
	named    map[string]string // what the user asked for
	chosen   map[string]string
	accepts  func(sim.Settings) bool
}

func (c *change) asked(name string) bool {
	_, ok := c.named[name]
	return ok
}

// followBias makes the initial weights gain or lose their b with the bias.
func (c *change) followBias() {
	if c.new.NoBias == c.old.NoBias || c.new.Learner == sim.Network { // which has no start but its own
		return
	}
	biases, _ := numeral.ParseList(c.chosen[aside+"b"])
	delete(c.chosen, aside+"b")
	resized := func(s sim.Settings) string {
		var texts []string
		for class, start := range starts(s) {
			switch {
			case c.new.NoBias:
				start = start[:len(start)-1]
			case class < len(biases):
				start = append(slices.Clip(start), biases[class])
			default:
				start = append(slices.Clip(start), 0)
			}
			texts = append(texts, numeral.Join(start, ",", numeral.Plain))
		}
		return strings.Join(texts, ";")
	}
	if starts(c.old) != nil {
		if c.new.NoBias && !c.asked("init") {
			c.chosen[aside+"b"] = numeral.Join(starts(c.old), ",", func(start []float64) string { return numeral.Plain(start[len(start)-1]) })
		}
		c.old = withValue(c.old, "init", resized(c.old)) // so that this alone does not count as switching them off
	}
	if c.asked("init") {
		return
	}
	c.new.Init, c.new.ClassInits = c.old.Init, c.old.ClassInits
	if own := withValue(sim.Defaults(), "init", c.chosen["init"]); starts(own) != nil {
		c.chosen["init"] = resized(own)
	}
}

// starts returns the initial weights that were given as numbers: one list, or one for each class.
func starts(s sim.Settings) [][]float64 {
	if s.Init != nil {
		return [][]float64{s.Init}
	}
	return s.ClassInits
}

// setAsideOrRestore keeps a value that the change has ruled out, or brings back one that it allows again.
func (c *change) setAsideOrRestore(name string) {
	setting, _ := settings.Named(name)
	before := setting.Get(&c.old)
	kept, isAside := c.chosen[aside+name]
	switch changed := before != setting.Get(&c.new); {
	case changed && !c.accepts(withValue(c.new, name, before)):
		c.chosen[aside+name] = before
	case !isAside:
	case changed || c.asked(name) || before != "" && setting.Options == nil:
		delete(c.chosen, aside+name) // it has been given a new value
	case c.accepts(withValue(c.new, name, kept)):
		delete(c.chosen, aside+name)
		if c.accepts(withValue(c.old, name, kept)) {
			return // it was not this change that allowed it, but other points
		}
		c.new = withValue(c.new, name, kept)
		if _, own := c.chosen[name]; own {
			c.chosen[name] = kept
		}
	}
}

// learnerAside and a learner's number name all the settings that it had when the user chose another.
const learnerAside = aside + "learner-"

func asideFor(learner sim.Learner) string { return learnerAside + strconv.Itoa(int(learner)) }

// setLearnerAside keeps the settings of a learner that the change leaves.
func (c *change) setLearnerAside() {
	if c.new.Learner != c.old.Learner {
		kept, _ := json.Marshal(settings.Values(c.old)) // strings cannot fail
		c.chosen[asideFor(c.old.Learner)] = string(kept)
		delete(c.chosen, asideFor(c.new.Learner))
	}
}

// restoreLearner gives a learner that is chosen again its settings back, if they still suit the points.
func (c *change) restoreLearner() {
	var kept map[string]string
	if c.new.Learner == c.old.Learner || json.Unmarshal([]byte(c.chosen[asideFor(c.new.Learner)]), &kept) != nil {
		return
	}
	if own, err := settings.Apply(sim.Defaults(), kept); err == nil && c.accepts(own) {
		c.new = own
	}
}

// withValue changes one setting to a value that was accepted before.
func withValue(s sim.Settings, name, value string) sim.Settings {
	s, _ = settings.Apply(s, map[string]string{name: value})
	return s
}

// without returns the choices less those whose names start with a prefix.
func without(chosen map[string]string, prefix string) map[string]string {
	rest := maps.Clone(chosen)
	maps.DeleteFunc(rest, func(name, _ string) bool { return strings.HasPrefix(name, prefix) })
	return rest
}
