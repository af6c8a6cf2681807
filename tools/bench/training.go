package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"

	"perceptronlab/tools/bench/job"
)

const trainingRow = "%-15s %-7s %9s %12s %9s %9s %9s  %-18s %-18s %s\n"

// contestant is one way to do a job, and its best result so far.
type contestant struct {
	run  func() (job.Result, error)
	best job.Result
}

func (c *contestant) enter() error {
	result, err := c.run()
	if c.best.Seconds == 0 || result.Seconds < c.best.Seconds {
		c.best = result
	}
	return err
}

func (b *bench) training() error {
	fmt.Printf("\nTraining, in ms; ratios are against the faster peer\n"+trainingRow,
		"workload", "digits", "updates", "scikit-learn", "mlpack", "native", "page", "native ratio", "page ratio", "scikit-learn's weights")
	for _, w := range workloads {
		var err error
		switch {
		case !b.only.MatchString(w.name):
		case w.rows > 0:
			err = b.race(w, "4", w.draw(b.seed, true))
			if err == nil {
				w.nativeGoal, w.pageGoal = 1, math.Round(w.pageGoal*200/3)/100
				err = b.race(w, "17", w.draw(b.seed, false))
			}
		case b.sonar == "":
			fmt.Printf("%-15s skipped: give the path of sonar.csv with -sonar\n", w.name)
		default:
			var data job.Data
			data, err = readFile(b.sonar)
			if err == nil {
				err = b.race(w, "4", data)
			}
		}
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

// race lets the contestants take turns, so that other load on the machine falls on all alike.
func (b *bench) race(w workload, digits string, data job.Data) error {
	const name = "data.bin"
	path := filepath.Join(b.scratch, name)
	if err := os.WriteFile(path, data.Encode(), 0o600); err != nil {
		return err
	}
	native := &contestant{run: func() (job.Result, error) { return w.Run(data) }}
	page := &contestant{run: func() (job.Result, error) { return b.browser.run(w.Job) }}
	scikit := &contestant{run: func() (job.Result, error) { return b.peers.run("scikit-learn", path, w.Job) }}
	mlpack := &contestant{run: func() (job.Result, error) { return b.peers.run("mlpack", path, w.Job) }}
	rivals, contestants := []*contestant{mlpack, scikit}, []*contestant{native}
	if w.Argmax {
		rivals = rivals[:1]
	}
	if b.browser != nil {
		if err := b.browser.load(name, w.Dim); err != nil {
			return err
		}
		contestants = append(contestants, page)
	}
	fastest := math.Inf(1)
	for range b.rounds {
		for _, c := range contestants {
			if err := c.enter(); err != nil {
				return err
			}
		}
		for _, rival := range rivals {
			// A peer that took seconds, and much longer than the other, will not set the ratio.
			if rival.best.Seconds > max(1, 1.5*fastest) {
				continue
			}
			if err := rival.enter(); err != nil {
				return err
			}
			fastest = min(fastest, rival.best.Seconds)
		}
	}
	if b.browser != nil && !reflect.DeepEqual(native.best.Weights, page.best.Weights) {
		return errors.New("the page ends with other weights than the native build")
	}
	verdict, err := "-", error(nil)
	if !w.Argmax {
		verdict, err = agreement(w.Job, data, native.best.Weights, scikit.best.Weights)
	}
	fmt.Printf(trainingRow, w.name, digits, fmt.Sprint(native.best.Updates),
		milliseconds(scikit.best.Seconds), milliseconds(mlpack.best.Seconds), milliseconds(native.best.Seconds), milliseconds(page.best.Seconds),
		ratio(fastest, native.best.Seconds, w.nativeGoal), ratio(fastest, page.best.Seconds, w.pageGoal), verdict)
	return err
}

func milliseconds(seconds float64) string {
	if seconds == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", 1000*seconds)
}

func ratio(theirs, ours, goal float64) string {
	switch {
	case ours == 0:
		return "-"
	case goal == 0:
		return fmt.Sprintf("%.1fx", theirs/ours)
	case theirs/ours < goal:
		return fmt.Sprintf("%.1fx BELOW %gx", theirs/ours, goal)
	}
	return fmt.Sprintf("%.1fx (goal %gx)", theirs/ours, goal)
}
