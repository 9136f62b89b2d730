package table

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store"
	"couillon/scoring"
)

const (
	// DoubleTapWindow is the time within which a second outcome is a finger that bounced.
	DoubleTapWindow = 600 * time.Millisecond
	// RepeatWindow is the time within which a second outcome may be the same deal, recorded by someone else.
	RepeatWindow = 15 * time.Second
)

// LiveMatch is a match, with the deal being played.
type LiveMatch struct {
	journal.Journal
	Score scoring.Score
	Hand  model.Hand
	// KeepsDate is for an old match that is only being put right, even from its first deal on.
	KeepsDate bool

	db         *store.Store
	now        func() time.Time
	recordedAt time.Time // when the last outcome was tapped, unless it was undone
	// handsForRedo holds the Hand as it was before each undone deal, for Redo to bring back.
	handsForRedo []model.Hand
}

// Start saves a new match, giving it its identity unless it has one. Its first deal will give it its date.
func Start(db *store.Store, now func() time.Time, m scoring.Match) (*LiveMatch, error) {
	t := &LiveMatch{db: db, now: now}
	if m.ID == "" {
		m.ID = uuid.NewString()
	}
	m.Started = t.timestamp()
	return t, t.commit(journal.Entry{Kind: journal.Start, Match: &m}, model.Hand{})
}

// Open returns to a saved match.
func Open(db *store.Store, now func() time.Time, id string) (*LiveMatch, error) {
	t := &LiveMatch{db: db, now: now}
	return t, t.load(id)
}

// Reload takes in what has been done to the match elsewhere, such as a rename.
func (t *LiveMatch) Reload() error { return t.load(t.Match.ID) }

func (t *LiveMatch) load(id string) error {
	j, hand, err := t.db.Load(id)
	if err == nil {
		t.Journal, t.Hand, t.Score = j, hand, j.Match.Score()
	}
	return err
}

// reloadIfStale loads the match again if a change was refused because another window wrote first.
func (t *LiveMatch) reloadIfStale(err error) error {
	if errors.Is(err, model.ErrStale) {
		return errors.Join(err, t.load(t.Match.ID))
	}
	return err
}

func (t *LiveMatch) timestamp() time.Time { return t.now().UTC().Truncate(time.Millisecond) }

func (t *LiveMatch) commit(e journal.Entry, hand model.Hand) error {
	e.At = t.timestamp()
	if t.takesDateFrom(e) {
		e.Started = e.At
	}
	next, err := t.db.Append(t.Journal, e, hand)
	if err != nil {
		return t.reloadIfStale(err)
	}
	t.Journal, t.Hand, t.Score = next, hand, next.Match.Score()
	return nil
}

// InHand is an outcome with the dealer, calls and trump of the deal being played.
func (t *LiveMatch) InHand(outcome scoring.Deal) scoring.Deal {
	outcome.Dealer, outcome.Trump = t.Match.Dealer, t.Hand.Trump
	return outcome.WithCalls(t.Hand.CallSet)
}

// IsDoubleTap reports whether an outcome was tapped a moment ago, so that a tap now is an accident.
func (t *LiveMatch) IsDoubleTap() bool {
	gone := t.now().Sub(t.recordedAt)
	return gone >= 0 && gone < DoubleTapWindow
}

// Record saves an outcome as the next deal, or holds it in Hand.Asking if it lacks a fact. It
// ignores an accidental second tap, and any outcome after the end.
func (t *LiveMatch) Record(outcome scoring.Deal) error { return t.RecordDeal(t.InHand(outcome)) }

// RecordDeal is Record for a deal that has its own dealer, calls and trump.
func (t *LiveMatch) RecordDeal(d scoring.Deal) error {
	if t.IsDoubleTap() || t.Score.Over() {
		return nil
	}
	if question, _ := t.Match.Open(d); question != "" {
		hand := t.Hand
		hand.Asking = &d
		return t.SetHand(hand)
	}
	if err := t.ForgetEarlierLeavers(); err != nil {
		return err
	}
	d.At = t.timestamp()
	err := t.commit(journal.Entry{Kind: journal.Deal, Deal: &d}, model.Hand{})
	if err == nil {
		t.recordedAt, t.handsForRedo = t.now(), nil
	}
	return err
}

// Adjust adds to the counts by hand. It is no deal, so the call and trump in hand stay. After the end it does nothing.
func (t *LiveMatch) Adjust(add scoring.Counts) error {
	if t.Score.Over() {
		return nil
	}
	d := t.Match.Adjustment(add)
	d.At = t.timestamp()
	return t.commit(journal.Entry{Kind: journal.Deal, Deal: &d}, t.handWithoutQuestion())
}

// RecordedTwice reports whether the last two deals came too close together to
// have both been played, for as long as that is worth asking about.
func (t *LiveMatch) RecordedTwice() bool {
	const asking = 2 * time.Minute
	deals := t.Match.Deals
	if t.Last().Kind != journal.Deal || t.Last().Deal.Result == scoring.Adjust {
		return false
	}
	last := deals[len(deals)-1].At
	for _, d := range slices.Backward(deals[:len(deals)-1]) {
		if d.Result != scoring.Adjust {
			return last.Sub(d.At).Abs() < RepeatWindow && t.now().Sub(last) < asking
		}
	}
	return false
}

// SetHand saves the call, trump or open question of the deal being played.
func (t *LiveMatch) SetHand(hand model.Hand) error {
	if err := t.db.SetHand(t.Journal, hand); err != nil {
		return t.reloadIfStale(err)
	}
	t.Hand = hand
	return nil
}

// Correct gives the match the deals, rules and dealer of another, in one step that can be undone.
func (t *LiveMatch) Correct(m scoring.Match) error {
	change := journal.ChangeBetween(t.Match, m)
	if change == nil {
		return nil
	}
	return t.commit(journal.Entry{Kind: journal.Correct, Change: change}, t.handWithoutQuestion())
}

// handWithoutQuestion is the hand to keep when the score changes, since the question was about the old score.
// The calls and trump stay: the cards on the table have not changed.
func (t *LiveMatch) handWithoutQuestion() model.Hand {
	return model.Hand{CallSet: t.Hand.CallSet, Trump: t.Hand.Trump}
}

// Label changes the match's names, board, note or place, or abandons it.
func (t *LiveMatch) Label(labels scoring.Labels) error {
	if reflect.DeepEqual(labels, t.Match.Labels) {
		return nil
	}
	return t.commit(journal.Entry{Kind: journal.Label, Labels: &labels}, t.Hand)
}

// Redate corrects when the match started.
func (t *LiveMatch) Redate(started time.Time) error {
	if started.Equal(t.Match.Started) {
		return nil
	}
	return t.commit(journal.Redating(t.Match.Labels, started, t.timestamp()), t.Hand)
}
