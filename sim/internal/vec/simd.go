//go:build go1.27 && goexperiment.simd

package vec

import (
	"runtime"
	"simd"
	"simd/archsimd"
	"unsafe"
)

// The files named *_simd.go hold the loops on vectors, written once for every processor. A vector has
// 2 float64 lanes on the page and on arm64, and up to 8 on amd64. Two habits keep those loops quick:
//
//   - They take several vectors in each turn, because under WASM a jump costs as much as a few products.
//   - They do no scalar float arithmetic before leaveVectors, because Intel processors pay for each switch.

// vectorised reports whether those loops can run. Package simd also accepts the oldest AVX, which has no fused multiply-add.
var vectorised = !simd.Emulated() && (runtime.GOARCH != "amd64" || archsimd.X86.AVX2() && archsimd.X86.FMA())

type (
	doubles = simd.Float64s
	singles = simd.Float32s
)

// at views the memory from values[j] on as a vector, or as an array of them. Under WASM that is
// much quicker than simd's own loads. It checks no bounds: each loop does that once, before it starts.
func at[A, E any](values []E, j int) *A {
	return (*A)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(values)), uintptr(j)*unsafe.Sizeof(values[0])))
}

// cacheLine is how many float64 values fill one, and also the widest vector.
const cacheLine = 8

// aligned drops the values before the first that begins a cache line. A vector that is
// stored across two lines takes long to read back.
func aligned(values []float64) []float64 {
	return values[-(uintptr(unsafe.Pointer(&values[0]))/8)%cacheLine:]
}

func firstLane(v *doubles) float64 { return *(*float64)(unsafe.Pointer(v)) }

// total adds up the lanes.
func total(v *doubles) float64 {
	a := (*[8]float64)(unsafe.Pointer(v))
	sum := a[0] + a[1]
	if v.Len() > 2 {
		sum += a[2] + a[3]
	}
	if v.Len() > 4 {
		sum += a[4] + a[5] + (a[6] + a[7])
	}
	return sum
}

// union returns the bits that are set in any lane.
func union(v simd.Uint64s) uint64 {
	a := (*[8]uint64)(unsafe.Pointer(&v))
	bits := a[0] | a[1]
	if v.Len() > 2 {
		bits |= a[2] | a[3]
	}
	if v.Len() > 4 {
		bits |= a[4] | a[5] | (a[6] | a[7])
	}
	return bits
}

// laneBits has bit k at index k. Masked and joined, they turn a comparison of vectors into a word.
var laneBits = func() (table [16]uint64) {
	for k := range table {
		table[k] = 1 << k
	}
	return table
}()

// none reports whether no lane of the mask is set.
func none(mask simd.Mask64s) bool { return union(mask.ToInt64s().ToBits()) == 0 }

// rounded is Whole's rounding, in every lane.
func rounded(x, shifter doubles) doubles { return x.Add(shifter).Sub(shifter) }
