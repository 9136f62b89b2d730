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

type keptSprite struct {
	*chalk.Sprite
	frame int // in which it was last used
}

// sprites keeps what is on the screen, and a bounded amount of what was.
type sprites struct {
	kept  map[spriteKey]*keptSprite
	frame int
}

// find is the sprite with a key, or nil. It counts as a use.
func (s *sprites) find(key spriteKey) *chalk.Sprite {
	kept := s.kept[key]
	if kept == nil {
		return nil
	}
	kept.frame = s.frame
	return kept.Sprite
}

func (s *sprites) keep(key spriteKey, sprite *chalk.Sprite) {
	s.kept[key] = &keptSprite{sprite, s.frame}
}

// get is the sprite with a key, painted at once if need be.
func (s *sprites) get(key spriteKey, paint func() *chalk.Sprite) *chalk.Sprite {
	sprite := s.find(key)
	if sprite == nil {
		sprite = paint()
		s.keep(key, sprite)
	}
	return sprite
}

// endFrame forgets the sprites out of use once they take more than some bytes.
func (s *sprites) endFrame(spare int) {
	for _, kept := range s.kept {
		if kept.frame != s.frame {
			spare -= len(kept.Image.Pix)
		}
	}
	for key, kept := range s.kept {
		if spare < 0 && kept.frame != s.frame {
			delete(s.kept, key)
		}
	}
	s.frame++
}
