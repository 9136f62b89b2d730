package scoring

import "slices"

// Counts holds a number per side, by [Side.Index]. With two sides the third is 0.
type Counts [3]int

// Standing is what the slate shows between two deals.
type Standing struct {
	Lines int    // what each side started the game or cow with
	Left  Counts // what each side still has to take off
	Carry int    // extra for the next side to win a deal
	Cows  Counts // cows won
}

// Step is one counted deal or adjustment: what it did, and the standing that it left.
type Step struct {
	Standing
	Off         Counts // what each side took off
	Added       Counts // each side's penalty, or what an adjustment added
	Won         Side   // the side scored as the deal's winner, if any
	CowWon      bool   // Won got to 0 in a variant played in cows
	Borguemesse bool   // the makers took no trick, in a variant that has a name for that
}

// Draw is the [Score.Winner] of a match of fixed deals that ends level.
const Draw Side = "draw"

// Score is a match replayed.
type Score struct {
	Steps     []Step   // one per counted deal or adjustment, in the order of [Match.Deals]
	Now       Standing // what the next deal starts from: after a won cow, the new one
	Played    int      // counted deals that were not thrown in
	Winner    Side     // a side, Draw, or empty while the match goes on
	Uncounted int      // deals and adjustments after the end
}

// Over reports whether the match has ended.
func (s Score) Over() bool { return s.Winner != "" }

// Score replays a match that passes [Match.Check]. In one that does not, a deal
// without a result changes no count.
func (m Match) Score() Score {
	s := Score{Steps: make([]Step, 0, len(m.Deals)), Now: m.freshBoard(Counts{})}
	for _, d := range m.Deals {
		m.count(&s, d)
	}
	return s
}

// Next is the score s of the match after one more deal, which passes [Match.CheckDeal].
func (m Match) Next(s Score, d Deal) Score {
	s.Steps = slices.Clip(s.Steps)
	m.count(&s, d)
	return s
}

func (m Match) count(s *Score, d Deal) {
	if s.Over() {
		s.Uncounted++
		return
	}
	step := m.play(s.Now, d)
	s.Steps = append(s.Steps, step)
	s.Now = step.Standing
	if d.Result != Pass && d.Result != Adjust {
		s.Played++
	}
	switch {
	case m.Rules.Deals > 0:
		if s.Played == m.Rules.Deals {
			s.Winner = lowerOf(step.Left)
		}
	case step.CowWon && step.Cows[step.Won.Index()] < m.Variant.Cows:
		s.Now = m.freshBoard(step.Cows)
	case step.Won != "" && step.Left[step.Won.Index()] == 0:
		s.Winner = step.Won
	}
}

func (m Match) freshBoard(cows Counts) Standing {
	fresh := Standing{Lines: m.Rules.Lines, Cows: cows}
	last := m.Variant.Cows - 1
	if cows[0] == last && cows[1] == last || m.Rules.ShortAfterFirst && cows != (Counts{}) {
		fresh.Lines = m.Rules.ShortLines
	}
	for i := range m.Variant.playingSides() {
		fresh.Left[i] = fresh.Lines
	}
	return fresh
}

func (m Match) play(before Standing, d Deal) Step {
	step := Step{Standing: before}
	switch d.Result {
	case Pass:
		if m.Variant.PassCarries {
			m.setCarry(&step)
		}
	case Tie:
		m.tie(&step, d)
	case Adjust:
		m.adjust(&step, d.Add.Counts)
	default:
		m.win(&step, d, d.Result.Winner())
	}
	for i := range step.Left {
		step.Left[i] += step.Added[i] - step.Off[i]
	}
	return step
}

func (m Match) setCarry(step *Step) {
	if step.Carry == 0 || m.Rules.CarryStacks {
		step.Carry++
	}
}

func (m Match) tie(step *Step, d Deal) {
	makers := m.Makers(d).Index()
	switch rule := m.Rules.Tie; {
	case rule == TieCarries:
		m.setCarry(step)
	case rule == TieBothWin:
		step.Off = Counts{1, 1}
	case rule == TieMakersAdd && makers >= 0:
		step.Added[makers] = 1
	case rule == TieMakersLose && makers >= 0:
		m.win(step, d, SideAt(1-makers))
	}
}

func (m Match) win(step *Step, d Deal, winner Side) {
	w := winner.Index()
	if w < 0 {
		return
	}
	worth := m.Rules.Raised(d.Calls()) + step.Carry
	if d.Sweep && m.Rules.Sweep {
		worth++
	}
	step.Won, step.Carry, step.Off[w] = winner, 0, worth
	if m.Rules.Deals == 0 && worth >= step.Left[w] {
		step.Off[w] = step.Left[w]
		if m.Variant.Cows > 0 {
			step.CowWon = true
			step.Cows[w]++
		}
	}
	if makers := m.Makers(d); makers != winner && makers.Index() >= 0 {
		step.Added[makers.Index()] = m.penalty(worth, d.MitBy == makers, d.Sweep)
		step.Borguemesse = d.Sweep && m.Variant.Borguemesse
	}
}

func (m Match) penalty(worth int, ownMit, noTrick bool) int {
	switch rule := m.Rules.Penalty; {
	case rule == PenaltyNone:
		return 0
	case rule == PenaltyStake:
		return worth
	case rule == PenaltyOwnMit && ownMit, rule == PenaltyNoTrick && noTrick:
		return 2
	}
	return 1
}

func lowerOf(left Counts) Side {
	switch {
	case left[0] < left[1]:
		return A
	case left[1] < left[0]:
		return B
	}
	return Draw
}
