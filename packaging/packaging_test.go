//go:build linux

// Package packaging holds the scripts that make the packages. Its tests cover
// what can be checked without the NDK.
package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// shell runs a script in a folder, with no Android settings but those given.
func shell(t *testing.T, dir, script string, env ...string) (string, error) {
	c := exec.Command("sh", "-euc", script)
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "ANDROID_") {
			c.Env = append(c.Env, variable)
		}
	}
	c.Dir, c.Env = dir, append(append(c.Env, "LC_ALL=C", "DIST="+t.TempDir()), env...)
	out, err := c.CombinedOutput()
	return string(out), err
}

func run(t *testing.T, script string, env ...string) string {
	t.Helper()
	out, err := shell(t, "..", script, env...)
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return out
}

func refused(t *testing.T, cause, script string, env ...string) {
	t.Helper()
	if out, err := shell(t, "..", script, env...); err == nil || !strings.Contains(out, cause) {
		t.Errorf("want a refusal with %q, got %v:\n%s", cause, err, out)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func details(t *testing.T) (id, version string) {
	var meta struct{ Details struct{ ID, Version string } }
	if _, err := toml.DecodeFile("../FyneApp.toml", &meta); err != nil {
		t.Fatal(err)
	}
	return meta.Details.ID, meta.Details.Version
}

func TestEveryPackageTakesItsVersionFromOnePlace(t *testing.T) {
	id, version := details(t)
	for template, want := range map[string][]string{
		"linux/control":          {"Version: " + version},
		"linux/couillon.desktop": {"Icon=" + id},
		"macos/Info.plist":       {">" + id + "<", ">" + version + "<"},
		"windows/couillon.rc":    {"FILEVERSION " + strings.ReplaceAll(version, ".", ",") + ",0", `"ProductVersion", "` + version},
	} {
		holds(t, run(t, ". packaging/common.sh; fill packaging/"+template), want...)
		if raw := run(t, "cat packaging/"+template); strings.Contains(raw, version) || strings.Contains(raw, id) {
			t.Errorf("%s has them written into it", template)
		}
	}
}

func TestTheVersionCodeRisesWithTheVersion(t *testing.T) {
	common, err := filepath.Abs("common.sh")
	if err != nil {
		t.Fatal(err)
	}
	const bad = "three numbers below 1000"
	for version, want := range map[string]string{
		"1.0.0": "1000000", "1.0.999": "1000999", "1.1.0": "1001000", "1.10.2": "1010002", "2.0.0": "2000000",
		"1.0": bad, "1.0.1000": bad, "1.08.0": bad, "1.0.0-beta": bad,
	} {
		script := `echo "Version = \"$V\"" >FyneApp.toml; . "$COMMON"; echo "[$version_code]"`
		out, err := shell(t, t.TempDir(), script, "V="+version, "COMMON="+common)
		if (err != nil) != (want == bad) || !strings.Contains(out, want) {
			t.Errorf("%s: %v, %s; want %s", version, err, out, want)
		}
	}
}
