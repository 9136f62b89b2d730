# shellcheck shell=sh disable=SC2154 # the variables are those of common.sh
# The steps that need no NDK: from the libraries in $work/apk/lib to a signed APK.

framework=${ANDROID_JAR:-/usr/share/android-framework-res/framework-res.apk}
packager=fyne.io/tools@v1.7.4
activity_sha256=4e7b63d6958b1668535cb2c726313a1660ba115fd407481e9b0fbc1706cf0432

require_apk_tools() {
	for tool in aapt zipalign apksigner; do
		require $tool "Debian's $tool, or the Android SDK's build-tools (put them on the PATH)"
	done
	require zip "Debian's zip"
	require sha256sum "GNU coreutils"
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
	# Android looks up the first by name, and Fyne the last.
	for symbol in couillon_onCreate ANativeActivity_onCreate main.main; do
		readelf --dyn-syms -W "$1" | grep -v ' UND ' | grep -qwF $symbol || fail "$name lacks $symbol, and would not start."
	done
}

# require_go VERSION refuses a Go whose runtime is killed at launch on 32-bit Android 8 to 10.
# The toolchain line of go.mod sees to this too, but not under GOTOOLCHAIN=local.
require_go() {
	least=go1.26.3
	[ "$(printf '%s\n' $least "$1" | sort -V | head -n 1)" = $least ] ||
		fail "An app built with $1 dies at launch on 32-bit Android 8 to 10. Use $least or later."
}

# extract_activity writes Fyne's Java activity, which its packager holds ready compiled, in base64.
# The copy in Fyne 2.7.1 itself is out of date: on Gboard it turns "Simon" into "0Simon".
extract_activity() {
	# Away from go.mod, which would otherwise gain the packager's checksums.
	packager_dir=$(cd "$work" && go mod download "$packager" && go list -m -f '{{.Dir}}' "$packager")
	# shellcheck disable=SC2016 # the backquotes are Go's
	sed -n 's/.*`\(.*\)`.*/\1/p' "$packager_dir/cmd/fyne/internal/mobile/dex.go" | tr -d '\n' | base64 -d >"$1"
	checksum=$(sha256sum <"$1" | cut -d ' ' -f 1)
	[ "$checksum" = "$activity_sha256" ] || fail "The classes.dex in $packager has the checksum $checksum, and not $activity_sha256."
}

make_apk() {
	for library in "$work"/apk/lib/*/libcouillon.so; do
		check_library "$library"
	done
	extract_activity "$work/apk/classes.dex"
	mkdir -p "$work/apk/assets"
	{
		GOOS=android GOARCH=arm64 licences
		printf '\n\n== %s ==\n\n' "${packager%@*}"
		cat "$packager_dir/LICENSE"
	} >"$work/apk/assets/licences.txt"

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
