package club_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

const webAddress = "https://example.org/couillon/"

// twoDeals is a tournament whose rounds are soon over.
func twoDeals(players, rounds int) tournament.Evening {
	e := sample.Tournament(players, rounds, 0)
	e.Rules.Deals = 2
	return e
}

// newDesk shows a tournament's first round, after a tap on one of the buttons that announce it.
func newDesk(t *testing.T, e tournament.Evening, announce string) *uitest.Rig {
	desk := uitest.NewLayoutOnly(t)
	desk.Options.WebAddress, desk.Device.HasCamera = webAddress, true
	desk.OpenTournament(e)
	desk.Tap("next", announce)
	return desk
}

func elementOf(r *uitest.Rig, role host.Role) host.Element {
	r.T.Helper()
	elements := r.Description().Elements
	i := slices.IndexFunc(elements, func(e host.Element) bool { return e.Role == role })
	if i < 0 {
		r.T.Fatalf("there is no %s; the screen says:\n%s", role, r.Text())
	}
	return elements[i]
}

func codeOn(r *uitest.Rig) string { return elementOf(r, host.RoleCode).Link }

func ticketOf(desk *uitest.Rig, table int) string {
	desk.Tap(kit.IndexedID("table", table), "ticket")
	defer desk.Tap("back", "back")
	return codeOn(desk)
}

// newPhone is an iPhone that has never seen the app, and opens it by a link.
func newPhone(t *testing.T, link string) *uitest.Rig {
	phone := uitest.NewLayoutOnly(t)
	phone.Size, phone.Storage, phone.Options.WebAddress = uitest.Phone, host.StorageInTab, webAddress
	launchWith(phone, link)
	return phone
}

func launchWith(r *uitest.Rig, link string) {
	r.Options.Link = link
	r.Restart()
}

func deal(r *uitest.Rig, winners string) {
	for _, winner := range winners {
		r.Deal(string(winner))
	}
}

// resultOf plays a ticket on a new phone. With seat 0 to deal, "AA" ends on 11 and 14.
func resultOf(t *testing.T, ticket, winners string) string {
	phone := newPhone(t, ticket)
	phone.Tap("seat 0")
	deal(phone, winners)
	phone.Tap("hand in")
	return codeOn(phone)
}

// scan types a text as a handheld scanner does.
func scan(desk *uitest.Rig, text string) {
	desk.Device.Type(text)
	desk.Key(host.KeyEnter)
}

func pasteResult(desk *uitest.Rig, text string) {
	desk.Device.Clipboard = text
	desk.Tap("more", "paste")
}

func hasCounts(desk *uitest.Rig, round, table int, want ...int) {
	desk.T.Helper()
	if got := stored(desk).Rounds[round].Tables[table].Counts; (got == nil) != (want == nil) || got != nil && !slices.Equal(got[:], want) {
		desk.T.Fatalf("table %d has %v, want %v; the screen says:\n%s", table+1, got, want, desk.Text())
	}
}

func TestATicketIsPlayedOnAPhoneAndLeavesNoTraceThere(t *testing.T) {
	desk := newDesk(t, twoDeals(9, 2), "everyone is here")
	desk.Tap("table 1")
	desk.Audit("keypad with ticket")
	desk.Tap("ticket")
	desk.Audit("ticket")
	e, ticket := stored(desk), codeOn(desk)
	table := e.Rounds[0].Tables[1]
	names := e.Names(table)

	phone := newPhone(t, ticket)
	phone.Sees("Table 2 · Round 1", "Who deals?")
	phone.Audit("ticket who deals")
	if phone.HasTickets() || phone.Store.Writes() > 0 || phone.Depth() != 2 {
		t.Errorf("looking at a ticket made %d writes, on %d screens", phone.Store.Writes(), phone.Depth())
	}
	phone.Tap("seat 0")
	deal(phone, "A")
	phone.Audit("ticket slate")
	phone.Restart()
	deal(phone, "B")
	phone.Tap("undo", "boards")
	phone.Audit("ticket paused")
	phone.Tap("back")
	launchWith(phone, strings.ToLower(ticket))
	deal(phone, "A")
	phone.Audit("ticket slate over")
	phone.Tap("hand in")
	phone.Restart()
	phone.Sees("Table 2: 11 – 14", "Show this at the desk")
	for seat, entrant := range table.Seats {
		next := "sits out"
		if at, _, seated := e.Rounds[1].Find(entrant); seated {
			next = fmt.Sprint("Table ", at+1)
		}
		phone.Sees(words.Short(names[seat]) + ": " + next)
	}
	phone.Audit("ticket result")
	phone.Tap("correct", "undo")
	deal(phone, "B")
	phone.Tap("hand in")
	phone.Sees("Table 2: 13 – 13")

	phone.Tap("back")
	phone.Restart()
	players, err := phone.Store.Players()
	if phone.Must(err); len(players)+len(phone.PastMatches()) > 0 || phone.Depth() != 1 || phone.LogText() != "" {
		t.Errorf("the phone has %v, says %q, and has logged %q", players, phone.Text(), phone.LogText())
	}
}

