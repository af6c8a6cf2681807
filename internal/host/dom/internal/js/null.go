//go:build !js

package js

// Value is null, and so is all that it holds or returns.
type Value struct{}

// The functions and methods are documented in syscall/js.

func Global() Value { return Value{} }
func Null() Value   { return Value{} }

func (Value) Get(string) Value          { return Value{} }
func (Value) Set(string, any)           {}
func (Value) Index(int) Value           { return Value{} }
func (Value) Call(string, ...any) Value { return Value{} }
func (Value) New(...any) Value          { return Value{} }
func (Value) Equal(Value) bool          { return true }
func (Value) IsNull() bool              { return true }
func (Value) Truthy() bool              { return false }
func (Value) Bool() bool                { return false }
func (Value) Length() int               { return 0 }
func (Value) Int() int                  { return 0 }
func (Value) Float() float64            { return 0 }
func (Value) String() string            { return "" }
