# `make pot` collects the sentences that src/base/words.h looks up. A test fails while the catalogue is stale.

POT ?= po/sheetdoku.pot
POT_KEYWORDS := TR:2 TR_CONTEXT:2c,3 TR_PLURAL:2,3 TR_LATER:1 TR_CONTEXT_LATER:1c,2

.PHONY: pot

# Without line numbers and a date, the file changes only when a sentence does.
pot: $(filter setup,$(MAKECMDGOALS))
	@xgettext --from-code=UTF-8 --keyword $(POT_KEYWORDS:%=--keyword=%) --add-comments=TRANSLATORS: --add-location=file \
		--no-wrap --package-name=sheetdoku -o "$(POT).new" $(sort $(shell find src -name '*.[ch]'))
	@echo "# The sentences of sheetdoku's documents, verdicts and hints. 'make pot' writes this file." > "$(POT)"
	@sed '1,/^#$$/d; /^"POT-Creation-Date/d; s/charset=CHARSET/charset=UTF-8/' "$(POT).new" >> "$(POT)"
	@rm "$(POT).new"
