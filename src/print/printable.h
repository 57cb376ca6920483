/* What a PDF can show of a text with this computer's fonts. */
#pragma once

/*
 * A new text. A symbol that no font has, such as an emoji, is left out. A letter or digit becomes "?", and so does a
 * text of which nothing would be left.
 */
char *printable_text(const char *text);
