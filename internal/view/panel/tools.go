package panel

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"perceptronlab/internal/lab/editor"
	"perceptronlab/internal/view/figure"
	"perceptronlab/internal/view/ui"
)

func (p *Panel) tools() ui.Element {
	l := p.lab
	if p.Display.Lecturing() { // the plane needs the room
		return none
	}
	addClass := iconButton("add-class", "add-class", p.t("tools.add_class"), func() { l.Fail(l.Editor.AddClass()) })
	clearAll := button("clear", p.t("tools.clear"), l.Clear)
	clearAll.Hint = p.t("tools.clear.hint")
	classes, editable := p.classButtons(), p.Document.NotEditable() == nil
	menu := none
	if !namesFit(classes) {
		menu, classes = p.classMenu(classes), nil
	}
	return row("tool-bar", when(editable, menu), when(editable, p.toolChoice(classes)), when(editable && l.Editor.NoMoreClasses() == nil, addClass),
		row("history", when(!p.PadOpen(), clearAll), p.command("undo", p.unless(p.Document.CanUndo(), "tools.no_undo")), p.command("redo", p.unless(p.Document.CanRedo(), "tools.no_redo"))),
		p.hint(l.Editor.Tool()), p.zoom())
}

// zoom leaves stepping in and out to the wheel and the keys in presenter mode, where the tools would not fit on a line.
func (p *Panel) zoom() ui.Element {
	roomy := !p.Display.Prefs().Presenter
	return row("zoom", p.dimensions(), when(roomy, p.command("zoom_out", "")), when(roomy, p.command("zoom_in", "")), p.command("fit", ""))
}

// dimensions switches between two and three, where the points have three.
func (p *Panel) dimensions() ui.Element {
	e := either("dimensions", p.t("command.three_d"), p.t("three_d.two"), p.t("three_d.three"), p.Viewport.ThreeD(), p.lab.Viewport.SetThreeD)
	e.Unlabel, e.Hint = true, p.command("three_d", "").Hint
	return when(p.Viewport.AllowsThreeD(), e)
}

// hint is one line on what a click on the plane does.
func (p *readout) hint(tool editor.Tool) ui.Element {
	what, forMice := caption(p.t("notes.hint")), none
	switch _, mine := p.Viewport.MyLine(); {
	case mine:
		what.Label = p.t("myline.hint")
	case p.Viewport.ByHand():
		what.Label, forMice = p.t("by_hand.hint"), caption(p.t("by_hand.hint_keys"))
	case p.Viewport.ThreeD() && tool.Kind == editor.Add:
		what.Label, forMice = p.t("three_d.hint"), caption(p.t("three_d.hint_keys"))
	case p.Document.NotEditable() != nil || tool.Kind == editor.Add && !p.Viewport.Plane().Flat():
		what.Label = p.t("notes.hint_pan")
	case tool.Kind == editor.Relabel:
		what.Label = p.t("notes.hint_relabel")
	case tool.Kind == editor.Erase:
		what.Label = p.t("notes.hint_erase")
	default:
		forMice = caption(p.t("notes.hint_mouse"))
	}
	forMice.ID = "hint-mouse"
	e := row("hint", what, forMice)
	e.Grow = true
	return e
}

// classOrder lists the classes as the picker does: +1 before −1.
func classOrder(classes int) []int {
	if classes == 2 {
		return []int{1, 0}
	}
	order := make([]int, min(classes, editor.MaxClickedClasses))
	for class := range order {
		order[class] = class
	}
	return order
}

// classButtons has a button for each class that a click can add.
func (p *Panel) classButtons() (buttons []ui.Element) {
	for _, class := range classOrder(p.Document.Points().Classes()) {
		name, tool := p.Document.ClassName(class), editor.Tool{Class: class}
		e := p.item("class-"+strconv.Itoa(class), name, "", func() { p.lab.Editor.SetTool(tool) })
		e.Hint, e.Icon, e.On = p.t("tools.add", name), classIcon(p.Display.Theme(), class), p.lab.Editor.Tool() == tool
		buttons = append(buttons, e)
	}
	return buttons
}

// namesFit reports whether the classes can stand side by side in the tool bar.
func namesFit(classes []ui.Element) bool {
	const roomInLetters, iconInLetters = 40, 5
	letters := 0
	for _, class := range classes {
		letters += iconInLetters + lettersWide(class.Label)
	}
	return letters <= roomInLetters
}

// lettersWide returns about how many letters' room a name takes. Chinese is twice as wide.
func lettersWide(name string) int {
	letters := utf8.RuneCountInString(name)
	for _, r := range name {
		if unicode.Is(unicode.Han, r) {
			letters++
		}
	}
	return letters
}

// classMenu shows the chosen class, and lists every name in full.
func (p *Panel) classMenu(classes []ui.Element) ui.Element {
	const mostLetters = 20
	class := p.lab.Editor.Tool().Class
	for k := range classes {
		if classes[k].On {
			classes[k].Value = "✓"
		}
	}
	menu := p.dropDown("classes", figure.Abridged(p.Document.ClassName(class), mostLetters), func() []ui.Element { return classes })
	menu.Icon, menu.Hint = classIcon(p.Display.Theme(), class), p.t("tools.add", p.Document.ClassName(class))
	return menu
}

// toolChoice says what a click does: it adds one of the given classes, relabels or erases.
func (p *Panel) toolChoice(classes []ui.Element) ui.Element {
	relabel, erase, kind := p.command("relabel", ""), p.command("erase", ""), p.lab.Editor.Tool().Kind
	relabel.On, erase.On = kind == editor.Relabel, kind == editor.Erase
	tools := p.withMyLine(append(classes, relabel, erase))
	e := ui.Element{
		Kind: ui.Choice, Look: ui.Segments, ID: "tool", Label: p.t("tools.tool"), Unlabel: true,
		Selected: slices.IndexFunc(tools, func(tool ui.Element) bool { return tool.On }), Choose: func(index int) { tools[index].Press() },
	}
	for _, tool := range tools {
		e.Options = append(e.Options, ui.Option{ID: tool.ID, Label: tool.Label, Hint: tool.Hint, Icon: tool.Icon, IconOnly: tool.Look == ui.IconOnly})
	}
	return e
}
