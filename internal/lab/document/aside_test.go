package document

import (
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/sim"
)

func liHang(t *testing.T) *Document {
	example, _ := scene.FindExample("lihang")
	s, err := example.Scene()
	if err != nil {
		t.Fatal(err)
	}
	nothing := func() {}
	d := New(Hooks{Position: func() (int, scene.View) { return 0, s.View }, Loaded: func(scene.Scene) {}, Edited: nothing, Changed: nothing})
	d.Load(s)
	return d
}

func pairs(text, separator string) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(text, separator) {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return values
}

// Steps are apart by spaces, and values that are set together are joined by +.
func TestWhatIsSwitchedOffComesBack(t *testing.T) {
	for steps, want := range map[string]string{
		"init=0.5,-1,0.2 no-bias=true":                                                  "init=0.5,-1",
		"init=0.5,-1,0.2 no-bias=true no-bias=false":                                    "init=0.5,-1,0.2",
		"init=0.5,-1,0.2 no-bias=true eta=2 init=1,1 no-bias=false":                     "init=1,1,0.2",
		"init=0.5,-1,0.2 no-bias=true no-bias=false undo no-bias=false":                 "init=0.5,-1,0.2",
		"init=0.5,-1,0.2 no-bias=true init= no-bias=false":                              "init=",
		"init=0.5,-1,0.2 no-bias=true clear":                                            "init=0.5,-1",
		"init=0.5,-1,0.2 no-bias=true clear no-bias=false":                              "init=0.5,-1,0.2",
		"init=0.5,-1,0.2 no-bias=true init=+no-bias=false no-bias=true":                 "init=",
		"no-bias=true init=1,1 no-bias=false":                                           "init=1,1,0",
		"kernel=rbf":                                                                    "form=dual",
		"kernel=rbf kernel=poly gamma=2 kernel=linear":                                  "form=primal",
		"form=dual+eta=2 kernel=rbf kernel=linear":                                      "form=dual",
		"kernel=rbf clear kernel=linear":                                                "form=primal",
		"init=1,2,3 kernel=rbf+init= eta=2 kernel=linear":                               "init=1,2,3 form=primal",
		"init=1,2,3 kernel=rbf+init= kernel=linear clear":                               "init=1,2,3",
		"init=1,2,3 init= eta=2":                                                        "init=",
		"picks=1,3 batch=true":                                                          "picks=",
		"picks=1,3 batch=true eta=2 batch=false":                                        "picks=1,3",
		"picks=1,3 ties=positive ties=mistake":                                          "picks=1,3",
		"picks=1,3 ties=positive picks=3 picks= ties=mistake":                           "picks=",
		"picks=1,3 batch=true relabel batch=false":                                      "picks=",
		"picks=1,3 batch=true relabel undo batch=false":                                 "picks=1,3",
		"picks=1,3 batch=true reload batch=false":                                       "picks=1,3",
		"eta=0.5 keep=pocket learner=adaline reload learner=perceptron":                 "eta=0.5 keep=pocket",
		"learner=adaline eta=0.03 learner=network learner=adaline undo learner=adaline": "eta=0.03",
	} {
		d := liHang(t)
		for step := range strings.FieldsSeq(steps) {
			var err error
			switch s := d.Scene(); step {
			case "undo":
				d.Undo()
			case "reload":
				chosen := d.Chosen()
				d = liHang(t)
				d.Resume(s, chosen)
			case "clear":
				s = scene.Empty()
				s.Settings = d.OwnSettings(s.Data.Points)
				d.Load(s)
			case "relabel":
				data := *s.Data
				data.Points, _ = sim.NewPoints(2, data.Points.Values(), []uint8{1, 0, 0}, 2)
				s.Data = &data
				err = d.Edit(s)
			default:
				err = d.Set(pairs(step, "+"))
			}
			if err != nil {
				t.Fatalf("%s: %s: %v", steps, step, err)
			}
		}
		for name, value := range pairs(want, " ") {
			if got := settings.Values(d.Settings())[name]; got != value {
				t.Errorf("%s: %s is %q, want %q", steps, name, got, value)
			}
		}
	}
}
