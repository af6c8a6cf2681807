package main

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"perceptronlab/internal/view/export"
)

// slot is where a one-file page takes the template that it makes further pages from, and then each part
// of its module. web/loader.js fills them in the same way.
const slot = "{/* slot */}"

// reference matches a tag of index.html that names another file.
var reference = regexp.MustCompile(`<(?:link rel="(stylesheet|license)" href|script src)="([^"]+)">(?:</script>)?`)

// template returns the page with every style and script, and the notices, inside it, and its slots empty.
// Those come last, so that the still is shown and the module compiles while the rest arrives.
func template(files map[string][]byte, without ...string) string {
	page := reference.ReplaceAllStringFunc(string(files["index.html"]), func(tag string) string {
		match := reference.FindStringSubmatch(tag)
		kind, name, content := match[1], match[2], string(files[match[2]])
		switch {
		case slices.Contains(without, name):
			return ""
		case kind == "stylesheet":
			return "<style>\n" + content + "</style>"
		case kind == "license":
			return "<template>\n" + html.EscapeString(content) + "</template>"
		case name == manifestName:
			return export.SceneSlot + "\n" + script(content+assignment("runtime", literal(string(files[runtimeName]))))
		}
		return script(content)
	})
	slots := script(assignment("template", slot))
	for index := range partCount {
		slots += script(assignment(fmt.Sprintf("parts[%d]", index), slot) + "if (perceptronBuild.arrived) perceptronBuild.arrived();\n")
	}
	return strings.Replace(page, "</body>", slots+"\n</body>", 1)
}

// fill puts a value in each slot, which gives the whole lab as one file.
func fill(template string, values []string) []byte {
	between := strings.Split(template, slot)
	page := []byte(between[0])
	for k, value := range values {
		page = append(page, literal(value)+between[k+1]...)
	}
	return page
}

func script(source string) string { return "<script>\n" + source + "</script>" }

// assignment returns a statement that sets a member of perceptronBuild.
func assignment(member, value string) string {
	return "perceptronBuild." + member + " = " + value + ";\n"
}

// literal returns a value as JavaScript that is safe inside a script element.
func literal(value any) string {
	encoded, _ := json.Marshal(value) // strings and finite numbers cannot fail
	return string(encoded)
}
