package reshape

import "slices"

// layout writes a span of a function's blocks, with a loop of its own for most jumps back.
type layout struct {
	function
	code
	loops  []span  // of any two, one holds the other or they are apart
	labels []label // what is open, the innermost last
}

// label is somewhere that a branch can go. It leads to any of its blocks, and to the one at localPlace if it needs a place.
type label struct {
	span
	needsPlace bool
}

// noBlocks is the span of a label to which no jump goes.
var noBlocks = span{0, -1}

// writeBlocks adds the blocks to c. A jump to one outside them sets localPlace, and goes on after them, as does the last block.
// The code must stand directly inside a block that is left to unwind.
func (f function) writeBlocks(c code, blocks span) code {
	l := &layout{function: f, code: c}
	needsOuterLoop := l.chooseLoops(blocks)
	l.open(opBlock, label{span{0, len(f.blocks)}, true})
	l.write(blocks, needsOuterLoop)
	l.setPlace(blocks.last + 1)
	l.close()
	return l.code
}

// chooseLoops favours the short ones, which turn most often. A jump that would cross one turns a loop further out.
func (l *layout) chooseLoops(blocks span) (needsOuterLoop bool) {
	backs := slices.DeleteFunc(slices.Clone(l.backs), func(s span) bool { return !blocks.holds(s.first) || !blocks.holds(s.last) })
	slices.SortStableFunc(backs, func(a, b span) int { return (a.last - a.first) - (b.last - b.first) })
	for _, back := range backs {
		if back == blocks || slices.ContainsFunc(l.loops, func(loop span) bool { return back.holds(loop.first) != back.holds(loop.last) }) {
			needsOuterLoop = true
			continue
		}
		l.loops = append(slices.DeleteFunc(l.loops, func(loop span) bool { return loop.first == back.first }), back)
	}
	return needsOuterLoop
}

func (l *layout) open(op byte, leadsTo label) {
	l.add(op, typeNone)
	l.labels = append(l.labels, leadsTo)
}

func (l *layout) close() {
	l.add(opEnd)
	l.labels = l.labels[:len(l.labels)-1]
}

func (l *layout) setPlace(block int) {
	l.constant(l.places[block])
	l.add(opLocalSet, localPlace)
}

// partsOf divides a span into the loops that are directly inside it, and single blocks.
func (l *layout) partsOf(whole span) (parts []label) {
	for first := whole.first; first <= whole.last; first = parts[len(parts)-1].last + 1 {
		part := label{span: span{first, first}}
		if i := slices.IndexFunc(l.loops, func(loop span) bool { return loop.first == first && loop != whole }); i >= 0 {
			part = label{l.loops[i], true}
		}
		parts = append(parts, part)
	}
	return parts
}

// write puts each part after the end of a label, so that the parts before it can branch there.
func (l *layout) write(whole span, isLoop bool) {
	if isLoop {
		l.open(opLoop, label{whole, true})
		defer l.close()
	}
	parts := l.partsOf(whole)
	for _, part := range slices.Backward(parts) {
		l.open(opBlock, part)
	}
	l.goToPlace(parts)
	for i, part := range parts {
		if i > 0 && part.needsPlace {
			l.setPlace(part.first) // for when the part before runs on into it
		}
		l.close()
		if part.needsPlace {
			l.write(part.span, true)
		} else {
			l.writeBlock(l.blocks[part.first])
		}
	}
}

// goToPlace branches to the part that holds localPlace. Nearly always it is the first, so that is tried before the table.
func (l *layout) goToPlace(parts []label) {
	if len(parts) == 1 {
		return
	}
	pushOffset := func() {
		l.add(opLocalGet, localPlace)
		if start := l.places[parts[0].first]; start > 0 {
			l.constant(start)
			l.add(opI32Sub)
		}
	}
	pushOffset()
	l.add(opI32Eqz, opBrIf, 0)
	pushOffset()
	last := len(parts) - 1
	l.addWith(opBrTable, l.places[parts[last].first]-l.places[parts[0].first])
	for i, part := range parts[:last] {
		for range l.places[part.last+1] - l.places[part.first] {
			l.code = appendNumber(l.code, i)
		}
	}
	l.code = appendNumber(l.code, last)
}

func (l *layout) writeBlock(block []instruction) {
	for _, in := range block {
		switch in.op {
		case opJump:
			l.jump(opBr, in.number)
		case opJumpIf:
			l.jump(opBrIf, in.number)
		case opUnwindIf:
			l.addWith(opBrIf, len(l.labels))
		case opBlock, opLoop, opIf:
			l.add(in.bytes...)
			l.labels = append(l.labels, label{span: noBlocks})
		case opEnd:
			l.close()
		default:
			l.add(in.bytes...)
		}
	}
}

// jump branches to the innermost label that leads to a block.
func (l *layout) jump(op byte, block int) {
	for i, label := range slices.Backward(l.labels) {
		if label.holds(block) {
			if label.needsPlace {
				l.setPlace(block)
			}
			l.addWith(op, len(l.labels)-1-i)
			return
		}
	}
}
