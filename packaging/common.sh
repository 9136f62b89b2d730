# shellcheck shell=sh disable=SC2034 # the variables are for the scripts
# What every package's script starts with. They run from the repository's root.

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# require TOOL WHERE-IT-COMES-FROM
require() {
	command -v "$1" >/dev/null || fail "$1 is missing. It comes with $2."
}

detail() {
	sed -n "s/^ *$1 *= *\"\(.*\)\".*/\1/p" FyneApp.toml
}

# fill TEMPLATE prints a file with its @NAMES@ replaced.
fill() {
	sed "s/@ID@/$id/g; s/@VERSION@/$version/g; s/@MAJOR@/$major/g; s/@MINOR@/$minor/g; s/@PATCH@/$patch/g" "$1"
}

# licences prints those of the app, its font and the code built into it for $GOOS.
licences() {
	modules=$(CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' .)
	cat LICENSE
	printf '\n\n== Patrick Hand ==\n\n'
	cat assets/fonts/OFL.txt
	printf '%s\n' "Go $(go env GOROOT)" "$modules" | sort -u | while read -r name dir; do
		for file in "$dir"/LICEN[CS]E* "$dir"/COPYING*; do
			if [ -f "$file" ]; then
				printf '\n\n== %s ==\n\n' "$name"
				cat "$file"
			fi
		done
	done
}

require go "Go, in the version that go.mod names"
id=$(detail ID)
icon=$(detail Icon)
version=$(detail Version)
part='(0|[1-9][0-9]{0,2})'
echo "$version" | grep -Eqx "$part\.$part\.$part" ||
	fail "The version in FyneApp.toml is \"$version\". It must be three numbers below 1000, such as 1.2.0."
IFS=. read -r major minor patch <<END
$version
END
# Android installs an update only if this has not fallen.
version_code=$((major * 1000000 + minor * 1000 + patch))

dist=${DIST:-build/dist}
mkdir -p "$dist"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
