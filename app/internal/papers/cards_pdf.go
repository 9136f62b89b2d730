package papers

import (
	"io"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/scoring/tournament"
)

// The heights on a card.
const (
	cardName, cardHeading, cardNote = 9, 5, 8
	cardSignature                   = 13.5 // what labelPiece takes
	leastCardLine, mostCardLine     = 7.5, 13
)

// draftSign follows the table of a round that may yet be drawn again.
const draftSign = "?"

// Cards writes a card for each entrant, with their table in every round and room for the counts, to be cut apart.
func (d Papers) Cards(w io.Writer) error {
	p, err := d.start(d.Say.T("hall.cards"))
	if err != nil {
		return err
	}
	cards := organiser.Cards(d.Say, d.Tournament, d.Order)
	least := pieceMargins + cardName + cardSignature + cardHeading + cardNote + leastCardLine*float32(len(d.Tournament.Rounds)+1)
	p.cutApart(len(cards), max(int(piecesHeight/least), 1), func(i int, in box) { d.card(p, in, cards[i]) })
	return p.finish(w)
}

func (d Papers) cardColumns(width float32) []column {
	say, e := d.Say, d.Tournament
	with := column{say.T("evening.column.partner"), width - 10 - 13 - 16, 4.4, chalk.Left}
	if e.Pairs {
		with.heading = say.T("paper.card-opponents")
	}
	counts := []column{{say.T("paper.result"), 16, 5, chalk.Centre}}
	if e.RankBy == tournament.GamesWon {
		with.width -= 14
		counts = append(counts, column{say.T("paper.card-games"), 14, 5, chalk.Centre})
	}
	return append([]column{{say.T("paper.card-round"), 10, 4.2, chalk.Centre}, {say.T("evening.column.table"), 13, 6, chalk.Centre}, with}, counts...)
}

func (d Papers) card(p *paper, in box, card organiser.Card) {
	say, columns := d.Say, d.cardColumns(in.width)
	p.write(in.cutTop(cardName), card.Name, 7, chalk.Left)
	d.labelPiece(p, &in, say.Format(d.Tournament))
	if note := in.cutBottom(cardNote); d.Tournament.Announced() < len(d.Tournament.Rounds) {
		p.write(note, draftSign+" "+say.T("paper.card-draft"), 3.1, chalk.Left)
	}
	top := in.y
	row := func(height float32, thickness float64, cell func(c int) (text string, size float32)) {
		line := in.cutTop(height)
		for i, c := range columns {
			text, size := cell(i)
			p.write(box{line.x + 0.7, line.y, c.width - 1.4, height}, text, size, c.align)
			line.x += c.width
		}
		p.rule(in.x, in.y, in.x+in.width, in.y, thickness)
	}
	row(cardHeading, 0.4, func(c int) (string, float32) { return columns[c].heading, 3.2 })
	each := min(in.height/float32(len(card.Rounds)+1), mostCardLine)
	line := func(thickness float64, cells [5]string) {
		row(each, thickness, func(c int) (string, float32) { return cells[c], columns[c].size })
	}
	for i, round := range card.Rounds {
		if round.Draft {
			round.Table += draftSign
		}
		line(0.15, [5]string{strconv.Itoa(i + 1), round.Table, round.With, round.Count, round.Games})
	}
	p.rule(in.x, in.y, in.x+in.width, in.y, 0.4)
	line(0.4, [5]string{2: say.T("evening.column.total")})
	x := in.x
	for _, c := range columns[:len(columns)-1] {
		x += c.width
		p.rule(x, top, x, in.y, 0.15)
	}
}
