package module

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

// Notice goes with the licences, since Ebitengine's asks that changes be stated.
const Notice = "\nEbitengine was changed for this page: code that a browser does not use was removed.\n"

// cut replaces every match of a pattern in some files of Ebitengine's internal folder.
type cut struct {
	files         []string
	pattern, with string
}

var (
	shaderTemplates = []string{"builtinshader/shader.go", "colormshader/shader.go"}
	shaderSources   = []string{"builtinshader/defs.go", "colormshader/defs.go"}
	loggers         = []string{"atlas/gpuresources.go", "thread/thread.go"}
)

// cuts remove what Ebitengine links into a page but has no use for there, about a seventh of the download.
// No build tag leaves it out. The desktop program has Ebitengine as it is.
var cuts = []cut{
	// A program that can run a text/template keeps every exported method of every type, because a template may
	// call one by name. Ebitengine makes its shaders with one, but also lists the results in defs.go.
	{shaderSources, `const _ = (".*")`, `func init() { sources = append(sources, $1) }`},
	{shaderTemplates, "(?s)var tmpl = .*?\n`\\)\\)", `var sources []string`},
	{shaderTemplates, `(?s)var buf bytes\.Buffer.*?buf\.Bytes\(\)`, `b := []byte(sources[int(filter)*AddressCount+int(address)])`},
	{shaderTemplates, `"(bytes|fmt|text/template)"`, ``},

	// go/printer rewrites shaders whose unit is the texel. Ours count in pixels.
	{[]string{"legacyshader/convert.go"}, `printer\.Fprint\(.*?\)`, `fmt.Errorf("the page's shaders need //kage:unit pixels")`},
	{[]string{"legacyshader/convert.go"}, `"go/printer"`, ``},

	// go/build looks on the disk for Ebitengine's source, to word debugging messages.
	{[]string{"debug/caller.go"}, `(?s)"go/build"|ebitengineFileDirOnce\.Do\(.*?\n\t}\)`, ``},

	// encoding/gob and net let a desktop program run as another's guest.
	{[]string{"ui/ui_other.go"}, `.*vmguest.*`, ``},

	// Environment variables turn on keys for screenshots, and a page has none.
	{[]string{"../imagedumper.go"}, `func \(i \*imageDumper\) (update|dump)\(.*`, `$0 return nil`},

	// log/slog reports on a phone app's suspension, and on threads.
	{loggers, `slog\.(Debug|Error)\(`, `fmt.Sprint(`},
	{loggers, `"log/slog"`, ``},
	{[]string{"thread/thread.go"}, `!slog\.Default.*LevelDebug\)`, `true`},
}

// trimmed is where the go command is shown Ebitengine with the cuts made. Nothing is written there. The module
// records this path, so it is the same in every build.
const trimmed = "./.cache/ebitengine"

// overlay writes into a folder a file for go build's -overlay that shows it those cuts, and returns the file's path.
func overlay(folder string, cuts []cut) (string, error) {
	original, err := goTool("list", "-f", "{{.Dir}}", ebitengine)
	if err != nil {
		return "", err
	}
	sources := map[string]string{"go.mod": "go.mod"} // for each path that the go command sees, the file with its content
	err = fs.WalkDir(os.DirFS(original), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[path.Join(trimmed, name)] = filepath.Join(original, name)
		}
		return err
	})
	edit := func(name, pattern, with string) error {
		source, err := os.ReadFile(sources[name])
		if err != nil || !regexp.MustCompile(pattern).Match(source) {
			return fmt.Errorf("%s has no %s: bring the cuts in tools/buildweb/module up to date with this Ebitengine", name, pattern)
		}
		sources[name] = filepath.Join(folder, strings.ReplaceAll(name, "/", "-"))
		return os.WriteFile(sources[name], regexp.MustCompile(pattern).ReplaceAll(source, []byte(with)), 0o644)
	}
	err = errors.Join(err, edit("go.mod", `$`, "\nreplace "+ebitengine+" => "+trimmed+"\n"))
	for _, c := range cuts {
		for _, file := range c.files {
			err = errors.Join(err, edit(path.Join(trimmed, "internal", file), c.pattern, c.with))
		}
	}
	description, _ := json.Marshal(map[string]any{"Replace": sources}) // strings cannot fail
	file := filepath.Join(folder, "overlay.json")
	return file, errors.Join(err, os.WriteFile(file, description, 0o644))
}
