// Package module compiles a program to WebAssembly that is small to download. It runs in the project's root.
package module

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined is the packages with hot loops. Leaving the others uninlined takes a tenth off the download.
var inlined = []string{
	"runtime", "internal/...", "math", "math/bits", "sync/atomic", "bytes", "strconv", "unicode/utf8", "encoding/binary", "image/...", "compress/...",
	"perceptronlab/sim/...", "perceptronlab/internal/data/dataset/...", "perceptronlab/internal/data/scene",
	"perceptronlab/internal/lab/analyses", "perceptronlab/internal/lab/player", "perceptronlab/internal/lab/viewport",
	"perceptronlab/internal/view/figure", "perceptronlab/internal/draw/shape", "perceptronlab/internal/draw/pixel", "perceptronlab/internal/draw/paint",
	"perceptronlab/internal/view/export/picture", "perceptronlab/internal/words/numeral", "github.com/go-json-experiment/json/...",
	"simd/...", "encoding/json/jsontext", "encoding/json/internal/...", // since Go 1.27
}

// Compile returns the module of a main package.
func Compile(pkg string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "module")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	changes, err := overlay(folder, cuts)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "main.wasm")
	arguments := []string{"build", "-overlay", changes, "-trimpath", "-ldflags=-s -w", "-o", path, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		arguments = append(arguments, "-gcflags="+pattern+"=")
	}
	if _, err := goTool(append(arguments, pkg)...); err != nil {
		return nil, err
	}
	compiled, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return joinData(compiled)
}

// Runtime returns Go's wasm_exec.js, which runs a module.
func Runtime() ([]byte, error) {
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

// Gzip compresses as far as the standard library can.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a valid level, and a Buffer cannot fail
	_, _ = packer.Write(content)
	_ = packer.Close()
	return packed.Bytes()
}

// goTool runs the go command for the browser's target, and returns what it prints.
func goTool(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
