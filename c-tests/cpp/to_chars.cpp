// Compares the text of every value with that of std::to_chars, and prints the count of differences.
// With an argument it compares with a float's text, which must differ.
#include <bit>
#include <cstdio>
#include <halfrt.hpp>
#include <stdfloat>

template <class T> static int differences(bool as_float)
{
    int count = 0;
    for (unsigned bits = 0; bits < 0x10000; bits++) {
        T x = std::bit_cast<T>(static_cast<uint16_t>(bits));
        char text[64];
        std::string right(text, (as_float ? std::to_chars(text, text + 64, float(x)) : std::to_chars(text, text + 64, x)).ptr);
        if (halfrt::to_string(x) != right && ++count < 20)
            std::printf("%04x: %s, not %s\n", bits, halfrt::to_string(x).c_str(), right.c_str());
    }
    return count;
}

int main(int argc, char **)
{
    int count = differences<std::float16_t>(argc > 1) + differences<std::bfloat16_t>(argc > 1);
    std::printf("%d differences\n", count);
    return count != 0;
}
