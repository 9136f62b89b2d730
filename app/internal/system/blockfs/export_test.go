package blockfs

import "slices"

func EmptyCache(fs *FS) { fs.cache = cache{} }

// KeysInUse lists the blocks of all files, in order.
func KeysInUse(fs *FS) (keys []Key) {
	for _, n := range fs.nodes {
		for _, serial := range n.content.blocks {
			if serial != 0 {
				keys = append(keys, keyOf(n.number, serial))
			}
		}
	}
	slices.Sort(keys)
	return keys
}
