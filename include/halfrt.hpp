// halfrt for C++17: math, text and arrays for _Float16 and __bf16. SPDX-License-Identifier: MIT OR Apache-2.0
// Written by `make generate` from tools/generate/src/halfrt.hpp.in.
//
// Each function takes whichever of the two types the compiler has, and no other. So a float is never
// narrowed without a word: halfrt::exp(1.0f), halfrt::pow(half, 2.0) and halfrt::pown(half, 0.5)
// do not compile.
#ifndef HALFRT_HPP
#define HALFRT_HPP

#if __cplusplus < 201703L
#error "halfrt.hpp needs C++17; halfrt.h and halfrt_math.h work with older C++"
#endif

#include "halfrt_math.h"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace halfrt {
namespace detail {

template <class T> inline constexpr bool is_half = false;
template <class T> inline constexpr bool is_bfloat = false;
#ifdef HALFRT_HAS_FLOAT16
__extension__ template <> inline constexpr bool is_half<_Float16> = true;
#endif
#ifdef HALFRT_HAS_BF16
template <> inline constexpr bool is_bfloat<__bf16> = true;
#endif
template <class T> inline constexpr bool is_16_bit = is_half<T> || is_bfloat<T>;
template <class T> using if_16_bit = std::enable_if_t<is_16_bit<T>, int>;

// Whether Use<T> is a valid type.
template <template <class> class Use, class T, class = void> inline constexpr bool allows = false;
template <template <class> class Use, class T> inline constexpr bool allows<Use, T, std::void_t<Use<T>>> = true;

template <class N> using bitwise_or = decltype(std::declval<N>() | 0);
template <class N> using unless_integer = std::enable_if_t<!allows<bitwise_or, N>, int>;

// The C function for T. The other is never referred to, so it is not linked.
template <class T, auto for_half, auto for_bfloat> constexpr auto pick() noexcept
{
    if constexpr (is_half<T>)
        return for_half;
    else
        return for_bfloat;
}

template <class T> uint16_t bits(const T &x) noexcept
{
    uint16_t encoding;
    std::memcpy(&encoding, &x, sizeof x);
    return encoding;
}

template <class T> T value(uint16_t encoding) noexcept
{
    T x;
    std::memcpy(&x, &encoding, sizeof x);
    return x;
}

// Takes the bits that a C function writes, and stores them as a T at the end of the statement.
template <class T> struct output {
    T *target;
    uint16_t encoding = 0;
    operator uint16_t *() noexcept { return &encoding; }
    ~output() { std::memcpy(target, &encoding, sizeof encoding); }
};

[[noreturn]] inline void refuse([[maybe_unused]] const char *reason)
{
#ifdef __cpp_exceptions
    throw std::invalid_argument(reason);
#else
    std::abort();
#endif
}

template <class Range> using strides = decltype(std::declval<Range &>().innerStride() + std::declval<Range &>().outerStride());
template <class Range> using iteration = decltype(*std::begin(std::declval<Range &>()));
template <class Range> using indexing = decltype(std::declval<Range &>()[0]);

// Whether `element` gives the `n` elements at `data`. The addresses of the ends show that, if it has addresses.
template <class T, class Element> bool are_at(const T *data, size_t n, Element element)
{
    using Given = decltype(element(n));
    if constexpr (!std::is_same_v<std::decay_t<Given>, T>) {
        return true;
    } else if constexpr (std::is_lvalue_reference_v<Given>) {
        return n == 0 || (&element(0) == data && &element(n - 1) == data + (n - 1));
    } else {
        for (size_t i = 0; i < n; i++) {
            T given = element(i);
            if (std::memcmp(&given, data + i, sizeof given) != 0)
                return false;
        }
        return true;
    }
}

// A view with a stride, such as a row of a matrix, can have data() and size() too.
template <class Range> bool is_contiguous(Range &range)
{
    [[maybe_unused]] size_t n = static_cast<size_t>(std::size(range));
    if constexpr (allows<strides, Range>)
        return (range.innerSize() <= 1 || range.innerStride() == 1)
            && (range.outerSize() <= 1 || range.outerStride() == range.innerSize());
    else if constexpr (allows<iteration, Range>)
        return are_at(std::data(range), n, [&](size_t i) -> decltype(auto) { return *std::next(std::begin(range), static_cast<ptrdiff_t>(i)); });
    else if constexpr (allows<indexing, Range>)
        return are_at(std::data(range), n, [&](size_t i) -> decltype(auto) { return range[i]; });
    else
        return true;
}

// Two of Eigen's matrices must also lay their elements out alike.
template <class A, class B> bool have_one_order([[maybe_unused]] const A &a, [[maybe_unused]] const B &b)
{
    if constexpr (allows<strides, A> && allows<strides, B>)
        return a.outerSize() <= 1 || a.innerSize() <= 1 || b.outerSize() <= 1 || b.innerSize() <= 1
            || (bool(A::IsRowMajor) == bool(B::IsRowMajor) && a.innerSize() == b.innerSize());
    else
        return true;
}

template <class Range> using element = std::remove_cv_t<std::remove_pointer_t<decltype(std::data(std::declval<const Range &>()))>>;

// The encodings of a range that is to be summed.
template <class Range> const uint16_t *terms(const Range &range)
{
    static_assert(is_16_bit<element<Range>>, "halfrt sums only ranges of a 16-bit type");
    if (!is_contiguous(range))
        refuse("halfrt: a range is not contiguous");
    return reinterpret_cast<const uint16_t *>(std::data(range));
}

template <class A, class B> size_t common_size(const A &a, const B &b)
{
    static_assert(std::is_same_v<element<A>, element<B>>, "halfrt::dot takes two ranges of one type");
    if (static_cast<size_t>(std::size(a)) != static_cast<size_t>(std::size(b)) || !have_one_order(a, b))
        refuse("halfrt::dot: the ranges have different sizes or layouts");
    return static_cast<size_t>(std::size(a));
}

} // namespace detail

