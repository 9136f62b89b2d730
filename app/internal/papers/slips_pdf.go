package papers

import (
	"io"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/link"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// slip is what is printed on one, besides its empty lines.
type slip struct {
	table, round string
	sides        [2]string
	next         [2]string // where each side's players go next, if that is fixed
	ticket       string    // a link, if there is an address for it
}

// Slips writes a slip for each table of some rounds, to be cut apart.
func (d Papers) Slips(w io.Writer, first, last int) error {
	var slips []slip
	for round := first; round <= last; round++ {
		for table := range d.Tournament.Rounds[round].Tables {
			ticket := organiser.Ticket(d.Say, d.TournamentHash, d.Tournament, round, table)
			s := slip{table: d.Say.Table(table), round: organiser.RoundTitle(d.Say, d.Tournament, round), sides: d.sides(round, table), next: d.nextTables(ticket)}
			if d.WebAddress != "" {
				s.ticket = ticket.At(d.WebAddress)
			}
			slips = append(slips, s)
		}
	}
	return d.writeSlips(w, d.Say.Rounds(first, last), slips)
}

func (d Papers) nextTables(ticket link.Ticket) (sides [2]string) {
	for seat, name := range ticket.Players {
		if next := organiser.NextTable(d.Say, ticket, seat); next != "" {
			sides[seat%2] = strings.TrimSpace(sides[seat%2] + "\n" + d.Say.Labelled(words.Short(name, ticket.Players...), next))
		}
	}
	return sides
}

// BlankSlips writes a page of slips on which the table, the round and the names are left to be filled in.
func (d Papers) BlankSlips(w io.Writer) error {
	const gap = "____"
	slips := make([]slip, piecesAcross*d.slipsDown())
	for i := range slips {
		slips[i] = slip{table: d.Say.T("evening.table", "N", gap), round: d.Say.T("evening.round", "N", gap)}
	}
	return d.writeSlips(w, d.Say.T("hall.blank-slips"), slips)
}

func (d Papers) slipsDown() int {
	mostOnAShortSlip := 12
	if d.WebAddress != "" { // the code takes the room of two lines
		mostOnAShortSlip = 10
	}
	if max(d.Tournament.Rules.Deals, d.Tournament.Games) > mostOnAShortSlip {
		return 1
	}
	return 2
}

func (d Papers) writeSlips(w io.Writer, what string, slips []slip) error {
	p, err := d.start(what)
	if err != nil {
		return err
	}
	p.cutApart(len(slips), d.slipsDown(), func(i int, in box) { d.slip(p, in, slips[i]) })
	return p.finish(w)
}

// slipAdvice says what to write on a slip.
func (d Papers) slipAdvice() string {
	say, e := d.Say, d.Tournament
	if e.Rules.Deals > 0 {
		return say.T("paper.hint.deals")
	}
	advice := say.T("paper.hint.games")
	if e.Variant.Cows > 0 {
		advice = say.T("paper.hint.cows")
	}
	if e.RankBy == tournament.GamesWon {
		return advice + " " + say.T("paper.hint.tick")
	}
	return advice + " " + say.T("paper.hint.add")
}

func (d Papers) slip(p *paper, in box, s slip) {
	const label, result, advice = 15, 11, 10
	say, e := d.Say, d.Tournament
	d.slipHead(p, &in, s)
	perSide := float32(strings.Count(s.sides[0], "\n") + 1)
	names, next := max(5.5*perSide, 13), 4.6*perSide
	if s.next == [2]string{} {
		names, next = 18, 0
	}

	side, top := (in.width-label)/2, in.y
	row := func(height float32, thickness float64, size float32, name string, cells [2]string) box {
		line := in.cutTop(height)
		p.write(box{line.x, line.y, label - 1, height}, name, 3.8, chalk.Centre)
		for i, text := range cells {
			// Each name is fitted by itself, or a long one would break and look like two players.
			cell, parts := box{line.x + label + float32(i)*side + 1, line.y, side - 2, height}, strings.Split(text, "\n")
			for _, part := range parts {
				p.write(cell.cutTop(height/float32(len(parts))), part, size, chalk.Centre)
			}
		}
		p.rule(in.x, in.y, in.x+in.width, in.y, thickness)
		return line
	}
	nameLabel := ""
	if s.sides == [2]string{} {
		nameLabel = say.T("paper.names")
	}
	row(names, 0.5, 4.8, nameLabel, s.sides)
	if start := strconv.Itoa(e.Rules.Lines); e.Rules.Deals > 0 {
		row(7, 0.15, 5.5, say.T("paper.start"), [2]string{start, start})
	}
	lines := max(e.Rules.Deals, e.Games)
	each := min((in.height-result-next-advice)/float32(lines), 16)
	for i := range lines {
		name := strconv.Itoa(i + 1)
		if e.Games > 0 {
			name = say.T("paper.game", "N", name)
		}
		line := row(each, 0.15, 0, name, [2]string{})
		if e.RankBy == tournament.GamesWon {
			p.tickBox(box{line.x + label, line.y, side, each}, say.T("paper.won"))
			p.tickBox(box{line.x + label + side, line.y, side, each}, say.T("paper.won"))
		}
	}
	p.rule(in.x, in.y, in.x+in.width, in.y, 0.5)
	row(result, 0.5, 0, say.T("paper.result"), [2]string{})
	if next > 0 {
		row(next, 0.15, 4, say.T("ticket.next"), s.next)
	}
	for _, x := range []float32{in.x + label, in.x + label + side} {
		p.rule(x, top, x, in.y, 0.3)
	}
	p.write(in.cutTop(min(in.height, 2*advice)), d.slipAdvice(), 4.2, chalk.Left)
}

// slipHead writes which table and tournament a slip is for, beside its ticket, and takes that room from it.
func (d Papers) slipHead(p *paper, in *box, s slip) {
	const code, border = 36, 2.5 // the code's white border may lie in the slip's margin
	if s.ticket == "" {
		head := in.cutTop(10)
		p.write(box{head.x, head.y, head.width / 2, head.height}, s.table, 8.5, chalk.Left)
		p.write(box{head.x + head.width/2, head.y, head.width / 2, head.height}, s.round, 6, chalk.Right)
		d.labelPiece(p, in, d.Say.Format(d.Tournament))
		return
	}
	p.code(box{in.x + in.width - code + border, in.y - border - 1, code, code}, s.ticket)
	head := in.cutTop(code - border - 1)
	head.width -= code - border
	p.write(head.cutTop(9), s.table, 8.5, chalk.Left)
	p.write(head.cutTop(6), s.round, 5.6, chalk.Left)
	p.write(head.cutTop(4.5), d.Tournament.Name, 4, chalk.Left)
	p.write(head.cutTop(4), d.date(), 3.4, chalk.Left)
	p.write(head, d.Say.T("ticket.scan-it"), 3.6, chalk.Left)
	p.write(in.cutBottom(3.5), words.Join(d.Say.Format(d.Tournament), madeOn(d.Say, d.Made)), 2.6, chalk.Left)
}

// tickBox puts a small square and its label at the right of a cell.
func (p *paper) tickBox(cell box, label string) {
	const side, labelWidth = 3.6, 13
	x := cell.x + cell.width - labelWidth - side - 1.5
	p.SetLineWidth(0.2)
	p.Rect(float64(x), float64(cell.y+(cell.height-side)/2), side, side, "D")
	p.write(box{x + side + 0.8, cell.y, labelWidth, cell.height}, label, 3.1, chalk.Left)
}

// labelPiece names the tournament at the top of a slip or a card, and takes that room from it. The time
// goes at its foot, since cutting it out removes that of the page.
func (d Papers) labelPiece(p *paper, in *box, detail string) {
	p.write(in.cutTop(5), d.Tournament.Name, 4, chalk.Left)
	p.write(in.cutTop(5), words.Join(d.date(), detail), 3.4, chalk.Left)
	p.write(in.cutBottom(3.5), madeOn(d.Say, d.Made), 2.6, chalk.Left)
}
