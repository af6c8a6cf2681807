package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/modelfile/modeltest"
)

const (
	liHang = "3,3,1\n4,3,1\n1,1,-1\n"
	xor    = "0,0,-1\n0,1,1\n1,0,1\n1,1,-1\n"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// execute runs a command line in process, in an app that prepare may change.
func execute(line, stdin string, prepare ...func(*app)) outcome {
	var stdout, stderr strings.Builder
	a := &app{version: "v1.2", ctx: context.Background(), stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr, cores: 2}
	for _, change := range prepare {
		change(a)
	}
	code := a.run(strings.Fields(line))
	return outcome{code, stdout.String(), stderr.String()}
}

// expect checks the exit code, and that each text is on either stream.
func (o outcome) expect(t *testing.T, code int, texts ...string) outcome {
	t.Helper()
	if o.code != code {
		t.Fatalf("exit code %d, want %d\n%s%s", o.code, code, o.stdout, o.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(o.stdout+o.stderr, text) {
			t.Errorf("want %q in\n%s%s", text, o.stdout, o.stderr)
		}
	}
	return o
}

func (o outcome) json(t *testing.T) (fields map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &fields); err != nil {
		t.Fatalf("%v in\n%s%s", err, o.stdout, o.stderr)
	}
	delete(fields, "train_seconds")
	return fields
}

// inFolder moves the test to a folder of its own, which holds a few files.
func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "lihang.csv", liHang)
	put(t, "xor.csv", xor)
	put(t, "iris.csv", string(dataset.BuiltinFile("iris")))
}

func put(t *testing.T, name, content string) {
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func contentOf(name string) string { return string(modeltest.Must(os.ReadFile(name))) }

func TestHelpAndVersion(t *testing.T) {
	execute("--version", "").expect(t, 0, "v1.2")
	for _, command := range (&app{}).root().Commands() {
		help := execute(command.Name()+" --help", "").expect(t, 0, "Examples:\n  perceptron ").stdout
		if strings.Contains(help, "cli.") || strings.Contains(help, "settings.e") {
			t.Errorf("a message is missing in\n%s", help)
		}
	}
}

func TestNamesAreOfALiftedScenesOwnFeatures(t *testing.T) {
	inFolder(t)
	put(t, "few.libsvm", "+1 1:2 3:1\n-1 2:5\n")
	put(t, "few.words", "a\nb\nc\n")
	for flags, want := range map[string]string{"": "a, b, c, x1*x3", "--features 1,3": "a, c, x1*x3"} {
		execute("train few.libsvm --lift x1*x3 --save-scene lifted.json "+flags, "").expect(t, 0)
		execute("train lifted.json --names few.words", "").expect(t, 0, want)
	}
}

func TestRefusals(t *testing.T) {
	inFolder(t)
	put(t, "cut.json", `{"format": "perceptron-lab-model", "ver`)
	put(t, "few.words", "one\n")
	put(t, "mail.libsvm", "1 1:1\n-1 9:1\n")
	for line, want := range map[string]string{
		"trian":                                              "Did you mean",
		"train":                                              "Name a FILE",
		"train absent.csv":                                   "absent.csv: ",
		"train lihang.csv xor.csv":                           "Only one FILE",
		"train lihang.csv --example xor":                     "not both",
		"train --example nope":                               "lihang",
		"train --example xor --positive 1":                   "already chosen",
		"train lihang.csv --etta 1":                          "perceptron train --help",
		"train lihang.csv --eta 0":                           "eta must be",
		"train lihang.csv --eta 1e308":                       "largest number",
		"train lihang.csv --gamma 2":                         "--gamma has no effect with --kernel linear",
		"train iris.csv --multiclass argmax --ties positive": "--ties has no effect",
		"train lihang.csv --picks 1,2":                       "not a mistake",
		"train lihang.csv --picks 1,2 --trace":               "not a mistake",
		"train lihang.csv --picks 1,2 --step 5":              "not a mistake",
		"train lihang.csv --batch --max-epochs 3":            "--max-epochs needs",
		"train lihang.csv --trace csv":                       "equals sign",
		"train lihang.csv --trace=pdf":                       "markdown",
		"train lihang.csv --trace=csv --json":                "standard output",
		"train lihang.csv --step -1":                         "step must be",
		"train lihang.csv --split 20":                        "20%",
		"train lihang.csv --split 0.5 --test xor.csv":        "not both",
		"train - --test -":                                   "Only one file",
		"train lihang.csv --top 3 --kernel rbf":              "--top needs",
		"train lihang.csv --names few.words":                 "for LIBSVM files",
		"train mail.libsvm --names few.words":                "x2 without a name",
		"train lihang.csv --save ./lihang.csv":               "is an input",
		"train lihang.csv --save .":                          "folder",
		"train lihang.csv --save absent/m.json":              "Cannot write absent/m.json",
		"train lihang.csv --save m --save-python m":          "the same file",
		"render lihang.csv":                                  "with -o",
		"render lihang.csv -o a.pdf":                         ".svg",
		"render lihang.csv -o a.svg --view trials":           "plane, gram",
		"render lihang.csv -o a.svg --size 800":              "800x600",
		"render lihang.csv -o a.svg --language xx":           "language must be",
		"render lihang.csv -o a.png --scale 0":               "scale must be",
		"render lihang.csv -o a.png --picks 1,2":             "not a mistake",
		"trials lihang.csv --runs 0":                         "runs must be",
		"trials lihang.csv --order shuffle --picks 1,2":      "not a mistake",
		"predict lihang.csv":                                 "two files",
		"predict lihang.csv cut.json":                        "not a Perceptron Lab model",
		"predict cut.json lihang.csv":                        "cut short",
	} {
		t.Run(line, func(t *testing.T) {
			if o := execute(line, liHang).expect(t, exitFailed); !strings.Contains(o.stderr, want) {
				t.Errorf("want %q in %q", want, o.stderr)
			}
		})
	}
	if left := modeltest.Must(filepath.Glob("*")); len(left) != 6 || contentOf("lihang.csv") != liHang {
		t.Errorf("the refusals changed the files: %v", left)
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	inFolder(t)
	if err := os.Truncate("xor.csv", dataset.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	execute("train xor.csv", "").expect(t, exitFailed, "past the limit")
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	for _, line := range []string{
		"train --example digits --multiclass ovr --max-epochs 2 --order shuffle --json",
		"trials --example noisy --runs 200 --json",
		"check --example corners --json",
	} {
		one := execute(line, "", func(a *app) { a.cores = 1 }).json(t)
		many := execute(line, "", func(a *app) { a.cores = 7 }).json(t)
		if a, b := modeltest.Must(json.Marshal(one)), modeltest.Must(json.Marshal(many)); string(a) != string(b) {
			t.Errorf("%s:\n%.300s\n%.300s", line, a, b)
		}
	}
}
