package kit

import (
	"image"

	"couillon/app/internal/chalk"
)

// spriteKey is all that decides a sprite's pixels.
type spriteKey struct {
	scale        float32
	name         string
	block        chalk.Block
	mark         Mark
	size         image.Point
	ink          chalk.Ink
	align        chalk.Align
	weight, wash float32
	upsideDown   bool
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

func (s *sprites) get(key spriteKey, paint func() *chalk.Sprite) *chalk.Sprite {
	kept := s.kept[key]
	if kept == nil {
		kept = &keptSprite{Sprite: paint()}
		s.kept[key] = kept
	}
	kept.frame = s.frame
	return kept.Sprite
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
