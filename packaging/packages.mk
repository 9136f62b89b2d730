# The packages, which all go to build/dist. See docs/installing.md.
ANDROID_PACKAGES = aapt android-framework-res apksigner zipalign zip binutils
TEST_PACKAGES += $(ANDROID_PACKAGES) dexdump

.PHONY: linux windows macos android

linux:
	@scripts/need $(BUILD_PACKAGES) dpkg-dev
	packaging/linux/build

windows:
	@scripts/need gcc-mingw-w64-x86-64-win32 binutils-mingw-w64-x86-64 imagemagick
	packaging/windows/build

macos:
	packaging/macos/build

android:
	@scripts/need $(ANDROID_PACKAGES)
	packaging/android/build
