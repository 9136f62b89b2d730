package reshape

import (
	"bytes"
	"math"
	"slices"
)

// Before each call, Go pushes the return address on its own stack, in seven instructions. Here the address
// is the argument instead, and the function that is called pushes it. No place is as large as an address.

// goFunctionType is the type of every function that takes a place.
const goFunctionType = 0

const addressSize = 8

var (
	makeRoom     = []byte{opLocalGet, localStack, opI32Const, addressSize, opI32Sub, opLocalTee, localStack, opGlobalSet, globalStack, opLocalGet, localStack}
	storeAddress = []byte{opI64Store, 3, 0} // aligned to 1<<3 bytes, at no distance
)

// withShortCall takes the instructions up to a call, and shortens them if they end in that way.
func withShortCall(block []instruction) []instruction {
	const length = 10 // the push, the argument and the call
	start := len(block) - length
	if start < 0 || block[len(block)-1].op != opCall {
		return block
	}
	room, address, store, argument, call := block[start:start+6], block[start+6], block[start+7], block[start+8], block[start+9]
	if !bytes.Equal(bytesOf(room), makeRoom) || address.op != opI64Const || address.number > math.MaxInt32 || !bytes.Equal(store.bytes, storeAddress) || !argument.is(opI32Const, 0) {
		return block
	}
	address.op, address.bytes = opI32Const, append([]byte{opI32Const}, address.bytes[1:]...)
	return append(block[:start], address, call)
}

// pushingItsAddress is the body of a Go function, made ready for such calls.
func pushingItsAddress(body []byte) []byte {
	r := &reader{body}
	r.locals()
	c := code{opLocalGet, localPlace}
	c.constant(placeLimit)
	c.add(opI32GeS, opIf, typeNone)
	c.add(opGlobalGet, globalStack, opI32Const, addressSize, opI32Sub, opGlobalSet, globalStack)
	c.add(opGlobalGet, globalStack, opLocalGet, localPlace, opI64ExtendI32U)
	c.add(storeAddress...)
	c.add(opI32Const, 0, opLocalSet, localPlace, opEnd)
	return slices.Concat(body[:len(body)-len(r.rest)], c, r.rest)
}
