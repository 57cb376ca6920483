# The extension for LibreOffice Calc. This folder is laid out as the extension is.

ADDIN := $(BUILD)/sheetdoku.oxt
ADDIN_FILES := $(sort $(filter-out addin.mk mypy.ini translate.awk,$(patsubst addin/%,%,$(shell find addin -type f ! -name '*.pyc'))))
ADDIN_TRANSLATED := description.xml $(filter %.xcu,$(ADDIN_FILES))

.PHONY: addin

addin: $(ADDIN) library

# One order, mode and date for the files, and nothing of their owner, make the same bytes everywhere.
$(ADDIN): $(ADDIN_FILES:%=addin/%) addin/addin.mk addin/translate.awk $(CATALOGUES) LICENSE src/base/version.h \
		| $(filter setup,$(MAKECMDGOALS))
	@echo "pack $@"
	@rm -rf $@ $(BUILD)/addin && mkdir -p $(BUILD)/addin
	@cp -R addin/. LICENSE $(BUILD)/addin
	@for file in $(ADDIN_TRANSLATED); do \
		sed 's/@VERSION@/$(VERSION)/' addin/$$file | \
			LC_ALL=C awk -f addin/translate.awk $(CATALOGUES) - > $(BUILD)/addin/$$file || exit; \
	done
	@cd $(BUILD)/addin && export TZ=UTC && chmod 644 $(ADDIN_FILES) LICENSE && \
		touch -t 200001010000 $(ADDIN_FILES) LICENSE && zip -q -X ../$(@F) $(ADDIN_FILES) LICENSE
