package services

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/system/folders"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// chooserScreen chooses a file to open or to save, on a desktop. It touches no file itself.
type chooserScreen struct {
	*App
	offered     string // the name to save under; "" when opening
	wantsFolder bool
	chosen      func(path string)
	name        *kit.Field

	folder  string // "" until the first has been listed
	asked   string // the folder last asked for, which may not have opened
	entries []folders.Entry
	places  []folders.Place
	problem string // why the last step could not be taken

	listing       bool // a folder is being read
	request       int  // numbers the listings, so that a slow one cannot replace a later one
	cursor        int  // the entry that the arrow keys are on, or -1
	typing        bool // the field holds what was typed, which a further character adds to
	showingPlaces bool // on a phone they take the room of the entries
}

// chooseFile asks for a file: one to save, if a name is offered, or else one to
// open. It calls chosen with the chooser on top, for the caller to close.
func (a *App) chooseFile(offered string, chosen func(path string)) *chooserScreen {
	const longestPath = 4096
	s := &chooserScreen{App: a, offered: offered, chosen: chosen, cursor: -1}
	s.name = a.NewField("file name", offered, 1, longestPath, func(string) { s.problem = "" })
	s.name.Placeholder = a.Say.T("chooser.name")
	s.name.OnSubmit(s.submit)
	a.Push(s)
	s.show("")
	return s
}

// chooseFolder is [App.chooseFile] for a folder.
func (a *App) chooseFolder(chosen func(path string)) {
	s := a.chooseFile("", chosen)
	s.wantsFolder, s.name.Placeholder = true, a.Say.T("chooser.folder-name")
}

func (s *chooserScreen) saving() bool { return s.offered != "" }

// show goes to a folder, or for "" to the last one used or else the likeliest.
// It lists it in the background, as a drive may be slow to answer.
func (s *chooserScreen) show(folder string) {
	s.request++
	s.listing, s.problem, s.showingPlaces = true, "", false
	request, last := s.request, s.Setting(KeyFolder)
	var places []folders.Place
	var entries []folders.Entry
	s.StartJob(func(context.Context, model.Progress) (err error) {
		places = folders.Places() // anew each time, for a stick that has just been plugged in
		candidates := []string{folder}
		if folder == "" {
			candidates = startingFolders(last, places)
		}
		for _, folder = range candidates {
			entries, err = folders.List(folder)
			if err == nil {
				break
			}
		}
		return err
	}, func(err error) {
		if request == s.request {
			s.places = places
			s.listed(folder, entries, err)
		}
	})
}

func startingFolders(last string, places []folders.Place) []string {
	candidates := []string{last}
	for _, p := range places {
		candidates = append(candidates, p.Path)
	}
	if current, err := os.Getwd(); err == nil {
		candidates = append(candidates, current)
	}
	return candidates
}

func (s *chooserScreen) listed(folder string, entries []folders.Entry, err error) {
	s.listing, s.asked = false, folder
	if err != nil {
		s.cannotOpen(folder, err)
		return
	}
	if s.wantsFolder {
		entries = slices.DeleteFunc(entries, func(e folders.Entry) bool { return !e.IsFolder })
	}
	s.folder, s.entries, s.cursor = folder, entries, -1
	if s.Top() == kit.Screen(s) {
		s.ScrollTo(0)
	}
}

func (s *chooserScreen) cannotOpen(path string, err error) {
	s.Log.Error("open a place in the file chooser", err)
	why := s.Say.Error(err)
	if errors.Is(err, fs.ErrPermission) {
		why = s.Say.T("chooser.forbidden")
	}
	s.problem = words.Sentence(s.Say.T("chooser.cannot-open", "Name", lastPart(path), "Why", why))
}

// lastPart is the name at the end of a path. A drive's root is called by its letter.
func lastPart(path string) string {
	_, name := filepath.Split(path)
	return cmp.Or(name, filepath.VolumeName(path), path)
}

func (s *chooserScreen) goUp() {
	if parent := filepath.Dir(s.folder); s.folder != "" && parent != s.folder {
		s.show(parent)
	}
}

// pick enters a folder, or puts a file's name in the field.
func (s *chooserScreen) pick(e folders.Entry) {
	if e.IsFolder {
		s.show(filepath.Join(s.folder, e.Name))
		return
	}
	s.setName(e.Name)
}

// setName fills the field, and gives the keys back to the list.
func (s *chooserScreen) setName(name string) {
	s.name.SetText(name)
	s.typing, s.cursor = false, -1
	s.Unfocus()
}

// namedPath is where the field leads. A listed name is taken as it is, even with quotes or spaces round it.
func (s *chooserScreen) namedPath() string {
	for _, e := range s.entries {
		if e.Name == s.name.Text {
			return filepath.Join(s.folder, e.Name)
		}
	}
	return folders.Resolve(s.folder, s.name.Value())
}

func (s *chooserScreen) canSubmit() bool {
	return (s.name.Value() != "" || s.wantsFolder) && s.folder != "" && !s.listing
}

// submit acts on the field: it goes to a folder, or chooses a file.
func (s *chooserScreen) submit() {
	if !s.canSubmit() || s.Top() != kit.Screen(s) {
		return
	}
	if s.name.Value() == "" {
		s.chosen(s.folder)
		return
	}
	path, typed := s.namedPath(), s.name.Value()
	info, err := os.Stat(path)
	isNew := s.saving() && errors.Is(err, fs.ErrNotExist) && !os.IsPathSeparator(typed[len(typed)-1])
	if extension := filepath.Ext(s.offered); isNew && !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension // other programs know a file by it
		info, err = os.Stat(path)
		isNew = errors.Is(err, fs.ErrNotExist)
	}
	switch {
	case isNew:
		s.chooseNew(path)
	case err != nil:
		s.cannotOpen(path, err)
	case info.IsDir():
		s.setName(s.offered)
		s.show(path)
	case s.wantsFolder:
		s.problem = s.Say.T("chooser.not-a-folder", "Name", lastPart(path))
	case !folders.IsFile(info):
		s.problem = s.Say.T("chooser.not-a-file", "Name", lastPart(path))
	case s.saving():
		s.askToReplace(path, info)
	default:
		s.choose(path)
	}
}

func (s *chooserScreen) chooseNew(path string) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		s.cannotOpen(filepath.Dir(path), err)
		return
	}
	s.choose(path)
}

func (s *chooserScreen) choose(path string) {
	s.Remember(KeyFolder, filepath.Dir(path)) // at worst the next choice starts elsewhere
	s.chosen(path)
}

// askToReplace makes keeping the old file the answer of both Enter and Escape.
func (s *chooserScreen) askToReplace(path string, old fs.FileInfo) {
	replace := func() {
		s.Pop()
		s.choose(path)
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		f.OnRune(func(r rune) {
			if strings.EqualFold(string(r), s.Say.T("chooser.replace-key")) {
				replace()
			}
		})
		question := s.Say.T("chooser.exists", "Name", lastPart(path), "When", s.Say.When(old.ModTime(), f.Now))
		return kit.Page{Title: s.Say.T("chooser.replace-title"), Centred: true, Body: kit.Text{Text: question, Size: kit.Heading}, Foot: kit.Row{
			kit.Button{ID: "keep", Label: s.Say.T("chooser.keep"), Primary: true, Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: s.Pop},
			kit.Button{
				ID: "replace", Label: s.Say.T("chooser.replace"), Note: s.Say.T("chooser.key", "Key", s.Say.T("chooser.replace-key")),
				Ink: chalk.Red, MinHeight: kit.OutcomeHeight, Tap: replace,
			},
		}}
	}))
}
