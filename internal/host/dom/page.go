package dom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"perceptronlab/internal/host/dom/internal/js"
	"perceptronlab/internal/view/ui"
)

// Page is the controls of the page in web/index.html.
type Page struct {
	document    js.Value
	regions     []*node // of the elements in index.html, as last shown
	afterwards  []func()
	screen      *ui.Screen
	scrolls     map[string]*scroll
	tables      map[string]*node // as last shown
	tablesShown time.Time
	icons       map[string]string
	menus       []ui.Element // the open ones
	opener      js.Value     // what had the focus before the dialog
	focused     []js.Value   // what has the focus, and then all around it
	stray       strayPresses
	byPointer   bool // the user's last press was not of a key
	busy        bool // removing an element can raise an event, which is then ignored

	changed func()
	refuse  func(reason string)
}

// Listener adds a handler for an event of the given target.
type Listener func(target js.Value, event string, handle func(event js.Value))

// New takes over the document's regions. It calls changed when it needs showing
// again, and refuse when the user tries a disabled control.
func New(document js.Value, listen Listener, changed func(), refuse func(reason string)) *Page {
	p := &Page{document: document, changed: changed, refuse: refuse, scrolls: map[string]*scroll{}, icons: map[string]string{}, tables: map[string]*node{}}
	on := func(handle func(js.Value), kinds ...string) {
		for _, kind := range kinds {
			listen(document, kind, func(event js.Value) {
				if p.busy {
					return
				}
				if kind != "scroll" { // a table that follows the run scrolls itself
					clear(p.tables)
				}
				handle(event)
			})
		}
	}
	on(p.guardPresses, "pointerdown", "mousedown", "click", "keydown")
	on(p.dispatch, "click", "input", "change", "keydown", "scroll", "cancel", "pointerup", "pointercancel")
	on(p.closeMenus, "focusin")
	on(func(event js.Value) { p.byPointer = event.Get("type").String() == "pointerdown" }, "pointerdown", "keydown")
	on(keepFocus, "mousedown")
	on(refuseNativeUndo, "beforeinput")
	on(p.point, "pointerover")
	on(func(js.Value) { p.focused = nil }, "focusout")
	listen(document, "focusin", p.followFocus)
	return p
}

// tableLag is how long tables may stay as they are in quick play. They cost the
// browser more to lay out than the figures cost to draw.
const tableLag = 120 * time.Millisecond

// Show brings the page up to date.
func (p *Page) Show(screen *ui.Screen) {
	p.busy, p.screen, p.menus, p.afterwards = true, screen, nil, nil
	defer func() { p.busy = false }()
	if !screen.FastPlay || time.Since(p.tablesShown) > tableLag {
		clear(p.tables)
		p.tablesShown = time.Now()
	}
	regions := p.describe(screen)
	for k, region := range regions {
		if k == len(p.regions) {
			p.regions = append(p.regions, adopt(p.document.Call("getElementById", region.key), region))
		}
		p.patch(p.regions[k], region)
	}
	p.regions = regions
	for _, finish := range p.afterwards {
		finish()
	}
	p.rescueFocus()
}

// describe returns a node for each element of index.html that shows a part of the screen, keyed by its ID.
func (p *Page) describe(screen *ui.Screen) []*node {
	theme := "light"
	if screen.Theme.Dark {
		theme = "dark"
	}
	return []*node{
		p.region("header", screen.Header), p.region("banner", screen.Banner), p.region("tools", screen.Tools), p.region("second-controls", screen.SecondControls), p.region("tabs", screen.Tabs), p.region("side", screen.Side),
		p.region("transport", screen.Transport), p.region("notes", screen.Notes), el("", "", p.dialog(screen.Dialog)).keyed("dialog"),
		el("", "").keyed("plane").set("aria-label", screen.PlaneLabel),
		el("", "").keyed("second").set("aria-label", screen.SecondLabel),
		textIn("", "", screen.Announcement).keyed("announcer"),
		el("", "").keyed("root").set("lang", screen.Language).set("data-theme", theme).
			set("style", fmt.Sprintf("--zoom:%g", screen.Zoom)).set("data-second", strconv.FormatBool(screen.SecondView)),
	}
}

func (p *Page) region(id string, e ui.Element) *node {
	if len(e.Children) == 0 {
		return el("", "").keyed(id)
	}
	return el("", "", p.element(e)).keyed(id)
}

// dispatch gives an event to each node around its target that handles it, from the
// inside out. A click is for the nearest alone.
func (p *Page) dispatch(event js.Value) {
	kind := event.Get("type").String()
	for _, n := range around(p.regions, event.Get("target")) {
		if handle := n.on[kind]; handle != nil {
			if kind == "click" {
				if !n.keepsFocus {
					p.leaveField(event)
				}
				handle(n, event)
				return
			}
			handle(n, event)
		}
	}
}

func (p *Page) closeMenus(event js.Value) {
	nodes := around(p.regions, event.Get("target"))
	for _, menu := range p.menus {
		if !slices.ContainsFunc(nodes, func(n *node) bool { return n.key == menu.ID }) {
			menu.Press()
		}
	}
}

func (p *Page) link(n *node, link ui.Link) *node {
	n.link = link
	return n.flag("data-lit", link.Matches(p.screen.Lit))
}

// point lights what the pointer has come over. The figures look after themselves.
func (p *Page) point(event js.Value) {
	target := event.Get("target")
	if p.screen == nil || event.Get("pointerType").String() == "touch" || target.Call("matches", "#plane, #second").Bool() {
		return
	}
	var link ui.Link
	for _, n := range around(p.regions, target) {
		link = cmp.Or(link, n.link)
	}
	p.screen.Point(link)
}
