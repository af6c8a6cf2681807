package report

import (
	"encoding/json"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

func exampleAt(t *testing.T, id string, values map[string]string, step int) (scene.Scene, *sim.Run, *sim.State) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	example, err := scene.FindExample(id)
	check(err)
	s, err := example.Scene()
	check(err)
	s.Settings, err = settings.Apply(s.Settings, values)
	check(err)
	run, err := sim.NewRun(s.Data.Points, s.Settings)
	check(err)
	cursor := run.Cursor()
	check(cursor.GoTo(step, sim.Unpaced))
	return s, run, &cursor.State
}

func TestWhyARunStopped(t *testing.T) {
	for _, c := range []struct {
		example, setting, value string
		step                    int
		want                    string
	}{
		{"lihang", "order", "cyclic", 3, ""},
		{"lihang", "order", "cyclic", 7, "Converged: 7 updates, 6 epochs."},
		{"lihang", "order", "restart", 7, "Converged after 7 updates."},
		{"lihang", "max-updates", "3", 3, "Not converged: stopped by --max-updates after 3 updates in 2 epochs."},
		{"xor", "max-updates", "2", 2, "Not converged: stopped by --max-updates after 2 updates in 1 epoch."},
		{"xor", "max-epochs", "3", 12, "Not converged: stopped by --max-epochs after 12 updates in 3 epochs. Step 4 repeats the weights of step 0, so this run will loop for ever."},
		{"row", "max-epochs", "50", sim.Unlimited, "2 of 3 one-vs-rest runs converged. At a limit: B."},
	} {
		s, _, state := exampleAt(t, c.example, map[string]string{c.setting: c.value, "multiclass": "ovr", "picks": ""}, c.step)
		standing := StandingOf(state, func(class int) string { return s.Data.Classes[class] })
		standing.Loop = FindLoop(state)
		if got := numeral.Join(standing.Reasons(), " ", (*i18n.Message).Error); got != c.want {
			t.Errorf("%s with %s %s: %q", c.example, c.setting, c.value, got)
		}
	}
}

func TestStateAddsTheScreenToTheReport(t *testing.T) {
	s, run, at := exampleAt(t, "lihang", map[string]string{"form": "dual"}, 2)
	state, err := StateOf(s, run, at, true, 9)
	written, _ := json.Marshal(state)
	for _, want := range []string{`"status":"running"`, `"w":[2,2],"b":0`, `"picks":[1,3]`, `"form":"dual","playing":true,"frames":9`} {
		if err != nil || !strings.Contains(string(written), want) {
			t.Errorf("%s lacks %s: %v", written, want, err)
		}
	}
}
