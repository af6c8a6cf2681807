package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/sim"
)

// feature is a scene that shows one, at its usual number of rows.
type feature struct {
	name           string
	draw           func(seed uint64, rows int) []byte
	rows           int
	settings, lift string
	view           string // members of the scene file's view
	act            string // on the page; by default the run plays
}

var features = []feature{
	{name: "My line", view: `"line": {"w": [1, 1], "b": 0}, "show_line": true`, act: `drag("#plane")`},
	{name: "Weight space", settings: "no-bias=true", view: `"second": "space"`},
	{name: "3-D", draw: classes(3, 2, 0.1)},
	{name: "3-D weight space", view: `"three_d": true, "second": "space"`},
	{name: "Lift", lift: "x1^2,x2^2,x1*x2"},
	{name: "Four pins", view: `"second": "curves", "pins": [{"order": "shuffle"}, {"keep": "pocket"}, {"form": "dual"}, {"learner": "logistic"}]`},
	{name: "Adaline", settings: "learner=adaline", view: `"second": "space"`},
	{name: "Logistic regression", settings: "learner=logistic", view: `"second": "losses"`},
	{name: "Widest margin", draw: classes(2, 2, 0), view: `"second": "widest"`},
	{name: "Vote", settings: "keep=voted"},
	{name: "Network", settings: "learner=network hidden=8,8", view: `"second": "network"`},
	{name: "Hidden space", settings: "learner=network hidden=2", view: `"second": "hidden"`},
	{name: "Sentences", draw: drawSentences, rows: 5000, view: `"sentence": "Ba ca da fa ga"`},
	{name: "Pad", draw: classes(64, 10, 0.1), rows: 2000, settings: "multiclass=argmax", view: `"second": "draw"`, act: `drag("#second")`},
	{name: "Mistakes", draw: classes(64, 10, 0.1), rows: 2000, settings: "learner=network hidden=32 batch-size=32", view: `"second": "mistakes"`},
}

// classes returns what writes a CSV file of normal features. Hidden weights give the classes, and noise draws some anew.
func classes(dim, count int, noise float64) func(uint64, int) []byte {
	return func(seed uint64, rows int) (text []byte) {
		random := rand.New(rand.NewPCG(seed, 5))
		weights := make([]float64, dim*count)
		for j := range weights {
			weights[j] = random.NormFloat64()
		}
		for range rows {
			scores, label := make([]float64, count), 0
			for j := range dim {
				x := float64(int(2000*random.NormFloat64())) / 1000
				text = fmt.Appendf(text, "%v,", x)
				sim.Row{Values: weights[j*count:][:count]}.AddTo(scores, x)
			}
			for class, score := range scores {
				if score > scores[label] {
					label = class
				}
			}
			if random.Float64() < noise {
				label = (label + 1) % count
			}
			text = fmt.Appendf(text, "%d\n", label)
		}
		return text
	}
}

func (f feature) usualRows() int { return cmp.Or(f.rows, 1000) }

// write saves the feature's scene with that many times its rows, and returns its second view.
func (f feature) write(path string, seed uint64, times int) (second string, err error) {
	if f.draw == nil {
		f.draw = classes(2, 2, 0.1)
	}
	data, err := dataset.Read(f.draw(seed, times*f.usualRows()), "data.csv", dataset.Choices{}, sim.Unpaced)
	if err != nil {
		return "", err
	}
	s, values := scene.New(data, sim.Defaults()), map[string]string{}
	for field := range strings.FieldsSeq(f.settings + " max-epochs=10") {
		name, value, _ := strings.Cut(field, "=")
		values[name] = value
	}
	s.Settings, err = settings.Apply(s.Settings, values)
	if err == nil && f.lift != "" {
		s, err = s.LiftedBy(f.lift, sim.Unpaced)
	}
	if err = cmp.Or(err, json.Unmarshal([]byte("{"+f.view+"}"), &s.View)); err != nil {
		return "", err
	}
	s.View.Speed = "1/frame"
	content, err := scene.Encode(s, sim.Unpaced)
	return s.View.Second, cmp.Or(err, os.WriteFile(path, content, 0o600))
}

// features times each at its usual size and at ten times that. The command line trains for ten epochs and draws the view.
func (b *bench) features(t *labTab) {
	const row = "%-24s %12v %12v %12v %12v %14v\n"
	program := filepath.Join(b.scratch, "perceptron")
	t.err = cmp.Or(t.err, goBuild(program, "./cmd/perceptron"))
	fmt.Printf("\n"+row, "In ms", "open to idle", "a frame", "stall", "to the end", "command line")
	for _, f := range features {
		for _, times := range []int{1, 10} {
			path := filepath.Join(b.scratch, "feature.json")
			second, err := f.write(path, b.seed, times)
			t.err = cmp.Or(t.err, err)
			openStall, opening := t.run(`return open("feature.json")`)
			stall, _ := t.run("return stall(async () => { window.timed = await %s })", cmp.Or(f.act, "play(2)"))
			_, frame := t.run("return timed")
			endStall, ending := t.run(`return stall(() => press("#end"))`)
			began := time.Now()
			output, err := exec.Command(program, "render", path, "--step", "end", "--view", cmp.Or(second, "plane"), "-o", path+".png").CombinedOutput()
			if err != nil {
				t.err = cmp.Or(t.err, fmt.Errorf("%s: %w: %s", f.name, err, output))
			}
			fmt.Printf(row, fmt.Sprint(f.name, " ×", times), int(opening), fmt.Sprintf("%.1f", frame), int(max(openStall, stall, endStall)), int(ending), time.Since(began).Milliseconds())
		}
	}
}