// Writes the shortest text that reads back, with the contract of std::to_chars.
template <class T, detail::if_16_bit<T> = 0>
HALFRT_KEEPS_BITS inline std::to_chars_result to_chars(char *first, char *last, T x) noexcept
{
    char text[HALFRT_TEXT_SIZE];
    size_t length = detail::pick<T, halfrt_f16_to_text, halfrt_bf16_to_text>()(text, sizeof text, detail::bits(x));
    if (length > static_cast<size_t>(last - first))
        return {last, std::errc::value_too_large};
    std::memcpy(first, text, length);
    return {first + length, std::errc()};
}

// The same text, as a string.
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline std::string to_string(T x)
{
    char text[HALFRT_TEXT_SIZE];
    return std::string(text, halfrt::to_chars(text, text + sizeof text, x).ptr);
}

// Reads a number and rounds it once, with the contract of std::from_chars. So it takes no leading space,
// no plus sign and no hexadecimal, and a number that overflows or rounds to zero is out of range.
template <class T, detail::if_16_bit<T> = 0>
std::from_chars_result from_chars(const char *first, const char *last, T &x) noexcept
{
    std::string_view text(first, static_cast<size_t>(last - first));
    if (text.empty() || text[0] == '+' || text[0] <= ' ')
        return {first, std::errc::invalid_argument};
    size_t start = text[0] == '-';
    if (text.substr(start, 2) == "0x" || text.substr(start, 2) == "0X")
        text = text.substr(0, start + 1);

    uint16_t encoding;
    size_t used = detail::pick<T, halfrt_f16_from_text, halfrt_bf16_from_text>()(first, text.size(), &encoding);
    if (used == 0)
        return {first, std::errc::invalid_argument};
    size_t nonzero = text.substr(0, used).find_first_not_of("-0.");
    bool has_magnitude = nonzero != text.npos && text[nonzero] <= '9';
    int magnitude = encoding & 0x7fff;
    if (has_magnitude && (magnitude == 0 || magnitude == (detail::is_half<T> ? 0x7c00 : 0x7f80)))
        return {first + used, std::errc::result_out_of_range};
    std::memcpy(&x, &encoding, sizeof x);
    return {first + used, std::errc()};
}

