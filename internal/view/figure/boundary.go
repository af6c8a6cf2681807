package figure

import (
	"cmp"
	"math"

	"perceptronlab/internal/data/generate"
	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/lab/viewport"
	"perceptronlab/internal/words/numeral"
	"perceptronlab/internal/words/report"
	"perceptronlab/sim"
)

func (p *plot) lineOf(model *sim.Model, vector int) shape.Affine {
	if model.Err() != nil {
		return shape.Affine{}
	}
	return p.plane.Line(model.Vectors[vector].W, model.Vectors[vector].B)
}

// movingLines returns each vector's score, on its way from the last weights to the current.
func (p *plot) movingLines() []shape.Affine {
	lines := make([]shape.Affine, len(p.moment.Model.Vectors))
	for v := range lines {
		lines[v] = p.lineOf(p.moment.Model, v)
		if p.phase.move < 1 {
			lines[v] = lines[v].Sub(lines[v].Sub(p.lineOf(p.moment.Trail[0], v)).Mul(1 - p.phase.move))
		}
	}
	return lines
}

func (s *sheet) tint(class int) shape.Color {
	return shape.Mix(s.theme.Surface, s.theme.Class(class), 0.14)
}

// shadeRegions tints each part of the plane with the class predicted there.
func (p *plot) shadeRegions() {
	whole := p.bounds.Corners()
	switch followed := p.view.Follow - 1; {
	case len(p.lines) == 1:
		p.shadeSides(p.lines[0])
	case followed >= 0 && !p.Player.Joint():
		p.fill(p.tint(followed), p.Camera.side(whole, p.lines[followed]))
	default:
		for class := range p.lines {
			if followed < 0 || class == followed {
				p.fill(p.tint(class), p.winningRegion(class))
			}
		}
	}
}

func (p *plot) shadeSides(line shape.Affine) {
	p.fill(p.tint(1), p.Camera.side(p.bounds.Corners(), line))
	p.fill(p.tint(0), p.Camera.side(p.bounds.Corners(), line.Mul(-1)))
}

// shadeKept tints the plane by the kept model, so that its ringed mistakes lie in the other class's colour.
func (p *plot) shadeKept() {
	switch kept := p.moment.Kept; {
	case kept.HasLine() && p.plane.Flat():
		p.shadeSides(p.lineOf(kept, 0))
	case kept.Err() == nil && p.drawsBoundary(kept):
		p.shadeFieldOf(&p.keptField, kept)
	}
}

// winningRegion returns where a class has the highest score. It reaches just beyond the
// figure, so that an outline shows only its borders with other classes.
func (p *plot) winningRegion(class int) []shape.Point {
	region := p.bounds.Inset(-1).Corners()
	for rival, line := range p.lines {
		lead := p.lines[class].Sub(line)
		if tied := lead == (shape.Affine{}); !tied || rival < class {
			region = p.Camera.side(region, lead)
		}
	}
	return region
}

// crowded reports whether a kept line, or a vote among lines, lies among many points. The last line then wanders
// through noise, and its trail and its mistakes would bury the picture.
func (s *Renderer) crowded() bool {
	m := s.Viewport.Moment()
	return m.Kept.Keep != sim.Last && m.Model.HasLine() && len(m.Kept.Vectors) == 1 && s.Document.Points().Len() > labelledRows && s.Viewport.Plane().Still()
}

func (p *plot) drawLines() {
	focus := p.focus
	p.drawTrialLines()
	if p.plane.Flat() && !p.crowded() && (len(p.lines) == 1 || !p.atEnd()) {
		for age := len(p.moment.Trail) - 1; age >= 0; age-- {
			p.line(trailStyle(p.theme, age).color, 1.25, 0, p.Camera.segment(p.lineOf(p.moment.Trail[age], focus))...)
		}
	}
	if len(p.lines) == 1 {
		p.line(shape.Fade(p.theme.Surface, 0.7), 5.5, 0, p.Camera.segment(p.lines[0])...)
		p.line(p.theme.Ink, 2.5, 0, p.Camera.segment(p.lines[0])...)
		p.explainLine(focus, p.theme.Ink)
	} else {
		p.drawClassLines(focus)
	}
	p.drawMargin(focus)
	p.drawKept(focus)
	p.drawTarget()
}

