package picture

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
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
	andOthers // "Odile & co", where not even the short forms fit
)

// smallestHeading is the size below which names are shortened rather than shrunk.
const smallestHeading = 13

// Headings fits every side's heading into a box, at up to some size. All sides
// are shortened and shrunk alike.
func Headings(say *words.Words, m scoring.Match, size, width, height float32) []Heading {
	for brief := inFull; ; brief++ {
		headings := make([]Heading, m.Variant.Sides)
		nameSize, playersSize := size, max(size*0.5, smallestHeading+5)
		cut := false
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
				playersSize, room, cut = block.Size, height-used, cut || block.Cut
			}
			block := chalk.Fit(name, nameSize, smallestHeading, width, room)
			nameSize, cut = block.Size, cut || block.Cut
		}
		legible := brief > inFull || nameSize > max(size*0.45, smallestHeading) && playersSize > smallestHeading
		if legible && !cut || brief == andOthers {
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

// headingTexts is a side's name, and its players unless they are its name.
func headingTexts(say *words.Words, m scoring.Match, side scoring.Side, brief brevity) (name, players string) {
	switch brief {
	case inFull:
		return say.Side(m, side), say.Partners(m, side)
	case shortened:
		return say.WholeSide(m, side), say.ShortPartners(m, side)
	}
	return say.ShortSide(m, side), ""
}
