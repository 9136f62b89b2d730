package services

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/link"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
)

// Routes leads from one area of the app to another, so that none imports another. Package ui provides it.
type Routes interface {
	Settings()
	// Repair offers to mend a damaged history.
	Repair()

	// FindGame asks how the table plays, to find its game.
	FindGame()
	// PassOn shows the link that carries a game to another device.
	PassOn(link.Game)

	// StartGame asks who deals, to start a match of a game with the people who are here.
	StartGame(scoring.Match)
	// NewMatch asks who deals, to start a match with the players and rules of another.
	NewMatch(like scoring.Match)
	// ResumeMatch puts a saved match on the table, ready for a deal.
	ResumeMatch(id string)
	// CorrectMatch opens the deals of a saved match.
	CorrectMatch(id string)
	// HouseRules lets the user change a match's rules. The function done must close the screen.
	// If some rules are named, as in a match file, it offers only those.
	HouseRules(m scoring.Match, done func(scoring.Rules), only ...string)
	// TournamentMatch puts the match of a tournament's table on the board.
	TournamentMatch(t *table.LiveMatch, at TournamentTable, askWhoDeals bool)

	History()
	Honours()
	Backup()
	// Member opens the page of the player who has a name.
	Member(name string)
	// Merge asks whether two names are one person.
	Merge(name, other string)

	Tournaments()
	Tournament(id string)
	// WebAddress asks where tickets lead.
	WebAddress()

	Seasons()
	Season(id string)
	// SeasonsOf lets the user put a tournament in a season, or start one with it, and see that season.
	SeasonsOf(tournamentID string)
	// SeasonEvening shows an evening that a season has from a file, by its index in the stored season.
	SeasonEvening(seasonID string, index int)

	// ChooseRules asks for a variant, and opens its rules.
	ChooseRules()
	// Rules opens the rules of a match that has not started.
	Rules(m scoring.Match)
	// RulesAtTable opens the rules, or an aid to settling arguments, for a match in play.
	RulesAtTable(page RulesPage, at MatchInPlay)
}

// TournamentTable is what the table screen knows of the tournament whose match it scores.
type TournamentTable interface {
	// MatchShown tells which match is on the board, so that the app can return to it after a restart.
	MatchShown(id string)
	// Whereabouts says at which table, and as which game of its round, a match is played.
	Whereabouts(matchID string) string
	// MatchStore is the store that holds its matches.
	MatchStore() *store.Store
	// Seated is who plays at the table, clockwise. The board may move them, but not give them other partners.
	Seated() []string
	// BackButton takes the place of the way to the first screen.
	BackButton() kit.Button
	// NextButton takes the place of the rematch.
	NextButton() kit.Button
}

// MatchInPlay is what the rules pages know of the table from which they were opened.
type MatchInPlay interface {
	LiveMatch() *table.LiveMatch
	// Playing reports whether the match can take a deal.
	Playing() bool
	// CallButtons is the table's own switches for the calls.
	CallButtons() []kit.Button
	// CardCount is the count of card points, which is kept until the match moves on.
	CardCount() *rulebook.Count
	// RecordAndReturn records a deal, and if that can be saved, returns to the table.
	RecordAndReturn(scoring.Deal)
}

// RulesPage is the rules, or one of the aids. It is also the ID of its button.
type RulesPage string

// The pages.
const (
	PageOfRules      RulesPage = "rulebook"
	PageOfTrumpOrder RulesPage = "trump order"
	PageOfCount      RulesPage = "count"
	PageOfTrick      RulesPage = "trick"
)

// RulesButtons is a button for the rules, and then one for each aid.
func (a *App) RulesButtons(size, minHeight float32, open func(RulesPage)) []kit.View {
	button := func(page RulesPage, label string) kit.View {
		return kit.Button{ID: string(page), Label: label, Ink: chalk.Green, Size: size, MinHeight: minHeight, Tap: func() { open(page) }}
	}
	return []kit.View{
		button(PageOfRules, a.Say.T("book.title")),
		button(PageOfTrumpOrder, a.Say.T("order.title")),
		button(PageOfCount, a.Say.T("count.title")),
		button(PageOfTrick, a.Say.T("trick.title")),
	}
}
