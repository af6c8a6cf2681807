package lab_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
)

// flagNames matches a flag, or the bare name of one. In English those that are also plain words are let through.
func flagNames(language i18n.Language) *regexp.Regexp {
	names := []string{"eta", "init", "picks", "no-bias", "max-updates", "max-epochs", "gamma", "coef0", "multiclass"}
	if language != i18n.English {
		names = slices.Concat(names, dataset.ChoiceNames)
		for _, setting := range settings.All {
			names = append(names, setting.Name)
		}
	}
	return regexp.MustCompile(`--[a-z]|\b(` + strings.Join(names, "|") + `)\b`)
}

// wording returns all that the controls say, with their tooltips and their reasons.
func (r *rig) wording() (all []string) {
	for _, e := range elements(r.panel.Screen()) {
		all = append(all, e.Label, e.Hint, e.Disabled, e.Problem, e.Placeholder)
		for _, option := range e.Options {
			all = append(all, option.Label, option.Hint, option.Disabled)
		}
	}
	return all
}

func TestTheScreenNamesSettingsByTheirLabels(t *testing.T) {
	for _, language := range i18n.Languages {
		r, flag, refusals := newRig(t, ""), flagNames(language), 0
		r.Display.SetPrefs(display.Prefs{Language: language, ReducedMotion: true})
		r.press("tab-settings")
		check := func() {
			for _, text := range r.wording() {
				if flag.MatchString(text) {
					t.Fatalf("%s: %q", language, text)
				}
			}
		}
		for _, learner := range learners {
			r.ok(r.OpenExample("lihang"))
			r.ok(r.Set(learner))
			for _, e := range elements(r.panel.Screen()) {
				for _, text := range []string{"?", "-1", "1e999", "9,9,9,9,9"} {
					if e.Kind == ui.Field {
						e.Enter(text)
						if r.element(e.ID).Problem != "" {
							refusals++
						}
						check()
					}
				}
			}
		}
		for _, content := range []string{"1,a\n2,\xca\xc7\n", "x,y\nNA,1\nNA,2\n", "1,2,a\n2,3,b\n3,1,c\n"} {
			r.Importer.Open("data.csv", []byte(content))
			r.settle()
			check()
			for _, choices := range []dataset.Choices{{Label: "?"}, {Features: "?"}, {Rows: "?"}, {Positive: "?"}} {
				r.Importer.Choose(choices, 0)
				r.settle()
				r.same("refused", true, r.Importer.File().Err != nil)
				check()
			}
		}
		if refusals < 200 {
			t.Errorf("%s: only %d entries were refused", language, refusals)
		}
	}
}

func TestNoMessageSpellsOutAFlagsName(t *testing.T) {
	translated := i18n.Sources(i18n.Traditional)
	placeholder := regexp.MustCompile(`\{@[^}]*\}`)
	for _, language := range i18n.Languages {
		flag := flagNames(language)
		for key, source := range i18n.Sources(language) {
			// Only the command lines show the messages that have no translation, and desktop.usage.
			shown := translated[key] != "" && key != "desktop.usage"
			if shown && flag.MatchString(placeholder.ReplaceAllString(source, "")) {
				t.Errorf("%s %s: %s", language, key, source)
			}
		}
	}
}

func TestTheFirstFrameSaysWhatItsButtonShows(t *testing.T) {
	r := newRig(t, "")
	shown := func() []string { return []string{r.element("play").Label, r.element("situation").Label} }
	r.same("playing", []string{"Pause", "Learning."}, shown())
	r.press("play")
	r.same("paused", []string{"Play", "Ready to start."}, shown())
}
