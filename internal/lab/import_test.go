package lab_test

import (
	"testing"

	"perceptronlab/internal/data/dataset"
)

// previewing returns a lab that has been given a file.
func previewing(t *testing.T, content string) *rig {
	r := newRig(t, "lihang")
	r.Importer.Open("data.csv", []byte(content))
	r.settle()
	return r
}

func (r *rig) tickColumn(k int) { r.element("import-table").Grid.Fetch(0, 1)[0].Cells[k].Press() }

func (r *rig) opens(features, classes []string, rows int) {
	r.t.Helper()
	r.press("import-open") // perhaps while the last choice is still being read
	r.settle()
	data := r.Document.Scene().Data
	r.same("opened", []any{features, classes, rows}, []any{data.Features, data.Classes, data.Points.Len()})
}

func TestColumnsAndClassesAreTicked(t *testing.T) {
	r := previewing(t, "a,b,sex,label\n1,2,f,p\n3,NA,m,q\n5,6,m,r\n7,8,f,q\nNA,1,f,r\n")
	r.same("outcome", "2 rows lack a value and are skipped: data rows 2, 5", r.lines("import-outcome")[1])
	r.same("a class", "q (2)", r.element("import-class-2").Label)
	r.tickColumn(1)
	r.tickColumn(2)
	r.press("import-class-3")
	r.opens([]string{"a", "sex=m"}, []string{"p", "q"}, 3)
}

func TestSkippedRowsHideNoOfferToStandardize(t *testing.T) {
	r := previewing(t, "mass,bill,label\n-3000,1,p\n4000,NA,p\n5000,2,q\n6000,3,q\n")
	r.opens([]string{"mass", "bill"}, []string{"p", "q"}, 3)
	r.same("the offer", "Standardize", r.element("notice-action").Label)
}

func TestAnOpenChoiceIsMarkedAndAnswered(t *testing.T) {
	r := previewing(t, "yes,1,0\nyes,2,1\nno,5,0\nno,6,1\n")
	r.same("marked", []bool{true, false, true},
		[]bool{r.element("import-label").Problem != "", r.element("import-rows").Problem != "", r.element("import-open").Disabled != ""})
	r.same("the answer", "column 1 (no, yes)", r.element("import-answer-2").Label)
	r.press("import-answer-2")
	r.opens([]string{"x1", "x2"}, []string{"no", "yes"}, 4)
}

func TestARefusedChoiceKeepsThePreviewOpen(t *testing.T) {
	r := previewing(t, string(dataset.BuiltinFile("iris")))
	r.element("import-rows").Enter("1-999")
	r.press("import-open")
	r.settle()
	r.same("still there", true, r.Importer.File().Err != nil)
	r.element("import-rows").Enter("1-50,101-150")
	r.settle()
	r.same("rows", 100, r.Importer.File().Data.Points.Len())
}

func TestAFileIsReadAgainAsColumnsWithItsLabels(t *testing.T) {
	r := previewing(t, "3,4,1\n3,3,2\n")
	r.same("opened at once", 2, r.Document.Points().Len())
	r.press("tab-data", "import-again", "import-layout", "import-transpose")
	r.offered = []byte("1\n1\n-1\n")
	r.press("import-labels")
	r.opens([]string{"x1", "x2"}, []string{"-1", "1"}, 3)
	r.same("points", []float64{3, 3, 4, 3, 1, 2}, r.Document.Points().Values())

	r.OpenTest("test.csv", []byte("5,0,1,7\n5,0,2,7\n"))
	r.settle()
	r.offered = []byte("1\n-1\n-1\n1\n")
	r.press("import-labels", "import-open")
	r.settle()
	r.same("test points", []float64{5, 5, 0, 0, 1, 2, 7, 7}, r.Document.Scene().Test.Values())
}

func TestAClassAddedBesideTheRestIsKept(t *testing.T) {
	r := newRig(t, "")
	r.take("three.csv", []byte("1,2,a\n2,0,b\n0,0,c\n3,1,a\n"))
	r.Importer.Set("positive", "a")
	r.Importer.Close(true)
	r.settle()
	r.ok(r.Editor.AddClass())
	r.same("the classes after a reload", []string{"not a", "a", "D"}, r.reload().Document.Scene().Data.Classes)
}
