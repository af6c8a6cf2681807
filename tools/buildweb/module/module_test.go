package module

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The compiler ignores a pattern that matches nothing, so moving a hot package would slow the page unnoticed.
func TestInlinedPackagesAreLinked(t *testing.T) {
	if !strings.Contains(runtime.Version(), "simd") {
		t.Skip("the page links some of them only with the Makefile's Go")
	}
	list := exec.Command("go", "list", "-deps", "perceptronlab/cmd/wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	linked, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, pattern := range inlined {
		start, tree := strings.CutSuffix(pattern, "/...")
		if !tree {
			start += "\n"
		}
		if !strings.Contains("\n"+string(linked), "\n"+start) {
			t.Errorf("the page links no package %s", pattern)
		}
	}
}

func TestJoinedDataFillsTheSameMemory(t *testing.T) {
	const header, code, custom = "\x00asm\x01\x00\x00\x00", "\x0a\x01\x00", "\x00\x02\x01n"
	// Three segments, not in order: "ab" at 2, "z" at 130, and "c" at 7.
	const data = "\x0b\x15\x03" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\x82\x01\x0b\x01z" + "\x00\x41\x07\x0b\x01c"
	memory := "\x00\x00ab\x00\x00\x00c" + strings.Repeat("\x00", 122) + "z"
	want := header + "\x0c\x01\x01" + code + "\x0b\x8a\x01\x01\x00\x41\x00\x0b\x83\x01" + memory + custom
	if got, err := joinData([]byte(header + "\x0c\x01\x03" + code + data + custom)); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := joinData([]byte(header + "\x0b\x05\x01\x01\x02ab")); err == nil {
		t.Error("a passive segment was taken for one with an address")
	}
}

// One call of reflect's Method or MethodByName, in any package, makes the linker keep every exported
// method, which adds a tenth to the download. Ident.Pos is called, and Int.Binomial is not.
func TestUnusedMethodsAreLeftOut(t *testing.T) {
	t.Chdir("../../..")
	compiled, err := Compile("./cmd/wasm")
	if err != nil {
		t.Fatal(err)
	}
	if root, _ := os.Getwd(); bytes.Contains(compiled, []byte(root)) || bytes.Contains(compiled, []byte(filepath.Join(os.TempDir(), "module"))) {
		t.Error("the module holds a path of this machine")
	}
	for name, want := range map[string]bool{"go/ast.(*Ident).Pos": true, "math/big.(*Int).Binomial": false, "encoding/gob.": false, "go/printer.": false, "go/build.": false, "log/slog.": false} {
		if got := bytes.Contains(compiled, []byte("\x00"+name)); got != want {
			t.Errorf("the module has %s: %v", name, got)
		}
	}
}

// Only a program inside Ebitengine can ask for its shaders, so the overlay adds one.
func TestListedShadersAreThoseOfTheTemplates(t *testing.T) {
	const inside = "/internal/shaders"
	source, _ := filepath.Abs("testdata/shaders.go")
	t.Chdir("../../..")
	shaders := func(cuts []cut) string {
		changes, err := overlay(t.TempDir(), cuts)
		content, readErr := os.ReadFile(changes)
		added := fmt.Appendf(nil, `{"Replace":{%q:%q,`, trimmed+inside+"/main.go", source)
		if err := errors.Join(err, readErr, os.WriteFile(changes, bytes.Replace(content, []byte(`{"Replace":{`), added, 1), 0o600)); err != nil {
			t.Fatal(err)
		}
		printed, err := exec.Command("go", "run", "-overlay", changes, ebitengine+inside).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, printed)
		}
		return string(printed)
	}
	if got, want := shaders(cuts), shaders(nil); got != want || strings.Count(want, "func Fragment") != 18 {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
