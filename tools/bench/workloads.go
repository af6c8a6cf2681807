package main

import (
	"math"
	"math/rand/v2"
	"os"

	"perceptronlab/internal/data/dataset"
	"perceptronlab/sim"
	"perceptronlab/tools/bench/job"
)

// workload is a job, its data and the least ratios that it should reach on four-decimal data.
type workload struct {
	name string
	job.Job
	rows                 int // 0 for the sonar file
	noise                float64
	nativeGoal, pageGoal float64
}

// sonarEpochs is how many passes the sonar file takes to converge.
const sonarEpochs = 275_227

var workloads = []workload{
	// A Trainer soon takes this one on in the dual form too: see shouldBorrowGram in sim.
	{"sonar-borrows", job.Job{Dim: 60, Classes: 2, Epochs: sonarEpochs}, 0, 0, 17, 6},
	{"sonar-dual", job.Job{Dim: 60, Classes: 2, Epochs: sonarEpochs, Dual: true}, 0, 0, 17, 6},
	{"1Mx2-separable", job.Job{Dim: 2, Classes: 2, Epochs: 20}, 1_000_000, 0, 17, 8},
	{"1Mx2-noisy", job.Job{Dim: 2, Classes: 2, Epochs: 20}, 1_000_000, 0.1, 4, 2.5},
	{"100kx20-noisy", job.Job{Dim: 20, Classes: 2, Epochs: 20}, 100_000, 0.1, 3, 1.5},
	{"20kx784-noisy", job.Job{Dim: 784, Classes: 2, Epochs: 10}, 20_000, 0.1, 4, 2},
	{"20kx784-ovr", job.Job{Dim: 784, Classes: 10, Epochs: 10}, 20_000, 0, 12, 4},
	{"20kx784-argmax", job.Job{Dim: 784, Classes: 10, Epochs: 10, Argmax: true}, 20_000, 0, 3, 1.2},
}

// draw returns standard normal rows. Hidden linear scores give their classes, but
// for a share of noise.
func (w workload) draw(seed uint64, short bool) job.Data {
	r := rand.New(rand.NewPCG(seed, uint64(w.Dim)))
	normals := func(count int) []float64 {
		values := make([]float64, count)
		for k := range values {
			values[k] = r.NormFloat64()
			if short {
				values[k] = math.Round(values[k]*1e4) / 1e4
			}
		}
		return values
	}
	data := job.Data{Values: normals(w.rows * w.Dim), Labels: make([]uint8, w.rows)}
	hidden, offsets := normals(w.Classes*w.Dim), normals(w.Classes)
	for i := range data.Labels {
		x, label, best := sim.Row{Values: data.Values[i*w.Dim:][:w.Dim]}, 0, math.Inf(-1)
		for class, offset := range offsets {
			if score := x.Dot(hidden[class*w.Dim:]) + offset/8; score > best {
				label, best = class, score
			}
		}
		if r.Float64() < w.noise {
			label = (label + 1 + r.IntN(w.Classes-1)) % w.Classes
		}
		data.Labels[i] = uint8(label)
	}
	return data
}

func readFile(path string) (job.Data, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return job.Data{}, err
	}
	read, err := dataset.Read(content, path, dataset.Choices{}, sim.Unpaced)
	if err != nil {
		return job.Data{}, err
	}
	return job.Data{Values: read.Points.Values(), Labels: read.Points.Labels()}, nil
}
