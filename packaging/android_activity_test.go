//go:build linux

package packaging

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// activityDump is the Java activity that goes into the APK, as dexdump describes it with its code.
func activityDump(t *testing.T) string {
	need(t, "dexdump")
	return run(t, apkScript+`extract_activity "$work/classes.dex"; dexdump -d "$work/classes.dex"`)
}

func TestAnotherActivityThanThePinnedOneIsRefused(t *testing.T) {
	refused(t, "has the checksum", apkScript+`packager=fyne.io/fyne/v2@v2.7.1; extract_activity "$work/classes.dex"`)
}

// The activity keeps one character in a hidden field. Gboard takes a "0" for the start of the word being typed.
func TestTheActivityPutsNoZeroBeforeWhatIsTyped(t *testing.T) {
	dump := activityDump(t)
	hasText := func(text string) bool {
		return regexp.MustCompile(`const-string v\d+, "` + text + `"`).MatchString(dump)
	}
	if hasText("0") || !hasText(" ") {
		t.Error(`its hidden field must start with a space, and not with "0"`)
	}
}

// The activity comes from a later release than Fyne's C, and a call that they disagree on ends the app.
func TestTheActivityAndFynesNativeSideAgreeOnEveryCall(t *testing.T) {
	var staticMethods, instanceMethods, nativeMethods []string
	declared := regexp.MustCompile(`\(in Lorg/golang/app/GoNativeActivity;\)\s+name +: '(\w+)'\s+type +: '(\(.*)'\s+access +: (.*)`)
	for _, method := range declared.FindAllStringSubmatch(activityDump(t), -1) {
		switch signature, access := method[1]+method[2], method[3]; {
		case strings.Contains(access, "NATIVE"):
			nativeMethods = append(nativeMethods, signature)
		case strings.Contains(access, "STATIC"):
			staticMethods = append(staticMethods, signature)
		default:
			instanceMethods = append(instanceMethods, signature)
		}
	}
	instanceMethods = append(instanceMethods, "getFilesDir()Ljava/io/File;") // inherited from Android's Context

	source := run(t, `cat "$(go list -m -f '{{.Dir}}' fyne.io/fyne/v2)/internal/driver/mobile/app/android.c"`)
	lookups := regexp.MustCompile(`find_(static_)?method\(env, current_class, "(\w+)", "(.+)"\)`).FindAllStringSubmatch(source, -1)
	if len(lookups) != 8 {
		t.Errorf("Fyne looks up %d methods, where 8 are known", len(lookups))
	}
	for _, lookup := range lookups {
		methods := instanceMethods
		if lookup[1] != "" {
			methods = staticMethods
		}
		if signature := lookup[2] + lookup[3]; !slices.Contains(methods, signature) {
			t.Errorf("Fyne calls %s, which the activity lacks", signature)
		}
	}

	slices.Sort(nativeMethods)
	if defined := nativeMethodsIn(source); len(defined) == 0 || !slices.Equal(nativeMethods, defined) {
		t.Errorf("the activity calls %q, and Fyne defines %q", nativeMethods, defined)
	}
}

// nativeMethodsIn lists the activity's methods that a C file defines, with their signatures in Java's notation.
func nativeMethodsIn(source string) []string {
	javaTypes := map[string]string{"int": "I", "jboolean": "Z", "jstring": "Ljava/lang/String;"}
	definition := regexp.MustCompile(`void Java_org_golang_app_GoNativeActivity_(\w+)\(JNIEnv \*env, jclass clazz(.*)\)`)
	var signatures []string
	for _, function := range definition.FindAllStringSubmatch(source, -1) {
		signature := function[1] + "("
		for _, parameter := range strings.Split(function[2], ",")[1:] {
			signature += javaTypes[strings.Fields(parameter)[0]]
		}
		signatures = append(signatures, signature+")V")
	}
	slices.Sort(signatures)
	return signatures
}
