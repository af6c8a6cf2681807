// Package js is syscall/js in a browser. Elsewhere every value is null, so that package dom
// compiles there too, and tools/buildweb can have it describe the controls for the page's still.
package js