func (p *plot) drawClassLines(focus int) {
	for class, line := range p.lines {
		p.outline(shape.Fade(p.theme.Ink, 0.3), 1, p.winningRegion(class))
		color, width := shape.Fade(p.theme.Class(class), 0.75), 1.5
		if class == focus {
			color, width = p.theme.Class(class), 3
		} else if p.view.Follow > 0 {
			color = shape.Fade(color, 0.35)
		}
		p.line(color, width, 0, p.Camera.segment(line)...)
	}
	p.explainLine(focus, p.theme.Class(focus))
}

func (p *plot) equation(weights *sim.Weights) string {
	most := 3
	if p.plane.Kind == viewport.Lifted && p.Size.X > 600 {
		most = 5 // a whole conic
	}
	if len(weights.W) > most || p.HidesW() {
		return "w·x + b = 0"
	}
	return numeral.Linear(weights.W, weights.B, most, p.shown, report.Factors(p.Document.Scene().Data.Schema)) + " = 0"
}

// explainWeights puts a vector's equation in the legend, and returns its weights. Where
// they give no boundary it says so, and returns nil.
func (p *plot) explainWeights(vector int, color shape.Color) *sim.Weights {
	model, prefix := p.moment.Model, p.named(dotted(p.lastName(), p.vectorName(vector)), "")
	if p.mine {
		prefix = p.named(p.words.T("command.my_line"), "")
	} else if p.phase.move == 0 {
		model = p.moment.Trail[0]
	}
	weights := model.Vectors[vector]
	if viewport.Norm(weights.W) == 0 {
		p.noteNoLine(prefix, weights)
		return nil
	}
	p.legend = append(p.legend, entry{text: prefix + p.equation(weights), color: color})
	return weights
}

// explainLine is explainWeights, and also says why a line looks odd or is out of sight.
func (p *plot) explainLine(vector int, color shape.Color) {
	weights := p.explainWeights(vector, color)
	if weights == nil {
		return
	}
	line := p.plane.Line(weights.W, weights.B)
	onScreen, ok := p.Camera.line(line)
	switch {
	case !p.Player.Slow() && !p.mine:
	case !ok:
		p.note("plane.parallel")
	case p.Camera.segment(line) == nil:
		p.note("plane.out_of_view")
		p.pointTowards(onScreen, color)
	case line.W.Y == 0 && !p.mine && !p.HidesW() && p.plane.Kind == viewport.Whole && len(weights.W) == 2:
		p.note("plane.vertical", numeral.Shown(numeral.Round(-line.B/line.W.X, 15))) // 0.3/0.1 is not quite 3 in float64
	}
}

func (p *plot) noteNoLine(prefix string, weights *sim.Weights) {
	switch _, _, answered := p.WrongLine(); {
	case answered: // the note would seem to be about that line
	case p.plane.Kind == viewport.ThreeD || p.plane.Kind == viewport.Lifted:
		p.note("plane.no_boundary", prefix)
	case p.hidesScores():
		p.note("plane.no_line_yet", prefix)
	default:
		p.note("plane.no_line", prefix, p.shown(weights.B))
	}
}

// pointTowards draws an arrow at the figure's edge towards a line that is out of view.
func (p *plot) pointTowards(line shape.Affine, color shape.Color) {
	centre, half := p.bounds.Center(), p.bounds.Inset(34).Size().Mul(0.5)
	direction := line.W.Mul(-math.Copysign(1, line.At(centre)))
	tip := centre.Add(direction.Mul(min(half.X/math.Abs(direction.X), half.Y/math.Abs(direction.Y))))
	p.line(color, 2, 5, tip.Add(direction.Mul(6)).Add(direction.Perp().Mul(18)), tip.Add(direction.Mul(6)).Sub(direction.Perp().Mul(18)))
	p.arrow(tip.Sub(direction.Mul(30)), tip, 2, color)
}

