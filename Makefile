BUILD_PACKAGES = gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libxkbcommon-dev
TEST_PACKAGES = poppler-utils xvfb xdotool procps libegl1-mesa-dev libgles2-mesa-dev fonts-dejavu-core fonts-wqy-microhei fonts-noto-color-emoji
LINT = build/tools/golangci-lint
# Go passes over a folder whose name starts with an underscore, and some npm packages hold Go files.
NODE_TOOLS = build/_node

.PHONY: run build quick test race lint bench screenshots fixtures icon need-build need-test

run: build
	build/couillon $(ARGS)

build: need-build
	go build -o build/couillon .

# All but the packages whose tests take longest: the store, the papers, the hosts and the areas of screens.
QUICK_PACKAGES = ./scoring/... ./app $(addprefix ./app/internal/,names/... model/... words/... drawing/... lists/... live/... cli ui/kit)

quick: need-build
	go test -short $(QUICK_PACKAGES)

# The mobile driver is compiled first, so that its cold build does not count against a test's time.
test: need-test need-chromium need-webkit $(NODE_TOOLS)/installed
	go build -tags mobile -o build/couillon-mobile .
	COUILLON_EVERY_TEST=1 go test -timeout 30m ./...
	go test -tags browser -timeout 30m ./app/internal/store

# The packages that start goroutines or are called from several. Of the screens' tests, only those
# that call uitest.HasBackgroundWork run.
RACE_PACKAGES = $(addprefix ./app/internal/,store/... drawing/chalk system/faultlog system/safefile host/... ui/...)

race: need-test
	go test -race -short -timeout 30m $(RACE_PACKAGES)

# The packages that keep the history, which have other files in a browser or with the tag "browser".
STORAGE_PACKAGES = $(addprefix ./app/internal/,store/... system/disk system/browserdisk)

lint: need-test $(LINT) lint-web
	go vet ./...
	$(LINT) run --timeout 30m ./...
	go vet -tags browser $(STORAGE_PACKAGES)
	$(LINT) run --timeout 30m --build-tags browser $(STORAGE_PACKAGES)
	GOOS=js GOARCH=wasm go vet $(STORAGE_PACKAGES)
	GOOS=js GOARCH=wasm $(LINT) run --timeout 30m $(STORAGE_PACKAGES)

# One package at a time, or they would measure one another.
bench: need-test need-chromium $(NODE_TOOLS)/installed
	go test -run '^$$' -bench AgainstBaseline -benchtime 7x -timeout 30m ./app/internal/dev/speed
	go test -run '^$$' -bench WebAgainstNative -benchtime 5x -timeout 30m ./app/internal/dev/speed
	go test -run '^$$' -bench BenchmarkScreens -benchtime 5x -timeout 30m ./app/internal/dev/speed
	go test -p 1 -run '^$$' -bench . -skip 'AgainstBaseline|WebAgainstNative|BenchmarkScreens' -timeout 60m ./...

screenshots: need-test
	COUILLON_DOC_PICTURES=$(CURDIR)/docs/pictures go test -count 1 -run TestScreenshots ./app/internal/ui

# For a new database version; see docs/developing.md.
fixtures:
	COUILLON_MAKE_FIXTURES=1 go test -count 1 -run TestMakeFixtures ./app/internal/store

icon:
	go run ./app/internal/dev/tools/icon assets/icon.png

need-build:
	@scripts/need $(BUILD_PACKAGES)

need-test:
	@scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES)

$(LINT):
	GOBIN=$(CURDIR)/build/tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

include packaging/packages.mk
include web/web.mk
