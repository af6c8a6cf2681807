package panel_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/viewtest"
)

// wordWeights trains on the English reviews with a map, and shares no code with the lab. The key "" is the bias.
func wordWeights(updates int) map[string]float64 {
	w, rows := map[string]float64{}, strings.Split(strings.TrimSpace(string(dataset.BuiltinFile("reviews"))), "\n")[1:]
	for clean := false; !clean; {
		clean = true
		for _, row := range rows {
			words := regexp.MustCompile(`[a-z]+`).FindAllString(strings.ToLower(row), -1)
			y, score := map[string]float64{"positive": 1, "negative": -1}[words[len(words)-1]], 0.0
			words[len(words)-1] = ""
			for _, word := range words {
				score += w[word]
			}
			if y*score <= 0 && updates > 0 {
				for _, word := range words {
					w[word] += y
				}
				clean, updates = false, updates-1
			}
		}
	}
	return w
}

// tiles returns the names and the values that the view of a sentence shows.
func tiles(r *viewtest.Rig) (names []string, values []float64) {
	words := r.Read(r.Input.Second).Words()
	for k, word := range words {
		if value, ok := viewtest.Number(strings.TrimLeft(word, "+= ")); ok {
			names, values = append(names, words[k-1]), append(values, value)
		}
	}
	return names, values
}

func TestATypedSentenceAddsUpToItsScore(t *testing.T) {
	viewtest.Scene{Example: "reviews"}.Test(t, "", func(r *viewtest.Rig) {
		r.Enter("sentence", "GREAT, great film; superb but dull")
		for _, step := range []int{0, 2, 30, 58} {
			r.Seek(step)
			w := wordWeights(step)
			score := 2*w["great"] + w["film"] + w["but"] + w["dull"] + w[""]
			names, values := tiles(r)
			r.Same("names", []string{"great", "great", "film", "superb", "but", "dull", "b", "score"}, names)
			r.Same("values", []float64{w["great"], w["great"], w["film"], 0, w["but"], w["dull"], w[""], score}, values)
			r.Same("answer", true, strings.HasSuffix(r.Lines("sentence-answer")[0], fmt.Sprint("”: score ", score, ", predicts positive")))
		}
		boxes := viewtest.All(r.Read(r.Input.Second), func(shape.Box) bool { return true })
		if great, dull := boxes[0].Fill, boxes[5].Fill; great.B <= great.R || dull.R <= dull.B {
			r.Errorf("great is %v and dull is %v, want blue and orange", great, dull)
		}

		r.Enter("sentence", strings.Repeat("good but silly ", 130))
		names, values := tiles(r)
		sum, w := 0.0, wordWeights(58)
		for _, value := range values[:len(values)-1] {
			sum += value
		}
		r.Same("a sentence too long to show", []any{true, 130*(w["good"]+w["but"]+w["silly"]) + w[""], sum},
			[]any{strings.HasSuffix(names[len(names)-3], " more"), values[len(values)-1], values[len(values)-1]})

		r.Enter("sentence", strings.Repeat("a", scene.MaxSentence+1))
		r.Same("refusal", "A sentence can have at most 2,000 characters.", r.Element("sentence").Problem)
	})
}

func TestWordsKeepTheirNames(t *testing.T) {
	viewtest.Scene{Example: "reviews", Second: scene.Neuron}.Test(t, "", func(r *viewtest.Rig) {
		r.Enter("sentence", "")
		r.Seek(2)
		step := strings.Join(lines("worked-step")(r), "\n")
		for _, want := range []string{"“A dull film” (negative)", "1a·1 + 1film·1 + 0dull·1", "film: 1 → 0", "dull: 0 → −1"} {
			if !strings.Contains(step, want) {
				r.Errorf("no %q in\n%s", want, step)
			}
		}
		r.Same("model", "w = (great 1, dull −1); b = 0", lines("model")(r)[0])
		r.Same("the neuron has the word", true, slices.Contains(r.Read(r.Input.Second).Words(), "dull"))
		r.Press("tab-table")
		r.Same("table", "2 | x₂ | a 0, film 0, dull −1 | 0", r.Table("iterations")[3])
		r.Press("tab-points")
		r.Same("points", "x₂ | A dull film | negative", r.Table("point-table")[2])
	})
}

func TestAGradientLearnersWordsAreShownAsOnPaper(t *testing.T) {
	viewtest.Scene{Example: "reviews", Settings: "learner=adaline eta=0.1"}.Test(t, "", func(r *viewtest.Rig) {
		r.Enter("sentence", "a great film")
		r.Seek(2)
		// The first row gives its three words and b 0.1 each. The second scores 0.3, and takes 0.13 from its own.
		_, values := tiles(r)
		r.Same("values", []float64{-0.03, 0.1, -0.03, -0.03, 0.01}, values)
		for step := range 7 { // each adds a digit
			r.Seek(step)
			words := strings.Join(r.Read(r.Input.Second).Words(), " ")
			r.Same("an ellipsis in "+words, false, strings.Contains(words, "…"))
		}
	})
}
