# Pointers have 32 bits.
s/(GLIB_SIZEOF_[A-Z_]+ +)8/\14/
/define GS?SIZE_TO_/ s/INT64/INT32/
