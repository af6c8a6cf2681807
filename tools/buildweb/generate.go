package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/tools/buildweb/module"
	"perceptronlab/tools/buildweb/still"
	"perceptronlab/tools/dist/notices"
)

const (
	// partCount is how many scripts the module is cut into, which gives the progress bar its steps.
	partCount = 8

	manifestName = "build/manifest.js"
	stillName    = "build/still.js"
	runtimeName  = "build/runtime.js"
)

// loaderMessages is what the page may have to say while the lab is not running.
var loaderMessages = []string{
	"page.loading", "page.failed", "page.incomplete", "page.cannot_start",
	"page.old_browser", "page.no_wasm", "page.no_webgl", "page.policy", "page.sandboxed",
}

// split returns the module in base64, in parts that decode on their own.
func split(packed []byte) (parts []string) {
	for part := range slices.Chunk(packed, len(packed)/partCount+1) {
		parts = append(parts, base64.StdEncoding.EncodeToString(part))
	}
	return parts
}

// generate returns the files of web/build, by their paths in the site. web/types.d.ts describes them.
func generate(parts []string) (map[string][]byte, error) {
	runtime, err := module.Runtime()
	if err != nil {
		return nil, err
	}
	messages := map[i18n.Language]map[string]string{}
	for _, language := range i18n.Languages {
		messages[language] = map[string]string{}
		for _, key := range loaderMessages {
			messages[language][key] = i18n.Load(language).T(key, "{1}")
		}
	}
	first, err := still.Take()
	if err != nil {
		return nil, err
	}
	digest := fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.Join(parts, ""))))
	manifest := literal(map[string]any{"messages": messages, "digest": digest, "parts": make([]string, len(parts))})
	credits, err := notices.For("js", "wasm", "./cmd/wasm")
	files := map[string][]byte{
		manifestName: []byte("window.perceptronBuild = " + manifest + ";\n"), runtimeName: runtime,
		stillName: []byte(assignment("still", literal(first))), "build/theme.css": themeCSS(), "build/notices.txt": append(credits, module.Notice...),
	}
	for index, part := range parts {
		files[fmt.Sprintf("build/module-%d.js", index)] = []byte(assignment(fmt.Sprintf("parts[%d]", index), literal(part)))
	}
	return files, err
}

// themeCSS follows the system's theme until the lab has said which one it uses.
func themeCSS() []byte {
	return fmt.Appendf(nil, ":root { %s }\n:root[data-theme=dark] { %[2]s }\n@media (prefers-color-scheme: dark) { :root:not([data-theme]) { %[2]s } }\n",
		variables(shape.Light, "light"), variables(shape.Dark, "dark"))
}

func variables(t *shape.Theme, scheme string) string {
	css := "color-scheme: " + scheme + ";"
	colors := map[string]shape.Color{
		"page": t.Page, "surface": t.Surface, "sunken": t.Sunken, "border": t.Border, "grid": t.Grid, "ink": t.Ink,
		"muted": t.Muted, "accent": t.Accent, "on-accent": t.OnAccent, "lit": t.Lit, "mistake": t.Mistake, "good": t.Good,
	}
	for _, name := range slices.Sorted(maps.Keys(colors)) {
		css += fmt.Sprintf(" --%s: #%02x%02x%02x;", name, colors[name].R, colors[name].G, colors[name].B)
	}
	return css
}
