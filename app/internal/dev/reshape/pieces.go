package reshape

import (
	"bytes"
	"slices"
)

// goesOn is added to a place that a piece returns, to tell it from finished and unwinding.
const goesOn = unwinding + 1

// Go has this many registers of each type.
const registersOfAType = 16

// carriers are the globals that take the registers from one piece to the next. Nothing else runs between the two.
var carriers = []struct {
	kind byte
	zero []byte
}{{typeI64, []byte{opI64Const, 0}}, {typeF32, []byte{opF32Const, 4: 0}}, {typeF64, []byte{opF64Const, 8: 0}}}

func carrierGlobals() (count int, entries []byte) {
	const mutable = 1
	for _, carrier := range carriers {
		entries = append(entries, bytes.Repeat(slices.Concat([]byte{carrier.kind, mutable}, carrier.zero, []byte{opEnd}), registersOfAType)...)
	}
	return len(carriers) * registersOfAType, entries
}

// cutter collects the pieces of a module's long functions.
type cutter struct {
	size                    int
	firstPiece, firstGlobal int

	count         int
	types, bodies []byte // the pieces' entries in the module's sections
}

// write is a function's new body. That of a long function only calls its pieces.
func (c *cutter) write(f function, ownType int) []byte {
	pieces := f.piecesOf(c.size)
	if len(pieces) == 1 {
		return f.body(pieces[0], nil, []byte{opUnreachable})
	}
	var fetch, leave code
	for i, global := range c.carriersFor(f) {
		fetch.addWith(opGlobalGet, global)
		fetch.addWith(opLocalSet, firstRegister+i)
		leave.addWith(opLocalGet, firstRegister+i)
		leave.addWith(opGlobalSet, global)
	}
	leave.add(opLocalGet, localPlace, opI32Const, goesOn, opI32Add, opReturn)

	const noLocals = 0
	caller := code{noLocals, opLoop, typeNone, opBlock, typeI32}
	for _, piece := range pieces {
		caller.add(opLocalGet, localPlace)
		caller.constant(f.places[piece.last+1])
		caller.add(opI32LtU, opIf, typeNone, opLocalGet, localPlace)
		caller.addWith(opCall, c.firstPiece+c.count)
		caller.add(opBr, 1, opEnd)
		c.count, c.types, c.bodies = c.count+1, appendNumber(c.types, ownType), appendSized(c.bodies, f.body(piece, fetch, leave))
	}
	caller.add(opUnreachable, opEnd)
	caller.add(opI32Const, goesOn, opI32Sub, opLocalTee, localPlace, opI32Const, 0, opI32GeS, opBrIf, 0, opEnd)
	caller.add(opLocalGet, localPlace, opI32Const, goesOn, opI32Add, opEnd)
	return caller
}

// body is a function of some blocks, with code to run before them, and after a jump out of them.
func (f function) body(blocks span, before, after []byte) []byte {
	c := code(slices.Concat(f.locals, []byte{opGlobalGet, globalStack, opLocalSet, localStack}, before, []byte{opBlock, typeNone}))
	return slices.Concat(f.writeBlocks(c, blocks), after, []byte{opEnd, opI32Const, unwinding, opEnd})
}

// carriersFor has a global for each of a function's registers.
func (c *cutter) carriersFor(f function) (globals []int) {
	next := map[byte]int{}
	for i, carrier := range carriers {
		next[carrier.kind] = c.firstGlobal + i*registersOfAType
	}
	for _, kind := range f.localTypes[firstRegister-localStack:] {
		globals = append(globals, next[kind])
		next[kind]++
	}
	return globals
}

// piecesOf leaves a function of up to twice the size whole. It cuts no short loop, which would then change pieces at every turn.
func (f function) piecesOf(size int) (pieces []span) {
	starts := []int{0} // the bytes before each block
	for i, block := range f.blocks {
		starts = append(starts, starts[i])
		for _, in := range block {
			starts[i+1] += max(len(in.bytes), 2) // a jump has none yet
		}
	}
	first := 0
	for next := 1; next < len(f.blocks) && starts[len(f.blocks)] > 2*size; next++ {
		cutsShortLoop := func(loop span) bool {
			return loop.holds(next-1) && loop.holds(next) && starts[loop.last+1]-starts[loop.first] < size
		}
		if starts[next]-starts[first] >= size && !slices.ContainsFunc(f.backs, cutsShortLoop) {
			pieces, first = append(pieces, span{first, next - 1}), next
		}
	}
	return append(pieces, span{first, len(f.blocks) - 1})
}
