package figure_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
	"perceptronlab/internal/view/input"
	"perceptronlab/internal/view/ui"
	"perceptronlab/internal/view/viewtest"
)

func TestThePlaneShowsEachStep(t *testing.T) {
	for _, l := range []lesson{
		example("lihang", "", nil), example("lihang", "form=dual eta=0.5", halfEta), example("and", "", nil),
		example("cloud", "", nil), example("blobs", "form=dual", nil), example("origin", "", noBias),
	} {
		l.along(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
			p, s := plane(r), last(run)
			p.hasPoints(s.Data)
			p.hasMistakesOf(s)
			p.hasLevels(theme.Ink, s, 0)
			if len(run) > 1 {
				p.hasLevels(shape.Fade(theme.Ink, 0.26), run[len(run)-2], 0)
			}
			for _, at := range grid(shape.Rect{Max: viewtest.PlaneSize}) {
				r.Same("tint", side(s.Score(p.Value(at))), p.tintAt(at))
			}
			if w, arrow := s.W(), p.arrow(theme.Accent); len(p.crossingLines(theme.Ink)) > 0 {
				r.Same("w is drawn", 2, len(arrow))
				along := shape.Pt(arrow[1][0]-arrow[0][0], arrow[1][1]-arrow[0][1])
				r.Same("the direction of w", shape.Pt(w[0], w[1]).Unit(), along.Unit())
			}
		})
	}
}

// Li Hang's second update takes w from (3, 3) to (2, 2) and b from 1 to 0, after x₂ has passed.
func TestAnUpdateIsDrawnTipToTail(t *testing.T) {
	example("lihang", "", nil).test(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		r.Seek(1)
		r.Element("step").Press()
		for range 15 { // the point has swollen, and the line has yet to move
			r.Frame()
		}
		p := plane(r)
		p.hasLevels(theme.Ink, run[1], 0)
		p.hasMistakesOf(run[1])
		p.Text("3x⁽¹⁾ + 3x⁽²⁾ + 1 = 0")
		r.Same("the tick is at x₂", true, p.Text("✓").At.Sub(p.Pixel(4, 3)).Len() < 20)

		r.Rest()
		p = plane(r)
		p.Text("2x⁽¹⁾ + 2x⁽²⁾ = 0")
		r.Same("the old w", [][]float64{{0, 0}, {3, 3}}, p.arrow(shape.Fade(theme.Accent, 0.45)))
		r.Same("ηyx", [][]float64{{3, 3}, {2, 2}}, p.arrow(theme.Classes[0]))
		r.Same("the new w", [][]float64{{0, 0}, {2, 2}}, p.arrow(theme.Accent))
		r.Same("the halo", [][]float64{{1, 1}}, p.places(p.Markers(func(m shape.Marker) bool { return m.Stroke == theme.Classes[0] })))
	})
}

func TestAPointsAreaGrowsWithAlpha(t *testing.T) {
	for _, l := range []lesson{example("lihang", "form=dual eta=0.5", halfEta), example("cloud", "form=dual", nil)} {
		l.along(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
			p, alpha := plane(r), last(run).Alpha
			points, growth := p.points(), []float64{}
			for i, a := range points {
				for j, b := range points[:i] {
					if side(alpha[i]-alpha[j]) != side(a.Radius-b.Radius) {
						r.Fatalf("α = %v and %v have the radii %v and %v", alpha[i], alpha[j], a.Radius, b.Radius)
					}
					if alpha[i] != alpha[j] && alpha[i]*alpha[j] > 0 {
						growth = append(growth, (a.Radius*a.Radius-b.Radius*b.Radius)/(alpha[i]-alpha[j]))
						r.Same("the area that a unit of α adds", growth[0], last(growth))
					}
				}
				if len(points) == 3 {
					r.Same("α is written under its point", a.At.X, p.Text(fmt.Sprintf("α%c = %v", '₁'+i, alpha[i])).At.X)
				}
			}
		})
	}
}

func withMargin(_ *viewtest.Rig, b *viewtest.Textbook) { b.Margin = 2 }

