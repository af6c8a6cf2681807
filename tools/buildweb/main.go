// Command buildweb builds the page. Run from the project's root, it fills
// web/build, and with -single also writes the whole page as one file.
package main

import (
	"errors"
	"flag"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/pkg/browser"

	"perceptronlab/tools/buildweb/module"
)

func main() {
	single := flag.String("single", "", "also write a self-contained page to this `file`")
	out := flag.String("out", webFolder, "build the page in this `folder`, ready for a static host")
	open := flag.Bool("open", false, "open the page in the default browser")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*out, *single); err != nil {
		log.Fatal("buildweb: ", err)
	}
	if *open {
		page, _ := filepath.Abs(filepath.Join(*out, "index.html"))
		log.Println("Opening", page)
		if err := browser.OpenFile(page); err != nil {
			log.Println("No browser could be started. Open that file in one.")
		}
	}
}

const webFolder = "web"

func build(out, single string) error {
	compiled, err := module.Compile("./cmd/wasm")
	if err != nil {
		return err
	}
	packed := module.Gzip(compiled)
	log.Printf("The module is %.2f MB, %.2f MB gzipped.", float64(len(compiled))/1e6, float64(len(packed))/1e6)
	parts := split(packed)
	files, err := generate(parts)
	if err != nil {
		return err
	}
	sources, _ := fs.Glob(os.DirFS(webFolder), "*.*") // the pattern is valid
	sources = slices.DeleteFunc(sources, func(name string) bool { return filepath.Ext(name) == ".ts" })
	for _, name := range sources {
		files[name], err = os.ReadFile(filepath.Join(webFolder, name))
		if err != nil {
			return err
		}
	}
	shared := template(files, stillName) // those pages open on a scene of their own
	files["build/template.js"] = []byte(assignment("template", literal(shared)))
	for name, content := range files {
		if filepath.Clean(out) != webFolder || !slices.Contains(sources, name) {
			err = errors.Join(err, write(filepath.Join(out, name), content))
		}
	}
	if single != "" {
		err = errors.Join(err, write(single, fill(template(files), append([]string{shared}, parts...))))
	}
	return err
}

func write(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}
