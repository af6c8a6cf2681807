package widgets

import (
	"slices"
	"testing"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
)

func TestAnAreaTakesSeveralLines(t *testing.T) {
	kit, value := New(nil), ""
	layOut := func() Frame {
		area := ui.Element{Kind: ui.Field, Look: ui.Area, ID: "area", Lines: 2, Focus: true, Value: value, Enter: func(text string) { value = text }}
		return kit.Layout(ui.Screen{Theme: shape.Light, Zoom: 1, Dialog: ui.Element{ID: "dialog", Press: func() {}, Children: []ui.Element{area}}}, shape.Pt(800, 600))
	}
	use := func(want string, keys ...string) {
		t.Helper()
		for _, key := range keys {
			layOut()
			if runes := []rune(key); len(runes) == 1 {
				kit.Type(runes[0])
			} else {
				kit.Key(input.Key{Name: key})
			}
		}
		if value != want {
			t.Fatalf("after %q the text is %q, not %q", keys, value, want)
		}
	}
	use("张1\n22\n3", "张", "1", "Enter", "2", "2", "Enter", "3")
	if frame := layOut(); shows(frame.Controls.Shapes, "张1") || !shows(frame.Controls.Shapes, "3") {
		t.Error("the area has not scrolled to the caret")
	}
	use("张1\n2x2\n3", "ArrowUp", "x")
	use("张12x2!\n3", "Home", "Backspace", "End", "!")
	kit.editor.replace("\r\na\tb")
	use("张12x2!\na, b\n3", "ArrowLeft")
	kit.Key(input.Key{Name: "z", Ctrl: true})
	use("")

	if starts := lineStarts("aaa  aaa\n\n张三", textSpan([]rune("aaaa"))); !slices.Equal(starts, []int{0, 5, 9, 10, 13}) {
		t.Errorf("the lines start at %v", starts)
	}
}

func TestBlanksReportEveryChange(t *testing.T) {
	kit, value := New(nil), ""
	for _, r := range "-12" {
		blank := ui.Element{Kind: ui.Field, ID: "blank", Focus: true, Value: value, Enter: func(text string) { value = text }}
		blanks := ui.Element{Look: ui.Blanks, Press: func() { t.Error("typing has pressed") }, Children: []ui.Element{blank}}
		kit.Layout(ui.Screen{Theme: shape.Light, Zoom: 1, Side: ui.Element{Children: []ui.Element{blanks}}}, shape.Pt(1200, 800))
		kit.Type(r)
	}
	if value != "-12" {
		t.Errorf("the field has reported %q", value)
	}
}
