//go:build !js

package dom

import "perceptronlab/internal/view/ui"

// Element is an HTML element that answers nothing.
type Element struct {
	Tag        string
	Attributes map[string]string
	Text       string
	Value      *string // of a field, a list or a slider
	Children   []Element
}

// Still returns what a Page would put into the elements of index.html, by their IDs.
func Still(screen *ui.Screen) map[string]Element {
	p := &Page{screen: screen, scrolls: map[string]*scroll{}, icons: map[string]string{}, tables: map[string]*node{}}
	regions := map[string]Element{}
	for _, region := range p.describe(screen) {
		regions[region.key] = region.still()
	}
	return regions
}

func (n *node) still() Element {
	n.flag("checked", n.checked != nil && *n.checked)
	e := Element{Tag: n.tag, Attributes: map[string]string{}, Text: n.text, Value: n.value}
	for _, a := range n.attrs {
		e.Attributes[a.name] = a.value
	}
	for _, child := range n.children {
		e.Children = append(e.Children, child.still())
	}
	return e
}
