package sim

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"
)

// learners lists each variant with its usual number of rows.
var learners = []struct {
	name               string
	rows, dim, classes int
	set                func(*Settings)
}{
	{"cyclic", 100_000, 2, 2, func(*Settings) {}},
	{"cyclic-20", 10_000, 20, 2, func(*Settings) {}},
	{"cyclic-784", 1000, 784, 2, func(*Settings) {}},
	{"dual", 200, 60, 2, func(s *Settings) { s.Form = Dual }},
	{"stay", 100_000, 2, 2, func(s *Settings) { s.Order = Stay }},
	{"shuffle", 100_000, 2, 2, func(s *Settings) { s.Order = Shuffle }},
	{"average", 100_000, 2, 2, func(s *Settings) { s.Keep = Average }},
	{"margin", 100_000, 2, 2, func(s *Settings) { s.Margin = 1 }},
	{"restart", 100_000, 2, 2, func(s *Settings) { s.Order = Restart }},
	{"random", 100_000, 2, 2, func(s *Settings) { s.Order = RandomMiss }},
	{"pocket", 100_000, 2, 2, func(s *Settings) { s.Keep = Pocket }},
	{"batch", 100_000, 2, 2, func(s *Settings) { s.Batch = true }},
	{"ovr", 100_000, 2, 4, func(*Settings) {}},
	{"argmax", 100_000, 2, 4, func(s *Settings) { s.Multiclass = Argmax }},
	{"rivals", 1000, 64, 10, func(s *Settings) { s.Multiclass = Rivals }},
	{"poly", 1000, 2, 2, func(s *Settings) { s.Form, s.Kernel.Kind = Dual, Poly }},
	{"rbf", 1000, 2, 2, func(s *Settings) { s.Form, s.Kernel.Kind = Dual, RBF }},
	{"rosenblatt", 10_000, 2, 2, func(s *Settings) { s.Kernel.Kind = Rosenblatt }},
}

// forLearners gives each learner the same job at its usual size and at ten times
// that: five epochs, or a fixed number of updates where each looks at all rows.
func forLearners(b *testing.B, run func(*testing.B, *Points, Settings)) {
	for _, learner := range learners {
		for _, rows := range []int{learner.rows, 10 * learner.rows} {
			b.Run(fmt.Sprint(learner.name, "/", rows), func(b *testing.B) {
				s := Defaults()
				learner.set(&s)
				switch {
				case s.surveys():
					s.MaxUpdates = 20
				case s.Kernel.Implicit():
					s.MaxUpdates = 1000
				case s.Passes():
					s.MaxEpochs = 5
				}
				run(b, cloud(rows, learner.dim, learner.classes, 0.1, 1e4), s)
			})
		}
	}
}

func BenchmarkTrain(b *testing.B) {
	forLearners(b, func(b *testing.B, points *Points, s Settings) {
		for b.Loop() {
			must(Train(points, s)).Kept()
		}
	})
}

// BenchmarkEvaluate counts the mistakes of the models that score a row through many others.
func BenchmarkEvaluate(b *testing.B) {
	for _, rows := range []int{1000, 10_000} {
		vote, rbf := Defaults(), Defaults()
		vote.Keep, vote.MaxEpochs = Voted, 10
		rbf.Form, rbf.Kernel.Kind, rbf.MaxEpochs = Dual, RBF, 10
		for name, s := range map[string]Settings{"vote": vote, "rbf": rbf} {
			b.Run(fmt.Sprint(name, "/", rows), func(b *testing.B) {
				points := cloud(rows, 2, 2, 0.1, 1e4)
				for model := must(Train(points, s)).Kept(); b.Loop(); {
					must(model.Evaluate(points, Unpaced))
				}
			})
		}
	}
}

// BenchmarkKernelUpdates reports what an RBF update costs for each row, early in a run and over a long one.
func BenchmarkKernelUpdates(b *testing.B) {
	for _, rows := range []int{1000, 10_000, 50_000} {
		for _, updates := range []int{300, 20_000} {
			b.Run(fmt.Sprintf("%d/updates=%d", rows, updates), func(b *testing.B) {
				points, s := cloud(rows, 2, 2, 0.1, 1e4), Defaults()
				s.Form, s.Kernel.Kind, s.MaxUpdates = Dual, RBF, updates
				for b.Loop() {
					must(Train(points, s))
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*rows*updates), "ns/row")
			})
		}
	}
}