func (p *plot) drawMargin(vector int) {
	margin := p.settings.Margin
	if margin == 0 {
		return
	}
	p.fill(shape.Fade(p.theme.Ink, 0.07), p.between(p.lines[vector], -margin, margin))
	p.traceMargin()
}

func (s *sheet) keptEntry() (entry, bool) {
	name := s.keptName()
	return entry{name, s.theme.Good, 7}, name != ""
}

func (p *plot) drawKept(vector int) {
	e, ok := p.keptEntry()
	if !ok || !p.plane.Still() {
		return
	}
	if p.moment.Kept.HasVotes() {
		p.drawVote(e)
		return
	}
	weights := p.moment.Kept.Vectors[vector]
	p.trace(weights, e, 2.5)
	if viewport.Norm(weights.W) == 0 {
		p.noteNoLine(p.named(e.text, ""), weights)
		return
	}
	e.text = p.named(e.text, p.equation(weights))
	p.legend = append(p.legend, p.asTraced(e))
}

// drawTarget shows, beside the curves, the line that labelled generated points,
// and where in their square the kept line disagrees with it.
func (p *plot) drawTarget() {
	recipe := p.Document.Scene().Recipe
	if recipe == nil || p.view.Second != scene.Curves || len(p.lines) > 1 || p.HidesNext() || len(p.Player.Pinned()) > 0 || !p.moment.Kept.HasLine() {
		return
	}
	weights, ok := recipe.Target()
	if !ok {
		return
	}
	target, learned := p.plane.Line(weights[:2], weights[2]), p.lineOf(p.moment.Kept, 0)
	if learned == (shape.Affine{}) { // every score is 0, so the tie rule gives all points one class
		learned.B = float64(2*p.moment.Kept.Predict(p.points, 0) - 1)
	}
	square := shape.XYWH(-generate.Reach, -generate.Reach, 2*generate.Reach, 2*generate.Reach).Corners()
	share := 0.0
	for _, sign := range []float64{1, -1} {
		wedge := learned.Mul(-sign).Clip(target.Mul(sign).Clip(square))
		share += area(wedge) / area(square)
		p.fill(shape.Fade(p.theme.Mistake, 0.16), p.onScreen(wedge))
	}
	p.line(p.theme.Accent, 1.25, 4, p.Camera.segment(target)...)
	compared := cmp.Or(p.keptName(), p.words.T("plane.learned"))
	p.legend = append(p.legend, entry{p.words.T("plane.target", numeral.Percent(share), compared), p.theme.Accent, 4})
}

func (s *sheet) onScreen(places []shape.Point) []shape.Point {
	positions := make([]shape.Point, len(places))
	for k, place := range places {
		positions[k] = s.Camera.Screen(place)
	}
	return positions
}

func area(polygon []shape.Point) (sum float64) {
	for k, corner := range polygon {
		sum += corner.Sub(polygon[0]).Perp().Dot(polygon[(k+1)%len(polygon)].Sub(polygon[0]))
	}
	return math.Abs(sum) / 2
}

// drawTrialLines draws the lines that runs with other seeds end on.
func (p *plot) drawTrialLines() {
	trials := p.Analyses.Trials()
	if trials == nil || p.view.Second != scene.Trials || !p.plane.Still() || p.HidesNext() {
		return
	}
	drawn := 0
	for _, trial := range trials.Runs {
		if trial.Model == nil {
			break
		}
		p.trace(trial.Model.Vectors[p.focus], entry{color: shape.Fade(p.theme.Accent, 0.14)}, 1.25)
		drawn++
	}
	if drawn > 0 {
		p.legend = append(p.legend, entry{text: dotted(p.words.T("plane.fan", drawn), p.keptName()), color: shape.Fade(p.theme.Accent, 0.4)})
	}
}
