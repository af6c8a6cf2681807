package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/data/scene"
	"perceptronlab/internal/draw/shape"
)

const (
	tilePitch   = 1.25 // from one tile to the next, in sides of a tile
	largestTile = 58
	mostStacked = 12 // a layer of more units is a block, with several tiles side by side
	pageUnits   = 64 // a block shows this many at a time
)

// column is where one layer's units are drawn, or the inputs. Each unit is a square tile.
type column struct {
	layer  int
	width  int   // of the whole layer
	units  []int // those that are shown, row after row
	across int   // tiles in a row
	pixels bool  // the inputs are a picture, and its pixels are the tiles
	words  bool  // the inputs are those of a sparse row that are not 0, which change in play
	corner shape.Point
	side   float64
	pitch  float64
}

func (c *column) down() int { return (len(c.units) + c.across - 1) / c.across }

func (c *column) tile(k int) shape.Rect {
	return shape.XYWH(c.corner.X+float64(k%c.across)*c.pitch, c.corner.Y+float64(k/c.across)*c.pitch, c.side, c.side)
}

func (c *column) bounds() shape.Rect {
	return shape.Rect{Min: c.corner, Max: c.tile(c.down()*c.across - 1).Max}
}

// isBlock reports whether some tiles have others beside them, so that their links cannot all be drawn.
func (c *column) isBlock() bool { return c.across > 1 }

// paged reports whether the layer has more units than are shown at a time.
func (c *column) paged() bool { return len(c.units) < c.width && !c.words }

// find returns a unit's tile, and whether it is shown.
func (c *column) find(unit int) (shape.Rect, bool) {
	k, shown := slices.BinarySearch(c.units, unit)
	return c.tile(k), shown
}

// columns chooses the units to show: the page of a wide layer that has what is chosen, and of a sentence its words.
func (d *diagram) columns() (all []column) {
	var chosen []scene.Unit
	if link, ok := d.Viewport.ChosenLink(); ok {
		chosen = append(chosen, link.From(), link.To())
	}
	if unit, ok := d.Viewport.ChosenUnit(); ok {
		chosen = append(chosen, unit)
	}
	for l, width := range d.net.Widths() {
		c, first, count := column{layer: l - 1, width: width, across: 1}, 0, pageUnits
		if l == 0 {
			count = mostStacked // each needs room for its name
		}
		for _, u := range chosen {
			if u.Layer == c.layer && u.Unit < width {
				first = u.Unit / count * count
			}
		}
		switch {
		case l == 0 && d.showsPictures(d.points):
			c.pixels, c.across, first, count = true, d.images.style.Side, 0, width
		case l == 0 && d.x.Columns != nil && len(d.x.Values) > 0:
			for k := range min(len(d.x.Values), count) {
				c.units = append(c.units, d.x.Column(k))
			}
			c.words, count = true, 0
		case width > mostStacked && l > 0:
			c.across = int(math.Ceil(math.Sqrt(float64(min(width, count)) / 2.5)))
		}
		for unit := first; unit < min(first+count, width); unit++ {
			c.units = append(c.units, unit)
		}
		all = append(all, c)
	}
	return all
}

// arrange gives the tiles the largest size that leaves the links a good part of the width.
func arrange(columns []column, area shape.Rect) {
	const tileShare, pictureTiles, widestGap = 0.56, 2.5, 190
	size, across, down := area.Size(), 0.0, 1
	for _, c := range columns {
		switch {
		case c.pixels:
			across += pictureTiles
		case c.words:
			across, down = across+1, mostStacked
		default:
			across, down = across+float64(c.across-1)*tilePitch+1, max(down, c.down())
		}
	}
	share := tileShare
	if slices.ContainsFunc(columns, func(c column) bool { return c.isBlock() }) {
		share = 0.72
	}
	side := max(min(largestTile, share*size.X/across, size.Y/(float64(down-1)*tilePitch+1)), 1)
	if side > 24 {
		side = 4 * math.Floor(side/4) // so that every tile lies on whole pixels
	}
	gap := min((size.X-across*side)/float64(len(columns)-1), widestGap)
	left := area.Center().X - (across*side+gap*float64(len(columns)-1))/2
	for k := range columns {
		c := &columns[k]
		c.side, c.pitch = side, side*tilePitch
		if c.pixels {
			c.side = side * pictureTiles / float64(c.across)
			c.pitch = c.side
		}
		extent := c.bounds().Size()
		c.corner = shape.Pt(math.Round(left), math.Round(area.Center().Y-extent.Y/2))
		left += extent.X + gap
	}
}
