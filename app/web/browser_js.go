package main

import (
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/host/web"
	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/browserdisk"
	"couillon/app/internal/ui/services"
)

// The notes that the app leaves for itself across a reload. The page adds noteUpdatedAtHome.
const (
	noteUpdatedAtHome = "updated at home"
	noteLost          = "lost"
	noteLostInTap     = "lost in tap " // followed by the commit that it tried, if it got so far
)

// restartPause is how long a restart that has not helped keeps the app from trying another.
const restartPause = time.Minute

var databasePaths = []string{path.Join("/", database.AppID, database.FileName), path.Join("/", database.AppID, services.TicketsFolder, database.FileName)}

// browser is [services.Browser] on a page and its IndexedDB.
type browser struct {
	*web.Host
	started   time.Time
	commit    string // the last that was tried since the screen was last shown
	tapFailed bool
}

func newBrowser(page *web.Host) *browser {
	b := &browser{Host: page, started: time.Now()}
	page.CameIntoView, page.BeforeShowing = browserdisk.Probe, b.restartIfCutOff
	browserdisk.OnTakenOver = page.StopForOtherTab
	return b
}

func (b *browser) Mount() error {
	if b.Link != "" { // a camera opens each ticket in a new tab, and nobody will go looking for the last one
		browserdisk.TakeOver()
	}
	err := browserdisk.Mount()
	if errors.Is(err, browserdisk.ErrNewer) {
		return model.ErrNewer
	}
	if err == nil {
		browserdisk.OnCommit(databasePaths, func(commit string) {
			if !browserdisk.ConnectionLost() { // later tries only put back what stood before
				b.commit = commit
			}
			b.BoardIsStale()
		})
	}
	return err
}

func (b *browser) Reload() { b.Restart("") }

func (b *browser) SaveFailed() { b.tapFailed = true }

func (b *browser) StartReason() services.StartReason {
	switch commit, inTap := strings.CutPrefix(b.Note, noteLostInTap); {
	case inTap && slices.ContainsFunc(databasePaths, func(path string) bool { return browserdisk.HasCommit(path, commit) }):
		return services.RestartedTapSaved
	case inTap:
		return services.RestartedTapLost
	case b.Note == noteUpdatedAtHome:
		return services.UpdatedOnFirstScreen
	}
	return services.Opened
}

// restartIfCutOff reloads the page once the storage is lost, unless that was just tried and nothing has been saved since.
func (b *browser) restartIfCutOff() {
	justTried := strings.HasPrefix(b.Note, noteLost) && !browserdisk.HasWritten() && time.Since(b.started) < restartPause
	switch {
	case !browserdisk.ConnectionLost() || justTried:
	case b.tapFailed:
		b.Restart(noteLostInTap + b.commit)
	default:
		b.Restart(noteLost)
	}
	b.commit, b.tapFailed = "", false
}
