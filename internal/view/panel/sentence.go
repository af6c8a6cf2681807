package panel

import (
	"strings"
	"unicode/utf8"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// hasWords reports whether the weights are those of words.
func (p *readout) hasWords() bool {
	return p.Document.Scene().Data.Text != nil && p.Player.Moment().Model.HasLine()
}

// sentenceField scores a typed sentence. It is always in sight, because it is what such a model is for.
func (p *Panel) sentenceField() ui.Element {
	l, typed := p.lab, p.Viewport.View().Sentence
	if p.Document.Scene().Data.Text == nil {
		return none
	}
	field := p.field("sentence", p.t("sentence.yours"), typed, func(text string) error {
		view := l.Viewport.View()
		view.Sentence = strings.TrimSpace(text)
		if utf8.RuneCountInString(view.Sentence) > scene.MaxSentence {
			return i18n.M("sentence.too_long", scene.MaxSentence)
		}
		if p.hasWords() && view.Sentence != "" {
			view.Second = scene.Sentence
		}
		l.Viewport.SetView(view)
		return nil
	})
	field.Placeholder, field.Grow = p.t("sentence.try"), true
	answer := none
	if typed != "" {
		answer = stack("sentence-answer", caption(p.t("figure.named", "“"+figure.Abridged(typed, 16)+"”", p.sentenceAnswer(typed)))) // the field may hold another by now
		answer.Lines = 1                                                                                                             // it changes with each update
	}
	return stack("sentence-box", row("sentence-row", field), answer)
}

func (p *readout) sentenceAnswer(typed string) string {
	model := p.Player.Moment().Kept
	read, _ := p.Document.ReadSentence(typed)
	if model.Err() != nil {
		return ""
	}
	class, vector := model.Predict(read.Point, 0), 0
	if len(model.Vectors) > 1 {
		vector = class
	}
	if len(read.Point.Values()) == 0 {
		return p.t("sentence.none_known", p.subscript(class))
	}
	return p.t("probe.reading", numeral.Shown(p.tidy(model.Score(vector, read.Point.Row(0)))), p.subscript(class))
}

// weightsOf writes w: as a tuple or, for sentences, by its heaviest words.
func (p *readout) weightsOf(w []float64) ui.Math {
	const listed = 3
	if !p.hasWords() && p.Player.Moment().Model.HasLoss() {
		return tidiedTuple(w)
	} else if !p.hasWords() {
		return tuple(w)
	}
	words := report.HeaviestWords(p.Document.Scene().Data.Features, w, listed, report.Shown(p.Document.Settings()))
	if words == "" {
		return number(0)
	}
	return ui.Lit("(" + words + ")")
}

// ofWord puts a feature's word, if it is one, under a symbol or a number.
func (p *readout) ofWord(base ui.Math, j int) ui.Math {
	if !p.hasWords() {
		return base
	}
	return ui.Sub(base, ui.Lit(figure.Abridged(p.Document.Scene().Data.Features[j], 16)))
}

// quoted returns the sentence that a row counts, if it does.
func (p *readout) quoted(row int) ui.Element {
	const mostLetters = 160
	sentences := p.Document.Scene().Data.Sentences
	if row < 0 || row >= len(sentences) {
		return none
	}
	return text(ui.Plain, ui.Neutral, p.t("sentence.quoted", figure.Abridged(sentences[row], mostLetters), p.subscript(p.Document.Points().Label(row))))
}

// wordChanges follows a rule with what it does to the weight of each word in x.
func (w worked) wordChanges(rule ui.Math, x sim.Row) ui.Element {
	parts := []ui.Math{ui.Seq(rule, gap)}
	for k := range x.Values {
		if k == w.listed(listedTerms) {
			parts = append(parts, ellipsis)
			break
		}
		j := x.Column(k)
		parts = append(parts, ui.Seq(ui.Lit(figure.Abridged(w.Document.Scene().Data.Features[j], 16)+": "), number(w.tidy(w.before.W[j])), ui.Lit(" → "), number(w.tidy(w.after.W[j])).In(ui.Strong), gap))
	}
	return formula(parts...)
}

// sentenceTable lists the sentences, in place of their counts.
func (p *Panel) sentenceTable() []ui.Element {
	const mostLetters, widest = 200, 60
	data, width := p.Document.Scene().Data, 12
	for _, sentence := range data.Sentences[:min(len(data.Sentences), 100)] {
		width = min(max(width, lettersWide(sentence)*4/5), widest)
	}
	grid := p.pointsGrid(ui.Column{Title: p.t("settings.text"), Width: float64(width)})
	grid.Fetch = p.fetchPoints(func(i int) ui.GridRow {
		return p.pointRow(i, ui.Cell{Text: figure.Abridged(strings.Join(strings.Fields(data.Sentences[i]), " "), mostLetters)})
	})
	return []ui.Element{{Kind: ui.Table, ID: "point-table", Label: p.t("tab.points"), Grow: true, Grid: grid}}
}
