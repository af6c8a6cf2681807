package lab_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/lesson"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
	"perceptronlab/sim"
)

var (
	commands  = flag.Int("commands", 100_000, "how many random commands to give the lab")
	firstSeed = flag.Int64("first-seed", 1, "the seed of the first of the labs that share them")
)

var (
	typed = []string{
		"", "1", "2", "3", "0.1", "7", "40", "-1", "1e300", "1e-300", "1e308", "random", "x", "1,1", "1,3,3", "2, -1, 0.5", "1 1 -1", "0,0,1", "1-3",
		"x1*x2", "x1^2, 1", "-1/2", "Ann\nBo", "good fun, 很差",
	}
	pictures = strings.Repeat("0,9,0,0,0,0,", 6) + "a\n" + strings.Repeat("0,0,9,9,0,0,", 6) + "b\n" + strings.Repeat("0,0,0,0,9,0,", 6) + "c\n"
	answers  = "student,step,point,w1,w2,b\nAnn,1,x1,3,3,1\n,2,x3,2,2,0\nCy,1,x2,1,1,1\n"
	notUTF8  = "\xca\xc7,1,a\n1,2,b\n"
	files    = []string{
		"1,1\n2,1\n-1,-1\n", "1,2,3,a\n2,0,1,b\n0,0,1,c\n3,1,1,a\n", "+1 1:2 40:1\n-1 3:1\n-1 2:5\n", "1e300,1e-300,1\n-1e300,0,-1\n",
		"1e308,1e-320,-1e308,1\n-1e308,0,1e308,-1\n", "id,size,weight,kind\n1,2,NA,x\n2,3,4,y\n3,1,1,x\n4,0,2,x\n", "1,1,1\n1,1,-1\n", "0,0,0,1\n0,0,0,-1\n", "{\"format\":", "\xff\x00", "",
		"text,label\nGood fun,a\n很差,b\n", "1,2000,a\n2,-900,b\n", "yes,1,0\nno,0,1\nyes,1,1\nno,0,0\n", "a\nb\na\nb\n", pictures, answers, notUTF8,
	}
	keys = strings.Split(" |Enter|Escape|Delete|ArrowRight|ArrowLeft|ArrowUp|ArrowDown|Home|End|PageUp|PageDown|r|e|d|c|x|l|m|p|f|v|+|-|[|]|.|,|<|>|?|0|1|2|3", "|")
)

// beginnings take a lab to where each feature's controls are, which chance alone seldom finds.
var beginnings = []func(m *monkey){
	func(m *monkey) { m.ok(m.OpenExample("lihang")) },
	func(m *monkey) { m.ok(m.OpenExample("moons_network")) },
	func(m *monkey) { m.ok(m.OpenExample("xor_by_hand")) },
	func(m *monkey) {
		if example := pick(m, scene.Examples()); !isSlow(example.ID) {
			m.ok(m.OpenExample(example.ID))
		}
	},
	func(m *monkey) {
		if opened := pick(m, lesson.All()); m.IntN(2) == 0 {
			m.MakeLesson(opened)
		} else {
			m.panel.TurnTo(opened, m.IntN(len(opened.Pages)))
		}
	},
	func(m *monkey) { m.ok(m.PractiseLevel(1+m.IntN(3), int64(m.IntN(1000)))) },
	func(m *monkey) {
		m.ok(m.OpenExample("lihang"))
		m.use("practise", "practise-scene")
	},
	func(m *monkey) {
		m.Importer.OpenAsIs("pictures.csv", []byte(pictures), m.ok)
		m.settle()
		m.Viewport.ShowSecond(scene.Pad)
		m.LowerPen()
		m.MovePen(50, 150)
		m.LiftPen()
		m.use("teach")
	},
	func(m *monkey) {
		m.ok(m.OpenExample("noisy"))
		m.ok(m.Set(map[string]string{"order": "shuffle", "max-updates": "20"}))
		m.ok(m.Document.HoldOut(0.2))
		m.RunTrials(5)
		m.panel.ShowTab("settings")
		m.settle()
	},
	func(m *monkey) {
		m.ok(m.OpenExample("lihang"))
		m.makeLesson()
	},
	func(m *monkey) {
		m.ok(m.OpenExample("lihang"))
		m.use("lessons", "homework", "class-list=Ann\nBo", "homework-make")
		m.take("answers.csv", []byte(answers))
		m.take("other.csv", []byte(notUTF8))
	},
	func(m *monkey) {
		m.ok(m.OpenExample("lihang"))
		m.use("lessons", "homework", "class-list=Ann\nBo", "homework-make")
		m.copied = m.Classroom.Set.Problems[0].Link
		m.Classroom.Hide()
		m.take("link", []byte(m.copied))
		m.answerRightly()
	},
	func(m *monkey) { m.Importer.Open("dropped.csv", m.file()) },
}

