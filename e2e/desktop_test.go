package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/library"
	"perceptronlab/sim"
)

func TestDesktop(t *testing.T) {
	rig := newDesktopRig(t)
	t.Run("quick clicks land, converge and are kept", rig.quickClicks)
	t.Run("Li Hang's example, switching form mid-run", rig.liHang)
	t.Run("fields and cells share the lab's undo", rig.oneHistory)
	t.Run("the arrows step after a drop-down and the crosshair", rig.arrowsStep)
	t.Run("a problem is worked in each form, across a restart", rig.practise)
	t.Run("keys show and turn three dimensions", rig.threeD)
	t.Run("a pin, and a stroke on the pad", rig.pinsAndPad)
	t.Run("a network is trained and edited", rig.network)
	t.Run("keys move a hand-built unit", rig.xorByHand)
	t.Run("the widest margin, and another learner by keys", rig.learners)
	t.Run("clicks land where they were aimed", rig.aim)
	t.Run("the preview opens with what is ticked and half typed", rig.preview)
	t.Run("a file is opened, changed, saved and opened again", rig.files)
	t.Run("pasted cells are shared as a link that opens at its step", rig.clipboard)
	t.Run("an edited file stays in My work while others are opened", rig.workAcrossStarts)
	t.Run("two windows that change one piece and crash both keep theirs", rig.workInTwoWindows)
}

func desktopConverged(s *desktopState) bool { return s.Status == "converged" }

const liHangRows = "3\t3\t1\n4\t3\t1\n1\t1\t-1\n"

func putFile(t *testing.T, folder, name, content string) (path string) {
	path = filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

// storedScene returns the points that were stored last, and the step that they were left at.
func storedScene(home string) (s scene.Scene, err error) {
	read := func(pattern ...string) (content []byte) {
		names, _ := filepath.Glob(filepath.Join(home, "perceptron-lab", filepath.Join(pattern...)))
		for _, name := range names {
			content, _ = os.ReadFile(name)
		}
		return content
	}
	var last library.Session
	_ = json.Unmarshal(read("notes", "last.json"), &last)
	s, err = scene.Decode(read("work", last.Entry+".json"), sim.Unpaced)
	_ = json.Unmarshal(read("notes", "place-"+last.Entry+".json"), &s)
	return s, err
}

func (r desktopRig) quickClicks(t *testing.T) {
	home := t.TempDir()
	w := r.open(t, home)
	plane := w.control("plane")
	var clicks []shape.Point
	for k := range 50 {
		clicks = append(clicks, shape.Pt(float64(100+k%2*420+k/2%5*55), float64(90+k/10*75)))
	}
	// Nothing waits for the window. Only a machine too busy to run it for a whole pause gets a slower try.
	for pause := 80 * time.Millisecond; ; pause *= 3 {
		w.click("clear")
		w.await("an empty plane", func(s *desktopState) bool { return s.Rows == 0 })
		var script []string
		for k, at := range clicks {
			script = append(append(script, w.clicking(plane.Min.Add(at), []string{"3", "1"}[k%2])...), "sleep", fmt.Sprint(pause.Seconds()))
		}
		w.xdotool(script...)
		// This key follows the clicks through the event queue.
		w.xdotool("key", "F1")
		w.control("dialog-close")
		w.xdotool("key", "Escape")
		rows := w.await("the help to close", func(s *desktopState) bool { return s.Controls["dialog-close"].Empty() }).Rows
		t.Logf("%d of 50 clicks landed, %v apart", rows, pause)
		if rows == 50 {
			break
		} else if pause > 500*time.Millisecond {
			t.FailNow()
		}
	}
	if s := w.await("convergence", desktopConverged); s.Mistakes != 0 || s.Rows != 50 {
		t.Errorf("%d mistakes in %d rows", s.Mistakes, s.Rows)
	}
	w.close()

	kept, err := storedScene(home)
	if err != nil {
		t.Fatal(err)
	}
	camera := cameraOf(t, kept, plane.Size())
	for k, at := range clicks {
		x, want := kept.Data.Points.Row(k).Values, camera.Snap(at)
		if shape.Pt(x[0], x[1]) != want || kept.Data.Points.Label(k) != k%2 {
			t.Errorf("click %d gave %v of class %d, want %v", k, x, kept.Data.Points.Label(k), want)
		}
	}
	r.open(t, home).await("the work to come back", func(s *desktopState) bool { return s.Rows == 50 && desktopConverged(s) })
}

func (r desktopRig) liHang(t *testing.T) {
	w := r.openLiHang(t)
	for step := 1; step <= 4; step++ {
		w.click("step")
		w.await("a step", func(s *desktopState) bool { return s.Updates == step })
	}
	w.click("form/1")
	s := w.await("the dual form", func(s *desktopState) bool { return s.Form == "dual" })
	if s.Updates != 4 || !slices.Equal(s.W, []float64{0, 0}) || s.B != -2 {
		t.Errorf("after the switch: update %d, w = %v, b = %v", s.Updates, s.W, s.B)
	}
	w.xdotool("key", "space")
	s = w.await("convergence", desktopConverged)
	if s.Updates != 7 || !slices.Equal(s.W, []float64{1, 1}) || s.B != -3 || !slices.Equal(s.Alpha, []float64{2, 0, 5}) {
		t.Errorf("%d updates, w = %v, b = %v, α = %v", s.Updates, s.W, s.B, s.Alpha)
	}
}

func (r desktopRig) files(t *testing.T) {
	home := t.TempDir()
	putFile(t, home, "points.csv", liHangRows)
	halved := func(s *desktopState) bool { return desktopConverged(s) && s.B == -1.5 }
	w := r.open(t, home, "points.csv")
	w.await("the file's run", func(s *desktopState) bool { return s.Rows == 3 && desktopConverged(s) })
	w.click("eta")
	w.keys("0", "period", "5", "Return")
	w.await("the new η", func(s *desktopState) bool { return s.B != -3 })
	w.click("end")
	w.await("its result", halved)
	w.xdotool("key", "ctrl+s")
	w.click("file-accept")
	w.control("dismiss")
	w.close()
	r.open(t, t.TempDir(), filepath.Join(home, "points-scene.json")).await("the saved scene", halved)
}

// liHangAt holds for the textbook's three rows, paused at an update.
func liHangAt(updates int) func(*desktopState) bool {
	return func(s *desktopState) bool { return s.Rows == 3 && s.Updates == updates && !s.Playing }
}

func (r desktopRig) clipboard(t *testing.T) {
	home := t.TempDir()
	putFile(t, home, "xclip", "#!/bin/sh\nif [ $1 = -in ]; then /bin/cat > clipboard; else /bin/cat clipboard; fi\n")
	putFile(t, home, "clipboard", liHangRows)
	w := r.open(t, home)
	w.xdotool("key", "ctrl+v")
	w.await("the pasted rows' run", liHangAt(7))
	w.click("back")
	w.await("a step back", liHangAt(6))
	w.click("share")
	var link []byte
	w.await("the link", func(*desktopState) bool {
		link, _ = os.ReadFile(filepath.Join(home, "clipboard"))
		return scene.IsLink(string(link))
	})
	w.close()
	r.open(t, t.TempDir(), string(link)).await("the link's step", liHangAt(6))
}
