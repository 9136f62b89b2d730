// Package reshape rearranges the WebAssembly that Go compiles, so that a browser starts it sooner.
//
// Go compiles a function to a list of blocks inside one loop. Every jump names
// its block, and goes back to a table at the top of that loop. A browser counts
// each jump as a turn of a very long loop, so it sets out to optimise hundreds of
// functions during the launch, and SQLite's largest take it a second each. Here
//
//   - a jump forward goes straight to its block,
//   - a jump back turns a loop that holds only the blocks between, and
//   - a long function is cut into pieces, which a browser compiles only when it reaches them.
//
// The blocks keep their code and their order, and Go can still resume a function
// at any of them. A function of any other shape is left as it is.
//
// It also shortens calls and the addresses of values on the stack, and takes most of the
// data out of the module, where a browser would copy it twice more and work out its checksum.
package reshape

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
)

// pieceSize is about how many bytes of code a piece has. Half of it gains nothing more.
const pieceSize = 4000

const header = "\x00asm\x01\x00\x00\x00"

// The sections of a module that are read or changed.
const (
	customSection   = 0
	importSection   = 2
	functionSection = 3 // the type of each function
	globalSection   = 6
	codeSection     = 10
	dataSection     = 11
)

// section is a list of entries, if it is one of those above.
type section struct {
	id      byte
	content []byte
}

func (s *section) count() int { return (&reader{s.content}).number() }

func (s *section) add(count int, entries []byte) {
	r := &reader{s.content}
	count += r.number()
	s.content = slices.Concat(appendNumber(nil, count), r.rest, entries)
}

// Parts is a program in two parts. Before it runs, Memory must be copied to the start of the module's memory.
type Parts struct {
	Module, Memory []byte
	// MemoryFile is a name that only this Memory has. The module's section "memory" gives it and the size, in JSON,
	// so that the parts of two versions are never run together. It ends in .wasm for hosts that compress by type.
	MemoryFile string
}

// Program is a program from Go's linker, rearranged.
func Program(program []byte) (Parts, error) { return withPiecesOf(pieceSize, program) }

func withPiecesOf(size int, program []byte) (Parts, error) {
	rest, isModule := bytes.CutPrefix(program, []byte(header))
	var sections []*section
	byID := map[byte]*section{}
	for r := (&reader{rest}); isModule && len(r.rest) > 0; {
		s := &section{id: r.byte(), content: r.sized()}
		sections, byID[s.id] = append(sections, s), s
	}
	imports, types, globals, functions, data := byID[importSection], byID[functionSection], byID[globalSection], byID[codeSection], byID[dataSection]
	if slices.Contains([]*section{imports, types, globals, functions, data}, nil) {
		return Parts{}, errors.New("reshape: this is no WebAssembly from Go's linker")
	}

	// Go imports nothing but functions. The pieces come last, so that no function's number changes.
	cutter := &cutter{size: size, firstPiece: imports.count() + functions.count(), firstGlobal: globals.count()}
	typeOf, bodies := &reader{types.content}, &reader{functions.content}
	typeOf.number()
	functions.content = appendNumber(nil, functions.count())
	for range bodies.number() {
		body, ownType := bodies.sized(), typeOf.number()
		if f, known := readFunction(body); known {
			body = cutter.write(f, ownType)
		}
		if ownType == goFunctionType {
			body = pushingItsAddress(body)
		}
		functions.content = appendSized(functions.content, body)
	}
	types.add(cutter.count, cutter.types)
	functions.add(cutter.count, cutter.bodies)
	globals.add(carrierGlobals())

	parts := Parts{Module: []byte(header)}
	parts.Memory, data.content = splitData(data.content)
	sum := sha256.Sum256(parts.Memory)
	parts.MemoryFile = fmt.Sprintf("memory-%x.wasm", sum[:8])
	note := fmt.Appendf(appendSized(nil, []byte("memory")), `{"name": %q, "size": %d}`, parts.MemoryFile, len(parts.Memory))
	for _, s := range append(sections, &section{customSection, note}) {
		parts.Module = appendSized(append(parts.Module, s.id), s.content)
	}
	return parts, nil
}
