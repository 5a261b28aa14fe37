/* libstdc++'s conversions of a float, for C. */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
size_t float_to_chars(char *buffer, size_t size, float value);
size_t float_to_scientific_chars(char *buffer, size_t size, float value);
float float_from_chars(const char *text, size_t length);
float float_from_hex_chars(const char *text, size_t length);
#ifdef __cplusplus
}
#endif
