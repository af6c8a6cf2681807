package homework

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/simplifiedchinese"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

var english = i18n.Load(i18n.English)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// class is testdata/problems-1.json, whose three students all have Li Hang's points.
func class() *Set { return must(Decode(must(os.ReadFile("testdata/problems-1.json")), sim.Unpaced)) }

const header = "student,step,point,w1,w2,b\n"

var liHang = []string{"1,3,3,1", "3,2,2,0", "3,1,1,-1", "3,0,0,-2", "1,3,3,-1", "3,2,2,-2", "3,1,1,-3"}

func rowsOf(student string, steps []string) (rows string) {
	for k, step := range steps {
		rows += fmt.Sprintf("%s,%d,%s\n", student, k+1, step)
	}
	return rows
}

func scores(marks *Marks) (all []string) {
	for _, m := range marks.Students {
		all = append(all, m.Score())
	}
	return all
}

func TestProblemsAreEvenAndReadable(t *testing.T) {
	var students []string
	for n := range 60 {
		students = append(students, fmt.Sprint("student ", n))
	}
	for k, book := range settings.Books {
		plan := DefaultPlan()
		plan.Follow(book)
		plan.Points, plan.Settings.Form = FewestPoints+k, sim.Form(k%2)
		set := must(Draw(plan, students, sim.Unpaced))
		for _, p := range set.Problems {
			end := must(sim.Train(p.Points, set.Settings))
			v, updates := end.Model().Vectors[0], end.Progress().Updates
			corrected := len(slices.DeleteFunc(slices.Clone(end.Counts(0)), func(n int32) bool { return n == 0 }))
			if end.Progress().Stop != sim.Converged || updates < 5 || updates > 6 || corrected < 2 || p.Points.Len() != plan.Points || !slices.Contains(p.Points.Labels(), 0) || !slices.Contains(p.Points.Labels(), 1) {
				t.Fatalf("%s: %v takes %d updates on %d points", book.ID, p.Points.Values(), updates, corrected)
			}
			for i := range p.Points.Len() {
				x := p.Points.Row(i).Values
				if distance := math.Abs(v.W[0]*x[0]+v.W[1]*x[1]+v.B) / math.Hypot(v.W[0], v.W[1]); distance < 0.299 {
					t.Fatalf("%s: %v is %g from the line", book.ID, x, distance)
				}
			}
			if linked := must(scene.DecodeLink(p.Link, sim.Unpaced)); !linked.SameRun(set.Scene(p)) || linked.View.Practice.Sheet.Student != p.Student {
				t.Fatalf("%s: the link of %s opens something else", book.ID, p.Student)
			}
		}
		content := must(set.Encode(sim.Unpaced))
		if again := must(must(Decode(content, sim.Unpaced)).Encode(sim.Unpaced)); !bytes.Equal(again, content) {
			t.Errorf("%s: the file does not come back whole", book.ID)
		}
	}
}

// A teacher who has lost problems.json makes it again, perhaps with a later release.
func TestAProblemFollowsFromTheNameAndTheSeed(t *testing.T) {
	points := func(seed int64, students ...string) string {
		plan := DefaultPlan()
		plan.Settings.Seed = seed
		problems := must(Draw(plan, students, sim.Unpaced)).Problems
		return fmt.Sprintf("%v %v", problems[len(problems)-1].Points.Values(), problems[len(problems)-1].Points.Labels())
	}
	const frozen = "[-5 -3 -5 1 -5 4 1 1] [1 1 0 0]"
	if got := points(1, "20270000, 学生 0"); got != frozen || points(1, "Ann", "２０２７００００ 学生0") != frozen || points(2, "20270000, 学生 0") == frozen {
		t.Errorf("the problem is %s", got)
	}
}

