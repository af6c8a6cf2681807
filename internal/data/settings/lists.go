package settings

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/sim"
)

func initialWeights() Setting {
	const random = "random"
	write := func(weights []float64) string { return numeral.Join(weights, ",", numeral.Plain) }
	return Setting{
		Name: "init",
		Get: func(s *sim.Settings) string {
			switch {
			case s.RandomInit:
				return random
			case s.ClassInits != nil:
				return numeral.Join(s.ClassInits, ";", write)
			}
			return write(s.Init)
		},
		Set: func(s *sim.Settings, text string) error {
			s.Init, s.ClassInits, s.RandomInit = nil, nil, strings.EqualFold(strings.TrimSpace(text), random)
			if s.RandomInit {
				return nil
			}
			var starts [][]float64
			for part := range strings.SplitSeq(numeral.Clean(text), ";") {
				weights, err := numeral.ParseList(part)
				if err != nil {
					return i18n.M("settings.not_weights", text)
				}
				if weights != nil {
					starts = append(starts, weights)
				}
			}
			// The column vector 1;1;-1 is one start, and so is 1,1;-1, which is w and then b.
			if all := slices.Concat(starts...); len(starts) > 2 && len(all) > len(starts) {
				s.ClassInits = starts
			} else {
				s.Init = all
			}
			return nil
		},
	}
}

func rowNumber(row int) string { return strconv.Itoa(row + 1) }

func parseRows(name string, items []string) (rows []int, err error) {
	for _, item := range items {
		row, ok := numeral.ParseCount(item, sim.MaxRows)
		if !ok {
			return nil, i18n.M("settings.not_rows", name, item)
		}
		rows = append(rows, row-1)
	}
	return rows, nil
}

func visit() Setting {
	return Setting{
		Name: "visit",
		Get:  func(s *sim.Settings) string { return numeral.Join(s.Visit, ",", rowNumber) },
		Set: func(s *sim.Settings, text string) (err error) {
			s.Visit, err = parseRows("visit", numeral.Split(text))
			return err
		},
	}
}

// picks writes a star after each row that was picked by hand. The others only replay the run up to there.
func picks() Setting {
	return Setting{
		Name: "picks",
		Get: func(s *sim.Settings) string {
			items := make([]string, len(s.Picks))
			for k, row := range s.Picks {
				items[k] = rowNumber(row)
				if _, byHand := slices.BinarySearch(s.HandPicks, k); byHand {
					items[k] += "*"
				}
			}
			return strings.Join(items, ",")
		},
		Set: func(s *sim.Settings, text string) (err error) {
			items := numeral.Split(text)
			s.HandPicks = nil
			for k, item := range items {
				if row, starred := strings.CutSuffix(item, "*"); starred {
					items[k], s.HandPicks = row, append(s.HandPicks, k)
				}
			}
			s.Picks, err = parseRows("picks", items)
			return err
		},
	}
}

// WithHandPick returns the settings whose run corrects the earlier rows, as it did, and then a row picked by hand.
func WithHandPick(s sim.Settings, earlier []int, row int) sim.Settings {
	kept, _ := slices.BinarySearch(s.HandPicks, min(len(earlier), len(s.Picks)))
	s.Picks, s.HandPicks = append(slices.Clip(earlier), row), append(s.HandPicks[:kept:kept], len(earlier))
	return s
}

// WithoutPicks returns the settings for when the picked rows no longer apply.
func WithoutPicks(s sim.Settings) sim.Settings {
	s.Picks, s.HandPicks = nil, nil
	return s
}

// WithNewRow returns the settings for when a row is appended to so many. An order of all the rows visits it last.
func WithNewRow(s sim.Settings, rows int) sim.Settings {
	if len(s.Visit) > 1 {
		s.Visit = append(slices.Clip(s.Visit), rows)
	}
	return s
}

// WithoutRow returns the settings for when a row is erased. The others are visited in the same order,
// but if it was the row to start from, passes start from the first again.
func WithoutRow(s sim.Settings, erased int) sim.Settings {
	var visit []int
	for _, row := range s.Visit {
		if row < erased {
			visit = append(visit, row)
		} else if row > erased {
			visit = append(visit, row-1)
		}
	}
	s.Visit = visit
	return s
}
