// Package dom shows a ui.Screen as real HTML controls. It knows no feature.
package dom

import (
	"slices"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
)

// node describes an element. Patching compares it with the last description, so
// that a frame touches only what changed. Text goes in as text, never as markup.
type node struct {
	tag      string
	key      string // keeps the element, and so the focus, with its control
	attrs    []attr
	text     string
	children []*node
	value    *string // the property, which the user also changes
	checked  *bool
	on       map[string]func(n *node, event js.Value)
	link     ui.Link
	reveal   string                 // when this changes, the element is scrolled into view
	after    func(element js.Value) // runs once the page is up to date
	element  js.Value

	keepsFocus bool // a click on it leaves a half-typed field as it is
}

type attr struct{ name, value string }

func el(tag, class string, children ...*node) *node {
	n := &node{tag: tag, children: slices.DeleteFunc(children, func(child *node) bool { return child == nil })}
	return n.set("class", class)
}

func textIn(tag, class, text string) *node {
	n := el(tag, class)
	n.text = text
	return n
}

// set adds an attribute, unless its value is empty.
func (n *node) set(name, value string) *node {
	if value != "" {
		n.attrs = append(n.attrs, attr{name, value})
	}
	return n
}

func (n *node) keyed(key string) *node {
	n.key = key
	return n
}

func (n *node) flag(name string, on bool) *node {
	if on {
		n.set(name, "true")
	}
	return n
}

func (n *node) handle(event string, handler func(*node, js.Value)) *node {
	if n.on == nil {
		n.on = map[string]func(*node, js.Value){}
	}
	n.on[event] = handler
	return n
}

func (n *node) attr(name string) string {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// adopt describes an element that is already in the page, for patching into n. Where the page's still has the
// elements that n needs they are kept, and with them the focus, what is half typed and a press that is under way.
func adopt(element js.Value, n *node) *node {
	old := &node{tag: n.tag, key: n.key, value: n.value, element: element}
	present := element.Get("children")
	for k, child := range n.children {
		if present.Length() != len(n.children) || present.Index(k).Get("localName").String() != child.tag {
			element.Call("replaceChildren")
			return &node{tag: n.tag, key: n.key, element: element}
		}
		old.children = append(old.children, adopt(present.Index(k), child))
	}
	return old
}

// patch makes old's element show n, or a new element if old is nil.
func (p *Page) patch(old, n *node) {
	if old == n {
		return
	}
	if old == nil {
		old = &node{element: p.document.Call("createElement", n.tag)}
	}
	n.element = old.element
	if n.reveal != old.reveal && n.reveal != "" {
		p.afterwards = append(p.afterwards, func() { n.element.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
	}
	if n.after != nil {
		p.afterwards = append(p.afterwards, func() { n.after(n.element) })
	}
	patchAttributes(old, n)
	if n.text != old.text {
		old.children = nil
		n.element.Set("textContent", n.text)
	}
	p.patchChildren(n.element, old.children, n.children)
	if n.value != nil && (old.value == nil || *old.value != *n.value || n.tag == "select" && len(n.children) != len(old.children)) {
		n.element.Set("value", *n.value)
	}
	if n.checked != nil && (old.checked == nil || *old.checked != *n.checked) {
		n.element.Set("checked", *n.checked)
	}
}

func patchAttributes(old, n *node) {
	for _, a := range old.attrs {
		if n.attr(a.name) == "" {
			n.element.Call("removeAttribute", a.name)
		}
	}
	for _, a := range n.attrs {
		switch {
		case old.attr(a.name) == a.value:
		case a.name == "style": // a content security policy may forbid the attribute, but not the property
			n.element.Get("style").Set("cssText", a.value)
		default:
			n.element.Call("setAttribute", a.name, a.value)
		}
	}
}

// patchChildren pairs each node with the next old one of its tag and key. No
// element is ever moved, since moving one takes its focus.
func (p *Page) patchChildren(parent js.Value, old, children []*node) {
	for k, child := range children {
		match := slices.IndexFunc(old, child.sameAs)
		if match > 0 && child.key == "" && slices.ContainsFunc(old[:match], func(skipped *node) bool {
			return skipped.key != "" && slices.ContainsFunc(children[k:], skipped.sameAs)
		}) {
			match = -1
		}
		if match >= 0 {
			remove(old[:match])
			p.patch(old[match], child)
			old = old[match+1:]
		} else {
			p.patch(nil, child)
			before := js.Null()
			if len(old) > 0 {
				before = old[0].element
			}
			parent.Call("insertBefore", child.element, before)
		}
	}
	remove(old)
}

func (n *node) sameAs(other *node) bool { return n.tag == other.tag && n.key == other.key }

func remove(nodes []*node) {
	for _, n := range nodes {
		n.element.Call("remove")
	}
}

// around returns the nodes whose elements contain the target, from the inside out.
func around(nodes []*node, target js.Value) []*node {
	for _, n := range nodes {
		if n.element.Call("contains", target).Bool() {
			return append(around(n.children, target), n)
		}
	}
	return nil
}
