package panel

import (
	"fmt"
	"slices"
	"strconv"

	"perceptronlab/internal/data/exercise"
	"perceptronlab/internal/lab/practice"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
)

// practiceMenu offers a fresh problem at each level, and the scene that is shown.
func (p *Panel) practiceMenu() (items []ui.Element) {
	l := p.lab
	for k, about := range []string{"practice.level.easy", "practice.level.signs", "practice.level.eta"} {
		level := k + 1
		items = append(items, p.item("practise-level-"+strconv.Itoa(level), p.t("practice.level", level), p.t(about, exercise.Levels[k].Points), p.newProblem(level)))
	}
	own := p.item("practise-scene", p.t("practice.this_scene"), "", func() { l.Fail(l.PractiseScene()) })
	if p.Practising() {
		own.Label = p.t("practice.again")
	}
	own.Disabled = p.why(exercise.Unsuitable(p.Document.Points()))
	return append(items, when(!p.OnHomework(), own))
}

func (p *Panel) newProblem(level int) func() {
	return func() { p.lab.Fail(p.lab.PractiseLevel(level, p.lab.Now().UnixNano())) }
}

// practiceParts returns all that is around the plane in Practise. Nothing there edits the points or moves the run.
func (p *Panel) practiceParts(s *practice.Session) (tools, tabs, side ui.Element) {
	title, form := heading(p.t("menu.practise")), p.setting("form")
	if s.Level > 0 {
		title.Label = p.t("practice.title", s.Level)
	}
	title.ID, form.Look, form.Unlabel = "practice-title", ui.Segments, true
	leave := button("practice-leave", p.t("practice.leave"), p.lab.ClosePractice)
	leave.Hint = p.t("practice.leave.hint")
	content := slices.Concat([]ui.Element{p.practiceCard(s)}, p.gramSoFar(s), p.tableSoFar(s))
	if s.Sheet != nil {
		title.Label, title.ID, form, content = s.Sheet.Heading(p.words), "sheet-title", none, p.sheetPane(s)
		leave.Hint = p.t("homework.leave.hint")
	}
	tools = row("practice-bar", title, form, spacer, p.zoom(), leave)

	pane := group(ui.Pane, "practice-pane", content...)
	pane.Label = p.t("menu.practise")
	return tools, when(s.Sheet == nil, row("tab-bar", spacer, p.key())), stack("side-panel", p.statement(s), pane)
}

// statement is the problem as a book would set it.
func (p *readout) statement(s *practice.Session) ui.Element {
	parts := []ui.Element{text(ui.Plain, ui.Strong, s.Task(p.words))}
	for _, class := range classOrder(2) {
		line := []ui.Math{ui.Seq(ui.Var("y"), equals, signed(float64(2*class-1)), ui.Lit(":"), gap)}
		for i := range s.Points.Len() {
			if s.Points.Label(i) == class {
				line = append(line, linked(i, ofRow("x", i), equals, tuple(s.X(i)), gap))
			}
		}
		parts = append(parts, when(len(line) > 1, formula(line...)))
	}
	w, _, b := s.After(0)
	start := []ui.Math{given(eta, number(s.Settings.Eta)), given(ui.Var("w"), tuple(w)), given(ui.Var("b"), number(b))}
	if p.dual() && startsAtZero(s) {
		start[1] = given(ui.Var("α"), number(0))
	} else if p.dual() {
		start[1] = ui.Seq(given(ui.Var("α"), number(0)), given(initialW, tuple(w)))
	}
	rules := s.Rules(p.words)
	if p.dual() && s.Sheet == nil {
		rules = p.t("practice.sentences", rules, p.t("practice.sizes"))
	}
	return stack("statement", append(parts, formula(append([]ui.Math{ui.Lit(p.t("practice.start"))}, start...)...), caption(rules))...)
}

func pointName(row int) string { return exercise.PointName(row) }

// practiceKey lets a digit name the next mistake, and 0 say that there is none.
func (p *Panel) practiceKey(k input.Key) bool {
	digit, err := strconv.Atoi(k.Chord())
	if err != nil || !p.Practising() || p.Modal() || digit > p.Document.Points().Len() {
		return false
	}
	p.lab.Fail(p.lab.AnswerRow(digit - 1))
	return true
}

// spokenPractice reads out what the student's last move has brought.
func (p *Panel) spokenPractice() (words string) {
	s := p.Practice.Session()
	if s == nil {
		return ""
	} else if s.Sheet != nil {
		return p.t("homework.ask", s.Open+1)
	}
	parts := p.practiceCard(s).Children
	if effort := s.Effort(); len(effort.Wrong) > 0 || effort.Help > practice.NoHelp {
		parts = []ui.Element{p.feedback(s), p.helpGiven(s)}
	}
	for _, e := range ui.Flatten(parts...) {
		if e.Kind == ui.Text || e.Kind == ui.Formula {
			words += e.Label + " "
		}
	}
	return words
}

// moment names the question and the try, so that a host shows each one afresh.
func moment(s *practice.Session) string {
	return fmt.Sprintf("%d-%d-%d", s.Settings.Form, len(s.Answered()), len(s.Effort().Wrong))
}
