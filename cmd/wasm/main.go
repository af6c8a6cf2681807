//go:build js

// Command wasm is the lab in a browser. web/loader.js starts it.
package main

import "perceptronlab/internal/host/browser"

func main() {
	tuneCollector(struct{}{})
	browser.Run()
}
