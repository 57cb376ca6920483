/* What a job needs of the thread that it runs on, whichever program that belongs to. */
#pragma once

/*
 * Call this before the thread parses a number. GLib sets up its parser on first use, and a thread that has to wait for
 * another to do so takes the errno of that wait for a bad number.
 */
void platform_prepare_number_parsing(void);

typedef struct SavedLocale SavedLocale;

/*
 * Makes this thread write numbers with a decimal point, until its locale is restored. libxlsxwriter follows the
 * locale, and a decimal comma would break every workbook.
 */
SavedLocale *platform_use_decimal_points(void);
void platform_restore_locale(SavedLocale *saved);
