package reshape

// Go works out the address of a value on its stack in five instructions:
//
//	local.get localStack, i64.extend_i32_u, i64.const distance, i64.add, i32.wrap_i64
//
// Four of them can go, since a load or a store adds a distance by itself. That saves 1 MB.

// withShortAddress takes the instructions up to a load, or up to a store of a local or a constant, and shortens them if they end in that way.
func withShortAddress(block []instruction) []instruction {
	access := block[len(block)-1]
	end := len(block) - 1 // of the address
	switch {
	case access.op < opI32Load || access.op > opI64Store32 || end < 6:
		return block
	case access.op >= opI32Store:
		if end--; block[end].op != opLocalGet && block[end].op != opI64Const {
			return block
		}
	}
	address := block[end-5 : end]
	distance := address[2]
	if !address[0].is(opLocalGet, localStack) || address[1].op != opI64ExtendI32U || distance.op != opI64Const || address[3].op != opI64Add || address[4].op != opI32WrapI64 {
		return block
	}
	if isNegative := distance.bytes[len(distance.bytes)-1] >= 0x40; isNegative {
		return block
	}
	operands := &reader{access.bytes[1:]}
	alignment, offset := operands.number(), operands.number()
	access.bytes = appendNumber(appendNumber([]byte{access.op}, alignment), offset+distance.number)
	return append(append(block[:end-4], block[end:len(block)-1]...), access)
}
