package panel

import (
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
	"perceptronlab/sim/analysis"
)

// verdictCard says in plain words whether the run is slow or impossible, and offers a way on.
// The mathematics is a click deeper.
func (p *Panel) verdictCard() ui.Element {
	if p.Document.Points().Len() == 0 || p.HidesNext() {
		return none
	}
	ask := p.Analyses.Verdict
	if p.Player.Joint() {
		ask = p.Analyses.JointVerdict
	}
	verdict := ask()
	if verdict == nil {
		return group(ui.Card, "verdict", text(ui.Heading, ui.Quiet, p.t("summary.checking")))
	}
	title := heading(p.plainVerdict(verdict))
	if len(p.Player.Moment().Parts) > 1 {
		title.Label = p.t("summary.against_rest", p.Document.ClassName(p.Viewport.Studied()), title.Label)
	}
	headline, details := report.Verdict(verdict, p.Player.State(), p.Viewport.Studied())
	deeper := append([]*i18n.Message{headline}, details...)
	var plain []*i18n.Message
	straight, clash := p.Player.Moment().Model.HasLine(), p.Analyses.CheckLabels().Clash[0] > 0
	switch last := len(deeper) - 1; {
	case verdict.Outcome == analysis.Separable:
	case clash && !straight: // no curved boundary helps either, as the result says
		deeper = deeper[:1]
	default: // the last sentence says what the verdict means for this run
		deeper, plain = deeper[:last], deeper[last:]
		if earlier, ok := beforeConverging[plain[0].Key]; ok && p.early() {
			plain[0] = i18n.M(earlier)
		}
	}
	if !p.Display.Prefs().Symbols {
		deeper = nil
	}
	// A gradient learner's run ends the same way whatever the verdict. In a lecture the worked step needs the room.
	if deeper == nil && (p.Player.Moment().Model.HasLoss() || p.Display.Lecturing()) {
		plain = nil
	}
	children := []ui.Element{title}
	for _, sentence := range append(deeper, plain...) {
		children = append(children, caption(p.why(sentence)))
	}
	if len(children) == 1 && len(p.Player.Moment().Parts) == 1 { // one line is enough, and will be all through the run
		title.Grow = true
		line := row("remedies", title, p.widestOffer(), p.symbolsToggle())
		line.Lines = 2 // the title wraps when a button comes beside it
		return group(ui.Card, "verdict", line)
	}
	controls := []ui.Element{spacer, p.widestOffer(), p.symbolsToggle()}
	if verdict.Outcome == analysis.NotSeparable && straight && !p.Player.Moment().Model.HasLoss() {
		controls = append(p.remedies(clash), controls...)
	}
	return group(ui.Card, "verdict", append(children, row("remedies", controls...))...)
}

// beforeConverging gives, for each sentence about a converged run, what to say until the plane has got there.
var beforeConverging = map[string]string{
	"verdict.kernel_did": "verdict.kernel_may", "verdict.converged_on_tie": "verdict.only_on_tie", "verdict.joint_converged_on_tie": "verdict.joint_only_on_tie",
}

func (p *readout) plainVerdict(v *analysis.Verdict) string {
	boundary := p.t("plain.line")
	switch dim := p.Document.Points().Dim(); {
	case dim == 3:
		boundary = p.t("plain.plane")
	case dim > 3:
		boundary = p.t("plain.hyperplane")
	}
	if !v.Bias {
		boundary = p.t("plain.through_origin", boundary)
	}
	if p.Document.Scene().Data.Lift != nil {
		boundary = p.t("plain.lifted", boundary)
	}
	switch separable := v.Outcome == analysis.Separable; {
	case !separable && v.Outcome != analysis.NotSeparable:
		return p.t("plain.undecided", boundary)
	case v.Joint && separable:
		return p.t("plain.joint_separable")
	case v.Joint:
		return p.t("plain.joint_not_separable")
	case separable && p.Document.Settings().FixedBias:
		return p.t("plain.separable_free", boundary)
	case separable:
		return p.t("plain.separable", boundary)
	}
	return p.t("plain.not_separable", boundary)
}

func (p *Panel) symbolsToggle() ui.Element {
	e := toggle("verdict-details", p.t("plain.details"), p.Display.Prefs().Symbols, func(on bool) {
		prefs := p.Display.Prefs()
		prefs.Symbols = on
		p.lab.Display.SetPrefs(prefs)
	})
	e.Hint = p.t("plain.details.hint")
	return e
}

func (p *Panel) remedies(clash bool) []ui.Element {
	return []ui.Element{
		when(p.Viewport.View().Second != scene.Proof, button("show-proof", p.t("summary.why"), func() { p.lab.Viewport.ShowSecond(scene.Proof) })),
		p.remedy("use-joint", i18n.M("summary.use_joint"), len(p.Player.Moment().Parts) > 1 && !clash, map[string]string{"multiclass": "rivals", "max-epochs": "", "full-epochs": "false"}),
		p.remedy("use-pocket", i18n.M("summary.use_pocket"), p.Document.Settings().Keep == sim.Last, map[string]string{"keep": "pocket"}),
		p.remedy("use-kernel", i18n.M("summary.use_kernel"), !clash, map[string]string{"kernel": "rbf", "init": "", "gamma": p.Document.SuitedGamma()}),
	}
}

func (p *Panel) remedy(id string, label *i18n.Message, offered bool, values map[string]string) ui.Element {
	e := button(id, p.why(label), func() {
		if err := p.lab.Set(values); err != nil {
			p.lab.Fail(err)
		} else if !p.Player.Playing() {
			p.lab.Player.TogglePlay()
		}
	})
	_, err := p.Document.With(values)
	e.Disabled = p.why(err)
	return when(offered, e)
}
