package browsertest

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"couillon/app/internal/dev/site"
)

// folder is not the root, since the site must work from anywhere on a host.
const folder = "/club/couillon/"

var repository = sync.OnceValues(func() (string, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(module))), err
})

var built = sync.OnceValues(func() (site.Files, error) {
	root, err := repository()
	if err != nil {
		return nil, err
	}
	return site.Build(root)
})

// Site is the web app, built once for all tests. It must not be changed.
func Site(t testing.TB) site.Files {
	root, err := repository()
	must(t, err)
	if _, err := os.Stat(filepath.Join(root, site.CodeReader)); err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skip("zxing-wasm is missing; make test installs it")
	}
	files, err := built()
	must(t, err)
	return files
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Server is a static host, which like most sends no policy of its own.
type Server struct {
	URL    string // of the app
	Origin string

	t         testing.TB
	mu        sync.Mutex
	files     site.Files // nil while it is unreachable
	requests  []string
	intercept Interceptor
}

// Interceptor may answer a request in the place of a file's content.
type Interceptor func(w http.ResponseWriter, r *http.Request, content []byte) (answered bool)

// Serve serves the web app until the end of the test.
func Serve(t testing.TB) *Server {
	s := &Server{t: t}
	s.Publish(Site(t))
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	s.Origin, s.URL = listener.URL, listener.URL+folder
	return s
}

// Publish replaces the site.
func (s *Server) Publish(files site.Files) {
	published, err := files.Published()
	must(s.t, err)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = published
}

// GoOffline drops every connection, until a site is published again.
func (s *Server) GoOffline() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = nil
}

// Intercept lets a function answer requests in the files' place, or with nil stops that.
func (s *Server) Intercept(answer Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = answer
}

// Requests is the paths that have been asked for.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests = append(s.requests, r.URL.Path)
	files, intercept := s.files, s.intercept
	s.mu.Unlock()
	name := strings.TrimPrefix(r.URL.Path, folder)
	if name == "" {
		name = site.Page
	}
	switch content := files[name]; {
	case intercept != nil && intercept(w, r, content):
	case files == nil:
		panic(http.ErrAbortHandler)
	case content == nil:
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
