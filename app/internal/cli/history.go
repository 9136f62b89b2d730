package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"couillon/app/internal/export"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
)

// withStore opens the history, and names its folder in any error that comes of opening it.
func (e *Env) withStore(dir string, use func(*store.Store) error) error {
	db, err := store.Open(dir)
	if err != nil {
		if dir == "" {
			dir, _ = store.DefaultDir() // it is only for the message
		}
		if errors.Is(err, store.ErrDamaged) {
			err = damaged{}
		}
		return fileError{dir, err}
	}
	return errors.Join(use(db), db.Close())
}

// damaged points to the window, where the user is offered a snapshot.
type damaged struct{}

func (damaged) Error() string { return store.ErrDamaged.Error() }

// Explain puts the fault in the user's language.
func (damaged) Explain(say *words.Words) string { return say.T("cli.damaged") }

func defineImport(e *Env, flags *flag.FlagSet) func([]string) error {
	data := flags.String("data", "", "")
	return func(files []string) error {
		if len(files) == 0 || slices.ContainsFunc(files, func(name string) bool { return len(name) > 1 && name[0] == '-' }) {
			return usageError(e.say.T("cli.some-files"))
		}
		return e.withStore(*data, func(db *store.Store) error {
			// One bad file does not keep the others out.
			var faults fileErrors
			for _, name := range files {
				if err := e.withFile(name, func(r io.Reader) error {
					merged, err := db.Import(context.Background(), r, e.Now(), nil)
					if err == nil {
						_, err = fmt.Fprintf(e.Out, "%s: %s\n", name, strings.Join(report.Merged(e.say, merged), " "))
					}
					return err
				}); err != nil {
					faults = append(faults, err)
				}
			}
			if faults != nil {
				return faults
			}
			return nil
		})
	}
}

// fileErrors is the faults of several files.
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

func defineExport(e *Env, flags *flag.FlagSet) func([]string) error {
	data, asCSV, utf16 := flags.String("data", "", ""), flags.Bool("csv", false, ""), flags.Bool("utf16", false, "")
	return func(rest []string) error {
		if len(rest) > 0 || *utf16 && !*asCSV {
			return usageError(e.say.T("cli.export-usage"))
		}
		if _, err := os.Stat(*data); *data != "" && err != nil { // an empty backup should not pass unnoticed
			_, _ = fmt.Fprintln(e.Err, "couillon:", e.say.T("cli.no-history", "Value", *data))
		}
		return e.withStore(*data, func(db *store.Store) error {
			if !*asCSV {
				return db.Export(context.Background(), e.Out, nil)
			}
			dialect := export.UTF8(e.say.Code)
			if *utf16 {
				dialect = export.Excel
			}
			return export.Deals(context.Background(), db, export.NewSheet(e.Out, dialect), e.say, e.Now().Location(), nil)
		})
	}
}
