/* A picture of the user's, made fit to be a symbol: without its empty margins, and no finer than print can show. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { THUMBNAIL_SIDE = 16 };

typedef struct {
    GBytes *file;                                       /* a PNG, which the caller unrefs */
    int pixels;                                         /* along its longer side */
    uint8_t thumbnail[THUMBNAIL_SIDE * THUMBNAIL_SIDE]; /* in grey */
} OwnPicture;

/* From the bytes of a picture's file. Messages leave naming the file to the caller. */
bool own_picture_init(OwnPicture *picture, GBytes *bytes, GError **error);

/* Whether they would be hard to tell apart in black and white. */
bool own_pictures_look_alike(const OwnPicture *a, const OwnPicture *b);
