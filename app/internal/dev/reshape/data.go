package reshape

import (
	"bytes"
	"encoding/binary"
)

// shortestGap is how many zeros are worth leaving out. Go leaves out eight, and a browser then has 100,000 segments to copy.
const shortestGap = 100

// splitData takes the start of the memory out of a data section. What remains is in fewer bytes and segments.
func splitData(content []byte) (start, remains []byte) {
	var memory []byte
	r := &reader{content}
	for range r.number() {
		r.bytes(2) // which memory, and opI32Const
		at, _, segment := r.number(), r.byte(), r.sized()
		memory = append(memory, make([]byte, max(at+len(segment)-len(memory), 0))...)
		copy(memory[at:], segment)
	}
	start, buckets := cutAtBuckets(memory)
	clearUnreadBuckets(buckets)

	count, segments := 0, code{}
	for rest := bytes.TrimLeft(buckets, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, make([]byte, shortestGap))
		segments.add(0)
		segments.constant(len(memory) - len(rest))
		segments, rest = appendSized(append(segments, opEnd), segment), bytes.TrimLeft(after, "\x00")
	}
	return start, append(appendNumber(nil, count), segments...)
}

// Go's table for finding a function follows the constants, and has sixteen equal buckets for each function.
const bucketSize, bucketsPerFunction = 20, 16

func bucketsOf(function uint32) []byte {
	bucket := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(bucket, function)
	return bytes.Repeat(bucket, bucketsPerFunction)
}

// cutAtBuckets cuts after those of functions 1 and 2, by which it finds the table.
func cutAtBuckets(memory []byte) (before, rest []byte) {
	_, rest, _ = bytes.Cut(memory, append(bucketsOf(1), bucketsOf(2)...))
	return memory[:len(memory)-len(rest)], rest
}

// clearUnreadBuckets saves a seventh of the program, since runtime.findfunc reads only a function's first bucket.
// A bucket only says where to start searching, so a runtime that did read an empty one would be slow, but not wrong.
func clearUnreadBuckets(rest []byte) {
	for function := uint32(3); bytes.HasPrefix(rest, bucketsOf(function)); function++ {
		clear(rest[bucketSize : bucketSize*bucketsPerFunction])
		rest = rest[bucketSize*bucketsPerFunction:]
	}
}
