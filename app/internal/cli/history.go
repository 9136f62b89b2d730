package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"couillon/app/internal/model"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/words"
)

// message is an error that is a sentence of the catalogue, by its key.
type message string

const (
	needsRepair       message = "cli.damaged"
	newerSnapshot     message = "cli.went-back"
	overwritesHistory message = "cli.overwrites-history"
	incompleteExport  message = "cli.incomplete-export"
)

func (m message) Error() string { return string(m) }

// Explain puts it in the user's language.
func (m message) Explain(say *words.Words) string { return say.T(string(m)) }

func folderName(dir string) string {
	if dir == "" {
		dir, _ = database.DefaultDir() // it is only for a message
	}
	return dir
}

// historyError names the data folder in an error of the store's, and says what to do about damage.
func historyError(dir string, err error) error {
	if about, ok := errors.AsType[fileError](err); ok {
		err = about.err
	}
	if errors.Is(err, model.ErrDamaged) {
		err = needsRepair
	}
	return fileError{folderName(dir), err}
}

func defineImport(e *Env, flags *flag.FlagSet) func([]string) error {
	data := flags.String("data", "", "")
	return func(files []string) error {
		if len(files) == 0 || slices.ContainsFunc(files, isFlag) {
			return usageError(e.say.T("cli.some-files"))
		}
		defer collectGarbageSeldom()()
		db, err := store.Open(*data)
		if err != nil {
			return historyError(*data, err)
		}
		if db.NewerSnapshot().Path != "" {
			_, _ = fmt.Fprintln(e.Err, "couillon:", e.say.Error(historyError(*data, newerSnapshot)))
		}
		// One bad file does not keep the others out.
		var faults fileErrors
		for _, name := range files {
			err := e.importFile(db, name)
			if errors.Is(err, model.ErrDamaged) {
				err = historyError(*data, err)
			}
			if err != nil {
				faults = append(faults, err)
			}
		}
		if err := db.Close(); err != nil {
			faults = append(faults, historyError(*data, err))
		}
		if faults != nil {
			return faults
		}
		return nil
	}
}

func (e *Env) importFile(db *store.Store, name string) error {
	return e.withFile(name, func(r io.Reader) error {
		in, err := db.ReadBackup(context.Background(), r, nil)
		if err != nil {
			return err
		}
		defer in.Close()
		restored, err := db.Restore(context.Background(), in, e.Now(), nil)
		if err == nil {
			_, err = fmt.Fprintf(e.Out, "%s: %s\n", name, strings.Join(append(report.Restored(e.say, restored), report.Guessed(e.say, in.Guesses)...), " "))
		}
		return err
	})
}

// fileErrors is several faults.
type fileErrors []error

func (f fileErrors) Error() string { return errors.Join(f...).Error() }

// Explain gives each fault a line.
func (f fileErrors) Explain(say *words.Words) string {
	lines := make([]string, len(f))
	for i, err := range f {
		lines[i] = say.Error(err)
	}
	return strings.Join(lines, "\ncouillon: ")
}

func defineRepair(e *Env, flags *flag.FlagSet) func([]string) error {
	data := flags.String("data", "", "")
	return func(rest []string) error {
		if len(rest) > 0 {
			return usageError(e.say.T("cli.repair-usage"))
		}
		repaired, err := store.Repair(*data, e.Now())
		if err != nil {
			return fileError{folderName(*data), err}
		}
		_, err = fmt.Fprintln(e.Out, strings.Join(report.Repaired(e.say, repaired), "\n"))
		return err
	}
}
