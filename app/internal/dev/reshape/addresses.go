package reshape

// Go works out the address of a value on its stack in five instructions:
//
//	local.get localStack, i64.extend_i32_u, i64.const distance, i64.add, i32.wrap_i64
//
// Four of them can go, since a load or a store adds a distance by itself.

// withShortAddress takes the instructions up to a load, or up to a store of a plain value, and shortens them if they end in that way.
func withShortAddress(block []instruction) []instruction {
	access := block[len(block)-1]
	end := len(block) - 1 // of the address
	switch {
	case access.op < opI32Load || access.op > opI64Store32 || end < 6:
		return block
	case access.op >= opI32Store:
		for end--; end > 5 && block[end].changesTheTop(); {
			end--
		}
		if block[end].op != opLocalGet && block[end].op != opI64Const {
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

// changesTheTop reports a load or a change of width, which takes one value and gives one.
func (in instruction) changesTheTop() bool {
	return opI32Load <= in.op && in.op < opI32Store || in.op == opI32WrapI64 || in.op == opI64ExtendI32U
}
