#include "base/system_error.h"

#include "base/words.h"

#include <errno.h>

const char *system_error_text(int number) {
    switch (number) {
    case ENOENT:
        return MSG("No such file or directory");
    case EACCES:
        return MSG("Permission denied");
    case ENOSPC:
        return MSG("No space left on device");
    case EISDIR:
        return MSG("Is a directory");
    case ENOTDIR:
        return MSG("Not a directory");
    case EROFS:
        return MSG("Read-only file system");
    default:
        return g_strerror(number);
    }
}
