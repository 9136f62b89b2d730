package blockfs

// cacheBlocks is the most blocks that the cache holds: 8 MB.
const cacheBlocks = 512

// cache holds the blocks that were used last. When half of it has filled, it forgets the other half.
type cache struct{ newer, older map[Key][]byte }

func (c *cache) has(key Key) bool { return c.newer[key] != nil || c.older[key] != nil }

func (c *cache) get(key Key) []byte {
	block := c.newer[key]
	if block == nil && c.older[key] != nil {
		block = c.older[key]
		c.put(key, block)
	}
	return block
}

func (c *cache) put(key Key, block []byte) {
	if c.newer == nil || len(c.newer) >= cacheBlocks/2 {
		c.older, c.newer = c.newer, map[Key][]byte{}
	}
	c.newer[key] = block
}
