# `make templates` rebuilds the workbooks in templates/, and the self-test. A test fails while their contents are stale.

TEMPLATES := puzzler endless mini doppelblock killer calcudoku

.PHONY: templates

templates: $(PROGRAM)
	@for name in $(TEMPLATES); do $(PROGRAM) template $$name -o templates/$$name.xlsx --force || exit; done
	@$(PROGRAM) template self-test -o samples/self-test.xlsx --force
