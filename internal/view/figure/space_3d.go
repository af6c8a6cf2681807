package figure

import (
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/draw/volume"
	"perceptronlab/internal/lab/analyses"
	"perceptronlab/internal/words/numeral"
)

// inThreeD reports whether three weights vary: (w₁, w₂, b), or those of three features.
func (w space) inThreeD() bool {
	return w.Viewport.ThreeD() && (w.points.Dim() == 3 || !w.settings.NoBias)
}

// halfSpaces returns y·s of each sampled row as a function of the first three weights.
func (w space) halfSpaces() []volume.Affine {
	points := w.spaceCache.sample
	scores := make([]volume.Affine, points.Len())
	for i := range scores {
		scores[i].W = w.Viewport.Plane().InSpace(points.Row(i))
		if points.Dim() == 3 {
			scores[i].B = w.weights[3]
		}
		if points.Label(i) != w.points.Positive(w.vector) {
			scores[i] = scores[i].Mul(-1)
		}
	}
	return scores
}

// drawThreeD shows the run's path, and the solutions: what all the rows' half-spaces have in common.
// With no fourth weight, every multiple of a solution is one too, so they form a cone.
func (w space) drawThreeD(area shape.Rect, curves *analyses.Curves) {
	now := volume.Point(w.weights[:3])
	box := volume.Box{}.Holding(now)
	var path []volume.Point
	for _, sample := range curves.Samples {
		if sample.Weights == nil {
			break
		}
		path = append(path, volume.Point(sample.Weights[:3]))
		box = box.Holding(path[len(path)-1])
	}
	orbit, halfSpaces := w.Viewport.Orbit(), w.halfSpaces()
	r := room{w.sheet, volume.NewLens(box.Padded(0.2), 1, orbit.Yaw, orbit.Pitch)}
	var faces [][]volume.Point
	title := "space.title_plain"
	if !w.HidesNext() {
		title, faces = "space.title_3d", r.Intersection(halfSpaces)
	}
	area = w.title(area, dotted(w.againstRest(w.words.T(title)), w.lastName()))
	area = w.steadyFootnote(area, w.remark3D(faces == nil && !w.HidesNext(), w.weights[len(w.weights)-1]), w.remark3D(true, 8888))

	w.Camera, w.Lens = roomCamera(r.Lens, orbit.Zoom, area), r.Lens
	w.clipped(area, func() {
		r.drawWalls(func([]volume.Point) {})
		r.drawRulers([3]string{w.name(0), w.name(1), w.name(2)})
		var shadow []shape.Point
		for k, place := range path {
			if curves.Samples[k].Step <= w.moment.Step {
				shadow = append(shadow, r.at(place.With(2, r.Low[2])))
			}
		}
		foot := r.at(now.With(2, r.Low[2]))
		strength := min(max(30/float64(len(path)), 0.3), 1) // a long path would bury the cone
		w.line(shape.Fade(w.theme.Ink, 0.12*strength), 1.5, 0, append(shadow, foot)...)
		w.drawPath(curves, r.all(path...), r.at(now), shape.Fade(w.theme.Ink, strength))
		w.line(shape.Fade(w.theme.Accent, 0.6), 1.25, 3, foot, r.at(now))
		for _, face := range faces {
			w.fill(shape.Fade(w.theme.Good, 0.17), r.all(face...))
			w.outline(shape.Fade(w.theme.Good, 0.5), 1, r.all(face...))
		}
		w.drawWall(r, halfSpaces)
		w.dot(r.at(now), 6.5, w.theme.Accent)
	})
}

// drawWall shows the edge of the marked row's half-space, with an arrow to its right side.
func (w space) drawWall(r room, halfSpaces []volume.Affine) {
	row := w.markedRow()
	if row < 0 || w.spaceCache.sample != w.points {
		return
	}
	color, wall := w.theme.Class(w.points.Label(row)), r.Section(halfSpaces[row])
	if len(wall) < 3 {
		return
	}
	w.fill(shape.Fade(color, 0.14), r.all(wall...))
	w.outline(color, 1.5, r.all(wall...))
	from, to := r.at(wall[0]), r.at(wall[0].Plus(0.25, r.Normal(halfSpaces[row])))
	w.arrow(from, to, 1.5, color)
	w.tagBeyond(to, shape.Pt(0, -1), 4, numeral.Indexed("x", row+1), color)
}

func (w space) remark3D(empty bool, b float64) string {
	text, none := w.words.T("space.cone"), w.words.T("space.no_solution")
	if w.points.Dim() == 3 && !w.settings.NoBias {
		text, none = w.words.T("space.slice", numeral.Shown(b)), w.words.T("space.out_of_view")
	}
	if empty {
		text += " " + none
	}
	return text + w.sampleRemark()
}
