/* The colours of everything that is written. Looks that can meet differ in lightness too, for colour-blind players. */
#pragma once

#include "table/look.h"

enum {
    INK_GIVEN = 0x1a1a1a,
    FILL_CONTROL = 0xe6eef7,
    INK_MUTED = 0x595959,
    INK_ENTRY = 0x1f4e9e,
    INK_DONE = 0x00664b,
    INK_THIN_LINE = 0x808080,
};

#define LOOK_PLAIN ((Look){0})
#define LOOK_CONFLICT ((Look){.ink = 0xffffff, .fill = 0xd32f2f})
#define LOOK_CONFLICT_GIVEN ((Look){.ink = 0xffffff, .fill = 0xd32f2f, .bold = true})
#define LOOK_GIVEN ((Look){.ink = INK_GIVEN, .fill = 0xe3e3e3, .bold = true})
#define LOOK_BLOCK ((Look){.ink = 0x404040, .fill = 0x010101})
#define LOOK_MET ((Look){.ink = 0x00402e, .fill = 0x7fd1b0, .bold = true})
#define LOOK_COVERED ((Look){.ink = 0xffffff, .fill = 0x5e35b1, .bold = true})
#define LOOK_WARNING ((Look){.ink = 0x5c0028, .fill = 0xe58cb4})
#define LOOK_NEXT ((Look){.ink = INK_GIVEN, .fill = 0xff9900, .bold = true})
#define LOOK_REVEALED ((Look){.ink = INK_GIVEN, .fill = 0xb5d4ef, .bold = true})
#define LOOK_TITLE ((Look){.ink = 0x2f4b66, .bold = true})
#define LOOK_MISTAKE ((Look){.ink = 0x5c2e00, .fill = 0xffb866})
#define LOOK_UNREADABLE ((Look){.ink = 0x4a235a, .fill = 0xe3d3f0})
#define LOOK_ONE_OPTION ((Look){.fill = 0x7fd1b0})
#define LOOK_ONE_PLACE ((Look){.fill = 0xfff08a})
#define LOOK_FOCUS ((Look){.fill = 0xdcecf9})
#define LOOK_FILLED_IN ((Look){.ink = 0x0070c0})
#define LOOK_STATUS ((Look){.ink = INK_DONE, .bold = true})
#define LOOK_HEADING ((Look){.ink = 0xffffff, .fill = 0x2f4b66, .bold = true})

#define DONE_MESSAGE "Done! Congratulations"
