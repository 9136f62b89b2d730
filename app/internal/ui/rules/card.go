package rules

import (
	"fmt"
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring/cards"
)

// cardShape is a card's height over its width.
const cardShape = 1.42

// cardView is a playing card in chalk. It shows as much as its place has room for.
type cardView struct {
	cards.Card
	faces rulebook.Faces
	ink   chalk.Ink // of its edge and tag
	bold  bool      // picked out from the others
	faint bool      // cannot be played
	tag   string    // written on it, if there is room
	tap   func()
	name  func() string // for a screen reader
}

func (b *book) card(c cards.Card) cardView {
	return cardView{Card: c, faces: b.faces(), name: func() string { return rulebook.Card(b.Say, c) }}
}

// cardID is such as "12 spades", whatever the language and the faces.
func cardID(c cards.Card) string { return fmt.Sprint(int(c.Rank), " ", c.Suit) }

func (c cardView) Height(_ *kit.Frame, width float32) float32 { return width * cardShape }

// exactText is text of an exact size, for what must keep to the scale of a drawing.
func exactText(f *kit.Frame, text string, size float32, ink chalk.Ink) kit.Text {
	return kit.Text{Text: text, Size: max(size, kit.MinTextSize) / f.TextSize(1), Ink: ink, OneLine: true}
}

func (c cardView) Draw(f *kit.Frame, r kit.Rect) {
	defer f.KeepWhole(r, r.H)()
	if c.tap != nil {
		f.AddControl(kit.Control{ID: cardID(c.Card), Rect: r, Tap: c.tap, IgnoreDoubleTap: true, Selected: c.bold, Name: c.name})
	}
	switch {
	case c.bold:
		kit.Outline(f, r, c.ink, 1.7, 0.2)
	case c.faint:
		kit.Outline(f, r, c.ink, 0.3, 0)
	default:
		kit.Outline(f, r, c.ink, 0.8, 0.05)
	}
	r = r.Inset(min(r.W*0.08, 9), min(r.H*0.07, 8))
	var place kit.Rect
	face := r
	if r.W > r.H*1.3 && r.H < 70 {
		place = face.CutRight(r.W*0.36, 0)
	} else {
		place = face.CutBottom(max(min(r.H*0.26, 28), 15), 0)
	}
	if c.tag == "" || chalk.Width(c.tag, kit.MinTextSize) > place.W {
		c.drawFace(f, r)
		return
	}
	exactText(f, c.tag, min(place.H/chalk.Leading, 22), c.ink).Draw(f, place)
	c.drawFace(f, face)
}

func (c cardView) drawFace(f *kit.Frame, r kit.Rect) {
	index := func(place kit.Rect) {
		exactText(f, c.faces.Index(c.Rank), min(place.H/chalk.Leading, place.W*1.15), picture.SuitInk(c.Suit)).Draw(f, place)
	}
	suit := gameview.Suit(c.Suit)
	switch {
	case r.W >= 84 && r.H >= r.W*1.25: // a whole card, with its picture
		corner := r.CutLeft(r.W*0.3, r.W*0.04)
		index(corner.CutTop(corner.W*1.35, 0))
		suit.Draw(f, corner.CutTop(corner.W*0.76, 0))
		kit.Art{Name: "card " + cardID(c.Card), Paint: func(size image.Point, _ float32) *chalk.Sprite {
			return picture.CardPicture(c.Card, chalk.Pt(float32(size.X), float32(size.Y)))
		}}.Draw(f, r.Centred(r.W*0.92, r.W*1.45))
	case r.H > r.W:
		r = r.Centred(r.W, r.W*1.6)
		index(r.CutTop(r.H*0.56, 0))
		suit.Draw(f, r.Centred(r.H*0.9, r.H*0.9))
	default:
		r = r.Centred(r.H*1.6, r.W*0.7)
		index(r.CutLeft(r.W*0.52, 0))
		suit.Draw(f, r.Centred(r.W*0.86, r.W*0.86))
	}
}

// cardSpread lays cards side by side, in more rows where they would be narrower than minWidth.
type cardSpread struct {
	cards              []cardView
	under              []kit.View // under each card, in a strip of some height
	stripHeight        float32
	places             int // to leave room for, so that cards stay put as more come
	minWidth, maxWidth float32
}

func (s cardSpread) measure(f *kit.Frame, width float32) (across, down int, each, gap float32) {
	gap, places := f.ByDevice(10, 4), max(s.places, len(s.cards), 1)
	fit := max(int((width+gap)/(s.minWidth+gap)), 1)
	down = (places + fit - 1) / fit
	across = (places + down - 1) / down
	return across, down, min((width+gap)/float32(across)-gap, s.maxWidth), gap
}

func (s cardSpread) Height(f *kit.Frame, width float32) float32 {
	_, down, each, gap := s.measure(f, width)
	return float32(down)*(each*cardShape+s.stripHeight+gap) - gap
}

func (s cardSpread) Draw(f *kit.Frame, r kit.Rect) {
	across, _, each, gap := s.measure(f, r.W)
	r = r.Centred(float32(across)*(each+gap)-gap, s.Height(f, r.W))
	for i, c := range s.cards {
		place := kit.Rect{X: r.X + float32(i%across)*(each+gap), Y: r.Y + float32(i/across)*(each*cardShape+s.stripHeight+gap), W: each, H: each * cardShape}
		c.Draw(f, place)
		if i < len(s.under) && s.under[i] != nil {
			s.under[i].Draw(f, kit.Rect{X: place.X, Y: place.Y + place.H + 2, W: each, H: s.stripHeight - 2})
		}
	}
}
