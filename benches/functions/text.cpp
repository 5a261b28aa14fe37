#include "text.h"
#include <charconv>

size_t float_to_chars(char *buffer, size_t size, float value)
{
    return std::to_chars(buffer, buffer + size, value).ptr - buffer;
}

float float_from_chars(const char *text, size_t length)
{
    float value = 0;
    std::from_chars(text, text + length, value);
    return value;
}

size_t float_to_scientific_chars(char *buffer, size_t size, float value)
{
    return std::to_chars(buffer, buffer + size, value, std::chars_format::scientific).ptr - buffer;
}

float float_from_hex_chars(const char *text, size_t length)
{
    float value = 0;
    std::from_chars(text, text + length, value, std::chars_format::hex);
    return value;
}
