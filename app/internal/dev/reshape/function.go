package reshape

import "slices"

// Every Go function has these two locals. The others stand for registers.
const (
	localPlace    = 0 // its argument: where to start, or to resume. It is 0 for a call
	localStack    = 1 // a copy of globalStack
	firstRegister = 2
	globalStack   = 0
)

// placeLimit is more than any place, which Go keeps in 16 bits.
const placeLimit = 1 << 16

// What a function returns: whether the browser's stack must be unwound, for Go to switch goroutines.
const (
	finished = iota
	unwinding
)

// These stand in a block for Go's branches out of it. The number of a jump is that of its block.
const (
	opJump = 0xf0 + iota
	opJumpIf
	opUnwindIf
)

// function is a Go function taken apart.
type function struct {
	locals     []byte // their declaration
	localTypes []byte // from localStack on
	blocks     [][]instruction
	places     []int  // the first value of localPlace that leads to each block, and then placeLimit
	backs      []span // from the target to the source of each jump back
}

// span is the blocks from first to last.
type span struct{ first, last int }

func (s span) holds(block int) bool { return s.first <= block && block <= s.last }

// readFunction takes apart a body of this shape, in which the first two lines may be missing:
//
//	block               ;; left to unwind
//	  loop              ;; turned for every jump
//	    block … block
//	      local.get localPlace, br_table
//	    end
//	    first block, end, second block, end … last block
func readFunction(body []byte) (f function, known bool) {
	r := &reader{body}
	f.localTypes = r.locals()
	f.locals = body[:len(body)-len(r.rest)]
	var rest []instruction
	for len(r.rest) > 0 {
		in, known := r.instruction()
		if !known {
			return f, false
		}
		rest = append(rest, in)
	}

	table := slices.IndexFunc(rest, func(in instruction) bool { return in.op == opBrTable })
	if table < 4 || !rest[0].is(opGlobalGet, globalStack) || !rest[1].is(opLocalSet, localStack) || !rest[table-1].is(opLocalGet, localPlace) {
		return f, false
	}
	opened := rest[2 : table-1]
	if slices.ContainsFunc(opened, func(in instruction) bool { return !in.is(opBlock, typeNone) && !in.is(opLoop, typeNone) }) {
		return f, false
	}
	if !f.readPlaces(rest[table]) || len(opened) < len(f.places)-1 {
		return f, false
	}
	outer := opened[:len(opened)-(len(f.places)-1)]
	rest = rest[table+2:]
	for range len(f.places) - 1 {
		if rest, known = f.readBlock(rest, outer); !known {
			return f, false
		}
	}
	return f, true
}

func (in instruction) is(op byte, number int) bool { return in.op == op && in.number == number }

// readPlaces reads the table, which leads to each block in turn for one or more places.
func (f *function) readPlaces(table instruction) (known bool) {
	r := &reader{table.bytes[1:]}
	for place := range r.number() + 1 {
		switch r.number() {
		case len(f.places):
			f.places = append(f.places, place)
		case len(f.places) - 1:
		default:
			return false
		}
	}
	f.places = append(f.places, placeLimit)
	return true
}

func (f *function) blockAt(place int) int {
	after, _ := slices.BinarySearch(f.places, place+1)
	return after - 1
}

// readBlock adds the next block, and returns what follows it. Outer is what stands round all the blocks.
func (f *function) readBlock(ahead, outer []instruction) (rest []instruction, known bool) {
	var block []instruction
	stillOpen := len(f.places) - 2 - len(f.blocks) // one for each block to come
	depth := 0
	for i, in := range ahead {
		last := len(block) - 1
		switch {
		case in.op == opNop:
			continue
		case in.op == opBrTable:
			return nil, false
		case in.op == opEnd && depth == 0:
			f.blocks = append(f.blocks, block)
			return ahead[i+1:], true
		case in.op == opEnd:
			depth--
			if last > 0 && block[last-1].is(opIf, typeNone) && block[last].op == opJump {
				block, in = block[:last-1], instruction{op: opJumpIf, number: block[last].number}
			}
		case opBlock <= in.op && in.op <= opIf:
			depth++
		case (in.op == opBr || in.op == opBrIf) && in.number >= depth:
			target := len(outer) - 1 - (in.number - depth - stillOpen)
			switch {
			case target < 0 || target >= len(outer):
				return nil, false
			case outer[target].op == opBlock && in.op == opBrIf:
				in = instruction{op: opUnwindIf}
			case outer[target].op == opLoop && in.op == opBr && last > 0 && block[last-1].op == opI32Const && block[last].is(opLocalSet, localPlace):
				block, in = block[:last-1], instruction{op: opJump, number: f.blockAt(block[last-1].number)}
				if in.number <= len(f.blocks) {
					f.backs = append(f.backs, span{in.number, len(f.blocks)})
				}
			default:
				return nil, false
			}
		}
		block = withShortCall(withShortAddress(append(block, in)))
	}
	return nil, false
}