// BenchmarkSlices reports the median and the longest call with a budget of Slice.
func BenchmarkSlices(b *testing.B) {
	forLearners(b, func(b *testing.B, points *Points, s Settings) {
		report := func(name string, more func() bool) {
			var times []time.Duration
			for going := true; going; {
				start := time.Now()
				going = more()
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
		}
		for b.Loop() {
			trainer, run := must(NewTrainer(points, s)), must(NewRun(points, s))
			cursor := run.Cursor()
			report("advance", func() bool { return !must(trainer.Advance(trainer.Slice())) })
			report("extend", func() bool { return run.Extend(cursor.Slice()) })
			report("seek", func() bool { return !cursor.Seek(Unlimited, cursor.Slice()) })
		}
	})
}

// BenchmarkSeek jumps between the two ends of a played run of a million updates.
func BenchmarkSeek(b *testing.B) {
	for _, rows := range []int{100, 1_000_000} {
		for _, scale := range []float64{1e4, 0} {
			b.Run(fmt.Sprintf("%d/short=%v", rows, scale > 0), func(b *testing.B) {
				s := Defaults()
				s.MaxUpdates = 1_000_000
				cursor := must(NewRun(cloud(rows, 2, 2, 0.1, scale), s)).Cursor()
				for seek(cursor, s.MaxUpdates, Unlimited); b.Loop(); {
					seek(cursor, s.MaxUpdates+1-cursor.Step(), cursor.Slice())
					cursor.Model()
				}
			})
		}
	}
}

// BenchmarkEdit times what every edit of a million points calls.
func BenchmarkEdit(b *testing.B) {
	points, shuffled := cloud(1_000_000, 2, 2, 0.1, 1e4), Defaults()
	tenth, units := cloud(100_000, 2, 2, 0.1, 1e4), Defaults()
	shuffled.Order, units.Kernel.Kind = Shuffle, Rosenblatt
	run, rest := must(NewRun(points, Defaults())), make([]int, points.Len()-1)
	for k := range rest {
		rest[k] = k + min(k/1000, 1)
	}
	for _, call := range []struct {
		name string
		do   func()
	}{
		{"NewPoints", func() { must(NewPoints(2, points.rows.Values, points.labels, 2)) }},
		{"Relabel", func() { must(points.Relabel(points.labels, 2)) }},
		{"Select", func() { points.Select(rest) }},
		{"NewRun", func() { must(NewRun(points, Defaults())) }},
		{"NewRunShuffled", func() { must(NewRun(points, shuffled)) }},
		{"NewRunRosenblatt100k", func() { must(NewRun(tenth, units)) }},
		{"Cursor", func() { run.Cursor() }},
		{"FirstStep", func() { seek(must(NewRun(points, Defaults())).Cursor(), 1, 1000) }},
	} {
		b.Run(call.name, func(b *testing.B) {
			for b.ReportAllocs(); b.Loop(); {
				call.do()
			}
		})
	}
}

// BenchmarkSparse reports all the memory that the process has taken, so run it alone.
func BenchmarkSparse(b *testing.B) {
	const n, entries = 100_000, 50
	r := NewRandom(1, 91)
	values, columns, starts, labels := make([]float64, n*entries), make([]int32, n*entries), make([]int, n+1), make([]uint8, n)
	for k := range values {
		values[k], columns[k] = float64(1+r.IntN(9999))/1e4, int32(k%entries*(n/entries)+r.IntN(n/entries))
	}
	for i := range labels {
		labels[i], starts[i+1] = uint8(r.IntN(2)), (i+1)*entries
	}
	s := Defaults()
	s.MaxEpochs, s.Keep = 20, Average
	for b.Loop() {
		points := must(NewSparsePoints(n, values, columns, starts, labels, 2))
		must(must(Train(points, s)).Kept().Evaluate(points, Unpaced))
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
}