// Converts one contiguous range into another, such as a vector, an array or a span. As in memcpy, the
// destination comes first. One of the two has a 16-bit type, and the other has float, double or the
// other 16-bit type. The mode may have `| HALFRT_SATURATE`. If the mode is unknown, the sizes differ, or a
// range has gaps or overlaps the other, nothing is written, and it throws std::invalid_argument, or aborts
// where there are no exceptions.
template <class Destination, class Source, class Mode = halfrt_rounding>
void convert(Destination &&destination, const Source &source, Mode rounding = HALFRT_ROUND_NEAREST_EVEN)
{
    static_assert(std::is_same_v<Mode, halfrt_rounding_mode> || std::is_integral_v<Mode>,
                  "halfrt::convert takes a HALFRT_ROUND_ name as its mode");
    if ((static_cast<unsigned long long>(rounding) & ~static_cast<unsigned long long>(HALFRT_SATURATE)) > HALFRT_ROUND_DOWN)
        detail::refuse("halfrt::convert: the rounding mode is unknown");
    [[maybe_unused]] auto mode = static_cast<halfrt_rounding>(rounding);
    auto *to = std::data(destination);
    const auto *from = std::data(source);
    using To = std::remove_pointer_t<decltype(to)>;
    using From = std::remove_const_t<std::remove_pointer_t<decltype(from)>>;
    static_assert(!std::is_const_v<To>, "halfrt::convert takes the destination first");

    size_t n = static_cast<size_t>(std::size(source));
    if (static_cast<size_t>(std::size(destination)) != n)
        detail::refuse("halfrt::convert: the ranges have different sizes");
    if (!detail::is_contiguous(destination) || !detail::is_contiguous(source))
        detail::refuse("halfrt::convert: a range is not contiguous");
    if (!detail::have_one_order(destination, source))
        detail::refuse("halfrt::convert: the matrices have different layouts");
    std::less<const void *> is_before;
    if (is_before(to, from + n) && is_before(from, to + n))
        detail::refuse("halfrt::convert: the ranges overlap");

    [[maybe_unused]] auto *to_bits = reinterpret_cast<uint16_t *>(to);
    [[maybe_unused]] auto *from_bits = reinterpret_cast<const uint16_t *>(from);
    using detail::is_16_bit, detail::pick;
    if constexpr (is_16_bit<To> && std::is_same_v<From, float>)
        pick<To, halfrt_f32_to_f16_array, halfrt_f32_to_bf16_array>()(to_bits, from, n, mode);
    else if constexpr (is_16_bit<To> && std::is_same_v<From, double>)
        pick<To, halfrt_f64_to_f16_array, halfrt_f64_to_bf16_array>()(to_bits, from, n, mode);
    else if constexpr (is_16_bit<From> && std::is_same_v<To, float>)
        pick<From, halfrt_f16_to_f32_array, halfrt_bf16_to_f32_array>()(to, from_bits, n);
    else if constexpr (is_16_bit<From> && std::is_same_v<To, double>)
        pick<From, halfrt_f16_to_f64_array, halfrt_bf16_to_f64_array>()(to, from_bits, n);
    else {
        static_assert(is_16_bit<To> && is_16_bit<From> && !std::is_same_v<To, From>,
                      "halfrt::convert has no conversion between these element types");
        pick<From, halfrt_f16_to_bf16_array, halfrt_bf16_to_f16_array>()(to_bits, from_bits, n, mode);
    }
}

// The exact dot product or sum of contiguous ranges, rounded once to their own type or to float. A mistake
// throws or aborts, as in convert.
template <class A, class B, class T = detail::element<A>> T dot(const A &a, const B &b)
{
    return detail::value<T>(detail::pick<T, halfrt_f16_dot, halfrt_bf16_dot>()(detail::terms(a), detail::terms(b), detail::common_size(a, b)));
}

