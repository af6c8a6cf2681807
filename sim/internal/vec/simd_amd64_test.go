//go:build go1.27 && goexperiment.simd

package vec

import (
	"fmt"
	"os"
	"os/exec"
	"simd"
	"testing"
)

// The width is fixed when a program starts, so the tests run again for each narrower one. 0 is none.
func TestNarrowerVectors(t *testing.T) {
	for _, width := range []int{0, 128, 256} {
		if width >= simd.VectorBitSize() {
			continue
		}
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.skip", t.Name())
		again.Env = append(os.Environ(), fmt.Sprint("GODEBUG=simd=", width))
		if output, err := again.CombinedOutput(); err != nil {
			t.Errorf("with %d bits: %v\n%s", width, err, output)
		}
	}
}
