package analysis

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

const (
	// noise is the length, for points within the unit ball, that is lost in rounding.
	noise = 1e-14
	// slack is the share of the margin that a row may fall short by unnoticed.
	slack = 1e-11
	// maxRefinements is how often a projection is repeated to remove its error.
	maxRefinements = 4
	// maxStalls is how many rows in a row may fail to bring the point nearer.
	maxStalls = 16
)

// floatCorral is the fast corral. It proves nothing: it only proposes rows.
//
// It stores the Cholesky factor of AᵀA, for the matrix A of its members' a, and
// no orthogonal basis, so sparse rows stay sparse. The residual is corrected in
// place, never recomputed, which keeps its direction accurate as it shrinks.
type floatCorral struct {
	*problem
	unit      float64 // 1/R, which brings every z into the unit ball
	rows      []int
	weights   []float64
	factor    triangle
	residual  []float64
	scratch   []float64
	square    float64 // the least ‖residual‖² so far
	tolerance float64
	stalls    int
}

// search returns the corral nearest the origin that floating point can find.
func (p *problem) search() *floatCorral {
	p.spend(2 * p.dim)
	c := &floatCorral{
		problem: p, unit: 1 / max(p.radius, tiny), factor: triangle{meter: p.meter},
		residual: make([]float64, p.dim+2), scratch: make([]float64, p.dim+2), square: 1,
	}
	c.residual[p.dim+1] = 1
	p.approach(c)
	return c
}

func (c *floatCorral) members() []int { return c.rows }

func (c *floatCorral) shortfall(i int) float64 { return c.dot(i, c.residual) - c.tolerance }

// dot returns a·v for row i.
func (c *floatCorral) dot(i int, v []float64) float64 {
	if c.positive == allClasses {
		return c.unit*c.jointDot(i, v) + v[c.dim+1]
	}
	if c.paired {
		x, z := c.ends(i)
		return c.unit*(x.Dot(v)-z.Dot(v)) + v[c.dim+1]
	}
	x, y := c.row(i)
	return y*c.unit*(x.Dot(v)+c.bias*v[c.dim]) + v[c.dim+1]
}

// add adds scale·a of row i to v.
func (c *floatCorral) add(v []float64, scale float64, i int) {
	v[c.dim+1] += scale
	if c.positive == allClasses {
		c.addJoint(v, scale*c.unit, i)
		return
	}
	if c.paired {
		x, z := c.ends(i)
		x.AddTo(v, scale*c.unit)
		z.AddTo(v, -scale*c.unit)
		return
	}
	x, y := c.row(i)
	x.AddTo(v, scale*y*c.unit)
	v[c.dim] += scale * y * c.unit * c.bias
}

// products returns Aᵀv, with room for one more.
func (c *floatCorral) products(v []float64) []float64 {
	products := make([]float64, len(c.rows), len(c.rows)+1)
	for k, i := range c.rows {
		products[k] = c.dot(i, v)
	}
	return products
}

// combine adds scale·A·weights to v.
func (c *floatCorral) combine(v []float64, scale float64, weights []float64) {
	for k, i := range c.rows {
		c.add(v, scale*weights[k], i)
	}
}

func (c *floatCorral) squareOf(v []float64) float64 {
	c.spend(len(v))
	return vec.Dot(v, v)
}

func (c *floatCorral) admit(i int) bool {
	if slices.Contains(c.rows, i) || !c.extend(i) {
		return false
	}
	c.settle()
	square := c.squareOf(c.residual)
	c.stalls++
	if square < c.square {
		c.square, c.stalls = square, 0
	}
	c.tolerance = slack*square + 4*epsilon*math.Sqrt(square)
	return square > noise*noise && c.stalls < maxStalls
}

// extend makes row i a member of weight 0, unless it depends on the others.
func (c *floatCorral) extend(i int) bool {
	rest := c.scratch
	clear(rest)
	c.add(rest, 1, i)
	column := make([]float64, len(c.rows), len(c.rows)+1)
	var square float64
	for range maxRefinements {
		before, part := c.squareOf(rest), c.products(rest)
		c.factor.solveTransposed(part)
		vec.AddScaled(column, 1, part)
		// Pythagoras gives what is left of the row, unless the terms cancel.
		square = before - vec.Dot(part, part)
		if square > 1e-3*before {
			break
		}
		c.factor.solve(part)
		c.combine(rest, -1, part)
	}
	if !(square > noise*noise) {
		return false
	}
	c.factor.columns = append(c.factor.columns, append(column, math.Sqrt(square)))
	c.rows, c.weights = append(c.rows, i), append(c.weights, 0)
	return true
}

// settle moves the weights towards their least-squares values, dropping each
// member whose weight reaches zero on the way.
func (c *floatCorral) settle() {
	for refinements := 0; refinements < maxRefinements; refinements++ {
		step := c.products(c.residual)
		if refinements > 0 && vec.MaxAbs(step) <= slack/4*c.squareOf(c.residual) {
			return
		}
		c.factor.solveTransposed(step)
		c.factor.solve(step)
		leaving, share := -1, 1.0
		for k, change := range step {
			if c.weights[k]+share*change < 0 {
				leaving, share = k, max(0, -c.weights[k]/change)
			}
		}
		vec.AddScaled(c.weights, share, step)
		c.combine(c.residual, -share, step)
		if leaving >= 0 {
			c.rows = slices.Delete(c.rows, leaving, leaving+1)
			c.weights = slices.Delete(c.weights, leaving, leaving+1)
			c.factor.remove(leaving)
			refinements = -1
		}
	}
}

// nearOrigin reports whether the hull may well hold the origin.
func (c *floatCorral) nearOrigin() bool { return c.square < 1e-22 }

// support returns the members whose weight is more than rounding.
func (c *floatCorral) support() (rows []int) {
	for k, i := range c.rows {
		if c.weights[k] > 100*noise {
			rows = append(rows, i)
		}
	}
	return rows
}

// nearest returns the unit vector towards the nearest point, and its distance.
func (c *floatCorral) nearest() (direction []float64, distance float64) {
	c.spend(10 * c.dim)
	direction = make([]float64, c.dim+2)
	vec.AddScaled(direction, -1/norm(c.residual[:c.dim+1]), c.residual[:c.dim+1])
	point := c.scratch
	clear(point)
	c.combine(point, 1, c.weights)
	return direction, norm(point[:c.dim+1]) / point[c.dim+1] / c.unit
}
