package pages

// Kind is the type of a value, as one letter.
type Kind byte

// The kinds.
const (
	Null    Kind = '-'
	Integer Kind = 'i'
	Text    Kind = 't'
	Other   Kind = '?' // a real number or a blob
)

// Value is what a column holds.
type Value struct {
	Kind Kind
	Int  int64
	Text string
}

// Shape is the kinds of a row's columns, such as "iit". A column that is the row ID is [Null].
func (r Row) Shape() string {
	shape := make([]byte, len(r.Columns))
	for i, column := range r.Columns {
		shape[i] = byte(column.Kind)
	}
	return string(shape)
}

// varint reads a number of one to nine bytes, and returns what follows it. It is -1 if the bytes run out.
func varint(data []byte) (n int64, rest []byte) {
	for i, b := range data {
		if i == 8 {
			return n<<8 | int64(b), data[9:]
		}
		n = n<<7 | int64(b&0x7F)
		if b < 0x80 {
			return n, data[i+1:]
		}
	}
	return -1, nil
}

// readRecord reads a list of types, and then a value of each.
func readRecord(payload []byte) (columns []Value, ok bool) {
	headerSize, types := varint(payload)
	read := int64(len(payload) - len(types))
	if headerSize < read || headerSize > int64(len(payload)) {
		return nil, false
	}
	types, body := types[:headerSize-read], payload[headerSize:]
	for len(types) > 0 {
		var serialType int64
		serialType, types = varint(types)
		size := sizeOf(serialType)
		if size < 0 || size > int64(len(body)) {
			return nil, false
		}
		columns, body = append(columns, valueOf(serialType, body[:size])), body[size:]
	}
	return columns, len(body) == 0
}

// sizeOf is the number of bytes in a value of a type, or -1 if there is no such type.
func sizeOf(serialType int64) int64 {
	sizes := []int64{0, 1, 2, 3, 4, 6, 8, 8, 0, 0, -1, -1}
	switch {
	case serialType < 0:
		return -1
	case serialType < int64(len(sizes)):
		return sizes[serialType]
	}
	return (serialType - 12) / 2
}

func valueOf(serialType int64, data []byte) Value {
	switch {
	case serialType == 0:
		return Value{Kind: Null}
	case serialType <= 6:
		n := int64(int8(data[0]))
		for _, b := range data[1:] {
			n = n<<8 | int64(b)
		}
		return Value{Kind: Integer, Int: n}
	case serialType == 8 || serialType == 9: // the numbers 0 and 1
		return Value{Kind: Integer, Int: serialType - 8}
	case serialType >= 13 && serialType%2 == 1:
		return Value{Kind: Text, Text: string(data)}
	}
	return Value{Kind: Other}
}
