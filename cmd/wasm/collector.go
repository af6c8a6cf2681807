//go:build js

package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector sets, now and after every collection, how much garbage may gather before the next.
// Go allows as much as is live. On a small heap that spends a fifth of the only thread on collecting,
// and on a large one it doubles a memory that WASM never gives back.
func tuneCollector(struct{}) {
	const leastGarbage, leastPercent, mostPercent = 24 << 20, 30, 400
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(max(100*leastGarbage/(live[0].Value.Uint64()+1), leastPercent), mostPercent)))
	runtime.AddCleanup(new(*int), tuneCollector, struct{}{}) // it is garbage already
}
