package report

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/internal/words/numeral"
)

// Heaviest returns so many features, by falling size of their weights.
func Heaviest(weights []float64, count int) (features []int) {
	for j, weight := range weights {
		if len(features) < count || math.Abs(weight) > math.Abs(weights[features[count-1]]) {
			at, _ := slices.BinarySearchFunc(features, weight, func(k int, w float64) int { return cmp.Or(cmp.Compare(math.Abs(w), math.Abs(weights[k])), -1) })
			features = slices.Insert(features, at, j)
			features = features[:min(len(features), count)]
		}
	}
	return features
}

// WordWeights lists the weights of some features by their words, as in "great 2, dull −1", with an ellipsis after the most.
func WordWeights[J int | int32](words []string, w []float64, features []J, most int, write func(float64) string) string {
	return numeral.List(features, most, func(j J) string { return words[j] + " " + write(w[j]) })
}

// HeaviestWords is WordWeights for the heaviest words. It leaves out those that weigh nothing.
func HeaviestWords(words []string, w []float64, most int, write func(float64) string) string {
	const longest = 1000
	features := slices.DeleteFunc(Heaviest(w, min(most, longest)+1), func(j int) bool { return w[j] == 0 })
	return WordWeights(words, w, features, min(most, longest), write)
}
