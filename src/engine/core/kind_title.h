/* The engine looks no words up. This lists a kind's title in the catalogue, for those that do: MSG(kind->title). */
#pragma once

#define KIND_TITLE(english) (english)
