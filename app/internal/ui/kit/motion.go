package kit

import (
	"image"
	"slices"
	"time"

	"couillon/app/internal/drawing/chalk"
)

// MotionTime is how long a change to a drawing is animated, however many marks it touches.
const MotionTime = 420 * time.Millisecond

// movingMark is a mark that is being drawn or taken away.
type movingMark struct {
	whole, partial *chalk.Sprite
	start, length  float32 // its share of the motion
	leaving        bool
	part           float32 // how much of it partial shows
}

// motion draws the difference between two lists of marks.
type motion struct {
	shell           *Shell
	id              string
	place           Rect
	marks, previous []Mark // two buffers, used in turn
	moving          map[Mark]*movingMark
	stopAnimation   func() // nil while none runs
	changes         int    // counts them, so that a late frame of an earlier one is ignored
	waitsToStart    bool   // moving is new, and waits for the end of the frame to start
}

// show takes a drawing's marks, and returns those that are being animated.
func (m *motion) show(d Drawing, place Rect, sprite func(Mark) *chalk.Sprite) map[Mark]*movingMark {
	m.previous, m.marks = m.marks, m.previous[:0]
	for i := range d.Count {
		m.marks = append(m.marks, d.Mark(i))
	}
	same := d.ID == m.id && place == m.place
	if same && slices.Equal(m.marks, m.previous) {
		return m.moving
	}
	m.stop() // a newer change never waits for an older one
	m.id, m.place = d.ID, place
	if same && !m.shell.NoAnimation {
		m.moving, m.waitsToStart = planMotion(m.previous, m.marks, sprite), true
		m.advance(0)
	}
	return m.moving
}

// planMotion gives each mark that comes or goes its turn in the animation. A line
// and its smear share an ID, so one fades as the other appears, which looks like
// a wipe. A mark that has only moved is not animated.
func planMotion(before, after []Mark, sprite func(Mark) *chalk.Sprite) map[Mark]*movingMark {
	unplaced := func(m Mark) Mark {
		m.From, m.To, m.Width = chalk.Point{}, chalk.Point{}, 0
		return m
	}
	moving := map[Mark]*movingMark{}
	var turns []string
	find := func(marks, others []Mark, leaving bool) (found int) {
		stays := map[Mark]bool{}
		for _, m := range others {
			stays[unplaced(m)] = true
		}
		for _, m := range marks {
			if stays[unplaced(m)] {
				continue
			}
			whole := sprite(m)
			partial := &chalk.Sprite{Image: image.NewRGBA(whole.Image.Rect), At: whole.At}
			moving[m] = &movingMark{whole: whole, partial: partial, leaving: leaving}
			found++
			if !slices.Contains(turns, m.ID) {
				turns = append(turns, m.ID)
			}
		}
		return found
	}
	left, came := find(before, after, true), find(after, before, false)
	if left > came {
		slices.Reverse(turns) // an undo goes backwards
	}
	length := max(1/float32(len(turns)), 0.45)
	for m, move := range moving {
		move.length = length
		move.start = (1 - length) * float32(slices.Index(turns, m.ID)) / float32(max(len(turns)-1, 1))
	}
	return moving
}

// advance brings the moving marks to a point, from 0 to 1, in the motion.
func (m *motion) advance(done float32) {
	for _, move := range m.moving {
		part := max(min((done-move.start)/move.length, 1), 0)
		if move.leaving {
			part = 1 - part
		}
		if part != move.part {
			move.part = part
			move.whole.DrawPart(move.partial.Image, part)
			m.shell.Host.Repaint(move.partial.Image)
		}
	}
}

func (m *motion) start() {
	if !m.waitsToStart {
		return
	}
	m.waitsToStart = false
	change := m.changes
	m.stopAnimation = m.shell.Host.Animate(MotionTime, func(done float32) {
		if m.changes != change {
			return
		}
		m.advance(done)
		if done >= 1 {
			m.stopAnimation, m.moving = nil, nil
			m.changes++
			m.shell.Redraw()
		}
	})
}

func (m *motion) stop() {
	if m.stopAnimation != nil {
		m.stopAnimation()
	}
	m.id, m.stopAnimation, m.moving, m.waitsToStart = "", nil, nil, false
	m.changes++
}