func TestTheCameraTakesTableAfterTableWithNoTap(t *testing.T) {
	desk := newDesk(t, twoDeals(8, 1), "announce")
	first, second := resultOf(t, ticketOf(desk, 0), "AA"), resultOf(t, ticketOf(desk, 1), "BB")
	desk.Audit("round before any result")
	desk.Tap("scan")
	desk.Audit("camera")
	elementOf(desk, host.RoleCamera).CameraFailed()
	desk.Audit("no camera")
	desk.Tap("retry")
	elementOf(desk, host.RoleCamera).Scanned(first)
	e := stored(desk)
	desk.Sees("Table 1 is in", "11\n14", e.Names(e.Rounds[0].Tables[0])[0], "Still missing: table 2")
	desk.Audit("camera took")
	elementOf(desk, host.RoleCamera).Scanned(second)
	before, err := desk.Store.Tournaments(model.Filter{}, 1)
	desk.Must(err)
	elementOf(desk, host.RoleCamera).Scanned(first)
	desk.Sees("Table 1 was in already")
	desk.Audit("camera all in")
	after, err := desk.Store.Tournaments(model.Filter{}, 1)
	desk.Must(err)
	if matches := desk.PastMatches(); !reflect.DeepEqual(before, after) || len(matches) != 2 || len(matches[0].Deals) != 2 {
		t.Errorf("the tournament went from %+v to %+v, and the history has %+v", before, after, matches)
	}
	desk.Tap("close")
	desk.Restart()
	hasCounts(desk, 0, 0, 11, 14)
	hasCounts(desk, 0, 1, 14, 11)
	desk.Tap("round 0", "table 0", "board")
	desk.HasCounts(11, 14)
}

func TestAResultIsScannedPastedOrOpened(t *testing.T) {
	desk := newDesk(t, twoDeals(16, 1), "announce")
	var results []string
	for table := range 4 {
		results = append(results, resultOf(t, ticketOf(desk, table), "AA"))
	}
	desk.Tap("table 3") // the keypad was left open on another table
	scan(desk, results[0])
	desk.Audit("round took")
	desk.Device.Type(results[1]) // this scanner sends no Enter
	desk.Wait(time.Second)
	desk.Device.Clipboard = " " + results[2] + "\n"
	desk.Key(host.KeyPaste)
	desk.Sees("Table 3 is in", "Still missing: table 4")

	ui.OpenLink(desk.App, results[3])
	desk.Audit("result offered")
	desk.Tap("back")
	hasCounts(desk, 0, 3)
	launchWith(desk, results[3])
	desk.Tap("confirm")
	for table := range results {
		hasCounts(desk, 0, table, 11, 14)
	}
	desk.Device.Type("2")
	desk.Key(host.KeyEnter)
	desk.Sees("Table 2 · Round 1")

	stranger := newPhone(t, results[3])
	stranger.Sees("Table 4: 11 – 14", "Concours d'Oudler")
	stranger.Audit("result elsewhere")
	if codeOn(stranger) != results[3] {
		t.Errorf("another phone shows %s", codeOn(stranger))
	}
}

func TestAResultTakenBackCanBeScannedAgain(t *testing.T) {
	desk := newDesk(t, twoDeals(4, 1), "announce")
	result := resultOf(t, ticketOf(desk, 0), "AA")
	for _, binned := range []bool{false, false, true} {
		if binned {
			desk.Must(desk.Store.Delete(desk.PastMatches()[0].ID, desk.Host.Now()))
		}
		scan(desk, result)
		hasCounts(desk, 0, 0, 11, 14)
		desk.Tap("table 0")
		desk.Tap("erase", "back")
		if len(desk.PastMatches()) > 1 {
			t.Fatal("the match is in the history twice")
		}
	}
}

func TestTwoResultsForOneTableAreAQuestion(t *testing.T) {
	desk := newDesk(t, twoDeals(8, 1), "announce")
	var results []string
	for table := range 2 {
		results = append(results, resultOf(t, ticketOf(desk, table), "AA"))
		desk.Tap(kit.IndexedID("table", table))
		keyIn(desk, 14, 11)
	}
	for _, result := range slices.Concat(results, results) {
		scan(desk, result)
		desk.Sees("already has another result")
	}
	if desk.Has("close") {
		t.Error("the round can be closed over an open question")
	}
	desk.Audit("round with two results")
	desk.Tap("two results")
	desk.Audit("which result")
	desk.Tap("theirs")
	desk.Restart()
	desk.Sees("Table 2 of round 1 has two results")
	desk.Tap("two results", "ours", "next", "close")
	hasCounts(desk, 0, 0, 11, 14)
	hasCounts(desk, 0, 1, 14, 11)
}

