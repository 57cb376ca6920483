# Pointers are wider than long.
s/ long (gs?size|gu?intptr);/ long long \1;/
/define G_G(S?SIZE|U?INTPTR)_(MODIFIER|FORMAT)/ s/"l/"ll/
/define G_M(AX|IN)S?SIZE/ s/LONG/INT64/
s/(G_POLLFD_FORMAT) .*/\1 "%#llx"/

# Windows, with its own threads, in one program.
s/^#define G_OS_UNIX/#define G_OS_WIN32\n#define G_PLATFORM_WIN32/
s/G_THREADS_IMPL_POSIX/G_THREADS_IMPL_WIN32/
s,/\* #undef (G[A-Z]*_STATIC_COMPILATION) \*/,#define \1 1,
/define (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF|G_HAVE_GNUC_VISIBILITY)/d
s/(define G_GNUC_INTERNAL) .*/\1/
s/typedef int GPid/typedef void *GPid/
s/(G_PID_FORMAT) .*/\1 "p"/
s/(G_MODULE_SUFFIX) .*/\1 "dll"/
/define G_DIR_SEPARATOR/ s,/,\\\\,
/define G_SEARCHPATH_SEPARATOR/ s/:/;/
