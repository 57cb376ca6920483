# Installing, and the two packages.

RELEASE := sheetdoku-$(VERSION)
SHARE := $(DESTDIR)$(PREFIX)/share
OUT ?= $(BUILD)
DEB_ROOT := $(abspath $(OUT))/deb

include addin/addin.mk

.PHONY: install uninstall dist deb

# The manual links to the templates and samples, as if they stood beside it.
install: $(PROGRAM) $(ADDIN) install-library
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man1" "$(SHARE)/bash-completion/completions" \
		"$(SHARE)/zsh/site-functions" "$(SHARE)/sheetdoku/templates" "$(SHARE)/sheetdoku/samples" \
		"$(SHARE)/doc/sheetdoku/docs/guides" "$(SHARE)/doc/sheetdoku/docs/images"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/sheetdoku"
	umask 022; $(PROGRAM) --print man > "$(SHARE)/man/man1/sheetdoku.1"
	umask 022; $(PROGRAM) --print bash > "$(SHARE)/bash-completion/completions/sheetdoku"
	umask 022; $(PROGRAM) --print zsh > "$(SHARE)/zsh/site-functions/_sheetdoku"
	install -m 644 $(ADDIN) "$(SHARE)/sheetdoku"
	install -m 644 templates/*.xlsx "$(SHARE)/sheetdoku/templates"
	install -m 644 samples/*.* "$(SHARE)/sheetdoku/samples"
	install -m 644 README.md LICENSE "$(SHARE)/doc/sheetdoku"
	install -m 644 docs/*.md "$(SHARE)/doc/sheetdoku/docs"
	install -m 644 docs/guides/* "$(SHARE)/doc/sheetdoku/docs/guides"
	install -m 644 docs/images/* "$(SHARE)/doc/sheetdoku/docs/images"
	ln -sf ../../sheetdoku/templates ../../sheetdoku/samples "$(SHARE)/doc/sheetdoku"

uninstall: uninstall-library
	rm -f "$(DESTDIR)$(PREFIX)/bin/sheetdoku" "$(SHARE)/man/man1/sheetdoku.1" \
		"$(SHARE)/bash-completion/completions/sheetdoku" "$(SHARE)/zsh/site-functions/_sheetdoku"
	rm -rf "$(SHARE)/sheetdoku" "$(SHARE)/doc/sheetdoku"

dist:
	@mkdir -p $(OUT)
	tar -czf $(OUT)/$(RELEASE).tar.gz --exclude=__pycache__ --exclude=node_modules --owner=0 --group=0 \
		--transform='s,^,$(RELEASE)/,' \
		Makefile README.md LICENSE .ci .github .clang-format .clang-tidy .flake8 \
		addin docs packaging po samples scripts src templates tests web

deb: $(PROGRAM) $(SHARED_LIBRARY) $(ADDIN)
	rm -rf $(DEB_ROOT)
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(DEB_ROOT)/root \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	packaging/make-deb $(DEB_ROOT) $(VERSION) $(abspath $(OUT))
