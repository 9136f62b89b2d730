package picture

import (
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Heading is what stands over a side: its name, and under that its players, unless they are its name.
type Heading struct{ Name, Players SizedText }

// SizedText is a text with the size at which to write it, and the height that it then takes.
type SizedText struct {
	Text         string
	Size, Height float32
}

// brevity is how far names are shortened.
type brevity int

const (
	inFull brevity = iota
	shortened
	firstNames
	initials
)

// smallestHeading is the size below which names are shortened rather than shrunk.
const smallestHeading = 13

// Headings fits every side's heading into a box, at up to some size. All sides
// are shortened and shrunk alike, and none loses a player.
func Headings(say *words.Words, m scoring.Match, size, width, height float32) []Heading {
	for brief := inFull; ; brief++ {
		headings := make([]Heading, m.Variant.Sides)
		nameSize, playersSize := size, max(size*0.5, smallestHeading+5)
		for i := range headings {
			name, players := headingTexts(say, m, scoring.SideAt(i), brief)
			lineBreak := " "
			if players == "" && height > 2*size && !strings.Contains(name, ",") {
				lineBreak = "\n"
			}
			name = strings.Replace(name, " & ", lineBreak+"&\u00a0", 1)
			headings[i].Name.Text, headings[i].Players.Text = name, players
			room := height
			if players != "" {
				block := chalk.Fit(players, playersSize, smallestHeading, width, height*0.64)
				_, used := block.Extent()
				playersSize, room = block.Size, height-used
			}
			nameSize = chalk.Fit(name, nameSize, smallestHeading, width, room).Size
		}
		wanted := float32(smallestHeading)
		if brief == inFull {
			wanted = max(size*0.45, wanted)
		}
		if nameSize > wanted && playersSize > smallestHeading || brief == initials {
			for i := range headings {
				headings[i].Name.setSize(nameSize, width)
				headings[i].Players.setSize(min(playersSize, nameSize), width)
			}
			return headings
		}
	}
}

func (t *SizedText) setSize(size, width float32) {
	if t.Text != "" {
		t.Size = size
		_, t.Height = chalk.Wrap(t.Text, size, width).Extent()
	}
}

// headingTexts is a side's name and its players, as [words.Words.Side] and Partners give them, but shortened so that nobody is left out.
func headingTexts(say *words.Words, m scoring.Match, side scoring.Side, brief brevity) (name, players string) {
	name, players = say.Side(m, side), say.Partners(m, side)
	if brief == inFull {
		return name, players
	}
	var whole, short []string
	for seat := side.Index(); seat < m.Seats; seat += m.Variant.Sides {
		if m.Player(seat) != "" && !m.IsDummy(seat) {
			whole, short = append(whole, m.Player(seat)), append(short, playerName(say, m, seat, brief))
		}
	}
	if name == words.List(whole) {
		return words.List(short), players
	}
	return say.ShortSide(m, side), words.List(short)
}

func playerName(say *words.Words, m scoring.Match, seat int, brief brevity) string {
	name := m.Player(seat)
	switch brief {
	case shortened:
		return say.ShortSeat(m, seat)
	case firstNames:
		if end := strings.IndexAny(name, " -"); end > 0 {
			return name[:end]
		}
	case initials:
		return string([]rune(name)[:1]) + "."
	}
	return name
}