func TestClassLists(t *testing.T) {
	for list, want := range map[string]string{
		"Ann\r\n\r\n  Bo  Li \r\n":             "Ann|Bo Li",
		"学号\t姓名\n01\t张三\t\n02\t李四":             "01, 张三|02, 李四",
		"Name,\n\"Smith, John\",\nO\"Neil,,\n": `Smith, John|O"Neil`,
		"2027春 名单\n\n序号,学号,姓名\n1,01,张三":        "1,01,张三",
		"Week 1\nName\n---\nAnn":               "Ann",
		"Li, Ming\nStudent, Test":              "Li, Ming|Student, Test",
		"Ann\nBo\nANN\n":                       "Lines 1 and 3 are both “ANN”",
		" \n,,\n":                              "The class list is empty",
		strings.Repeat("Ann, ", 40):            "Line 1 is longer than 100",
	} {
		students, err := Students(list)
		if got := strings.Join(students, "|"); err == nil && got != want || err != nil && !strings.HasPrefix(english.Explain(err), want) {
			t.Errorf("%q gives %q, %v", list, got, err)
		}
	}
}

func TestACommaInANameMakesNoColumn(t *testing.T) {
	for _, line := range []string{"03\tO'Neil, Pat", `03,"O'Neil, Pat"`, "03;O'Neil, Pat"} {
		student := must(Students(line))[0]
		found := (&Set{Problems: []Problem{{Student: student}}}).register().find("Pat O'Neil")
		if !slices.Equal(Cells(student), []string{"03", "O'Neil, Pat"}) || found != 0 {
			t.Errorf("%q has the cells %q, and the name finds %d", line, Cells(student), found)
		}
	}
}

