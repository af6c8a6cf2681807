package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/typeface"
	"perceptronlab/internal/lab/document"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

// tile is one term of a sentence's score: a word, the bias, or the words that there is no room for.
type tile struct {
	name    string
	weight  float64
	isWord  bool
	unknown bool // no training sentence has the word
	total   bool
}

// shownSentence returns the sentence to score, and its name: the row pointed at, else the typed one, else the row last corrected.
func (s *sheet) shownSentence() (_ document.Sentence, name string, ok bool) {
	rows, row := s.Document.Scene().Data.Sentences, s.lit.Row-1
	text, name := s.view.Sentence, s.words.T("sentence.yours")
	if pointed := row >= 0 && row < len(rows); pointed || text == "" && len(rows) > 0 {
		if !pointed {
			row = max(s.activeRow(), 0)
		}
		text, name = rows[row], numeral.Indexed("x", row+1)
	}
	read, ok := s.Document.ReadSentence(text)
	return read, name, ok
}

// drawSentence colours each word of a sentence by its weight in the kept model, and adds them up.
func (s *sheet) drawSentence(area shape.Rect) {
	read, name, ok := s.shownSentence()
	model := s.moment.Kept
	if !ok || !model.HasLine() || model.Err() != nil {
		s.placeholder(s.words.T("sentence.unavailable"))
		return
	}
	class, vector := model.Predict(read.Point, 0), 0
	if len(model.Vectors) > 1 {
		vector = class
		if s.view.Follow > 0 {
			vector = s.view.Follow - 1
		}
	}
	weights := model.Vectors[vector]
	var tiles []tile
	for _, word := range read.Words {
		t := tile{name: word.Text, isWord: true, unknown: word.Feature < 0}
		if !t.unknown {
			t.weight = weights.W[word.Feature]
		}
		tiles = append(tiles, t)
	}
	area = s.title(area, dotted(s.words.T("sentence.title", name, className(s.Reader, class)), s.keptName()))
	remark := s.words.T("sentence.colours", className(s.Reader, s.points.Positive(vector)))
	if slices.ContainsFunc(tiles, func(t tile) bool { return t.unknown }) {
		remark = s.words.T("sentence.unknown", remark)
	}
	ends := []tile{{name: "b", weight: weights.B}, {name: s.words.T("sentence.score"), weight: model.Score(vector, read.Point.Row(0)), total: true}}
	if s.settings.NoBias {
		ends = ends[1:]
	}
	s.drawWords(s.footnote(area, remark), tiles, ends)
}

// drawWords takes the largest type at which all fit. In the smallest, one tile stands for the last words.
func (s *sheet) drawWords(area shape.Rect, words, ends []tile) {
	const mostTiles = 400
	size, shown := 22.0, min(len(words), mostTiles)
	for {
		tiles := slices.Clone(words[:shown])
		if shown < len(words) {
			var rest sim.Decimal
			for _, t := range words[shown:] {
				rest = rest.Add(sim.DecimalOf(t.weight))
			}
			tiles = append(tiles, tile{name: s.words.T("sentence.more", len(words)-shown), weight: rest.Float64()})
		}
		tiles = append(tiles, ends...)
		for k := range tiles {
			tiles[k].weight = report.Tidy(s.settings, tiles[k].weight)
		}
		places, fitting := layTiles(area, tiles, size)
		switch {
		case fitting == len(tiles) || shown == 0 && size <= bodyType:
			heaviest := 0.0
			for _, t := range words {
				heaviest = max(heaviest, math.Abs(t.weight))
			}
			for k, t := range tiles {
				s.drawTile(t, places[k], size, heaviest)
			}
			return
		case size > bodyType:
			size = max(size-3, bodyType)
		default:
			shown = max(min(shown-1, fitting), 0)
		}
	}
}

// value writes a tile's part of the sum.
func (t tile) value() string {
	switch {
	case t.total:
		return "= " + numeral.Shown(t.weight)
	case t.weight >= 0:
		return "+" + numeral.Shown(t.weight)
	}
	return numeral.Shown(t.weight)
}

// layTiles sets tiles in lines like text, in the middle of the area's height, and returns how many end inside it.
func layTiles(area shape.Rect, tiles []tile, size float64) (places []shape.Rect, fitting int) {
	at, height, gap := area.Min, 2.9*size, 0.3*size
	for _, t := range tiles {
		width := min(max(typeface.Width(t.name, size, false), typeface.Width(t.value(), 0.85*size, true))+size, area.Size().X)
		if at.X+width > area.Max.X && at.X > area.Min.X {
			at = shape.Pt(area.Min.X, at.Y+height+gap)
		}
		places = append(places, shape.XYWH(at.X, at.Y, width, height))
		at.X += width + gap
		if at.Y+height <= area.Max.Y {
			fitting++
		}
	}
	down := shape.Pt(0, max(area.Max.Y-at.Y-height, 0)/2)
	for k, place := range places {
		places[k] = shape.Rect{Min: place.Min.Add(down), Max: place.Max.Add(down)}
	}
	return places, fitting
}

func (s *sheet) drawTile(t tile, place shape.Rect, size, heaviest float64) {
	const palest, deepest = 0.1, 0.5 // the ink stays readable on all of them
	box, ink := shape.Box{Rect: place, Radius: 0.35 * size, Fill: s.theme.Sunken}, s.theme.Ink
	switch {
	case t.unknown:
		box.Fill, box.Stroke, box.StrokeWidth, ink = s.theme.Surface, s.theme.Border, 1, s.theme.Muted
	case t.total && t.weight == 0:
		box.Fill, box.Stroke, box.StrokeWidth = s.theme.Surface, s.theme.Muted, 2
	case t.total:
		box.Fill, box.Stroke, box.StrokeWidth = s.theme.Surface, signColor(s.theme, t.weight), 2
	case t.isWord && t.weight != 0:
		box.Fill = heatColor(s.theme, math.Copysign(palest, t.weight)+(deepest-palest)*t.weight/heaviest)
	}
	middle := place.Center()
	s.Add(box, shape.Text{
		At: middle.Sub(shape.Pt(0, 0.6*size)), Text: typeface.Regular.Shorten(t.name, size, place.Size().X-size/2), Size: size,
		Color: ink, Align: shape.Center, Italic: !t.isWord && t.name == "b",
	}, shape.Text{At: middle.Add(shape.Pt(0, 0.7*size)), Text: t.value(), Size: 0.85 * size, Color: ink, Align: shape.Center, Bold: true})
}