func TestWhatDoesNotBelongIsRefusedByName(t *testing.T) {
	desk, other := newDesk(t, twoDeals(8, 2), "everyone is here"), twoDeals(8, 2)
	other.Name = "Hamois"
	ticket := ticketOf(desk, 0)
	result := resultOf(t, ticket, "AA")
	desk.Tap("back", "round 1")
	later := resultOf(t, ticketOf(desk, 1), "AA")
	desk.Tap("back", "round 0")
	e := stored(desk)
	mover := e.Names(e.Rounds[0].Tables[1])[0]
	desk.Tap("more", "swap", "entrant "+e.Names(e.Rounds[0].Tables[0])[0], "entrant "+mover)
	writes := desk.Store.Writes()
	for text, why := range map[string]string{
		later:  "table 2 of round 2, and this is round 1",
		ticket: "That is the ticket of table 1",
		result: "Table 1 is now " + mover,
		resultOf(t, ticketOf(newDesk(t, other, "announce"), 0), "AA"): "another tournament, “Hamois”",
		result[:len(result)-3]: "cut short or mistyped",
		"5410228141266":        "not a link",
	} {
		pasteResult(desk, text)
		desk.Sees(why)
	}
	if desk.Store.Writes() != writes {
		t.Error("a refusal changed something")
	}
	pasteResult(desk, result)
	desk.Audit("round refused")
	desk.Tap("scan")
	elementOf(desk, host.RoleCamera).Scanned(result)
	desk.Audit("camera refused")
	desk.Tap("back", "more")
	desk.Audit("more of a round")
	desk.Tap("withdraw")
	ui.OpenLink(desk.App, later)
	desk.Sees("no table 2 has been announced for round 2", "Table 2: 11 – 14")
	ui.OpenLink(desk.App, ticket[:len(ticket)-1])
	desk.Sees("cut short or mistyped")
}

func TestARoundOfMatchesComesBackMatchByMatch(t *testing.T) {
	e := threeGames(6)
	e.Rules.Lines, e.Entrants[0].Name, e.Entrants[1].Name = 1, uitest.LongNames[0], uitest.LongNames[1]
	if err := errors.Join(e.SetRankBy(tournament.GamesWon), e.SetRounds(2), e.SetLeftover(tournament.TableOfSix)); err != nil {
		t.Fatal(err)
	}
	desk := newDesk(t, e, "everyone is here")
	desk.Tap("table 0", "ticket")
	desk.Audit("ticket for six")
	desk.Tap("back", "back")
	phone := newPhone(t, ticketOf(desk, 0))
	phone.Audit("six who deal")
	phone.Tap("seat 5")
	deal(phone, "A")
	phone.Restart()
	phone.Tap("onward")
	deal(phone, "A")
	phone.Tap("onward", "boards")
	phone.Audit("ticket matches")
	phone.Tap("game 1", "undo")
	deal(phone, "B")
	phone.Tap("onward")
	deal(phone, "A")
	phone.Tap("hand in")
	phone.Sees("Table 1: 1 – 2", "0–1 · 1–0 · 0–1")
	phone.Audit("result of six")
	scan(desk, codeOn(phone))
	desk.Restart()
	if table := stored(desk).Rounds[0].Tables[0]; table.GamesWon() != [2]int{2, 1} || len(table.Matches) != 3 {
		t.Errorf("%+v", table)
	}
}

// retype gives the seats of the board on show other names.
func retype(r *uitest.Rig, names ...string) {
	r.Tap("name A")
	for seat, name := range names {
		r.Erase(kit.IndexedID("player", seat))
		r.Write(kit.IndexedID("player", seat), name)
	}
	r.Tap("done")
}

