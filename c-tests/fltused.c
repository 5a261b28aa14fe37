/* The marker that MSVC's C runtime defines for any code that uses floating point. */
int _fltused;
