package dom

import (
	"fmt"

	"perceptronlab/internal/host/dom/internal/js"
)

// coverCutColumns hides a column that an edge of the table cuts through, since "−0." reads
// as another number than −0.1. The style sheet draws the covers, each with an arrow.
func coverCutColumns(table js.Value) {
	left, width := table.Get("scrollLeft").Float(), table.Get("clientWidth").Float()
	var before, after float64
	titles := table.Call("querySelectorAll", "th")
	for k := range titles.Length() {
		from := titles.Index(k).Get("offsetLeft").Float() - left
		to := from + titles.Index(k).Get("offsetWidth").Float()
		const slack = 3 // rounding, within a cell's padding
		switch {
		case to-from > width: // it could never be uncovered
		case from < -slack && to > 0:
			before = to
		case from < width && to > width+slack:
			after = width - from
		}
	}
	table.Get("parentElement").Get("style").Set("cssText",
		fmt.Sprintf("--before:%gpx;--after:%gpx;--inner-width:%gpx;--inner-height:%dpx", before, after, width, table.Get("clientHeight").Int()))
}

// uncoverColumn scrolls a table towards the cover that was clicked.
func uncoverColumn(frame, click js.Value) {
	if !click.Get("target").Equal(frame) {
		return
	}
	table := frame.Get("firstElementChild")
	half := table.Get("clientWidth").Float() / 2
	if click.Get("offsetX").Float() < half {
		half = -half
	}
	table.Call("scrollBy", half, 0)
}
