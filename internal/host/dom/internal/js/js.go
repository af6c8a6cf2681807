//go:build js

package js

import "syscall/js"

// Value is a JavaScript value.
type Value = js.Value

// The functions of syscall/js that package dom calls.
var (
	Global = js.Global
	Null   = js.Null
)
