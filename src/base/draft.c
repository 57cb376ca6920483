#include "base/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Links are only ever added, so that a signal handler can walk the list at any moment. */
typedef struct Unfinished {
    char *volatile path;
    struct Unfinished *next;
} Unfinished;

static Unfinished *volatile unfinished;

static void replace_unfinished(const char *old_path, char *new_path) {
    for (Unfinished *link = unfinished; link; link = link->next) {
        if (link->path == old_path) {
            link->path = new_path;
            return;
        }
    }
    Unfinished *link = g_new(Unfinished, 1);
    *link = (Unfinished){new_path, unfinished};
    unfinished = link;
}

void draft_abandon_all(void) {
    for (Unfinished *link = unfinished; link; link = link->next)
        if (link->path)
            unlink(link->path);
}

bool draft_fail(const Draft *draft, int number, GError **error) {
    const char *advice = "Check that its folder exists and that you may write there";
    if (!number || number == ENOSPC || number == EFBIG || number == EDQUOT)
        advice = "Free some disk space, there and in the temporary folder, or write somewhere else";
    return fail(error, "%s: cannot be written: %s. %s.", draft->path,
                number ? g_strerror(number) : "it came out incomplete", advice);
}

static bool open_sibling(Draft *draft, const struct stat *old, GError **error) {
    g_autofree char *folder = g_path_get_dirname(draft->target);
    g_autofree char *temporary = g_build_filename(folder, ".sheetdoku-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_RDWR, 0666);
    if (descriptor < 0)
        return draft_fail(draft, errno, error);
    draft->temporary = g_steal_pointer(&temporary);
    replace_unfinished(NULL, draft->temporary);
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    draft->stream = fdopen(descriptor, "w+b");
    return draft->stream || draft_fail(draft, errno, error);
}

Draft *draft_begin(const char *path, bool replace, GError **error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        error_set(error, "%s: is a folder or a device, not a file. Choose another name.", path);
        return NULL;
    }
    if (exists && !replace) {
        error_set(error, "%s: already exists. Choose another name, or add --force to replace it.", path);
        return NULL;
    }
    g_autoptr(Draft) draft = g_new0(Draft, 1);
    draft->path = g_strdup(path);
    char *resolved = realpath(path, NULL);
    draft->target = g_strdup(resolved ? resolved : path);
    free(resolved);
    return open_sibling(draft, exists ? &old : NULL, error) ? g_steal_pointer(&draft) : NULL;
}

bool draft_finish(Draft *draft, GError **error) {
    FILE *stream = g_steal_pointer(&draft->stream);
    if (!stream)
        return true;
    errno = 0;
    bool whole = fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
    int number = errno;
    if (fclose(stream) != 0 && whole)
        return draft_fail(draft, errno, error);
    return whole || draft_fail(draft, number, error);
}

bool draft_commit(Draft *draft, GError **error) {
    if (!draft_finish(draft, error))
        return false;
    if (g_rename(draft->temporary, draft->target) != 0)
        return draft_fail(draft, errno, error);
    replace_unfinished(draft->temporary, NULL);
    g_clear_pointer(&draft->temporary, g_free);
    return true;
}

void draft_free(Draft *draft) {
    if (!draft)
        return;
    if (draft->stream)
        fclose(draft->stream);
    if (draft->temporary) {
        g_unlink(draft->temporary);
        replace_unfinished(draft->temporary, NULL);
    }
    g_free(draft->temporary);
    g_free(draft->target);
    g_free(draft->path);
    g_free(draft);
}
