// Package editor changes a document's points by hand, with the tool that the user has chosen.
package editor

import (
	"slices"
	"strings"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/data/settings"
	"perceptronlab/internal/lab/document"
	"perceptronlab/internal/lab/player"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/i18n"
	"perceptronlab/sim"
)

// Editor holds the tool, and whether to learn online.
type Editor struct {
	document *document.Document
	player   *player.Reader
	viewport *viewport.Viewport
	changed  func()
	tool     Tool
	online   bool
}

// New returns an editor that adds points of class +1. It calls changed when the tool does.
func New(d *document.Document, p *player.Reader, v *viewport.Viewport, changed func()) *Editor {
	return &Editor{document: d, player: p, viewport: v, changed: changed, tool: Tool{Class: 1}}
}

// Loaded keeps the tool's class among those of a new scene. On an empty plane a click can only add.
func (e *Editor) Loaded() {
	e.tool.Class = min(e.tool.Class, e.document.Points().Classes()-1)
	if e.document.Points().Len() == 0 {
		e.PutToolAway()
	}
}

// PutToolAway goes back to adding points, so that the first click on other points does no harm.
func (e *Editor) PutToolAway() { e.tool.Kind = Add }

// MaxClickedClasses is how many classes can be made by hand: one for each colour.
const MaxClickedClasses = 10

// Tool is what a click on the plane does.
type Tool struct {
	Kind  ToolKind
	Class int // that Add gives
}

// ToolKind is a kind of tool.
type ToolKind uint8

// The tools.
const (
	Add ToolKind = iota
	Relabel
	Erase
)

// Tool returns the current tool.
func (e *Editor) Tool() Tool { return e.tool }

// SetTool chooses a tool, unless there is no such class.
func (e *Editor) SetTool(tool Tool) {
	if tool.Class < e.document.Points().Classes() {
		e.tool = tool
		e.viewport.HideMyLine()
		e.changed()
	}
}

// Online reports whether edits carry on from the current weights.
func (e *Editor) Online() bool { return e.online }

// SetOnline turns learning online on or off.
func (e *Editor) SetOnline(on bool) {
	e.online = on
	e.changed()
}

// NotOnline returns why the current weights cannot become the initial ones, or nil.
func (e *Editor) NotOnline() error {
	if e.player.Moment().Model.HasLoss() {
		return i18n.M("learner.perceptron_only")
	}
	if !e.player.Moment().Model.HasLine() || e.document.Points().Classes() > 2 {
		return i18n.M("lab.not_online")
	}
	return nil
}

// AddPoint appends a point. Under a lift only the own features of x count.
func (e *Editor) AddPoint(x []float64, class int) error {
	p, x := e.document.Points(), e.document.Lifted(x)
	return e.editPoints(settings.WithNewRow(e.document.Settings(), p.Len()), slices.Concat(p.Values(), x), slices.Concat(p.Labels(), []uint8{uint8(class)}))
}

// MovePoint gives a row new values of its own features.
func (e *Editor) MovePoint(row int, x []float64) error {
	p, x := e.document.Points(), e.document.Lifted(x)
	if slices.Equal(p.Row(row).Values, x) {
		return nil
	}
	values := slices.Clone(p.Values())
	if !p.Sparse() {
		copy(values[row*p.Dim():], x)
	}
	return e.editPoints(e.document.Settings(), values, p.Labels())
}

// RelabelPoint gives a row a class.
func (e *Editor) RelabelPoint(row, class int) error {
	labels := slices.Clone(e.document.Points().Labels())
	labels[row] = uint8(class)
	return e.editPoints(e.document.Settings(), e.document.Points().Values(), labels)
}

// ErasePoint removes a row.
func (e *Editor) ErasePoint(row int) error {
	if err := e.document.NotEditable(); err != nil {
		return err
	}
	p := e.document.Points()
	return e.editPoints(settings.WithoutRow(e.document.Settings(), row),
		slices.Concat(p.Values()[:row*p.Dim()], p.Values()[(row+1)*p.Dim():]), slices.Concat(p.Labels()[:row], p.Labels()[row+1:]))
}

func (e *Editor) editPoints(run sim.Settings, values []float64, labels []uint8) error {
	if err := e.document.NotEditable(); err != nil {
		return err
	}
	points, err := sim.NewPoints(e.document.Points().Dim(), values, labels, e.document.Points().Classes())
	if err != nil {
		return err
	}
	s := e.document.Scene()
	data := *s.Data
	data.Points, s.Data, s.Recipe = points, &data, nil
	// The view holds still under the pointer, and picked rows belong to the old points.
	if e.viewport.Plane().Flat() {
		s.View.Window = new(e.viewport.Window())
	}
	s.Settings = settings.WithoutPicks(run)
	if e.online && !e.document.Dragged() && e.NotOnline() == nil {
		s.Settings.Init, s.Settings.RandomInit = e.currentAsInit(), false
	}
	return e.document.Edit(s)
}

func (e *Editor) currentAsInit() []float64 {
	weights := e.player.Moment().Model.Vectors[0]
	if e.document.Settings().NoBias {
		return weights.W
	}
	return append(slices.Clone(weights.W), weights.B)
}

// NoMoreClasses returns why a class cannot be added, or nil.
func (e *Editor) NoMoreClasses() error {
	if e.document.Points().Classes() >= MaxClickedClasses {
		return i18n.M("lab.enough_classes", MaxClickedClasses)
	}
	return nil
}

// AddClass adds a class without points, and chooses it for the next click.
func (e *Editor) AddClass() error {
	if err := e.NoMoreClasses(); err != nil {
		return err
	}
	s := e.document.Scene()
	data, classes := *s.Data, s.Data.Points.Classes()
	if slices.Equal(data.Classes, scene.ClassNames(classes)) {
		data.Classes = scene.ClassNames(classes + 1)
	} else {
		taken := slices.Concat(data.Classes, data.Rest)
		unused := slices.DeleteFunc(scene.ClassNames(len(taken)+1), func(name string) bool {
			return slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(name, other) })
		})
		data.Classes = append(slices.Clone(data.Classes), unused[0])
	}
	data.Points, _ = data.Points.Relabel(data.Points.Labels(), classes+1) // the labels stay valid
	if s.Test != nil {
		s.Test, _ = s.Test.Relabel(s.Test.Labels(), classes+1)
	}
	s.Data, s.Recipe, s.Settings = &data, nil, e.document.CarriedSettings(data.Points)
	if err := e.document.Edit(s); err != nil {
		return err
	}
	e.tool = Tool{Class: classes}
	return nil
}
