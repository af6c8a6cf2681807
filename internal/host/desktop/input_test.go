package desktop

import (
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/input"
)

func TestKeystrokesOfOneTickComeInTheirLikeliestOrder(t *testing.T) {
	// Ebitengine gives the characters first. A star marks a key that is still down.
	for _, c := range []struct {
		editing     bool
		given, want string
	}{
		{true, "0 . 5 Enter", "0 . 5 Enter"},
		{true, "5* Enter*", "5* Enter*"},
		{true, "7 Backspace", "Backspace 7"},
		{true, "7 Backspace*", "7 Backspace*"},
		{true, "7 ^a", "^a 7"},
		{true, "3 4* Tab", "3 Tab 4*"},
		{true, "2 Enter Home", "Home 2 Enter"},
		{false, "2 Tab", "Tab 2"},
		{false, "e ArrowLeft*", "e ArrowLeft*"},
	} {
		var strokes []keystroke
		words := map[keystroke]string{}
		for _, word := range strings.Fields(c.given) {
			s := keystroke{Key: input.Key{Name: strings.Trim(word, "^*"), Ctrl: word[0] == '^'}, held: strings.HasSuffix(word, "*")}
			if len(s.Name) == 1 && !s.Ctrl {
				s.char = rune(s.Name[0])
			}
			strokes, words[s] = append(strokes, s), word
		}
		sortKeystrokes(strokes, c.editing)
		var got []string
		for _, s := range strokes {
			got = append(got, words[s])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s became %s, want %s", c.given, got, c.want)
		}
	}
}

func TestControlClickIsTheOtherButtonOnlyOnAMac(t *testing.T) {
	got := [...]input.Button{meaning(input.Primary, true, "darwin"), meaning(input.Primary, false, "darwin"), meaning(input.Primary, true, "linux")}
	if got != [...]input.Button{input.Secondary, input.Primary, input.Primary} {
		t.Errorf("got %v", got)
	}
}

func TestAReleaseAndAMoveOfOneFrameComeInTheirLikeliestOrder(t *testing.T) {
	far := shape.Pt(90, 0)
	for name, c := range map[string]struct {
		mouse
		heldFor      time.Duration
		releaseFirst bool
	}{
		"a click":                    {mouse{resting: true}, 80 * time.Millisecond, true},
		"a late, quick drag":         {mouse{resting: true}, time.Second, false},
		"a drag that is going on":    {mouse{at: far}, time.Second, false},
		"a drag that came to a halt": {mouse{at: far, resting: true}, time.Second, true},
	} {
		if c.releasedBeforeMoving(c.downTime.Add(c.heldFor)) != c.releaseFirst {
			t.Errorf("%s: want %v", name, c.releaseFirst)
		}
	}
}

// TestSlowFramesSwallowNoPress plays a window that always has something to draw, on a simulated clock.
func TestSlowFramesSwallowNoPress(t *testing.T) {
	const presses, ms = 12, time.Millisecond
	for frame := tick; frame <= longestFrame; frame += 13 * ms {
		for apart := 2*tick + ms; apart < time.Second; apart += 17 * ms {
			var b burst
			start := time.Unix(1000, 0)
			seen, drawn := 0, 0
			// The first press finds the window at rest, after a frame that has been timed.
			b.drew(start.Add(-2*time.Second), true)
			b.polled(start.Add(frame - 2*time.Second))
			for now := start; seen < presses; {
				b.polled(now)
				made := int(now.Sub(start)/apart) + 1
				if made > seen+1 && (seen > 1 || 2*apart > frame) { // only the first press's frame cannot know what follows
					t.Fatalf("frames of %v, presses %v apart: press %d is lost", frame, apart, seen+1)
				} else if made > seen {
					b.press(now)
				}
				seen = made
				if b.postpones(now) {
					now = now.Add(tick)
				} else {
					b.drew(now, true)
					now, drawn = now.Add(frame), drawn+1
				}
			}
			if apart > 2*frame+2*tick && drawn < presses {
				t.Errorf("frames of %v, presses %v apart: only %d frames answer them", frame, apart, drawn)
			}
		}
	}
}
