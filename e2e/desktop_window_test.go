package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"perceptronlab/internal/draw/shape"
)

// desktopState is a line of the program's --report.
type desktopState struct {
	Status, Form    string
	Rows, Updates   int
	Mistakes        int
	W, Alpha        []float64
	B               float64
	Playing         bool
	Frames, Presses int
	Controls        map[string]shape.Rect
}

// desktopRig is the built program and an X server of the test's own to run it on.
type desktopRig struct{ program, display string }

func newDesktopRig(t *testing.T) desktopRig {
	program(t, "xdotool", "xdotool")
	display, built := startDisplay(t), filepath.Join(t.TempDir(), "perceptron-desktop")
	if out, err := exec.Command("go", "build", "-o", built, "../cmd/desktop").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return desktopRig{built, display}
}

// desktopWindow is the running program.
type desktopWindow struct {
	*testing.T
	process *exec.Cmd
	id      string
	latest  atomic.Pointer[desktopState]
	drained chan struct{}
}

// open starts the program with home as its working folder, its configuration folder and its path.
func (r desktopRig) open(t *testing.T, home string, args ...string) *desktopWindow {
	w := &desktopWindow{T: t, process: exec.Command(r.program, append([]string{"--report"}, args...)...), drained: make(chan struct{})}
	w.process.Dir, w.process.Stderr = home, os.Stderr
	w.process.Env = []string{"DISPLAY=" + r.display, "HOME=" + home, "PATH=" + home, "XDG_CONFIG_HOME=" + home, "LANG=C.UTF-8"}
	out, _ := w.process.StdoutPipe()
	if err := w.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.close)
	w.latest.Store(&desktopState{})
	go func() {
		defer close(w.drained)
		for lines := json.NewDecoder(out); ; {
			var state desktopState
			if lines.Decode(&state) != nil {
				return
			}
			w.latest.Store(&state)
		}
	}()
	w.await("the first frames", func(s *desktopState) bool { return s.Frames > 0 })
	w.id = w.xdotool("search", "--sync", "--onlyvisible", "--all", "--pid", fmt.Sprint(w.process.Process.Pid), "--classname", "perceptron-desktop")
	w.xdotool("windowfocus", "--sync", w.id)
	return w
}

func (w *desktopWindow) close() {
	if w.process.ProcessState != nil {
		return
	}
	_ = w.process.Process.Signal(syscall.SIGTERM)
	stuck := time.AfterFunc(patience, func() { _ = w.process.Process.Kill() })
	defer stuck.Stop()
	<-w.drained
	if err := w.process.Wait(); err != nil {
		w.Errorf("the program ended with %v", err)
	}
}

func (w *desktopWindow) kill() {
	_ = w.process.Process.Kill()
	<-w.drained
	_ = w.process.Wait()
}

func (w *desktopWindow) xdotool(args ...string) string {
	w.Helper()
	command := exec.Command("xdotool", args...)
	command.Env = w.process.Env
	out, err := command.Output()
	if err != nil {
		w.Fatalf("xdotool %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

func (w *desktopWindow) await(what string, holds func(*desktopState) bool) *desktopState {
	w.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		if s := w.latest.Load(); holds(s) {
			return s
		} else if time.Now().After(deadline) {
			w.Fatalf("waited in vain for %s: %+v", what, *s)
		}
	}
}

func (w *desktopWindow) control(id string) shape.Rect {
	w.Helper()
	return w.await(id, func(s *desktopState) bool { return !s.Controls[id].Empty() }).Controls[id]
}

// clicking is xdotool's words to move, press and release with no pause between them.
func (w *desktopWindow) clicking(at shape.Point, button string) []string {
	return []string{"mousemove", "--window", w.id, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "mousedown", button, "mouseup", button}
}

// answered sends input and waits for a frame, so that what is sent next has a tick of its own.
func (w *desktopWindow) answered(args ...string) {
	w.Helper()
	presses := w.latest.Load().Presses
	w.xdotool(args...)
	w.await("an answer to "+strings.Join(args, " "), func(s *desktopState) bool { return s.Presses > presses })
}

func (w *desktopWindow) clickAt(at shape.Point) {
	w.Helper()
	w.answered(w.clicking(at, "1")...)
}

func (w *desktopWindow) click(id string) {
	w.Helper()
	w.clickAt(w.control(id).Center())
}

func (w *desktopWindow) keys(names ...string) {
	w.Helper()
	for _, name := range names {
		w.answered("key", name)
	}
}
