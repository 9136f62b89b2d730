package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"couillon/app/internal/model"
	"couillon/app/internal/papers"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/safefile"
)

func defineExport(e *Env, flags *flag.FlagSet) func([]string) error {
	data, out := flags.String("data", "", ""), flags.String("o", "-", "")
	asCSV, utf16 := flags.Bool("csv", false, ""), flags.Bool("utf16", false, "")
	write := func(db *store.Store, w io.Writer) error {
		if !*asCSV {
			return db.Export(context.Background(), &asciiJSON{to: w}, nil)
		}
		dialect := papers.UTF8(e.say.Code)
		if *utf16 {
			dialect = papers.Excel
		}
		return papers.Deals(context.Background(), db, papers.NewSheet(w, dialect), e.say, e.Now().Location(), nil)
	}
	return func(rest []string) error {
		if len(rest) > 0 || *out == "" || *utf16 && !*asCSV {
			return usageError(e.say.T("cli.export-usage"))
		}
		defer collectGarbageSeldom()()
		db, err := store.OpenToExport(*data)
		// An empty export should not pass unnoticed, and must never replace a backup.
		if errors.Is(err, model.ErrNoHistory) && *out == "-" {
			_, _ = fmt.Fprintln(e.Err, "couillon:", e.say.T("cli.no-history", "Value", folderName(*data)))
			db, err = store.Empty()
		}
		if err != nil {
			return historyError(*data, err)
		}
		defer db.Close()
		if sameFile(*out, filepath.Join(db.Dir, database.FileName)) {
			return fileError{*out, overwritesHistory}
		}
		err = e.writeTo(*out, func(w io.Writer) error {
			if err := write(db, w); err != nil || db.NewerSnapshot().Path == "" {
				return err
			}
			return newerSnapshot
		})
		if _, inHistory := errors.AsType[model.Fault](err); inHistory || errors.Is(err, newerSnapshot) {
			return fileErrors{historyError(*data, err), incompleteExport}
		}
		return err
	}
}

func sameFile(one, other string) bool {
	a, _ := os.Stat(one) // a file that is not there is the same as none
	b, _ := os.Stat(other)
	return os.SameFile(a, b)
}

// writeTo writes to standard output for "-", and otherwise replaces a file once all is written.
func (e *Env) writeTo(name string, write func(io.Writer) error) error {
	var err error
	if name == "-" {
		err = write(e.Out)
	} else {
		err = safefile.Replace(name, func(file *os.File) error { return write(file) })
	}
	if err != nil {
		return fileError{name, err}
	}
	return nil
}
