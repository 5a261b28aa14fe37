// Uses halfrt.hpp on each type that the compiler has. functions.inc has a line for each math function.
#include <array>
#include <cassert>
#include <cmath>
#include <halfrt.hpp>
#include <vector>

template <class T> static uint16_t bits(T x) { return halfrt::detail::bits(x); }
template <class T> static T of(uint16_t encoding) { return halfrt::detail::value<T>(encoding); }

template <class T> static void check_text(uint16_t one, uint16_t tenth)
{
    char text[3];
    assert(halfrt::to_string(of<T>(tenth)) == "0.1");
    auto written = halfrt::to_chars(text, text + 3, of<T>(tenth));
    assert(written.ptr == text + 3 && written.ec == std::errc() && !std::memcmp(text, "0.1", 3));
    written = halfrt::to_chars(text, text + 2, of<T>(tenth));
    assert(written.ptr == text + 2 && written.ec == std::errc::value_too_large);

    // None of these is near the limits of a type, so the standard library's float must agree.
    for (std::string_view given : {"", "-", "+1", " 1", "\t1", "1 ", "-.5e1x", "1e", "1e+", "0x1p3", "-0X1", "inf", "-Infinity",
                                   "infin", "nan(1)", "nan(", "1e99", "-1e-99", "0e99", "-0.00", "0.01e-99", ".", "e1", "a.8p-1", "fp999", "1p"}) {
        for (auto format : {std::chars_format::general, std::chars_format::fixed, std::chars_format::scientific, std::chars_format::hex}) {
            T x = of<T>(one);
            float got[1], wanted[1], right = 1;
            auto ours = halfrt::from_chars(given.data(), given.data() + given.size(), x, format);
            auto theirs = std::from_chars(given.data(), given.data() + given.size(), right, format);
            halfrt::convert(got, std::array{x});
            T rounded[1];
            halfrt::convert(rounded, std::array{right});
            halfrt::convert(wanted, rounded);
            assert(ours.ptr == theirs.ptr && ours.ec == theirs.ec);
            assert(std::isnan(right) ? std::isnan(*got) : *got == *wanted && std::signbit(*got) == std::signbit(right));
        }
    }
}

template <class Call> static bool is_refused(Call call)
{
    try {
        return call(), false;
    } catch (const std::invalid_argument &) {
        return true;
    }
}

template <class T> static void check_ranges(uint16_t one)
{
    std::vector<T> narrow(40);
    std::vector<float> floats(40, 1.0001f);
    double doubles[40];
    halfrt::convert(narrow, floats, HALFRT_ROUND_UP);
    assert(bits(narrow[39]) == one + 1);
    halfrt::convert(doubles, narrow);
    doubles[39] -= 1e-9;
    halfrt::convert(narrow, doubles, HALFRT_ROUND_DOWN);
    halfrt::convert(floats, narrow);
    assert(floats[0] == doubles[0] && floats[39] == 1);

    // The terms are 39 of the next value after one, and one itself.
    const double step = doubles[0] - 1;
    assert(halfrt::sum_f32(narrow) == float(40 + 39 * step) && bits(halfrt::sum(std::array{narrow[0]})) == one + 1);
    assert(halfrt::dot_f32(narrow, narrow) == float(1 + 39 * doubles[0] * doubles[0]));
    assert(bits(halfrt::dot(std::array{narrow[0]}, std::array{narrow[0]})) == one + 2);
    assert(is_refused([&] { halfrt::dot(narrow, std::array{narrow[0]}); }));

    doubles[0] = 1e300;
    halfrt::convert(narrow, doubles, HALFRT_ROUND_UP | HALFRT_SATURATE);
    assert(bits(narrow[0]) == (one == 0x3c00 ? 0x7bff : 0x7f7f));

    for (int unknown : {-1, 4, 0x800})
        assert(is_refused([&] { halfrt::convert(narrow, floats, unknown); }));
    floats.pop_back();
    assert(is_refused([&] { halfrt::convert(floats, narrow); }));
    struct { T *start; T *data() const { return start; } size_t size() const { return 39; } } inside{reinterpret_cast<T *>(&floats[5])};
    assert(is_refused([&] { halfrt::convert(inside, floats); }) && floats[5] == floats[0]);
}

// Each function must give what its form on bits does, through its result and through its pointers.
#define SAME(call, plain) { T p = x, q = x; uint16_t r = a, s = a; int i = 0, j = 0; \
    assert((call) == (plain)); assert(bits(p) == r && bits(q) == s && i == j); }

int main()
{
    for (uint16_t a : {0x3a10, 0x4123, 0xbf01}) {
        uint16_t b = a ^ 0x0155;
#define PLAIN(name) halfrt_f16_##name
        using T = _Float16;
        T x = of<T>(a), y = of<T>(b);
#include "functions.inc"
#undef PLAIN
#ifdef HALFRT_HAS_BF16
#define PLAIN(name) halfrt_bf16_##name
        {
            using T = __bf16;
            T x = of<T>(a), y = of<T>(b);
#include "functions.inc"
        }
#endif
    }
    // Through float, this is 3c08.
    assert(bits(halfrt::exp(of<_Float16>(0x1f79))) == 0x3c07);
    check_text<_Float16>(0x3c00, 0x2e66);
    check_ranges<_Float16>(0x3c00);
#ifdef HALFRT_HAS_BF16
    check_text<__bf16>(0x3f80, 0x3dcd);
    check_ranges<__bf16>(0x3f80);
    std::array halves{of<_Float16>(0x3c01)};
    __bf16 bfloats[1];
    halfrt::convert(bfloats, halves, HALFRT_ROUND_UP);
    halfrt::convert(halves, bfloats);
    assert(bits(bfloats[0]) == 0x3f81 && bits(halves[0]) == 0x3c08);
#endif
}
