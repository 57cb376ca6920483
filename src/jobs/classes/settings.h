/* A class's options: how they are read, stored in its key, and set again from there. */
#pragma once

#include "classroom/class_key.h"
#include "jobs/common/book_assets.h"
#include "workbook/play/play.h"

/* How the sheets look. The options borrow from the job and from the assets. */
typedef struct {
    BookOptions options;
    BookAssets assets;
    Help most_help;
} ClassLook;

bool class_look_read(ClassLook *look, Job *job, GError **error);
void class_look_clear(ClassLook *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassLook, class_look_clear)

typedef enum {
    CLASS_LOOK, /* the options that shape every pupil's sheet */
    CLASS_WORK, /* those that say what a pupil is given */
} ClassOptions;

void class_settings_store(const Job *job, ClassOptions which, ClassKey *key);

/* Sets what the caller has not set, for this run. Messages name the key by its `path`. */
bool class_settings_apply(Job *job, ClassOptions which, const ClassKey *key, const char *path, GError **error);
