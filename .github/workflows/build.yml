name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  GOFLAGS: -buildvcs=false

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Check that a release's tag is the version in FyneApp.toml
        if: startsWith(github.ref, 'refs/tags/')
        run: |
          version=$(sed -n 's/^ *Version *= *"\(.*\)"/\1/p' FyneApp.toml)
          if [ "${GITHUB_REF_NAME#v}" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but FyneApp.toml says $version."
            exit 1
          fi
      - run: .ci/run

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, so that the package does not ask for a newer C library.
          - {target: linux, os: ubuntu-24.04, container: "buildpack-deps:bookworm"}
          - {target: windows, os: ubuntu-24.04}
          - {target: macos, os: macos-latest}
          # The runner has the NDK, and sets ANDROID_NDK_HOME.
          - {target: android, os: ubuntu-24.04}
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - if: matrix.target != 'android'
        run: make ${{ matrix.target }}
      - if: matrix.target == 'android'
        name: Run make android with the owner's key
        env:
          ANDROID_KEYSTORE: ${{ runner.temp }}/couillon.keystore
          ANDROID_KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          : "${ANDROID_KEYSTORE_BASE64:?add this secret to the repository, as docs/installing.md explains}"
          base64 -d <<<"$ANDROID_KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          make android
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: build/dist/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