func TestTablesAsPeopleWriteThem(t *testing.T) {
	clean := rowsOf("Ann Lee", liHang)
	for name, table := range map[string]string{
		"clean":                        header + clean,
		"semicolons and CRLF":          strings.NewReplacer(",", ";", "\n", "\r\n").Replace(header + clean),
		"pasted, under a title":        "Week 1\n\n" + strings.ReplaceAll("Name,Step,Point,W₁,w_2,B\n"+clean, ",", "\t"),
		"Chinese headings":             "\ufeff姓名，步骤，误分类点，w1，w2，b\n" + strings.ReplaceAll(clean, "-", "－"),
		"the name once":                header + "ann  lee,0,,0,0,0\n" + rowsOf("", liHang),
		"the book's closing line":      header + clean + "Ann Lee,8,0,1,1,-3\nAnn Lee,9,,,,\n",
		"a column of tests":            "student,step,point,w1,w2,b,y(w·x + b)\n" + strings.ReplaceAll(clean, "\n", ",0\n"),
		"a spreadsheet's rounding":     header + strings.Replace(clean, "3,0,0,", "3.0,5.5e-17,0,", 1),
		"a line twice, and the header": header + clean + header + "Ann Lee,7,3,1,1,-3\n",
	} {
		pile, err := class().Read("answers.csv", []byte(table), dataset.Choices{}, sim.Unpaced)
		if marks := must(class().Mark(pile, sim.Unpaced)); err != nil || !slices.Equal(scores(marks), []string{"7 / 7", "0 / 7", "0 / 7"}) || marks.Students[0].Repeated() {
			t.Errorf("%s: %v, %v", name, scores(marks), err)
		}
	}
	gbk := must(simplifiedchinese.GBK.NewEncoder().Bytes([]byte(header + rowsOf("张三", liHang))))
	for table, want := range map[string]string{
		"student,step,w1,w2,b\nAnn,1,3,3,1\n":     "No row has the headings point",
		header + "Lee, Ann,1,1,3,3,1\n":           "Line 2 has more cells",
		header + "Ann Lee,one,1,3,3,1\n":          "Line 2: the step must be",
		header + ",1,1,3,3,1\n":                   "Line 2 names no student",
		header + clean + "Ann Lee,2,1,3,3,1\n":    "Line 9: “Ann Lee” already has a different step 2",
		string(gbk):                               "Line 2 is not UTF-8",
		`{"format": "perceptron-lab-scene", "ver`: "damaged",
	} {
		_, err := class().Read("answers.csv", []byte(table), dataset.Choices{}, sim.Unpaced)
		if err == nil || !strings.Contains(english.Explain(err), want) || !strings.Contains(english.Explain(err), "answers.csv") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	pile := must(class().Read("answers.csv", gbk, dataset.Choices{Encoding: "gb18030"}, sim.Unpaced))
	if got := scores(must(class().Mark(pile, sim.Unpaced))); got[1] != "7 / 7" {
		t.Errorf("a name alone, in GBK, gives %v", got)
	}
}

func handedIn(set *Set, problem, edits int, steps ...string) *fstest.MapFile {
	s := set.Scene(set.Problems[problem])
	s.View.Practice.Sheet.Edits = edits
	for _, step := range steps {
		s.View.Practice.Sheet.Steps = append(s.View.Practice.Sheet.Steps, strings.Split(step, ","))
	}
	return &fstest.MapFile{Data: must(scene.Encode(s, sim.Unpaced))}
}

func TestNobodyIsDropped(t *testing.T) {
	set, other := class(), must(Draw(DefaultPlan(), []string{"=cmd()"}, sim.Unpaced))
	folder := fstest.MapFS{
		"ann/a (1).json": handedIn(set, 0, 30, liHang...), "ann/a.json": handedIn(set, 0, 9, liHang[:2]...), "last week.json": handedIn(other, 0, 4, "1,1,1,1"),
		"paper.csv": {Data: []byte(header + rowsOf("42.0", slices.Concat([]string{"1,3,3,0"}, liHang[1:])) + rowsOf("Stranger", liHang))},
		"photo.png": {Data: []byte("\x89PNG\x00\x00")}, ".DS_Store": {Data: []byte{0}},
	}
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	must(0, packer.AddFS(folder))
	must(0, packer.Close())
	for _, pile := range []Pile{must(set.ReadFolder(folder, dataset.Choices{}, sim.Unpaced)), must(set.Read("all.ZIP", archive.Bytes(), dataset.Choices{}, sim.Unpaced))} {
		marks := must(set.Mark(pile, sim.Unpaced))
		got := slices.Concat(scores(marks), marks.SlipLines(english), marks.Notes(english, func(names []string) string { return strings.Join(names, "; ") }))
		for _, m := range marks.Students {
			got = append(got, m.Comment(english))
		}
		for k, want := range []string{
			"7 / 7", "6 / 7", "0 / 7", "b forgotten: 1 time",
			"Nothing from 1 student: =cmd()", "More than one paper from 1 student: Ann Lee", "1 not on the class list: Stranger (paper.csv:9)", "Not read: photo.png: This is neither",
			"Handed in 2 times. The latest counts: ann/a (1).json. Earlier: ann/a.json (2 / 7).",
			"Step 1: b forgotten. Wrote x₁: w₁ = 3, w₂ = 3, b = 0. Should be x₁: w₁ = 3, w₂ = 3, b = 1. Handed in as “42.0”.",
			"Nothing handed in. last week.json answers another problem",
		} {
			if k >= len(got) || !strings.HasPrefix(got[k], want) {
				t.Fatalf("want %q at %d of %q", want, k, got)
			}
		}
	}
}

func TestDamagedProblems(t *testing.T) {
	good := string(must(os.ReadFile("testdata/problems-1.json")))
	for content, want := range map[string]string{
		good[:200]: "damaged or cut short", "1,2\n": "not the problems.json",
		strings.Replace(good, `"version":1`, `"version":2`, 1): "version 2",
		strings.Replace(good, "[1,1,-1]", "[3,3,-1]", 1):       "Problem 1 (“Ann Lee”) is damaged",
		strings.Replace(good, `"#`, `"javascript:`, 1):         "Problem 1",
	} {
		if _, err := Decode([]byte(content), sim.Unpaced); err == nil || !strings.Contains(english.Explain(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
