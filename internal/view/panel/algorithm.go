package panel

import (
	"strconv"

	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/sim"
)

// The lines of the algorithm.
const (
	startLine = iota
	chooseLine
	testLine
	updateLine
	repeatLine
)

// algorithm states the model and the numbered steps of the current form. Only the
// light depends on the step, so the card's height holds still in play.
func (p *Panel) algorithm() ui.Element {
	return p.numbered(formula(p.modelSymbols()...), [5][]ui.Math{p.startSymbols(), p.chooseSymbols(), p.testSymbols(), p.updateSymbols(), {ui.Lit(p.repeatWords())}})
}

// numbered is the card of an algorithm's five lines.
func (p *Panel) numbered(title ui.Element, steps [5][]ui.Math) ui.Element {
	title.ID, title.Grow = "model-rule", true
	lines := []ui.Element{row("algorithm-title", title, p.notationChoice())}
	first, last := p.litLines()
	for k, parts := range steps {
		line := formula(append([]ui.Math{ui.Lit(strconv.Itoa(k+1) + ".\u2002").In(ui.Quiet)}, parts...)...)
		line.ID, line.On = "algorithm-"+strconv.Itoa(k+1), first <= k && k <= last
		lines = append(lines, line)
	}
	return group(ui.Card, "algorithm", lines...)
}

// litLines returns the first and the last line that the run is at. Where
// updates come too fast to follow, the loop's lines stay lit together.
func (p *readout) litLines() (first, last int) {
	line := updateLine
	switch stage := figure.StageOf(p.Player); {
	case !p.followable():
		return chooseLine, updateLine
	case p.Player.Moment().Step == 0:
		line = startLine
	case stage == figure.Visiting:
		line = chooseLine
	case stage == figure.Testing:
		line = testLine
	case p.over() && (p.Player.Moment().Progress.Stop == sim.Converged || p.Player.Moment().Model.HasLoss()):
		line = repeatLine
	}
	return line, line
}

func (p *readout) modelSymbols() []ui.Math {
	x, model := ui.Var(p.input()), p.Player.Moment().Model
	score := ui.Seq(p.ofEach("w"), times, x)
	switch {
	case model.HasTerms():
		score = ui.Seq(alphaSum, ui.Var("K"), open, ofJ("x"), ui.Lit(", "), x, shut)
	case p.dual():
		score = ui.Seq(alphaSum, ofJ(p.input()), times, x)
		if p.Player.State().Start(0) != nil {
			score = ui.Seq(initialW, times, x, plus, score)
		}
	}
	score = ui.Seq(score, p.biased(plus, p.ofEach("b")))
	if p.augmented() {
		score = ui.Seq(p.ofEach("ŵ"), times, p.withOne(x))
	}
	decide := ui.Lit("sign")
	if len(model.Vectors) > 1 {
		decide = ui.Sub(ui.Lit("argmax"), ui.Var("c"))
	}
	return []ui.Math{ui.Seq(ui.Var("f"), open, ui.Var("x"), shut, equals), ui.Seq(decide, open, score, shut)}
}

// ofEach is a variable of the class c where there are many.
func (p *readout) ofEach(name string) ui.Math {
	if p.Document.Points().Classes() == 2 {
		return ui.Var(name)
	}
	return ui.Sub(ui.Var(name), ui.Var("c"))
}

func (p *readout) startSymbols() []ui.Math {
	zeros := p.Player.State().Start(0) == nil
	set := func(name string) ui.Math {
		if zeros || name == "α" {
			return ui.Seq(ui.Var(name), becomes, number(0))
		}
		return ui.Seq(ui.Var(name), becomes, ui.Sub(ui.Var(name), ui.Lit("0")))
	}
	parts := []ui.Math{set("w"), p.biased(comma, set("b"))}
	if p.dual() {
		parts[0] = set("α")
	}
	if p.augmented() {
		parts = []ui.Math{ui.Seq(set("ŵ"), comma), ui.Seq(ofI("z"), equals, ofI("y"), p.withOne(ofI("x")))}
	}
	if len(p.Player.Moment().Parts) > 1 {
		return append([]ui.Math{ui.Lit(p.t("algorithm.each_class"))}, parts...)
	}
	return parts
}

