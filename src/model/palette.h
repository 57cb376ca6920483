/*
 * The colours of all that is written. Highlights that can meet differ in lightness or in the style of their type too,
 * for colour-blind players and for grey print.
 */
#pragma once

#include "table/highlight.h"

enum {
    INK_GIVEN = 0x1a1a1a,
    INK_MUTED = 0x595959,
    INK_ENTRY = 0x1f4e9e,
    INK_DONE = 0x00664b,
    INK_FAULT = 0xb3261e,
    INK_THIN_LINE = 0x808080,
    FILL_CONTROL = 0xe6eef7,
    FILL_TINT = 0xdcdcdc,
    FILL_GREEN = 0x7fd1b0,
};

#define HIGHLIGHT_PLAIN ((Highlight){0})
#define HIGHLIGHT_CONFLICT ((Highlight){.ink = 0xffffff, .fill = 0xd32f2f, .struck = true})
#define HIGHLIGHT_CONFLICT_GIVEN ((Highlight){.ink = 0xffffff, .fill = 0xd32f2f, .bold = true, .underlined = true})
#define HIGHLIGHT_GIVEN ((Highlight){.ink = INK_GIVEN, .fill = 0xe3e3e3, .bold = true})
#define HIGHLIGHT_BLOCK ((Highlight){.ink = 0x404040, .fill = 0x010101})
#define HIGHLIGHT_MET ((Highlight){.ink = 0x00402e, .fill = FILL_GREEN, .bold = true})
#define HIGHLIGHT_ALTERED ((Highlight){.ink = 0xffffff, .fill = 0x5e35b1, .bold = true, .italic = true})
#define HIGHLIGHT_WARNING ((Highlight){.ink = 0x5c0028, .fill = 0xe58cb4})
#define HIGHLIGHT_NEXT ((Highlight){.ink = INK_GIVEN, .fill = 0xff9900, .bold = true})
#define HIGHLIGHT_REVEALED ((Highlight){.ink = INK_GIVEN, .fill = 0xb5d4ef, .bold = true})
#define HIGHLIGHT_TITLE ((Highlight){.ink = 0x2f4b66, .bold = true})
#define HIGHLIGHT_MISTAKE ((Highlight){.ink = 0x5c2e00, .fill = 0xffb866})
#define HIGHLIGHT_WRONG_ENTRY ((Highlight){.ink = 0x5c2e00, .fill = 0xffb866, .struck = true})
#define HIGHLIGHT_SUSPECT ((Highlight){.ink = 0x5c2e00, .fill = 0xffb866, .underlined = true})
#define HIGHLIGHT_UNREADABLE ((Highlight){.ink = 0x4a235a, .fill = 0xe3d3f0, .italic = true})
#define HIGHLIGHT_ONE_CANDIDATE ((Highlight){.fill = FILL_GREEN})
#define HIGHLIGHT_HINTED ((Highlight){.fill = 0x45ad87})
#define HIGHLIGHT_PATTERN ((Highlight){.fill = 0xffcc29, .underlined = true})
#define HIGHLIGHT_SOLVED ((Highlight){.fill = FILL_GREEN})
#define HIGHLIGHT_ONE_PLACE ((Highlight){.fill = 0xfff08a})
#define HIGHLIGHT_FOCUS ((Highlight){.fill = 0xdcecf9})
#define HIGHLIGHT_FILLED_IN ((Highlight){.ink = 0x0070c0, .italic = true})
#define HIGHLIGHT_STATUS ((Highlight){.ink = INK_DONE, .bold = true})
#define HIGHLIGHT_PROGRESS ((Highlight){.ink = INK_MUTED, .bold = true})
#define HIGHLIGHT_FAULT ((Highlight){.ink = INK_FAULT, .bold = true, .italic = true})
#define HIGHLIGHT_HEADING ((Highlight){.ink = 0xffffff, .fill = 0x2f4b66, .bold = true})
