// Pango matches fonts in other threads, and here there are none. It starts one while it holds the lock that the
// thread will take, which is harmless only because Emscripten's locks do nothing.
#pragma once

#include <config.h>
#include <glib.h>

#define g_thread_new(name, work, data) ((GThread *)(work)(data))
#define g_thread_unref(thread) ((void)(thread))