func (p *readout) chooseSymbols() []ui.Math {
	s := p.Document.Settings()
	if s.Batch {
		return []ui.Math{ui.Lit(p.t("algorithm.take_all"))}
	}
	words := p.t([...]string{
		sim.Cyclic: "algorithm.take_next", sim.Stay: "algorithm.take_same", sim.Shuffle: "algorithm.take_shuffled",
		sim.Restart: "algorithm.take_first", sim.RandomMiss: "algorithm.take_random",
	}[s.Order])
	return []ui.Math{ui.Lit(words + " "), ui.Seq(open, ofI("x"), ui.Lit(", "), ofI("y"), shut)}
}

func (p *readout) testSymbols() []ui.Math {
	s, lead := p.Document.Settings(), p.t("algorithm.if")
	if s.Batch {
		lead = p.t("algorithm.for_each")
	}
	score := ui.Seq(ofI("y"), open, p.scoreSymbols(ui.Var("i")), shut)
	switch {
	case p.Player.Joint() && s.Multiclass == sim.Rivals:
		return []ui.Math{ui.Lit(p.t("algorithm.if_rivals"))}
	case p.Player.Joint():
		return []ui.Math{ui.Lit(p.t("algorithm.if_winner"))}
	case p.augmented():
		score = ui.Seq(ui.Var("ŵ"), times, ofI("z"))
	}
	parts := []ui.Math{ui.Lit(lead), score, p.threshold()}
	if p.tiesDecide() {
		wrongAtZero := number(-1)
		if s.Ties == sim.TiesNegative {
			wrongAtZero = ui.Lit("+1")
		}
		parts = append(parts, ui.Seq(ui.Lit(p.t("algorithm.or_tie")), ofI("y"), equals, wrongAtZero))
	}
	return append(parts, ui.Lit(p.t("algorithm.then")))
}

func (p *readout) updateSymbols() []ui.Math {
	if !p.Player.Joint() {
		return append([]ui.Math{gap}, p.changeSymbols(ui.Var, plus, ofI("y"))...)
	}
	of := func(class string) func(string) ui.Math {
		return func(name string) ui.Math { return ui.Sub(ui.Var(name), ui.Var(class)) }
	}
	parts := append([]ui.Math{gap}, p.changeSymbols(of("y"), plus, ui.Seq())...)
	parts[len(parts)-1] = ui.Seq(parts[len(parts)-1], comma)
	return append(parts, p.changeSymbols(of("r"), minus, ui.Seq())...)
}

// changeSymbols writes what an update does to the variables that of names. y is the sign's symbol, if any.
func (p *readout) changeSymbols(of func(name string) ui.Math, sign, y ui.Math) []ui.Math {
	add := func(v ui.Math, amount ...ui.Math) ui.Math { return ui.Seq(v, becomes, v, ui.Seq(amount...)) }
	change := add(of("w"), sign, eta, y, ofI(p.input()))
	switch {
	case p.augmented():
		return []ui.Math{add(of("ŵ"), plus, eta, ofI("z"))}
	case p.dual() && p.Player.Joint():
		change = add(ui.Sub(ui.Var("α"), ui.Seq(of("α").Parts[1], ui.Lit(","), ui.Var("i"))), plus, eta)
	case p.dual():
		change = add(ofI("α"), plus, eta)
	}
	if !p.Document.Settings().LearnsBias() {
		return []ui.Math{change}
	}
	return []ui.Math{ui.Seq(change, comma), add(of("b"), sign, eta, y)}
}

func (p *readout) repeatWords() string {
	if p.Document.Settings().Margin > 0 {
		return p.t("algorithm.repeat_margin")
	}
	return p.t("algorithm.repeat")
}
