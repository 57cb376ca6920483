# The page. docs/page.md is its manual, and docs/development.md says what each target does.

SITE := $(abspath $(BUILD))/web
WEB_WORK := $(abspath $(BUILD))/web-work
NODE_MODULES := web/node_modules/.package-lock.json
WEB_SOURCES := $(shell find web/src web/static web/build -type f)
# Runs a script, since Node reads no TypeScript itself.
WEB_SCRIPT = cd web && node_modules/.bin/esbuild $(1).ts --bundle --platform=node --format=esm --packages=external \
	--log-level=warning --outfile=node_modules/.cache/$(1).mjs && node node_modules/.cache/$(1).mjs

.PHONY: web page test-web test-page lint-web format-web bench-web template-pictures manual-pictures

web: $(BUILD)/sheetdoku-web.zip
	@echo "Open $(BUILD)/web/index.html in your browser."

page: $(SITE)/index.html

$(NODE_MODULES): web/package-lock.json | $(filter setup,$(MAKECMDGOALS))
	cd web && npm ci

$(WEB_WORK)/fonts.json: web/build/fonts.ts web/build/packed.ts web/src/engine/septets.ts packaging/style-fonts.txt | $(NODE_MODULES)
	@echo "pack the fonts"
	@rm -rf $(SITE)/fonts && mkdir -p $(@D)
	@$(call WEB_SCRIPT,build/fonts) $(SITE)/fonts $@

$(SITE)/index.html: $(WEB_SOURCES) $(NODE_MODULES) $(WEB_WORK)/fonts.json $(wildcard samples/*.xlsx) \
		$(BUILD)/wasm/sheetdoku.js $(BUILD)/wasm/licences.txt
	@echo "write the page"
	@$(call WEB_SCRIPT,build/page) $(SITE) $(abspath $(BUILD))/wasm $(WEB_WORK)/fonts.json \
		$(abspath $(BUILD))/wasm/licences.txt $(VERSION)

$(BUILD)/sheetdoku-web.zip: $(SITE)/index.html
	@rm -f $@ && cd $(SITE) && zip -qrX $(abspath $@) .

# ONLY=play runs the files whose names hold that word.
test-web: test-wasm test-page

test-page: page $(PROGRAM)
	@cd web && BUILD=$(abspath $(BUILD)) node_modules/.bin/playwright test $(ONLY)

bench-web: page
	@export BUILD=$(abspath $(BUILD)); $(call WEB_SCRIPT,bench/page)

lint-web: $(NODE_MODULES)
	cd web && node_modules/.bin/tsc --strict && node_modules/.bin/eslint . && node_modules/.bin/prettier --check .

format-web: $(NODE_MODULES)
	@cd web && node_modules/.bin/prettier --log-level=warn --write .

template-pictures:
	@$(TEST_ENVIRONMENT) $(PYTHON) tests/apps/template_pictures.py web/src/areas/templates templates/*.xlsx
	@cp web/src/areas/templates/endless.png docs/images/template.png

# ONLY=term redraws one group.
manual-pictures: page $(PROGRAM)
	@export BUILD=$(abspath $(BUILD)); $(call WEB_SCRIPT,manual/pictures) $(ONLY)
