// Command bench times the perceptron beside scikit-learn, mlpack, pandas and ConvNetJS, and
// prints the ratios. Run it from the root of the repository; docs/performance.md
// gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"time"
)

type bench struct {
	only      *regexp.Regexp
	seed      uint64
	rounds    int
	sonar     string
	endurance time.Duration
	scratch   string
	peers     *peers
	browser   *browser // nil to leave the page out
}

func main() {
	b := &bench{only: regexp.MustCompile("")}
	flag.Func("only", "run the workloads whose names match this `regexp`, such as ^1Mx2, ^net, ^file, ^sentences, ^lab or ^desktop", func(pattern string) (err error) {
		b.only, err = regexp.Compile(pattern)
		return err
	})
	flag.Uint64Var(&b.seed, "seed", 0, "the seed of the data (default a fresh one)")
	flag.IntVar(&b.rounds, "rounds", 3, "report the best of this many turns")
	flag.StringVar(&b.sonar, "sonar", "", "the `path` of sonar.csv, from the UCI repository (Gorman and Sejnowski)")
	flag.DurationVar(&b.endurance, "endurance", 20*time.Second, "how long the lab plays a million points while its memory is watched")
	page := flag.Bool("page", true, "also time WASM in headless Chromium")
	flag.Parse()
	if err := b.run(*page); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(page bool) (err error) {
	if b.rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	if b.seed == 0 {
		b.seed = 1 + rand.Uint64N(1e9)
	}
	b.scratch, err = os.MkdirTemp("", "perceptron-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	b.peers, err = startPeers()
	if err != nil {
		return err
	}
	defer b.peers.close()
	fmt.Printf("Seed %d, best of %d. %s %s/%s, %d cores. %s", b.seed, b.rounds, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), b.peers.versions)
	if page {
		b.browser, err = openBrowser(b.scratch)
		if err != nil {
			return err
		}
		defer b.browser.close()
		fmt.Print(", ", b.browser.version)
	}
	fmt.Println()
	if err := b.training(); err != nil {
		return err
	}
	if err := b.networks(); err != nil {
		return err
	}
	if err := b.files(); err != nil {
		return err
	}
	if err := b.sentences(); err != nil {
		return err
	}
	if err := b.start(); err != nil {
		return err
	}
	if err := b.lab(); err != nil {
		return err
	}
	return b.desktop()
}
