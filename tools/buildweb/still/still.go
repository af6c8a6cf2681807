// Package still takes the lab's first frame from the lab itself, for web/still.js to show
// while the module loads. The Still type in web/types.d.ts describes the result.
package still

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"perceptronlab/internal/host/dom"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lab/display"
	"perceptronlab/internal/lab/library"
	"perceptronlab/internal/lab/library/librarytest"
	"perceptronlab/internal/view/panel"
	"perceptronlab/internal/words/i18n"
)

// Still is the first frame under each of the usual preferences.
type Still struct {
	Screens []screen `json:"screens"`

	// Shared holds once each thing that screens may have in common. They refer to it by index.
	Shared  []json.RawMessage `json:"shared"`
	indices map[string]int
}

type screen struct {
	Prefs   display.Prefs  `json:"prefs"`
	Regions map[string]int `json:"regions"`
	Plane   int            `json:"plane"`
}

// host is a browser on its first visit. Opening the lab asks it for nothing but the store.
type host struct{ lab.Host }

func (host) Store() library.Store { return librarytest.New() }

func open(prefs display.Prefs) *lab.Lab { return lab.New(host{}, prefs, time.Now) }

// Take opens a lab for each language, theme and wish for motion, before and after the offer of a first lesson.
func Take() (*Still, error) {
	s, both := &Still{indices: map[string]int{}}, []bool{false, true}
	for _, dark := range both {
		plane, err := s.plane(open(display.Prefs{Language: i18n.English, Dark: dark}))
		if err != nil {
			return nil, err
		}
		for _, language := range i18n.Languages {
			for _, reducedMotion := range both {
				for _, started := range both {
					prefs := display.Prefs{Language: language, Dark: dark, ReducedMotion: reducedMotion, Started: started}
					s.Screens = append(s.Screens, screen{prefs, s.regions(open(prefs)), plane})
				}
			}
		}
	}
	return s, nil
}

func (s *Still) regions(l *lab.Lab) map[string]int {
	elements, regions := dom.Still(panel.New(l).Screen()), map[string]int{}
	for _, id := range slices.Sorted(maps.Keys(elements)) { // so that every build is the same
		regions[id] = s.element(elements[id])
	}
	return regions
}

func (s *Still) element(e dom.Element) int {
	children := []int{}
	for _, child := range e.Children {
		children = append(children, s.element(child))
	}
	return s.share([]any{e.Tag, e.Attributes, e.Text, e.Value, children})
}

// share returns the index of a value in Shared.
func (s *Still) share(value any) int {
	encoded, _ := json.Marshal(value) // strings and finite numbers cannot fail
	index, known := s.indices[string(encoded)]
	if !known {
		index = len(s.Shared)
		s.Shared, s.indices[string(encoded)] = append(s.Shared, encoded), index
	}
	return index
}
