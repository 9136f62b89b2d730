package model

// Fault is a way in which keeping the history can fail, as its key in the catalogue.
type Fault string

// The faults.
const (
	ErrNewer       Fault = "store.newer"
	ErrStale       Fault = "store.stale" // another window or an import changed the match first
	ErrNoMatch     Fault = "store.no-match"
	ErrNoHistory   Fault = "store.no-history"
	ErrReplaced    Fault = "store.replaced"
	ErrBusy        Fault = "store.busy"
	ErrInUse       Fault = "store.in-use" // another window keeps the file from being moved
	ErrDamaged     Fault = "store.damaged"
	ErrBadDatabase Fault = "store.bad-database" // one that was given as a file to import
	ErrDisk        Fault = "store.disk"
	ErrDiskFull    Fault = "file.disk-full"
	ErrReadOnly    Fault = "file.forbidden"
)

// The ways in which a change to a player can be refused.
const (
	ErrNoName    Fault = "players.no-name"
	ErrNoPlayer  Fault = "players.gone"
	ErrNameTaken Fault = "players.taken"
)

// The faults of tournaments.
const (
	ErrNoTournament    Fault = "evening.gone"
	ErrStaleTournament Fault = "evening.stale" // another window or an import changed it first
)

// The faults of seasons.
const (
	ErrNoSeason    Fault = "store.no-season"
	ErrBadSeason   Fault = "store.bad-season"
	ErrStaleSeason Fault = "store.stale-season" // another window or an import changed it first
)

// ErrStaleRules is house rules that another window or an import changed first.
const ErrStaleRules Fault = "store.stale-rules"

// The ways in which a table's file from an earlier release can be refused.
const (
	ErrEveningNotHere Fault = "store.evening-not-here"
	ErrTableNotHere   Fault = "store.table-not-here"
)

func (f Fault) Error() string { return string(f) }

// Message is the fault's key in the catalogue. It has no fields.
func (f Fault) Message() (key string, fields []string, detail error) { return string(f), nil, nil }

// LogText is the fault's key.
func (f Fault) LogText() string { return string(f) }
