//go:build go1.27 && goexperiment.simd

package vec

import "simd/archsimd"

func leaveVectors() { archsimd.ClearAVXUpperBits() }