template <class A, class B, class T = detail::element<A>> float dot_f32(const A &a, const B &b)
{
    return detail::pick<T, halfrt_f16_dot_f32, halfrt_bf16_dot_f32>()(detail::terms(a), detail::terms(b), detail::common_size(a, b));
}

template <class A, class T = detail::element<A>> T sum(const A &a)
{
    return detail::value<T>(detail::pick<T, halfrt_f16_sum, halfrt_bf16_sum>()(detail::terms(a), static_cast<size_t>(std::size(a))));
}

template <class A, class T = detail::element<A>> float sum_f32(const A &a)
{
    return detail::pick<T, halfrt_f16_sum_f32, halfrt_bf16_sum_f32>()(detail::terms(a), static_cast<size_t>(std::size(a)));
}

// The real functions of halfrt_math.h, each correctly rounded. Name the type for a NaN: halfrt::nan<_Float16>("").
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T sqrt(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_sqrt, halfrt_bf16_sqrt>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fabs(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fabs, halfrt_bf16_fabs>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T floor(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_floor, halfrt_bf16_floor>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T ceil(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_ceil, halfrt_bf16_ceil>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T trunc(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_trunc, halfrt_bf16_trunc>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T round(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_round, halfrt_bf16_round>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T roundeven(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_roundeven, halfrt_bf16_roundeven>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T rint(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_rint, halfrt_bf16_rint>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nearbyint(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nearbyint, halfrt_bf16_nearbyint>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T logb(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_logb, halfrt_bf16_logb>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nextup(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nextup, halfrt_bf16_nextup>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nextdown(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nextdown, halfrt_bf16_nextdown>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T copysign(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_copysign, halfrt_bf16_copysign>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fdim(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fdim, halfrt_bf16_fdim>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmod(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmod, halfrt_bf16_fmod>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T remainder(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_remainder, halfrt_bf16_remainder>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nextafter(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nextafter, halfrt_bf16_nextafter>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmin(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmin, halfrt_bf16_fmin>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmax(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmax, halfrt_bf16_fmax>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fminimum(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fminimum, halfrt_bf16_fminimum>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmaximum(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmaximum, halfrt_bf16_fmaximum>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fminimum_num(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fminimum_num, halfrt_bf16_fminimum_num>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmaximum_num(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmaximum_num, halfrt_bf16_fmaximum_num>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fminimum_mag(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fminimum_mag, halfrt_bf16_fminimum_mag>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmaximum_mag(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmaximum_mag, halfrt_bf16_fmaximum_mag>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fminimum_mag_num(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fminimum_mag_num, halfrt_bf16_fminimum_mag_num>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fmaximum_mag_num(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fmaximum_mag_num, halfrt_bf16_fmaximum_mag_num>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T fma(T a, T b, T c) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_fma, halfrt_bf16_fma>()(detail::bits(a), detail::bits(b), detail::bits(c))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline int ilogb(T a) noexcept
{ return detail::pick<T, halfrt_f16_ilogb, halfrt_bf16_ilogb>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline long llogb(T a) noexcept
{ return detail::pick<T, halfrt_f16_llogb, halfrt_bf16_llogb>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline long lrint(T a) noexcept
{ return detail::pick<T, halfrt_f16_lrint, halfrt_bf16_lrint>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline long lround(T a) noexcept
{ return detail::pick<T, halfrt_f16_lround, halfrt_bf16_lround>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline long long llrint(T a) noexcept
{ return detail::pick<T, halfrt_f16_llrint, halfrt_bf16_llrint>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline long long llround(T a) noexcept
{ return detail::pick<T, halfrt_f16_llround, halfrt_bf16_llround>()(detail::bits(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T ldexp(T a, int b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_ldexp, halfrt_bf16_ldexp>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void ldexp(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T scalbn(T a, int b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_scalbn, halfrt_bf16_scalbn>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void scalbn(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T scalbln(T a, long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_scalbln, halfrt_bf16_scalbln>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void scalbln(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T frexp(T a, int *b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_frexp, halfrt_bf16_frexp>()(detail::bits(a), b)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T modf(T a, T *b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_modf, halfrt_bf16_modf>()(detail::bits(a), detail::output<T>{b})); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T remquo(T a, T b, int *c) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_remquo, halfrt_bf16_remquo>()(detail::bits(a), detail::bits(b), c)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nan(const char *a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nan, halfrt_bf16_nan>()(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T nans(const char *a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_nans, halfrt_bf16_nans>()(a)); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T pow(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_pow, halfrt_bf16_pow>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T powr(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_powr, halfrt_bf16_powr>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T hypot(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_hypot, halfrt_bf16_hypot>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T atan2(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_atan2, halfrt_bf16_atan2>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T atan2pi(T a, T b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_atan2pi, halfrt_bf16_atan2pi>()(detail::bits(a), detail::bits(b))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T pown(T a, long long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_pown, halfrt_bf16_pown>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void pown(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T rootn(T a, long long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_rootn, halfrt_bf16_rootn>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void rootn(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T compoundn(T a, long long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_compoundn, halfrt_bf16_compoundn>()(detail::bits(a), b)); }
template <class T, class N, detail::unless_integer<N> = 0> void compoundn(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline void sincos(T a, T *b, T *c) noexcept
{ return detail::pick<T, halfrt_f16_sincos, halfrt_bf16_sincos>()(detail::bits(a), detail::output<T>{b}, detail::output<T>{c}); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T exp(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_exp, halfrt_bf16_exp>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T exp2(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_exp2, halfrt_bf16_exp2>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T exp10(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_exp10, halfrt_bf16_exp10>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T expm1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_expm1, halfrt_bf16_expm1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T exp2m1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_exp2m1, halfrt_bf16_exp2m1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T exp10m1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_exp10m1, halfrt_bf16_exp10m1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T cbrt(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_cbrt, halfrt_bf16_cbrt>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T rsqrt(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_rsqrt, halfrt_bf16_rsqrt>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log, halfrt_bf16_log>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log2(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log2, halfrt_bf16_log2>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log10(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log10, halfrt_bf16_log10>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log1p(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log1p, halfrt_bf16_log1p>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T logp1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_logp1, halfrt_bf16_logp1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log2p1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log2p1, halfrt_bf16_log2p1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T log10p1(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_log10p1, halfrt_bf16_log10p1>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T sin(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_sin, halfrt_bf16_sin>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T cos(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_cos, halfrt_bf16_cos>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T tan(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_tan, halfrt_bf16_tan>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T asin(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_asin, halfrt_bf16_asin>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T acos(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_acos, halfrt_bf16_acos>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T atan(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_atan, halfrt_bf16_atan>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T sinpi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_sinpi, halfrt_bf16_sinpi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T cospi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_cospi, halfrt_bf16_cospi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T tanpi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_tanpi, halfrt_bf16_tanpi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T asinpi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_asinpi, halfrt_bf16_asinpi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T acospi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_acospi, halfrt_bf16_acospi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T atanpi(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_atanpi, halfrt_bf16_atanpi>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T sinh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_sinh, halfrt_bf16_sinh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T cosh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_cosh, halfrt_bf16_cosh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T tanh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_tanh, halfrt_bf16_tanh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T asinh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_asinh, halfrt_bf16_asinh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T acosh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_acosh, halfrt_bf16_acosh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T atanh(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_atanh, halfrt_bf16_atanh>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T erf(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_erf, halfrt_bf16_erf>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T erfc(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_erfc, halfrt_bf16_erfc>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T tgamma(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_tgamma, halfrt_bf16_tgamma>()(detail::bits(a))); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T lgamma(T a) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_lgamma, halfrt_bf16_lgamma>()(detail::bits(a))); }

} // namespace halfrt

#endif
