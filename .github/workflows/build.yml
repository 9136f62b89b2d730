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

  emulator:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # Android 9 loses windows without saying so, and 15 draws edge to edge.
        api-level: [28, 35]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Make the APK for the emulator's processor, with a key for this run alone
        env:
          ANDROID_ARCHS: amd64
          ANDROID_KEYSTORE: ${{ runner.temp }}/test.keystore
          ANDROID_KEYSTORE_PASSWORD: for-one-run
        run: |
          keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD -alias test -keyalg RSA -dname CN=Test
          make android
          echo "COUILLON_APK=$(realpath build/dist/couillon-*.apk)" >>"$GITHUB_ENV"
          go test -c -o build/emulator.test ./app/internal/system/android
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Install it, tap a deal, restart and find the deal
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api-level }}
          arch: x86_64
          profile: pixel_c
          script: build/emulator.test -test.v -test.timeout 20m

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

  pages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: publish
        uses: actions/deploy-pages@v5
