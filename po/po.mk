# The catalogues, which are built into the library. docs/languages.md says how to change them.

POT ?= po/sheetdoku.pot
CATALOGUES := $(sort $(wildcard po/*.po))
EMBEDDED_CATALOGUES := $(BUILD)/generated/catalogues.inc

.PHONY: pot

# Collects the sentences, and gives each catalogue an empty entry for those that are new. A test fails while it is stale.
pot: $(filter setup,$(MAKECMDGOALS))
	@po/collect > "$(POT).new" && mv "$(POT).new" "$(POT)"
	@for catalogue in $(if $(filter po/%,$(POT)),$(CATALOGUES)); do \
		msgmerge --quiet --no-fuzzy-matching $$catalogue $(POT) | \
			msgattrib --no-obsolete --no-location --no-wrap -o $$catalogue.new && mv $$catalogue.new $$catalogue; \
	done

$(EMBEDDED_CATALOGUES): po/embed po/sheetdoku.pot $(CATALOGUES)
	@mkdir -p $(@D)
	@echo "pack the catalogues"
	@$^ > $@

$(foreach port,. wasm windows,$(patsubst %/.,%,$(BUILD)/$(port))/src/language/shipped.o): $(EMBEDDED_CATALOGUES)
