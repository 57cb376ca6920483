/* What a job needs of the thread that it runs on, whichever program that belongs to. */
#pragma once

typedef struct SavedLocale SavedLocale;

/*
 * Makes this thread write numbers with a decimal point, until its locale is restored. libxlsxwriter follows the
 * locale, and a decimal comma would break every workbook.
 */
SavedLocale *platform_use_decimal_points(void);
void platform_restore_locale(SavedLocale *saved);
