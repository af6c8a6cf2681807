// Command shaders prints each of Ebitengine's built-in shaders.
package main

import (
	"fmt"

	plain "github.com/hajimehoshi/ebiten/v2/internal/builtinshader"
	tinted "github.com/hajimehoshi/ebiten/v2/internal/colormshader"
)

func main() {
	for filter := range plain.FilterCount {
		for address := range plain.AddressCount {
			fmt.Printf("%s", plain.ShaderSource(plain.Filter(filter), plain.Address(address)))
			fmt.Printf("%s", tinted.ShaderSource(tinted.Filter(filter), tinted.Address(address)))
		}
	}
}
