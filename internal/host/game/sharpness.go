package game

import (
	"slices"
	"time"
)

const (
	// slowWait is longer than a 30 Hz display makes a frame wait.
	slowWait = 36 * time.Millisecond
	// worthwhile is the most that a coarse frame may wait, as a share of a sharp one's wait.
	worthwhile = 0.8

	settlingFrames = 3 // after a change, while the earlier frames drain and textures are made
	judgedFrames   = 7
	restTime       = 400 * time.Millisecond
	firstRetry     = time.Minute
)

// sharpness decides when to draw with fewer pixels. Without a GPU they set the frame rate.
//
// It goes by how long the screen takes between two frames, which leaves out the lab's own work. If
// that is slow while the picture moves, it draws coarsely until the picture rests. If that turns
// out not to help, it draws sharply again, and tries less and less often.
type sharpness struct {
	coarse    bool
	waits     []time.Duration // since the last change or judgement
	sharpWait time.Duration   // what coarse frames have to beat
	doubted   bool            // they have failed to, once
	settled   bool            // nothing changes until the next rest
	movedAt   time.Time
	retryAt   time.Time
	failures  int
}

// frame notes whether the picture is moving, and the wait since the frame before, or 0 if that drew nothing.
func (s *sharpness) frame(now time.Time, moving bool, wait time.Duration) {
	if now.Sub(s.movedAt) > restTime && !moving {
		s.coarse, s.settled, s.waits = false, now.Before(s.retryAt), s.waits[:0]
	}
	if !moving {
		return
	}
	s.movedAt = now
	if s.settled || wait == 0 {
		return
	}
	s.waits = append(s.waits, wait)
	if len(s.waits) < settlingFrames+judgedFrames {
		return
	}
	median := slices.Sorted(slices.Values(s.waits[settlingFrames:]))[judgedFrames/2]
	s.waits = s.waits[:0]
	switch {
	case !s.coarse:
		s.coarse, s.sharpWait, s.doubted = median > slowWait, median, false
	case float64(median) <= worthwhile*float64(s.sharpWait):
		s.settled, s.failures = true, 0
	case !s.doubted: // something else may have held up these frames
		s.doubted = true
	default:
		s.coarse, s.settled, s.retryAt = false, true, now.Add(firstRetry<<s.failures)
		s.failures++
	}
}