func TestTheMarginIsWhereTheScoreIsPlusOrMinusIt(t *testing.T) {
	example("lihang", "margin=2", withMargin).along(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		plane(r).hasLevels(theme.Muted, last(run), 2, -2)
		plane(r).Text("Margin: score ±2")
	})
}

// pocket returns the earliest step with the fewest mistakes.
func pocket(run []viewtest.Step) viewtest.Step {
	return slices.MinFunc(run, func(a, b viewtest.Step) int { return int(mistakes(a) - mistakes(b)) })
}

func mistakes(s viewtest.Step) float64 {
	rows, _ := s.Mistakes()
	return float64(len(rows))
}

var noisy = example("noisy", "order=cyclic max-updates=60", nil)

func TestThePocketAndTheTestPoints(t *testing.T) {
	noisy.along(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		p := plane(r)
		p.hasLevels(theme.Good, pocket(run), 0)
		hollow := p.Markers(func(m shape.Marker) bool { return m.Fill == shape.Fade(theme.Surface, 0.6) })
		r.Same("test points", r.TestData().X, p.places(hollow))
	})
}

func TestAtTheEndTheShadingIsThePockets(t *testing.T) {
	noisy.test(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		r.Seek(len(run) - 1)
		p, kept := plane(r), pocket(run)
		for class, sign := range []float64{-1, 1} {
			tint := shape.Mix(theme.Surface, theme.Class(class), 0.14)
			regions := viewtest.All(p.Drawing, func(region shape.Polygon) bool { return region.Fill == tint })
			r.Same("regions", 1, len(regions))
			for _, corner := range p.Values(regions[0].Points) {
				r.Same("how far a corner is on the wrong side", 0.0, min(sign*kept.Score(corner), 0))
			}
		}
	})
}

func TestTheProbeAndTheLitPointAreReadOut(t *testing.T) {
	example("lihang", "", nil).test(t, "", func(r *viewtest.Rig, _ []viewtest.Step) {
		r.Seek(7) // x⁽¹⁾ + x⁽²⁾ − 3
		r.Input.OnPlane(input.Pointer{Action: input.Move, At: plane(r).Pixel(0.5, 0.5)})
		r.Rest()
		plane(r).Text("(0.5, 0.5)  score −2, predicts −1, distance 1.41")
		r.Light(ui.Link{Row: 2})
		p := plane(r)
		p.Text("x₂ = (4, 3), class +1, score 4")
		r.Same("the lit point", [][]float64{{4, 3}}, p.places(p.Markers(func(m shape.Marker) bool { return m.Stroke == theme.Accent })))
	})
}

func TestASliceHoldsTheOtherFeaturesAtTheirMeans(t *testing.T) {
	solid := lesson{Scene: viewtest.Scene{Rows: [][]float64{{3, 3, 1, 1}, {4, 2, -1, 1}, {1, 1, 3, 0}}, Slice: true}}
	solid.test(t, "", func(r *viewtest.Rig, run []viewtest.Step) {
		r.Seek(2)
		p := plane(r)
		lines := p.crossingLines(theme.Ink)
		r.Same("lines", 1, len(lines))
		for _, end := range p.Values(lines[0].Points) {
			r.Same("score", 0.0, run[2].Score(append(end, 1)))
		}
	})
}

func TestManyClasses(t *testing.T) {
	viewtest.Scene{Example: "corners"}.Test(t, "", func(r *viewtest.Rig) {
		r.Seek(1000)
		p, data := plane(r), r.Data()
		p.hasPoints(data)
		p.hasRings(data, nil)
		var runs [][]viewtest.Step
		for class := range slices.Max(data.Class) + 1 {
			runs = append(runs, data.Against(class).Run(1000))
		}
		for _, at := range grid(shape.Rect{Max: viewtest.PlaneSize}) {
			winner := slices.MaxFunc(runs, func(a, b []viewtest.Step) int {
				return cmp.Compare(last(a).Score(p.Value(at)), last(b).Score(p.Value(at)))
			})
			r.Same("tint", winner[0].Positive, p.tintAt(at))
		}
		p.hasLevels(shape.Fade(theme.Classes[0], 0.75), last(runs[0]), 0)
		p.hasLevels(shape.Fade(theme.Classes[1], 0.75), last(runs[1]), 0)

		r.Seek(len(runs[0]) + 1) // the second class has had two updates
		p = plane(r)
		p.hasLevels(theme.Classes[1], runs[1][2], 0)
		p.hasMistakesOf(runs[1][2])
	})
}

