package module

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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
)

// cuts remove what Ebitengine links into a page but has no use for there, about an eighth of the download.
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
}

// trimEbitengine puts a copy of Ebitengine with the cuts made into a folder, and returns a go.mod there that uses it.
func trimEbitengine(folder string) (modFile string, err error) {
	original, err := goTool("list", "-f", "{{.Dir}}", ebitengine)
	if err != nil {
		return "", err
	}
	trimmed := filepath.Join(folder, "ebitengine")
	if err := os.CopyFS(trimmed, os.DirFS(original)); err != nil {
		return "", err
	}
	for _, c := range cuts {
		for _, file := range c.files {
			err = errors.Join(err, c.apply(filepath.Join(trimmed, "internal", file)))
		}
	}
	for name, added := range map[string]string{"go.mod": fmt.Sprintf("\nreplace %s => %q\n", ebitengine, trimmed), "go.sum": ""} {
		content, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(folder, name), append(content, added...), 0o644))
	}
	return filepath.Join(folder, "go.mod"), err
}

func (c cut) apply(path string) error {
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	pattern := regexp.MustCompile(c.pattern)
	if !pattern.Match(source) {
		return fmt.Errorf("%s has no %s: bring the cuts in tools/buildweb/module up to date with this Ebitengine", path, c.pattern)
	}
	return os.WriteFile(path, pattern.ReplaceAll(source, []byte(c.with)), 0o644)
}