// isSlow finds the digits, which take long to read and add nothing that a few pictures do not.
func isSlow(id string) bool { return strings.Contains(id, "digits") }

const perLab = 400 // commands

// monkey gives a lab whatever commands its controls, its figures and its hosts offer.
type monkey struct {
	*rig
	*sim.Random
	at    shape.Point
	given int            // commands so far
	uses  map[string]int // of each control, by its ID
}

func pick[T any](m *monkey, options []T) T { return options[m.IntN(len(options))] }

func TestRandomCommands(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+int64(*commands/perLab); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := &monkey{rig: newRig(t, ""), Random: sim.NewRandom(seed, 90), uses: map[string]int{}}
			beginnings[seed%int64(len(beginnings))](m)
			for ; m.given < perLab && !t.Failed(); m.given++ {
				r, before, depth, dragging := m.rig, m.Document.Scene(), m.undoDepth(), m.Document.Dragging()
				m.act()
				if m.rig == r && m.undoDepth() == depth+1 && depth < 190 && !m.Document.CanRedo() && !dragging && !m.Document.Dragging() && m.IntN(4) == 0 {
					m.checkUndo(before)
				}
				if m.IntN(4) == 0 {
					m.Advance()
					m.checkFrame()
					m.checkRun()
				}
				if m.IntN(25) == 0 {
					m.checkFiles()
				}
			}
		})
	}
}

func (m *monkey) act() {
	switch chance := m.IntN(100); {
	case chance < 3 && m.given > perLab/8:
		m.fromHost()
	case chance < 10 && m.Reader().Practising() && !m.panel.Modal():
		m.answerRightly()
	case chance < 50 || chance < 95 && m.panel.Modal():
		m.operate()
	case chance < 72:
		m.point()
	case chance < 80:
		m.drag()
	default:
		key := input.Key{Name: pick(m, keys), Shift: m.IntN(4) == 0}
		if m.IntN(10) == 0 {
			key.Name, key.Ctrl = pick(m, []string{"z", "z", "z", "y", "s", "o"}), true
		}
		if !m.panel.Key(key) && !m.panel.Modal() {
			m.input.Key(key)
		}
	}
}

// file returns one of the files above, or one that the lab has saved, or its last link.
func (m *monkey) file() []byte {
	if saved := slices.Sorted(maps.Keys(m.files)); saved != nil && m.IntN(3) == 0 {
		return m.files[pick(m, saved)]
	}
	if m.copied != "" && m.IntN(6) == 0 {
		return []byte(m.copied)
	}
	return []byte(pick(m, files))
}

// fromHost does what only a host or its window can.
func (m *monkey) fromHost() {
	switch m.IntN(10) {
	case 0:
		m.checkReload()
	case 1:
		m.input.Zoom(m.at, pick(m, []float64{0.5, 3}))
	case 2:
		m.input.Blur()
		m.Library.Refresh()
		m.Display.SetWindowSize(pick(m, []shape.Point{{X: 360, Y: 640}, {X: 1920, Y: 1080}}))
	case 3:
		m.Importer.OpenAsIs("script.csv", m.file(), func(error) {})
	case 4:
		m.panel.ShowLink(m.copied)
	case 5: // the browser's Back
		if at := m.Lesson(); at != nil {
			m.FindLesson(at.Lesson.Place(), func(found *lesson.Lesson) { m.panel.TurnTo(found, max(at.Index-1, 0)) }, func() {})
		}
	default:
		m.OpenFirstOf(1+m.IntN(2))("dropped.csv", m.file())
	}
}

// answerRightly takes a student further than guessing would.
func (m *monkey) answerRightly() {
	session := m.Practice.Session()
	if key := session.Key(); session.Sheet != nil && session.Open < len(key) {
		step := key[session.Open]
		for k, text := range append([]string{strconv.Itoa(step.Row + 1)}, written(step.Numbers.Floats())...) {
			m.Practice.Write(session.Open, k, text)
		}
		m.ok(m.Practice.NextLine())
	}
	for range 1 + m.IntN(8) {
		if q, open := session.Question(); open {
			m.ok(m.AnswerPractice(written(q.Right.Floats())...))
		}
	}
	for range m.IntN(3) {
		m.HelpPractice()
	}
}

func written(values []float64) []string {
	return strings.Fields(strings.Trim(fmt.Sprint(values), "[]"))
}

