package vec

import "math"

const (
	// tileSize is how many wide rows are scored for one load of the weights.
	tileSize = 4
	// wholeLimit is the size up to which float32 holds every whole number.
	wholeLimit = 1 << 24
)

// tileRows describes the rows of a tile.
type tileRows [tileSize]struct {
	length float64 // at least ‖x‖
	whole  bool    // the screen has it without rounding
}

// copyTiles lays the rows of a tile side by side, a chunk of each in turn, so that memory is read in one stream.
func (s *Screen) copyTiles(first, count int) block {
	b := block{make([]float32, s.blockRows*s.width), make([]tileRows, s.blockRows/tileSize)}
	scaled, chunk := make([]float64, s.x.Dim), chunk()
	for i := range count {
		x, row := s.x.Row(first+i).Values, &b.tiles[i/tileSize][i%tileSize]
		row.length, row.whole = length(x), s.x.Largest*s.scale <= wholeLimit && Wholes(scaled, x, s.scale) == len(x)
		if !row.whole {
			clear(scaled)
			AddScaled(scaled, s.scale, x)
		}
		tile := b.values[i/tileSize*tileSize*s.width+i%tileSize*chunk:]
		for j := 0; j < len(x); j += chunk {
			narrow(tile[tileSize*j:], scaled[j:min(j+chunk, len(x))])
		}
	}
	return b
}

func length(x []float64) float64 { return math.Sqrt(Dot(x, x)) + 1/screenLimit }

func narrow(out []float32, x []float64) {
	out = out[:len(x)]
	j := 0
	for ; j+8 <= len(x); j += 8 {
		a, b := (*[8]float32)(out[j:j+8]), (*[8]float64)(x[j:j+8])
		a[0], a[1], a[2], a[3] = float32(b[0]), float32(b[1]), float32(b[2]), float32(b[3])
		a[4], a[5], a[6], a[7] = float32(b[4]), float32(b[5]), float32(b[6]), float32(b[7])
	}
	for ; j < len(x); j++ {
		out[j] = float32(x[j])
	}
}

// Screened is a weight vector on wide rows, with a float32 copy that follows its updates.
type Screened struct {
	screen  *Screen
	w       []float64
	eta     float64
	single  []float32
	length  float64 // at least ‖w‖ at any time since the copy was made
	updates int     // since then

	// Fetching a float64 row out of turn takes longer than ten scores. So updates by
	// whole rows are added up here, without rounding, until Settle adds them to w.
	pending []float32
	waiting int

	first       int // row of the latest tile
	tile        []float32
	rows        *tileRows
	scored      bool // the next two belong to that tile and the current weights
	dots, slack [tileSize]float64

	blockFirst int
	block      block
}

// Weights returns w on the screen, or nil if that has no wide rows. An update adds ±eta times a row.
func (s *Screen) Weights(w []float64, eta float64) *Screened {
	if s == nil || s.x.Plane() {
		return nil
	}
	v := &Screened{screen: s, w: w, eta: eta, single: make([]float32, s.width), pending: make([]float32, s.width), first: -tileSize}
	v.copyWeights()
	return v
}

func (v *Screened) copyWeights() {
	v.Settle()
	narrow(v.single, v.w)
	v.length, v.updates = length(v.w), 0
}

// Dot returns w·x for row i, and a bound on how far that is from the product without rounding.
func (v *Screened) Dot(i int) (dot, slack float64) {
	if !v.scored || i&^(tileSize-1) != v.first {
		v.score(i)
	}
	return v.dots[i&(tileSize-1)], v.slack[i&(tileSize-1)]
}

// score fills in dots and slack for the tile with row i.
func (v *Screened) score(i int) {
	v.fetch(i)
	d0, d1, d2, d3 := tileDotsVectors(v.single, v.tile)
	// A sum is rounded once for each chunk, of sixteen values or more, and w once for each update.
	unit, slack := 1/v.screen.scale, singleEpsilon*float64(len(v.single)/16+v.updates+20)*v.length
	if !(v.length < screenLimit) {
		slack = math.Inf(1)
	}
	v.dots[0], v.dots[1], v.dots[2], v.dots[3] = d0*unit, d1*unit, d2*unit, d3*unit
	v.slack[0], v.slack[1], v.slack[2], v.slack[3] = slack*v.rows[0].length, slack*v.rows[1].length, slack*v.rows[2].length, slack*v.rows[3].length
	v.scored = true
}

// fetch moves to the tile with row i.
func (v *Screened) fetch(i int) {
	s := v.screen
	if uint(i-v.blockFirst) >= uint(len(v.block.tiles)*tileSize) {
		v.blockFirst, v.block = i-i%s.blockRows, s.blocks[i/s.blockRows]()
	}
	v.first, v.scored = i&^(tileSize-1), false
	k := v.first - v.blockFirst
	v.tile, v.rows = v.block.values[k*s.width:][:tileSize*s.width], &v.block.tiles[k/tileSize]
}

// Follow is told that w has been updated by row i, whose label is y.
func (v *Screened) Follow(i int, y float64) {
	const updatesPerCopy = 64 // their rounding errors pile up
	v.fetch(i)
	if v.updates == updatesPerCopy {
		v.copyWeights()
		return
	}
	addTileRowVectors(v.single, float32(y*v.eta/v.screen.scale), v.tile, i-v.first)
	v.length += v.eta * v.rows[i-v.first].length
	v.updates++
}

// Update adds y·eta times row i, which has just been scored, to w. w may lag behind until Settle.
func (v *Screened) Update(i int, y float64) {
	if s := v.screen; v.rows[i-v.first].whole {
		if float64(v.waiting+1)*(s.x.Largest*s.scale+1) > wholeLimit {
			v.Settle()
		}
		addTileRowVectors(v.pending, float32(y), v.tile, i-v.first)
		v.waiting++
	} else {
		AddScaled(v.w, y*v.eta, s.x.Row(i).Values)
	}
	v.Follow(i, y)
}

// Settle brings w up to date.
func (v *Screened) Settle() {
	if v.waiting == 0 {
		return
	}
	step, w, j := v.eta/v.screen.scale, v.w, 0
	for ; j+4 <= len(w); j += 4 {
		a, b := (*[4]float64)(w[j:j+4]), (*[4]float32)(v.pending[j:j+4])
		a[0], a[1], a[2], a[3] = a[0]+step*float64(b[0]), a[1]+step*float64(b[1]), a[2]+step*float64(b[2]), a[3]+step*float64(b[3])
	}
	for ; j < len(w); j++ {
		w[j] += step * float64(v.pending[j])
	}
	clear(v.pending)
	v.waiting = 0
}

// passScreened is Pass through the screen. It stops at a row that is unclear there.
func (p *Perceptron) passScreened(y []int8, i int, updated []int32) (next, count int) {
	v := p.Screened
	for ; i < len(y) && count < len(updated); i++ {
		if !v.scored || i&^(tileSize-1) != v.first {
			v.score(i)
		}
		sign := float64(y[i])
		signed, slack := sign*(v.dots[i&(tileSize-1)]+p.B), v.slack[i&(tileSize-1)]
		if signed > p.Right+slack {
			continue
		}
		if !(signed < p.Due-slack) {
			break
		}
		v.Update(i, sign)
		p.B += sign * p.EtaBias
		updated[count] = int32(i)
		count++
	}
	v.Settle()
	return i, count
}
