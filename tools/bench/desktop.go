package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"
)

// windowState is what the desktop program's --report says after a frame.
type windowState struct {
	Rows, Frames, Updates int
	Playing               bool
}

// window is the desktop program at work. After a failure it does nothing more.
type window struct {
	latest atomic.Pointer[windowState]
	err    error
}

func (w *window) xdotool(arguments ...string) {
	if w.err == nil {
		w.err = exec.Command("xdotool", arguments...).Run()
	}
}

func (w *window) await(holds func(*windowState) bool) *windowState {
	for deadline := time.Now().Add(time.Minute); w.err == nil && !holds(w.latest.Load()); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.err = errors.New("the window does not answer")
		}
	}
	return w.latest.Load()
}

// desktop plays each feature in the real window, at its usual size and at ten times that.
func (b *bench) desktop() error {
	if !b.only.MatchString("desktop features") {
		return nil
	}
	xdotool, _ := exec.LookPath("xdotool")
	if xdotool == "" || os.Getenv("DISPLAY") == "" {
		fmt.Println("\nThe desktop is skipped: it needs xdotool and an X display, such as xvfb-run gives")
		return nil
	}
	program, path := filepath.Join(b.scratch, "perceptron-desktop"), filepath.Join(b.scratch, "feature.json")
	if err := goBuild(program, "./cmd/desktop"); err != nil {
		return err
	}
	const row = "%-24s %14v %16v\n"
	fmt.Printf("\n"+row, "The desktop", "ms to start", "frames a second")
	for _, f := range features {
		for _, times := range []int{1, 10} {
			if _, err := f.write(path, b.seed, times); err != nil {
				return err
			}
			start, rate, err := b.playInWindow(program, path, times*f.usualRows())
			if err != nil {
				return fmt.Errorf("%s: %w", f.name, err)
			}
			fmt.Printf(row, fmt.Sprint(f.name, " ×", times), start.Milliseconds(), int(rate))
		}
	}
	return nil
}

// playInWindow returns how long a new window takes to show a scene's rows, and its frame rate in two seconds of play.
func (b *bench) playInWindow(program, path string, rows int) (start time.Duration, rate float64, err error) {
	home, err := os.MkdirTemp(b.scratch, "home") // the user's own work stays out of it
	process := exec.Command(program, "--report", path)
	process.Env, process.Stderr = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home), os.Stderr
	out, pipeErr := process.StdoutPipe()
	began := time.Now()
	if err := cmp.Or(err, pipeErr); err != nil {
		return 0, 0, err
	}
	if err := process.Start(); err != nil {
		return 0, 0, err
	}
	defer func() { _, _ = process.Process.Kill(), process.Wait() }()
	w := &window{}
	w.latest.Store(&windowState{})
	go func() {
		for lines, state := json.NewDecoder(out), new(windowState); lines.Decode(state) == nil; state = new(windowState) {
			w.latest.Store(state)
		}
	}()
	w.await(func(s *windowState) bool { return s.Rows == rows })
	start = time.Since(began)
	w.xdotool("search", "--sync", "--onlyvisible", "--all", "--pid", fmt.Sprint(process.Process.Pid), "--classname", "perceptron-desktop", "windowfocus", "--sync")
	if !w.latest.Load().Playing {
		w.xdotool("key", "space")
	}
	first := w.await(func(s *windowState) bool { return s.Playing && s.Updates > 0 })
	began = time.Now()
	last := w.await(func(s *windowState) bool { return !s.Playing || time.Since(began) > 2*time.Second })
	return start, float64(last.Frames-first.Frames) / time.Since(began).Seconds(), w.err
}