// aim moves the pointer to a random place, a target of the second view or a point, or leaves it.
func (m *monkey) aim() {
	if second := m.input.Second; second != nil && second.Targets != nil && m.IntN(3) == 0 {
		m.at = pick(m, second.Targets).Rect.Center()
	} else if m.IntN(3) == 0 {
		m.at = shape.Pt(600*m.Float64(), 500*m.Float64())
	} else if points := m.Document.Points(); m.IntN(3) == 0 && points.Len() > 0 {
		m.at = m.renderer.PlaneCamera(m.Viewport.Size()).Screen(m.Viewport.Plane().Of(points.Row(m.IntN(points.Len()))))
	}
}

// figure returns what takes the pointer's events: the plane, or the second view.
func (m *monkey) figure() func(input.Pointer) {
	if m.IntN(8) == 0 || m.input.Second != nil && m.IntN(2) == 0 {
		return m.input.OnSecond
	}
	return m.input.OnPlane
}

func (m *monkey) point() {
	m.aim()
	e := input.Pointer{
		Action: pick(m, []input.Action{input.Down, input.Down, input.Move, input.Move, input.Up, input.Up, input.Up, input.Cancel, input.Leave}),
		At:     m.at, Button: pick(m, []input.Button{input.Primary, input.Primary, input.Secondary}), Touch: m.IntN(8) == 0,
	}
	if e.Touch {
		e.ID = m.IntN(3)
	}
	m.figure()(e)
}

// drag is a whole gesture, which starts from a line's grip where there is one.
func (m *monkey) drag() {
	m.aim()
	_, held := m.Viewport.HeldLine()
	for tries := 0; held && tries < 50 && m.renderer.GripAt(m.renderer.PlaneCamera(m.Viewport.Size()), figure.Aim{At: m.at}).Kind == viewport.NoGrip; tries++ {
		m.at = shape.Pt(600*m.Float64(), 500*m.Float64())
	}
	on := m.figure()
	on(input.Pointer{Action: input.Down, At: m.at})
	for range m.IntN(3) {
		m.at = m.at.Add(shape.Pt(80*m.Float64()-40, 80*m.Float64()-40))
		on(input.Pointer{Action: input.Move, At: m.at})
	}
	on(input.Pointer{Action: input.Up, At: m.at})
}

// operate uses a control, and prefers one that it has used less.
func (m *monkey) operate() {
	m.offered = m.file()
	screen := m.panel.Screen()
	if m.IntN(perLab) >= m.given { // the header leads away from the beginning, so its turn comes gradually
		screen.Header = ui.Element{}
	}
	controls := slices.DeleteFunc(elements(screen), func(e ui.Element) bool {
		return e.Disabled != "" || isSlow(e.ID) || e.Press == nil && e.Choose == nil && e.Enter == nil && e.Grid == nil
	})
	e := pick(m, controls)
	for range 2 {
		if other := pick(m, controls); m.uses[other.ID] < m.uses[e.ID] {
			e = other
		}
	}
	m.uses[e.ID]++
	// A tap on a control first ends the typing in a field, and no frame comes between the two.
	if field := pick(m, controls); field.Kind == ui.Field && e.Kind != ui.Field && e.Kind != ui.Table && m.IntN(2) == 0 {
		field.Enter(pick(m, typed))
	}
	switch {
	case e.Kind == ui.Slider:
		e.Choose(m.IntN(e.Steps + 1))
		if e.Release != nil && m.IntN(4) > 0 {
			e.Release()
		}
	case e.Kind == ui.Choice:
		if option := pick(m, e.Buttons()); option.Disabled == "" {
			m.clickOn(option.Press)
		}
	case e.Kind == ui.Field:
		e.Enter(pick(m, typed))
	case e.Kind != ui.Table:
		m.clickOn(e.Press)
	case e.Grid.Rows > 0:
		m.operateTable(e.Grid)
	}
}

// clickOn is sometimes a double click within one frame, whose second half finds the control as it was.
func (m *monkey) clickOn(press func()) {
	press()
	if m.IntN(8) == 0 {
		press()
	}
}

func (m *monkey) operateTable(grid *ui.Grid) {
	row := m.IntN(grid.Rows)
	cells := grid.Fetch(row, row+1)[0].Cells
	if len(cells) != len(grid.Columns) {
		m.t.Fatalf("%d cells under %d titles", len(cells), len(grid.Columns))
	}
	column := m.IntN(len(cells))
	if button := slices.IndexFunc(cells, func(c ui.Cell) bool { return c.Press != nil }); button >= 0 && m.IntN(2) == 0 {
		column = button
	}
	switch {
	case cells[column].Editable:
		grid.Enter(row, column, pick(m, typed))
	case cells[column].Press != nil:
		m.clickOn(cells[column].Press)
	case grid.Press != nil:
		m.clickOn(func() { grid.Press(row) })
	}
}