func TestAResultGoesToThoseWhoPlayedItWhicheverSideTheyTook(t *testing.T) {
	desk := newDesk(t, twoDeals(8, 1), "announce")
	e, phone := stored(desk), newPhone(t, ticketOf(desk, 1))
	phone.Resize(uitest.Tablet)
	desk.Tap("table 0", "board")
	for table, r := range []*uitest.Rig{desk, phone} {
		names := e.Names(e.Rounds[0].Tables[table])
		r.Tap("seat 0")
		deal(r, "A")
		retype(r, names[1], names[0], names[2], names[3])
		r.Tap("mend")
		r.Sees(names[0] + " & " + names[2] + " play against")
		r.Tap("ok")
		for seat, name := range []string{names[3], names[2]} {
			r.Erase(kit.IndexedID("player", 2+seat))
			r.Write(kit.IndexedID("player", 2+seat), name)
		}
		r.Tap("done", "substitute")
		r.Sees("play against")
		r.Tap("ok", "done", "mend")
		deal(r, "A")
		r.Sees("Victory for " + words.Short(names[1]))
	}
	desk.Tap("onward")
	phone.Tap("hand in")
	phone.Sees("Table 2: 14 – 11")
	scan(desk, codeOn(phone))
	desk.Restart()
	hasCounts(desk, 0, 0, 14, 11)
	hasCounts(desk, 0, 1, 14, 11)
	if len(stored(desk).Rounds[0].Tables[1].Matches) != 1 {
		t.Error("the deals did not come along")
	}
}

func TestANativeAppAsksWhereTicketsLead(t *testing.T) {
	desk := newDesk(t, twoDeals(4, 1), "announce")
	desk.Options.WebAddress = ""
	desk.Tap("table 0", "ticket")
	desk.Audit("ticket without address")
	desk.Tap("web address")
	desk.Write("address", "http://example.org")
	desk.Tap("done")
	desk.Sees("Type a short address")
	desk.Audit("web address")
	desk.Erase("address")
	desk.Write("address", " example.org/kaart/#x ")
	desk.Tap("done")
	if link := codeOn(desk); !strings.HasPrefix(link, "https://example.org/kaart/#T1") {
		t.Error(link)
	}
}

func TestEveryoneIsHereFixesEveryRoundUntilItIsTakenBack(t *testing.T) {
	uitest.HasBackgroundWork(t)
	desk := uitest.NewLayoutOnly(t)
	desk.AllowSecondWindow()
	desk.OpenTournament(twoDeals(8, 3))
	desk.Tap("projector", "next")
	desk.Audit("draft of three rounds")
	desk.Tap("everyone is here", "more")
	path := desk.SaveFileBy("slips pdf")
	desk.Audit("paper saved")
	desk.Tap("view")
	if !strings.HasSuffix(path, "table-slips-rounds-1-to-3.pdf") || !slices.Equal(desk.Device.Viewed, []string{path}) {
		t.Errorf("%s was saved, and %q opened", path, desk.Device.Viewed)
	}
	desk.Projector().Sees("Round 1 · A")
	desk.Tap("back", "table 0")
	keyIn(desk, 11, 14)
	desk.Projector().Sees("Round 2 · A", "Round 1 · still playing: table 2")
	desk.Tap("back")
	desk.Sees("1 result missing", "seating is fixed")
	desk.Audit("evening with all rounds fixed")
	desk.Tap("back")
	desk.Sees("Round 1 · being played")
	all, err := desk.Store.Tournaments(model.Filter{}, 1)
	desk.Must(err)
	desk.Tap("tournament "+all[0].ID, "round 1", "more", "withdraw")
	if announced := stored(desk).Announced(); announced != 1 {
		t.Errorf("%d rounds are announced", announced)
	}
}

func TestNoTableIsRedBeforeOneHasFinished(t *testing.T) {
	desk := newDesk(t, twoDeals(8, 1), "announce")
	desk.LayoutOnly = false
	redPixels := func() (count int) {
		desk.Redraw()
		for pixel := range slices.Chunk(desk.Device.Screenshot().Pix, 4) {
			if red, green, blue := int(pixel[0]), int(pixel[1]), int(pixel[2]); red > green+40 && blue > green-15 {
				count++
			}
		}
		return count
	}
	before := redPixels()
	desk.Tap("table 0")
	keyIn(desk, 11, 14)
	if after := redPixels(); before > 0 || after == 0 {
		t.Errorf("%d pixels are red before the first result, and %d after it", before, after)
	}
}

func TestADamagedStoreOfTicketsIsRepairedWithItsDeals(t *testing.T) {
	phone := newPhone(t, ticketOf(newDesk(t, twoDeals(8, 2), "everyone is here"), 0))
	phone.Tap("seat 0")
	deal(phone, "A")
	phone.Stop()
	path := filepath.Join(phone.Dir, services.TicketsFolder, database.FileName)
	content, err := os.ReadFile(path)
	phone.Must(err)
	copy(content, "no longer a database")
	phone.Must(os.WriteFile(path, content, 0o600))
	phone.Start()
	deal(phone, "A")
	phone.Tap("hand in")
	phone.Sees("Table 1: 11 – 14")
}
