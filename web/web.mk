# The web app; see docs/installing.md.
PORT = 8080

.PHONY: web serve lint-web test-browsers need-chromium need-webkit

web: $(NODE_TOOLS)/installed
	rm -rf build/web
	go run ./app/internal/dev/tools/site build/web

serve: web
	go run ./app/internal/dev/tools/serve build/web $(PORT)

lint-web: $(NODE_TOOLS)/installed $(LINT)
	cp web/tools/eslint.config.mjs $(NODE_TOOLS)
	$(NODE_TOOLS)/node_modules/.bin/eslint --max-warnings 0 -c $(NODE_TOOLS)/eslint.config.mjs web/*.js
	$(NODE_TOOLS)/node_modules/.bin/tsc -p web/tools/tsconfig.page.json
	$(NODE_TOOLS)/node_modules/.bin/tsc -p web/tools/tsconfig.workers.json
	GOOS=js GOARCH=wasm $(LINT) run --timeout 30m ./app/web ./app/internal/host/web

test-browsers: need-test need-webkit $(NODE_TOOLS)/installed
	@command -v firefox-esr >/dev/null || command -v firefox >/dev/null || scripts/need firefox-esr
	COUILLON_FIREFOX=1 go test -count 1 -timeout 30m -run 'Firefox|WebKit' ./app/internal/dev/browsertest

# The driver's package brings the MiniBrowser, which the tests run.
need-webkit:
	@scripts/need webkit2gtk-driver

# Ubuntu has Chromium only as a snap, so a Chrome that is there already will do.
need-chromium:
	@command -v google-chrome >/dev/null || command -v chromium >/dev/null || scripts/need chromium

$(NODE_TOOLS)/installed: web/tools/package.json web/tools/package-lock.json
	@command -v npm >/dev/null || scripts/need nodejs npm
	mkdir -p $(NODE_TOOLS)
	cp $^ $(NODE_TOOLS)
	cd $(NODE_TOOLS) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@
