// GLib includes this even without translations, when its own glibintl.h stands in for every function.
