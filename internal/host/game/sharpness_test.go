package game

import (
	"testing"
	"time"
)

// screen makes frames wait by whether they are coarse, and notes each change.
type screen struct {
	sharpness
	now     time.Time
	changes int
}

func (s *screen) show(length time.Duration, moving bool, wait func(frame int, coarse bool) time.Duration) {
	for frame, end := 0, s.now.Add(length); s.now.Before(end); frame++ {
		coarse, took := s.coarse, wait(frame, s.coarse)*time.Millisecond
		s.now = s.now.Add(took)
		s.frame(s.now, moving, took)
		if s.coarse != coarse {
			s.changes++
		}
	}
}

func waits(sharp, coarse time.Duration) func(int, bool) time.Duration {
	return func(_ int, isCoarse bool) time.Duration {
		if isCoarse {
			return coarse
		}
		return sharp
	}
}

func TestSharpnessOverThreeRuns(t *testing.T) {
	for name, c := range map[string]struct {
		wait    func(frame int, coarse bool) time.Duration
		coarse  bool // at the end of each run
		changes int
	}{
		"a GPU":           {waits(14, 14), false, 0},
		"a 30 Hz display": {waits(33, 33), false, 0},
		"hiccups": {func(frame int, _ bool) time.Duration {
			return []time.Duration{14, 14, 300}[frame%3]
		}, false, 0},
		"no GPU":                      {waits(68, 21), true, 6},
		"no GPU, and slow either way": {waits(200, 60), true, 6},
		"no GPU, and busy for a moment": {func(frame int, coarse bool) time.Duration {
			return waits(68, 21)(frame, coarse && frame > 20)
		}, true, 6},
		"slow for another reason": {waits(70, 65), false, 2},
	} {
		s := screen{now: time.Unix(0, 0)}
		for run := range 3 {
			s.show(10*time.Second, true, c.wait)
			if s.coarse != c.coarse {
				t.Errorf("%s: coarse is %v in run %d", name, s.coarse, run)
			}
			s.show(time.Second, false, c.wait)
			if s.coarse {
				t.Errorf("%s: coarse at rest", name)
			}
		}
		if s.changes != c.changes {
			t.Errorf("%s: %d changes, want %d", name, s.changes, c.changes)
		}
	}
}

func TestAShortPauseStaysCoarse(t *testing.T) {
	s := screen{now: time.Unix(0, 0)}
	for range 5 {
		s.show(2*time.Second, true, waits(68, 21))
		s.show(restTime/2, false, waits(68, 21))
	}
	if !s.coarse || s.changes != 1 {
		t.Errorf("coarse is %v after %d changes", s.coarse, s.changes)
	}
}

func TestCoarseFramesAreTriedAgainLater(t *testing.T) {
	s := screen{now: time.Unix(0, 0)}
	s.show(5*time.Second, true, waits(70, 70))
	s.now = s.now.Add(firstRetry) // no frames come while the lab is idle
	s.show(time.Millisecond, false, waits(70, 70))
	s.show(5*time.Second, true, waits(70, 20))
	if !s.coarse {
		t.Error("still sharp")
	}
}
