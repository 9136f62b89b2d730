//go:build linux

// Package packaging holds the scripts that make the packages. Its tests cover
// what can be checked without the NDK.
package packaging

import (
	"archive/zip"
	"fmt"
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

// withKey gives the settings for a key made for the test.
func withKey(t *testing.T) []string {
	for _, tool := range []string{"aapt", "zipalign", "apksigner", "keytool", "zip"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
	env := []string{"ANDROID_KEYSTORE=" + filepath.Join(t.TempDir(), "my key"), "ANDROID_KEYSTORE_PASSWORD=for a test"}
	run(t, `keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD -alias k -keyalg RSA -dname CN=Owner`, env...)
	return env
}

// apkAround packs a stand-in for the library that only the NDK can compile.
func apkAround(entry string, pageSize int) string {
	return fmt.Sprintf(`. packaging/common.sh; . packaging/android/apk.sh
		mkdir -p "$work/apk/lib/x86_64"
		echo 'void %s(void) {} void ANativeActivity_onCreate(void) {}' |
			gcc -shared -Wl,-z,max-page-size=%d -o "$work/apk/lib/x86_64/libcouillon.so" -x c -
		make_apk`, entry, pageSize)
}

func TestTheAPKAsksForNothingSurvivesRotationAndIsTheOwners(t *testing.T) {
	id, version := details(t)
	dist := t.TempDir()
	apk := filepath.Join(dist, "couillon-"+version+".apk")
	env := append(withKey(t), "DIST="+dist, "APK="+apk)
	run(t, apkAround("couillon_onCreate", 16384), env...)

	badging := run(t, `aapt dump badging "$APK"`, env...)
	holds(t, badging, "name='"+id+"'", "versionName='"+version+"'", "native-code: 'x86_64'", "icon='res/mipmap",
		"versionCode='"+run(t, `. packaging/common.sh; printf %s "$version_code"`)+"'",
		"launchable-activity: name='org.golang.app.GoNativeActivity'")
	for _, unwanted := range []string{"permission", "debuggable"} {
		if strings.Contains(badging, unwanted) {
			t.Errorf("%s in:\n%s", unwanted, badging)
		}
	}

	manifest := run(t, `aapt dump xmltree "$APK" AndroidManifest.xml`, env...)
	holds(t, manifest, `"couillon_onCreate"`, `"couillon"`)
	const orientation, screenLayout, screenSize, smallestScreenSize = 0x80, 0x100, 0x400, 0x800
	const rotation = orientation | screenLayout | screenSize | smallestScreenSize
	_, after, _ := strings.Cut(manifest, "configChanges(0x0101001f)=(type 0x11)")
	var handled int
	if _, err := fmt.Sscanf(after, "0x%x", &handled); err != nil || handled&rotation != rotation {
		t.Errorf("it outlives the changes %#x, which must include %#x (%v)", handled, rotation, err)
	}

	holds(t, run(t, `zipalign -c 4 "$APK"; apksigner verify -v --print-certs "$APK"`, env...), "v2): true", "CN=Owner")
	archive, err := zip.OpenReader(apk)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	// Android 11 refuses compressed resources; a stored library would need aligning.
	methods := map[string]uint16{"resources.arsc": zip.Store, "classes.dex": zip.Deflate, "lib/x86_64/libcouillon.so": zip.Deflate}
	for _, file := range archive.File {
		if method, ok := methods[file.Name]; ok && method == file.Method {
			delete(methods, file.Name)
		}
	}
	if len(methods) > 0 {
		t.Errorf("missing, or packed the wrong way: %v", methods)
	}
}

func TestTheAndroidBuildSaysWhatIsWrong(t *testing.T) {
	const build = "packaging/android/build"
	refused(t, "set ANDROID_NDK_HOME", build)
	ndk := "ANDROID_NDK_HOME=" + t.TempDir()
	refused(t, "has no aarch64-linux-android21-clang", build, ndk)
	refused(t, "It takes arm64, arm and amd64", build, ndk, "ANDROID_ARCHS=mips")

	key := withKey(t)
	const tools = ". packaging/common.sh; . packaging/android/apk.sh; require_apk_tools"
	refused(t, "aapt is missing", strings.Replace(tools, "require_apk_tools", "(PATH=/nowhere; require_apk_tools)", 1))
	refused(t, "android-framework-res", tools, "ANDROID_JAR=/nowhere")
	refused(t, "keytool -genkeypair", tools)
	refused(t, "Set ANDROID_KEYSTORE_PASSWORD", tools, key[0])
	refused(t, "cannot be opened", tools, key[0], "ANDROID_KEYSTORE_PASSWORD=another one")
	run(t, tools, key...)

	refused(t, "not aligned for 16 KB pages", apkAround("couillon_onCreate", 4096), key...)
	refused(t, "lacks couillon_onCreate", apkAround("other", 16384), key...)
}
