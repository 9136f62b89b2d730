package reshape

import (
	"bytes"
	"encoding/binary"
)

// The instructions that are looked for or written, named as in WebAssembly's specification.
const (
	opUnreachable   = 0x00
	opNop           = 0x01
	opBlock         = 0x02
	opLoop          = 0x03
	opIf            = 0x04
	opEnd           = 0x0b
	opBr            = 0x0c
	opBrIf          = 0x0d
	opBrTable       = 0x0e
	opReturn        = 0x0f
	opCall          = 0x10
	opCallIndirect  = 0x11
	opLocalGet      = 0x20
	opLocalSet      = 0x21
	opLocalTee      = 0x22
	opGlobalGet     = 0x23
	opGlobalSet     = 0x24
	opI32Load       = 0x28
	opI32Store      = 0x36
	opI64Store      = 0x37
	opI64Store32    = 0x3e
	opMemorySize    = 0x3f
	opMemoryGrow    = 0x40
	opI32Const      = 0x41
	opI64Const      = 0x42
	opF32Const      = 0x43
	opF64Const      = 0x44
	opI32Eqz        = 0x45
	opI32LtU        = 0x49
	opI32GeS        = 0x4e
	opI32Add        = 0x6a
	opI32Sub        = 0x6b
	opI64Add        = 0x7c
	opI32WrapI64    = 0xa7
	opI64ExtendI32U = 0xad
	opI64Extend32S  = 0xc4
	opExtended      = 0xfc
)

// The types of a value, and that of a block which leaves none.
const (
	typeI32  = 0x7f
	typeI64  = 0x7e
	typeF32  = 0x7d
	typeF64  = 0x7c
	typeNone = 0x40
)

// reader takes values from the front of some bytes. It trusts them, since they come straight from the linker.
type reader struct{ rest []byte }

func (r *reader) bytes(n int) (taken []byte) {
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.bytes(1)[0] }

// number also gets past a negative one, but its value is then of no use.
func (r *reader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if n |= int(b&0x7f) << shift; b < 0x80 {
			return n
		}
	}
}

func (r *reader) sized() []byte { return r.bytes(r.number()) }

// locals is the type of each local that a body declares.
func (r *reader) locals() (types []byte) {
	for range r.number() {
		count := r.number()
		types = append(types, bytes.Repeat(r.bytes(1), count)...)
	}
	return types
}

// instruction has its bytes, and the first of its numbers.
type instruction struct {
	op     byte
	number int
	bytes  []byte
}

func bytesOf(instructions []instruction) (all []byte) {
	for _, in := range instructions {
		all = append(all, in.bytes...)
	}
	return all
}

// instruction knows those that Go 1.26 writes.
func (r *reader) instruction() (in instruction, known bool) {
	start := r.rest
	switch in.op = r.byte(); {
	case in.op == opCallIndirect, opI32Load <= in.op && in.op <= opI64Store32:
		in.number, _ = r.number(), r.number()
	case opBlock <= in.op && in.op <= opIf, in.op == opBr, in.op == opBrIf, in.op == opCall,
		opLocalGet <= in.op && in.op <= opGlobalSet, opMemorySize <= in.op && in.op <= opI64Const:
		in.number = r.number()
	case in.op == opBrTable:
		for range r.number() + 1 {
			r.number()
		}
	case in.op == opF32Const:
		r.bytes(4)
	case in.op == opF64Const:
		r.bytes(8)
	case in.op == opExtended:
		const lastConversion, memoryCopy, memoryFill = 7, 10, 11
		switch in.number = r.number(); {
		case in.number == memoryCopy:
			r.bytes(2)
		case in.number == memoryFill:
			r.bytes(1)
		case in.number > lastConversion:
			return in, false
		}
	case !standsAlone(in.op):
		return in, false
	}
	in.bytes = start[:len(start)-len(r.rest)]
	return in, true
}

func standsAlone(op byte) bool {
	const opElse, opDrop, opSelect = 0x05, 0x1a, 0x1b
	switch op {
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect:
		return true
	}
	return opI32Eqz <= op && op <= opI64Extend32S
}

func appendNumber(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

func appendSized(b, content []byte) []byte { return append(appendNumber(b, len(content)), content...) }

// code is a function's body as it is being written.
type code []byte

func (c *code) add(bytes ...byte) { *c = append(*c, bytes...) }

func (c *code) addWith(op byte, n int) { *c = appendNumber(append(*c, op), n) }

// constant pushes a number that is not negative. The last byte's top bit would be read as a minus sign.
func (c *code) constant(n int) {
	c.addWith(opI32Const, n)
	if last := &(*c)[len(*c)-1]; *last >= 0x40 {
		*last |= 0x80
		c.add(0)
	}
}
