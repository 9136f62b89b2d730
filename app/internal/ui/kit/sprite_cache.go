package kit

import (
	"image"

	"couillon/app/internal/drawing/chalk"
)

// spriteKey is all that decides a sprite's pixels.
type spriteKey struct {
	scale      float32
	name       string
	block      chalk.Block
	mark       Mark
	size       image.Point
	ink        chalk.Ink
	align      chalk.Align
	frame      chalk.Frame
	part       int // of the frame
	upsideDown bool
}

type cachedSprite struct {
	*chalk.Sprite
	frame int // in which it was last used
}

// spriteCache keeps what is on the screen, and a bounded amount of what was.
type spriteCache struct {
	cached map[spriteKey]*cachedSprite
	frame  int
}

// find is the sprite with a key, or nil. It counts as a use.
func (s *spriteCache) find(key spriteKey) *chalk.Sprite {
	cached := s.cached[key]
	if cached == nil {
		return nil
	}
	cached.frame = s.frame
	return cached.Sprite
}

func (s *spriteCache) keep(key spriteKey, sprite *chalk.Sprite) {
	s.cached[key] = &cachedSprite{sprite, s.frame}
}

// get is the sprite with a key, painted at once if need be.
func (s *spriteCache) get(key spriteKey, paint func() *chalk.Sprite) *chalk.Sprite {
	sprite := s.find(key)
	if sprite == nil {
		sprite = paint()
		s.keep(key, sprite)
	}
	return sprite
}

// endFrame forgets the sprites out of use once they take more than some bytes.
func (s *spriteCache) endFrame(spare int) {
	for _, cached := range s.cached {
		if cached.frame != s.frame {
			spare -= len(cached.Image.Pix)
		}
	}
	for key, cached := range s.cached {
		if spare < 0 && cached.frame != s.frame {
			delete(s.cached, key)
		}
	}
	s.frame++
}