func TestALargeCloudIsPaintedWithItsMistakes(t *testing.T) {
	rows := slices.Concat(slices.Repeat([][]float64{{3, 3, 1}, {1, 1, 0}}, 1600), [][]float64{{-2, -1, 1}, {-1, -3, 0}})
	lesson{Scene: viewtest.Scene{Rows: rows}}.test(t, "", func(r *viewtest.Rig, _ []viewtest.Step) {
		r.Seek(1) // 3x⁽¹⁾ + 3x⁽²⁾ + 1
		p := plane(r)
		plain := func(class int) shape.Color { return shape.Mix(theme.Surface, theme.Classes[class], 0.8) }
		red := func(class int) shape.Color {
			return shape.Mix(theme.Surface, shape.Mix(theme.Classes[class], theme.Mistake, 0.8), 0.95)
		}
		for place, want := range map[shape.Point]shape.Color{{X: 3, Y: 3}: plain(1), {X: 1, Y: 1}: red(0), {X: -2, Y: -1}: red(1), {X: -1, Y: -3}: plain(0), {X: 2, Y: 1}: {}} {
			at := p.Pixel(place.X, place.Y)
			pictures := viewtest.All(p.Drawing, func(s shape.Picture) bool { return contains(s.Within, at) })
			r.Same("pictures", 1, len(pictures))
			r.Same(fmt.Sprint("the colour at ", place), want, colorAt(pictures[0], at))
		}
	})
}

// The share is estimated from a grid over the square that the points were drawn from.
func TestTheTargetLineAndWhereOursDiffers(t *testing.T) {
	example("cloud", "", nil).test(t, scene.Curves, func(r *viewtest.Rig, run []viewtest.Step) {
		s, p := run[r.Seek(4)], plane(r)
		ends := p.crossingLines(theme.Accent)[0].Points
		above := func(x []float64) bool { return ends[1].Sub(ends[0]).Perp().Dot(p.Pixel(x[0], x[1]).Sub(ends[0])) > 0 }
		target := func(x []float64) bool { return above(x) == above(s.X[0]) == (s.Y(0) > 0) }
		for i, x := range s.X {
			r.Same("the target line labels the points", s.Y(i) > 0, target(x))
		}
		differing := 0.0
		for k := range 200 * 200 {
			if x := []float64{float64(k%200)/20 - 4.975, float64(k/200)/20 - 4.975}; target(x) != (s.Score(x) > 0) {
				differing++
			}
		}
		legend := viewtest.All(p.Drawing, func(t shape.Text) bool { return strings.HasPrefix(t.Text, "Target line") })
		share, _ := viewtest.Number(last(strings.Fields(legend[0].Text)))
		r.Same(legend[0].Text, true, math.Abs(share-differing/(200*200)) < 0.002)
	})
}

func TestTheCrosshairIsDrawnAtItsPlace(t *testing.T) {
	viewtest.Scene{Example: "lihang", Window: &scene.Window{Left: -6, Right: 6, Bottom: -5, Top: 5}}.Test(t, "", func(r *viewtest.Rig) {
		r.Input.Key(input.Key{Name: "Enter"})
		r.Input.Key(input.Key{Name: "ArrowUp"})
		r.Rest()
		p, centre := plane(r), shape.Point{}
		for _, arm := range viewtest.All(p.Drawing, func(l shape.Line) bool { return l.Color == theme.Accent }) {
			centre = centre.Add(arm.Points[1].Mul(0.25))
		}
		r.Same("the middle of its four arms", []float64{0, 0.5}, p.Value(centre))
	})
}
