package kit

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
)

// MotionTime is how long the hand takes, however many marks change.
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
	shell     *Shell
	id        string
	place     Rect
	marks     []board.Mark
	moving    map[board.Mark]*movingMark
	animation *fyne.Animation
	due       bool // moving is new, and waits for the end of the frame to start
}

// show takes a board's marks, and returns those that are on the move.
func (m *motion) show(id string, place Rect, marks []board.Mark, sprite func(board.Mark) *chalk.Sprite) map[board.Mark]*movingMark {
	same := id == m.id && place == m.place
	if same && slices.Equal(marks, m.marks) {
		return m.moving
	}
	before := m.marks
	m.stop() // a newer change never waits for an older one
	m.id, m.place, m.marks = id, place, marks
	if same && !m.shell.Still {
		m.moving, m.due = plan(before, marks, sprite), true
		m.advance(0)
	}
	return m.moving
}

// plan gives the marks that come and go their turns. A line and its smear share
// an ID and so a turn, which makes a wipe. A mark that only moved just jumps.
func plan(before, after []board.Mark, sprite func(board.Mark) *chalk.Sprite) map[board.Mark]*movingMark {
	unplaced := func(m board.Mark) board.Mark {
		m.From, m.To, m.Width = board.Point{}, board.Point{}, 0
		return m
	}
	moving := map[board.Mark]*movingMark{}
	var turns []string
	find := func(marks, others []board.Mark, leaving bool) (found int) {
		stays := map[board.Mark]bool{}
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
			if found++; !slices.Contains(turns, m.ID) {
				turns = append(turns, m.ID)
			}
		}
		return found
	}
	if left, came := find(before, after, true), find(after, before, false); left > came {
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
			move.whole.Partly(move.partial.Image, part)
			m.shell.stage.repaint(move.partial)
		}
	}
}

func (m *motion) start() {
	if !m.due {
		return
	}
	m.due = false
	var animation *fyne.Animation
	animation = &fyne.Animation{Duration: MotionTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if m.animation != animation {
			return
		}
		if m.advance(done); done >= 1 {
			m.animation, m.moving = nil, nil
			m.shell.Redraw()
		}
	}}
	m.animation = animation
	m.shell.World.Animate(animation)
}

func (m *motion) stop() {
	if m.animation != nil {
		m.animation.Stop()
	}
	m.id, m.animation, m.moving, m.due = "", nil, nil, false
}
