//go:build linux

package packaging

import (
	"archive/zip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const apkScript = ". packaging/common.sh; . packaging/android/apk.sh; "

func need(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("COUILLON_EVERY_TEST") == "" {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
}

// withKey gives the settings for a key made for the test.
func withKey(t *testing.T) []string {
	need(t, "aapt", "zipalign", "apksigner", "keytool", "zip")
	env := []string{"ANDROID_KEYSTORE=" + filepath.Join(t.TempDir(), "my key"), "ANDROID_KEYSTORE_PASSWORD=for a test"}
	run(t, `keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD -alias k -keyalg RSA -dname CN=Owner`, env...)
	return env
}

// apkAround packs a stand-in for the library that only the NDK can compile.
func apkAround(entry string, pageSize int) string {
	return fmt.Sprintf(`. packaging/common.sh; . packaging/android/apk.sh
		mkdir -p "$work/apk/lib/x86_64"
		echo 'void %s(void) {} void ANativeActivity_onCreate(void) {} int start __asm__("main.main");' |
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
		"sdkVersion:'21'", "targetSdkVersion:'34'", // the manifest says why it is no higher
		"launchable-activity: name='org.golang.app.GoNativeActivity'")
	for _, unwanted := range []string{"permission", "debuggable"} {
		if strings.Contains(badging, unwanted) {
			t.Errorf("%s in:\n%s", unwanted, badging)
		}
	}

	manifest := run(t, `aapt dump xmltree "$APK" AndroidManifest.xml`, env...)
	const resizesForKeyboard = "windowSoftInputMode(0x0101022b)=(type 0x11)0x10"
	holds(t, manifest, `"couillon_onCreate"`, `"couillon"`, resizesForKeyboard)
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
	refused(t, "lacks main.main", strings.Replace(apkAround("couillon_onCreate", 16384), "main.main", "other", 1), key...)
}

func TestAGoThatDiesOnOldTabletsIsRefused(t *testing.T) {
	for _, version := range []string{"go1.25.9", "go1.26.0", "go1.26.2"} {
		refused(t, "Use go1.26.3 or later", apkScript+"require_go "+version)
	}
	for _, version := range []string{"go1.26.3", "go1.26.10", "go1.27.0"} {
		run(t, apkScript+"require_go "+version)
	}
}

func TestTheWorkflowInstallsAGoThatAndroidAccepts(t *testing.T) {
	run(t, apkScript+`require_go "$(sed -n 's/^toolchain //p' go.mod)"`)
	// From version 6 on, the action takes the toolchain line of go.mod.
	workflow := run(t, "cat .github/workflows/build.yml")
	fromGoMod := regexp.MustCompile(`actions/setup-go@v[6-9]\s+with:\s+go-version-file: go\.mod\n`).FindAllString(workflow, -1)
	if steps := strings.Count(workflow, "actions/setup-go@"); steps == 0 || len(fromGoMod) != steps {
		t.Errorf("%d of %d steps install the toolchain of go.mod", len(fromGoMod), steps)
	}
}
