# shellcheck shell=sh disable=SC2154 # the variables are those of common.sh
# The steps that need no NDK: from the libraries in $work/apk/lib to a signed APK.

framework=${ANDROID_JAR:-/usr/share/android-framework-res/framework-res.apk}

require_apk_tools() {
	for tool in aapt zipalign apksigner; do
		require $tool "Debian's $tool, or the Android SDK's build-tools (put them on the PATH)"
	done
	require zip "Debian's zip"
	require readelf "Debian's binutils"
	require keytool "Java (Debian's default-jre-headless)"
	[ -f "$framework" ] ||
		fail "$framework is missing. Install Debian's android-framework-res, or set ANDROID_JAR to the SDK's android.jar."
	[ -f "${ANDROID_KEYSTORE:-}" ] || fail \
		"The signing key is missing: set ANDROID_KEYSTORE to its file, and ANDROID_KEYSTORE_PASSWORD." \
		"An update keeps the history only if it is signed with the same key. For a first release, make one and keep it safe:" \
		"  keytool -genkeypair -keystore ~/couillon.keystore -alias couillon -keyalg RSA -keysize 4096 -validity 20000 -dname CN=Couillon"
	[ -n "${ANDROID_KEYSTORE_PASSWORD:-}" ] || fail "Set ANDROID_KEYSTORE_PASSWORD to the password of $ANDROID_KEYSTORE."
	why=$(keytool -list -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD ${ANDROID_KEY_ALIAS:+-alias "$ANDROID_KEY_ALIAS"} 2>&1) ||
		fail "$ANDROID_KEYSTORE cannot be opened: $(echo "$why" | head -n 1)"
}

check_library() {
	name=${1#"$work"/apk/}
	alignments=$(readelf -lW "$1" | awk '$1 == "LOAD" { print $NF }')
	for alignment in ${alignments:-0}; do
		[ $((alignment)) -ge 16384 ] || fail "$name is not aligned for 16 KB pages."
	done
	for symbol in couillon_onCreate ANativeActivity_onCreate; do
		readelf --dyn-syms -W "$1" | grep -v ' UND ' | grep -qw $symbol || fail "$name lacks $symbol, and would not start."
	done
}

# Fyne's Java activity, which its module holds ready compiled, in base64.
fyne_classes() {
	go mod download fyne.io/fyne/v2
	# shellcheck disable=SC2016 # the backquotes are Go's
	sed -n 's/.*`\(.*\)`.*/\1/p' "$(go list -m -f '{{.Dir}}' fyne.io/fyne/v2)/cmd/fyne/internal/mobile/dex.go" | tr -d '\n' | base64 -d
}

make_apk() {
	for library in "$work"/apk/lib/*/libcouillon.so; do
		check_library "$library"
	done
	fyne_classes >"$work/apk/classes.dex"
	grep -qa org/golang/app/GoNativeActivity "$work/apk/classes.dex" || fail "This version of Fyne keeps its Java classes elsewhere."
	mkdir -p "$work/apk/assets"
	GOOS=android GOARCH=arm64 licences >"$work/apk/assets/licences.txt"

	cp -R packaging/android/res "$work/res"
	mkdir "$work/res/mipmap-xxxhdpi" "$work/res/drawable-nodpi"
	cp "$icon" "$work/res/mipmap-xxxhdpi/icon.png"
	cp "$icon" "$work/res/drawable-nodpi/chalk.png"
	fill packaging/android/AndroidManifest.xml >"$work/AndroidManifest.xml"
	aapt package -M "$work/AndroidManifest.xml" -S "$work/res" -I "$framework" -0 arsc \
		--version-name "$version" --version-code "$version_code" -F "$work/unaligned.apk"
	# The libraries are compressed and Android unpacks them, so their place in the file needs no alignment.
	(cd "$work/apk" && zip -qrDX ../unaligned.apk classes.dex assets lib -x '*.h')
	zipalign 4 "$work/unaligned.apk" "$work/couillon.apk"

	apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD \
		${ANDROID_KEY_ALIAS:+--ks-key-alias "$ANDROID_KEY_ALIAS"} "$work/couillon.apk"
	apksigner verify "$work/couillon.apk"
	mv "$work/couillon.apk" "$dist/couillon-$version.apk"
	echo "Made $dist/couillon-$version.apk"
}
