package document

import "perceptronlab/internal/data/scene"

// CanUndo reports whether there is anything to undo.
func (d *Reader) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is anything to redo.
func (d *Reader) CanRedo() bool { return len(d.redo) > 0 }

// Undo brings back the scene before the last edit, at the step it was at.
func (d *Document) Undo() { d.swap(&d.undo, &d.redo) }

// Redo takes back an Undo.
func (d *Document) Redo() { d.swap(&d.redo, &d.undo) }

// ForgetHistory leaves nothing to undo or redo.
func (d *Document) ForgetHistory() { d.undo, d.redo = nil, nil }

// swap loads the last entry of one stack, and puts the current scene on the other.
// Undoing an edit leaves the window, the dimensions, the second view and the form as they are.
func (d *Document) swap(from, to *stack) {
	d.EndDrag()
	if len(*from) == 0 {
		return
	}
	e := from.pop()
	to.push(d.entry(e.whole))
	if !e.whole {
		_, view := d.hooks.Position()
		e.scene.View.Window, e.scene.View.Second = view.Window, view.Second
		if e.scene.Data.Points.Dim() == d.Points().Dim() { // undoing a lift takes its third dimension too
			e.scene.View.ThreeD, e.scene.View.Orbit = view.ThreeD, view.Orbit
		}
		if hasBothForms(e.scene.Settings, e.scene.Data.Points) && d.HasBothForms() {
			e.scene.Settings.Form = d.scene.Settings.Form
		}
	}
	d.tuning = false
	d.restore(e.scene, e.chosen)
}

func (d *Document) remember(whole bool) { d.push(d.entry(whole)) }

func (d *Document) entry(whole bool) entry {
	return entry{scene: d.Scene(), chosen: d.chosen, whole: whole}
}

// push adds an undo entry, and drops the oldest beyond the limits.
func (d *Document) push(e entry) {
	d.redo, d.tuning = nil, false
	d.undo.push(e)
	d.undo.trim()
}

// BeginDrag makes the edits until EndDrag one undo entry. Meanwhile each shows
// its run's result, as far as one frame gets.
func (d *Document) BeginDrag() {
	d.EndDrag()
	d.gesture, d.dragged, d.viewMoved = new(d.entry(false)), false, false
}

// EndDrag ends a drag, and replays the run that it led to.
func (d *Document) EndDrag() {
	before := d.gesture
	if before == nil {
		return
	}
	d.gesture = nil
	if d.dragged || d.viewMoved {
		d.push(*before)
	}
	if d.dragged {
		d.hooks.Dropped()
	}
	d.hooks.Changed()
}

// Dragging reports whether a drag is going on.
func (d *Reader) Dragging() bool { return d.gesture != nil }

// Dragged reports whether the drag that is going on has changed anything yet.
func (d *Reader) Dragged() bool { return d.Dragging() && d.dragged }

// RememberView makes the change of the view that follows an undo entry, or part of the drag
// that is going on. The run stays as it is.
func (d *Document) RememberView() {
	if d.Dragging() {
		d.viewMoved = true
	} else {
		d.remember(false)
	}
}

// ViewBeforeDrag returns the view as the drag that is going on found it, or else as it is.
func (d *Reader) ViewBeforeDrag() scene.View {
	if d.Dragging() {
		return d.gesture.scene.View
	}
	return d.Scene().View
}
