package services

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
)

// TicketsFolder lies in the data folder. It holds a history of its own for the matches that are
// played from tickets, so that their names become no players and count in no statistics.
const TicketsFolder = "tickets"

// KeyWebAddress is the setting that holds where a native app's tickets lead.
const KeyWebAddress = "web-address"

// WebAddress is that of the web app, or empty if it is not known.
func (a *App) WebAddress() string { return cmp.Or(a.Setting(KeyWebAddress), a.Options.WebAddress) }

// HasTickets reports whether a ticket was ever played here. Unlike [App.Tickets] it makes nothing.
func (a *App) HasTickets() bool {
	_, err := disk.Stat(filepath.Join(a.Store.Dir, TicketsFolder, database.FileName))
	return !errors.Is(err, fs.ErrNotExist)
}

// Tickets is the history in [TicketsFolder]. One that is damaged is repaired unasked, as it is small and has no screen of its own.
func (a *App) Tickets() (db *store.Store, err error) {
	if a.tickets != nil {
		return a.tickets, nil
	}
	dir := filepath.Join(a.Store.Dir, TicketsFolder)
	if a.tickets, err = store.Open(dir); errors.Is(err, model.ErrDamaged) {
		if _, err = store.Repair(dir, a.Host.Now()); err == nil {
			a.tickets, err = store.Open(dir)
		}
	}
	return a.tickets, err
}

func (a *App) closeTickets() error {
	db := a.tickets
	if db == nil {
		return nil
	}
	a.tickets = nil
	return db.Close()
}
