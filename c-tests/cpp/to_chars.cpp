// Compares the text of every value with that of std::to_chars, and prints the count of differences.
// With an argument it compares with a float's text, which must differ.
#include <bit>
#include <cstdio>
#include <halfrt.hpp>
#include <stdfloat>

using std::chars_format;
static int count;

template <class Ours, class Theirs, class... Options> static void compare(Ours x, Theirs same, Options... options)
{
    char text[200];
    std::string right(text, std::to_chars(text, std::end(text), same, options...).ptr);
    std::string got(text, halfrt::to_chars(text, std::end(text), x, options...).ptr);
    // Of two shortest texts the standard wants the nearer, and libstdc++ 16 has the other for a few bfloat16s.
    auto error = [&](const std::string &one) { return std::fabs(std::stod(one) - static_cast<double>(x)); };
    if (got != right && !(got.size() == right.size() && error(got) < error(right)) && ++count < 20)
        std::printf("%04x: %s, not %s\n", std::bit_cast<uint16_t>(x), got.c_str(), right.c_str());
}

template <class T> static void reads_back(T x, chars_format format)
{
    char text[200];
    T again = T();
    char *end = halfrt::to_chars(text, std::end(text), x, format).ptr;
    auto read = halfrt::from_chars(text, end, again, format);
    if ((read.ptr != end || (again.to_bits() != x.to_bits() && !isnan(x))) && ++count < 20)
        std::printf("%04x does not read back from %.*s\n", x.to_bits(), static_cast<int>(end - text), text);
}

template <class Ours, class Standard> static void compare_all(bool as_float)
{
    for (unsigned bits = 0; bits < 0x10000; bits++) {
        Ours x = Ours::from_bits(bits);
        Standard same = static_cast<Standard>(x);
        as_float ? compare(same, float(same)) : compare(same, same);
        for (chars_format format : {chars_format::scientific, chars_format::fixed, chars_format::general, chars_format::hex}) {
            // The standard leaves a subnormal's first hexadecimal digit open.
            if (format != chars_format::hex || fpclassify(x) != FP_SUBNORMAL)
                compare(x, same, format), compare(x, float(same), format, static_cast<int>(bits % 9));
            reads_back(x, format);
        }
    }
}

int main(int argc, char **)
{
    compare_all<halfrt::half, std::float16_t>(argc > 1);
    compare_all<halfrt::bfloat16, std::bfloat16_t>(argc > 1);
    std::printf("%d differences\n", count);
    return count != 0;
}
