package reshape

import (
	"bytes"
	"encoding/binary"
)

// shortestGap is how many zeros are worth leaving out. Go leaves out eight, and a browser then has 100,000 segments to copy.
const shortestGap = 100

// compactData is a data section that gives the program the same, in fewer bytes and segments.
func compactData(content []byte) []byte {
	var memory []byte
	r := &reader{content}
	for range r.number() {
		r.bytes(2) // which memory, and opI32Const
		start, _, segment := r.number(), r.byte(), r.sized()
		memory = append(memory, make([]byte, max(start+len(segment)-len(memory), 0))...)
		copy(memory[start:], segment)
	}
	clearUnreadBuckets(memory)

	count, segments := 0, code{}
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, make([]byte, shortestGap))
		segments.add(0)
		segments.constant(len(memory) - len(rest))
		segments, rest = appendSized(append(segments, opEnd), segment), bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

// clearUnreadBuckets saves a seventh of the program. Go's table for finding a function has sixteen
// equal buckets for each, of which runtime.findfunc reads only the first. A bucket only says
// where to start searching, so a runtime that did read an empty one would be slow, but not wrong.
func clearUnreadBuckets(memory []byte) {
	const bucketSize, perFunction = 20, 16
	bucketsOf := func(function uint32) []byte {
		bucket := make([]byte, bucketSize)
		binary.LittleEndian.PutUint32(bucket, function)
		return bytes.Repeat(bucket, perFunction)
	}
	_, rest, _ := bytes.Cut(memory, append(bucketsOf(1), bucketsOf(2)...))
	for function := uint32(3); bytes.HasPrefix(rest, bucketsOf(function)); function++ {
		clear(rest[bucketSize : bucketSize*perFunction])
		rest = rest[bucketSize*perFunction:]
	}
}
