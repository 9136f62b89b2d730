// Package site builds the web app into a folder of static files.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/dev/reshape"
	"couillon/assets"
)

// The files that the build makes or adds to.
const (
	Page          = "index.html"
	ServiceWorker = "service-worker.js"
	worker        = "worker.js"
	Program       = "couillon.wasm"
)

// Preview is the picture that a chat shows for a link. No device keeps it.
const Preview = "preview.jpg"

var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".wasm": "application/wasm", ".png": "image/png", ".jpg": "image/jpeg", ".ttf": "font/ttf", ".txt": "text/plain; charset=utf-8",
}

// Files is the content of the site's files by their names. Its service worker is still without the list of the others.
type Files map[string][]byte

// Build makes the site from the repository at root.
func Build(root string) (Files, error) {
	meta, err := readMetadata(root)
	if err != nil {
		return nil, err
	}
	f := Files{"chalk.ttf": assets.Font, "chalk-licence.txt": []byte(assets.FontLicence)}
	for _, name := range []string{Page, ServiceWorker, worker, "manifest.json", "zxing-cpp-licence.txt"} {
		if f[name], err = os.ReadFile(filepath.Join(root, "web", name)); err != nil {
			return nil, err
		}
	}
	return f, errors.Join(
		f.addProgram(root, meta.Details.Version), f.addGoRuntime(root), f.addCodeReader(root),
		f.addIcons(), f.addPreview(), f.addManifestWithoutStart(), f.fillPage(root, meta.Website),
	)
}

// uncheckedSQLite leaves the bounds checks out of SQLite alone. It is C, translated to Go with a check
// at every use of memory. The native app has none of them either, and they add 1 MB to the download.
const uncheckedSQLite = "-gcflags=github.com/ncruces/go-sqlite3-wasm/...=-B"

// metadata is what the site takes from FyneApp.toml.
type metadata struct {
	Website string // where it is published. Most chats need the whole address of a preview
	Details struct{ Version string }
}

func readMetadata(root string) (meta metadata, err error) {
	_, err = toml.DecodeFile(filepath.Join(root, "FyneApp.toml"), &meta)
	if meta.Website != "" {
		meta.Website = strings.TrimSuffix(meta.Website, "/") + "/"
	}
	return meta, err
}

func (f Files) addProgram(root, version string) error {
	dir, err := os.MkdirTemp("", "couillon-web-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, Program)
	build := exec.Command("go", "build", "-buildvcs=false", "-trimpath", uncheckedSQLite, "-ldflags", "-s -w -X main.version="+version, "-o", program, "./app/web")
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("compile the web app: %w\n%s", err, out)
	}
	compiled, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	parts, err := reshape.Program(compiled)
	f[Program], f[parts.MemoryFile] = parts.Module, parts.Memory
	return err
}

// addGoRuntime puts Go's script before the worker's own. It comes from the toolchain that compiled the program, since the two must match.
func (f Files) addGoRuntime(root string) error {
	ask := exec.Command("go", "env", "GOROOT")
	ask.Dir = root
	goRoot, err := ask.Output()
	if err != nil {
		return fmt.Errorf("find Go's folder: %w", err)
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	f[worker] = fmt.Appendf(nil, "%s\n%s", runtime, f[worker])
	return err
}

// CodeReader is the folder of the package that reads QR codes from a camera. make installs it.
const CodeReader = "build/_node/node_modules/zxing-wasm"

func (f Files) addCodeReader(root string) (err error) {
	for name, source := range map[string]string{"zxing.js": "dist/iife/reader/index.js", "zxing.wasm": "dist/reader/zxing_reader.wasm", "zxing-licence.txt": "LICENSE"} {
		if f[name], err = os.ReadFile(filepath.Join(root, CodeReader, source)); err != nil {
			return fmt.Errorf("add the reader of QR codes, which \"make web\" installs: %w", err)
		}
	}
	f["zxing-licence.txt"] = append(f["zxing-licence.txt"], "\nzxing.wasm is built from ZXing-C++, under the Apache License 2.0 in zxing-cpp-licence.txt.\n"...)
	return nil
}

// listing tells the service worker what makes up one version. See web/types.d.ts.
type listing struct {
	Version string       `json:"version"`
	Policy  string       `json:"policy"`
	Files   []listedFile `json:"files"`
}

type listedFile struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Size   int    `json:"size"`
	SHA256 []byte `json:"sha256"`
}

// sum changes with any of the files.
func (f Files) sum() []byte {
	whole := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		whole.Write(f[name])
	}
	return whole.Sum(nil)
}

// Published is the files as a host must serve them, with the service worker knowing all the others.
func (f Files) Published() (Files, error) {
	list := listing{Policy: policy, Version: base64.RawURLEncoding.EncodeToString(f.sum()[:12])}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if sum := sha256.Sum256(f[name]); name != ServiceWorker && name != Preview {
			list.Files = append(list.Files, listedFile{name, contentTypes[filepath.Ext(name)], len(f[name]), sum[:]})
		}
	}
	encoded, err := json.Marshal(list)
	published := maps.Clone(f)
	published[ServiceWorker] = fmt.Appendf(nil, "const site = %s;\n\n%s", encoded, f[ServiceWorker])
	return published, err
}

// Write puts the files in a folder.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for name, content := range f {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
