// Package ui describes controls and readouts as data. Package panel builds a
// Screen of them whenever the lab changes; each host shows the kinds declared
// here and knows no feature.
package ui

import (
	"cmp"

	"perceptronlab/internal/draw/shape"
)

// Kind is what an element is.
type Kind uint8

// The kinds, each with the Element fields that it uses beside the common ones.
const (
	Group    Kind = iota // Children; On and Press for a Menu; Press for Blanks
	Button               // Press
	Toggle               // On, Press
	Choice               // Options, Selected, Choose
	Slider               // Position, Steps, Value (its readout), Choose, Release
	Field                // Value, Placeholder, Enter
	Text                 // Label, and perhaps an Icon before it
	Formula              // Math; Label is how it is spoken; On lights the current one of a list
	Table                // Grid
	Progress             // Done
)

// Look is a kind's variant.
type Look uint8

// The looks. Plain suits every kind.
const (
	Plain Look = iota // a Group stacks its children, a Choice drops down, a Toggle is a check box

	Row     // Group: side by side, wrapping when too wide
	Card    // Group: a stack on its own surface
	Pane    // Group: a stack in Side that scrolls; a Table with Grow takes its spare height
	Menu    // Group: a button whose Children pop up while On; a click elsewhere calls Press
	Gallery // Group: equal tiles in as many columns as fit
	Blanks  // Group: a Row whose Fields take numbers and report every change; Enter goes on to the next, and from the last calls Press
	Spacer  // Group: empty, and pushes its neighbours in a Row apart

	Primary  // Button: filled with the accent colour
	Hero     // Button: large, round and filled, showing only its icon
	IconOnly // Button: the Label is its tooltip and accessible name
	Item     // Button: a full-width line of a menu or list, with Value at its right
	Tile     // Button: a large Icon over its Label
	Entry    // Button: a thumbnail Icon beside its Label, with Value as a second line; On marks the open one

	Segments // Choice: all options side by side as one control
	TabStrip // Choice: quiet tabs; Selected may be −1, and Choose is called for the selected tab too

	Bare // Slider: without its readout, for one that has a Field beside it

	Area // Field: as many lines high as its Lines, under its Label; Enter is called at every change

	Title   // Text: the product's name
	Heading // Text
	Caption // Text: small and muted
	Readout // Text: one line of tabular figures
)

// Tone colours text by its meaning.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Quiet
	Bad
	Good
	Strong
)

// Element is one control, readout or group.
type Element struct {
	Kind     Kind
	Look     Look
	ID       string // unique on the screen and stable between builds; may be empty for Text, Formula and plain groups
	Label    string
	Unlabel  bool   // Label is only the accessible name of this Choice, Slider, Field or Menu
	Hint     string // a tooltip, such as the shortcut
	Disabled string // why the control cannot be used now; shown as its tooltip
	Icon     *Icon
	Tone     Tone
	Link     Link
	Reveal   string // when this changes, the element is scrolled into view
	Focus    bool   // this Field or Button takes the focus when it appears
	Grow     bool   // takes a share of the spare width in a Row
	Problem  string // what is wrong with this Field, Choice or Group; it is outlined, with this under it

	Children []Element
	Lags     bool // in FastPlay, this Group may lag as a Table does
	Lines    int  // if not 0, the group or Area is as high as this many lines of text whatever it holds, and scrolls if that is more

	On    bool
	Press func()

	Options  []Option
	Selected int
	Position int // from 0 to Steps
	Steps    int
	Choose   func(index int)
	Release  func() // if set, follows the last Choose of a drag, and each Choose by key

	Value       string
	Placeholder string
	Enter       func(text string) // on Enter, or on leaving the field with changed text

	Math Math
	Grid *Grid
	Done float64 // from 0 to 1, or negative when not known
}

// Option is one of a Choice's values.
type Option struct {
	ID       string // may be empty
	Label    string
	Hint     string
	Disabled string
	Icon     *Icon
	IconOnly bool
}

// Buttons returns a Choice's options as buttons, with the selected one On.
func (e Element) Buttons() []Element {
	buttons := make([]Element, len(e.Options))
	for index, option := range e.Options {
		buttons[index] = Element{
			Kind: Button, ID: option.ID, Label: option.Label, Icon: option.Icon, On: index == e.Selected, Press: func() { e.Choose(index) },
			Hint: cmp.Or(option.Hint, e.Hint), Disabled: cmp.Or(e.Disabled, option.Disabled),
		}
		if option.IconOnly {
			buttons[index].Look = IconOnly
		}
	}
	return buttons
}

// Icon is a small figure. Icons with the same Key look the same.
type Icon struct {
	Key    string
	Figure shape.Figure
	Tinted bool // painted in the colour of its control's text
}

// Grid is a table that supplies its rows on demand: there may be many millions.
type Grid struct {
	Columns []Column
	Rows    int
	Visible int  // the most rows to show at once, unless the table Grows
	Current int  // the row to mark and to scroll to when it changes, or −1
	Playing bool // Current moves by itself, so it is not followed while the pointer is over the table

	// Fetch returns the rows from first up to end. Hosts call it with the rows in
	// view after each build and scroll.
	Fetch func(first, end int) []GridRow
	Press func(row int)                      // nil when rows cannot be clicked
	Enter func(row, column int, text string) // for editable cells
}

// Column is a table's column. Tables wider than their room scroll sideways, and
// never show part of a number.
type Column struct {
	Title string
	Width float64 // the least width, in digits; spare room is shared in proportion
}

// GridRow is a table's row.
type GridRow struct {
	Cells []Cell
	Link  Link
}

// Cell is text, an editable value, a tick box, or a button when it has a Press.
type Cell struct {
	Text     string
	Name     string // the accessible name of an editable cell or a button
	Tone     Tone
	Icon     *Icon
	Editable bool
	Tick, On bool // a tick box before the Text, and whether it is ticked
	Press    func()
}
