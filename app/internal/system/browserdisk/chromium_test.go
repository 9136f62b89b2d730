//go:build unix

package browserdisk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"couillon/app/internal/dev/reshape"
)

func TestIndexedDBInChromium(t *testing.T) { t.Log(runInChromium(t, ".", "-test.v")) }

// All the store's tests take minutes there. COUILLON_STORE_TESTS=. runs them.
func TestTheStoreInChromium(t *testing.T) {
	chosen := os.Getenv("COUILLON_STORE_TESTS")
	if chosen == "" {
		chosen = "Browsers|BackgroundWork|Version1Database|StillHoldsIsRescued"
	}
	t.Log(runInChromium(t, "../../store", "-test.v", "-test.run="+chosen))
}

func BenchmarkTheStoreInChromium(b *testing.B) {
	fmt.Print(runInChromium(b, "../../store", "-test.run=^$", "-test.bench=InABrowser", "-test.benchtime=1x"))
}

// runInChromium builds a package's tests for a browser, runs them in a worker, and returns what they print.
func runInChromium(t testing.TB, dir string, args ...string) string {
	if testing.Short() {
		t.Skip("it builds for a browser")
	}
	chromium, err := exec.LookPath("google-chrome")
	if err != nil {
		chromium, err = exec.LookPath("chromium")
	}
	if err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
		t.Skip("chromium is not installed")
	} else if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(t.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", program, dir)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	compiled, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	parts, err := reshape.Program(compiled) // as the site's build does
	if err := errors.Join(err, os.WriteFile(program, parts.Module, 0o666), os.WriteFile(program+".memory", parts.Memory, 0o666)); err != nil {
		t.Fatal(err)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}

	var mu sync.Mutex
	var printed strings.Builder
	running, end := context.WithCancelCause(t.Context())
	defer end(nil)
	site := http.NewServeMux()
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><script>new Worker("/worker.js" + location.search)</script>`)
	})
	for address, path := range map[string]string{
		"/worker.js": "testdata/worker.js", "/test.wasm": program, "/memory": program + ".memory",
		"/wasm_exec.js": filepath.Join(strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec.js"),
	} {
		site.HandleFunc(address, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) })
	}
	site.HandleFunc("/file", func(w http.ResponseWriter, r *http.Request) { serveFixture(w, r, dir) })
	site.HandleFunc("/print", func(_ http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		_, _ = io.Copy(&printed, r.Body) // the exit code decides
	})
	site.HandleFunc("/exit", func(_ http.ResponseWriter, r *http.Request) {
		code, _ := io.ReadAll(r.Body) // without it the test fails
		end(fmt.Errorf("exit %s", code))
	})
	server := httptest.NewServer(site)
	defer server.Close()

	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(),
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	browser := exec.CommandContext(running, chromium, append(flags, server.URL+"/?"+url.Values{"arg": append(args, "-test.timeout=20m")}.Encode())...)
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) }
	log, err := browser.CombinedOutput() // which also waits for the browser's other processes

	mu.Lock()
	defer mu.Unlock()
	if outcome := context.Cause(running); outcome == nil {
		t.Fatalf("chromium ended early, with %v: %s\n%s", err, log, &printed)
	} else if outcome.Error() != "exit 0" || strings.Contains(printed.String(), "no tests to run") {
		t.Fatalf("%v\n%s", outcome, &printed)
	}
	return printed.String()
}

// serveFixture serves a file or a folder of the project's test data, by its path from a package's folder.
func serveFixture(w http.ResponseWriter, r *http.Request, dir string) {
	path := filepath.Join(dir, r.FormValue("path"))
	if !filepath.IsLocal(filepath.Join("app/internal/system/browserdisk", path)) || !strings.Contains(path, "testdata") {
		http.NotFound(w, r)
		return
	}
	files, err := os.ReadDir(path)
	if err != nil {
		http.ServeFile(w, r, path)
		return
	}
	names := []string{}
	for _, file := range files {
		names = append(names, file.Name())
	}
	w.Header().Set("Folder", "yes")
	_ = json.NewEncoder(w).Encode(names) // the test that asked will fail
}
