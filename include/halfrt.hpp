// halfrt for C++17: the types half and bfloat16, with math, text and arrays. SPDX-License-Identifier: MIT OR Apache-2.0
// Written by `make generate` from tools/generate/src/cpp/.
//
// Each function takes halfrt's two types, and _Float16 and __bf16 where the compiler has them. It takes no
// other, so a float is never narrowed without a word: halfrt::exp(1.0f), halfrt::pow(half, 2.0) and
// halfrt::pown(half, 0.5) do not compile.
#ifndef HALFRT_HPP
#define HALFRT_HPP

#if __cplusplus < 201703L
#error "halfrt.hpp needs C++17; halfrt.h and halfrt_math.h work with older C++"
#endif

#include "halfrt_math.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <istream>
#include <iterator>
#include <limits>
#include <locale>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif

// The comparisons here are meant to be exact, and numeric_limits has members that C++23 deprecates.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wfloat-equal"
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

namespace halfrt {

template <int FractionBits> class basic_float;
using half = basic_float<10>;
using bfloat16 = basic_float<7>;

namespace detail {

template <class T> inline constexpr bool is_half = std::is_same_v<T, half>;
template <class T> inline constexpr bool is_bfloat = std::is_same_v<T, bfloat16>;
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

template <int FractionBits> constexpr uint16_t bits(const basic_float<FractionBits> &x) noexcept { return x.to_bits(); }

template <class T> T value(uint16_t encoding) noexcept
{
    T x;
    std::memcpy(static_cast<void *>(&x), &encoding, sizeof x);
    return x;
}

// Takes the bits that a C function writes, and stores them as a T at the end of the statement.
template <class T> struct output {
    T *target;
    uint16_t encoding = 0;
    operator uint16_t *() noexcept { return &encoding; }
    ~output() { std::memcpy(static_cast<void *>(target), &encoding, sizeof encoding); }
};

} // namespace detail

// A type that this build converts to and from float with one instruction. GCC 12 may leave halves out of
// __ARM_FP, but every Arm FPU that has FMA converts them. Even under -frounding-math, GCC would merge such
// instructions across fesetround, so there the operators stay calls.
#if defined __ROUNDING_MATH__
#elif (defined __F16C__ || defined __riscv_zfhmin || defined __riscv_zfh) && defined HALFRT_HAS_FLOAT16
#define HALFRT_HARDWARE_HALF _Float16
#elif (defined __F16C__ && defined __clang__) || (defined __ARM_FP16_FORMAT_IEEE && defined __ARM_FP \
    && (__ARM_FP & 2 || defined __ARM_FEATURE_FMA))
#define HALFRT_HARDWARE_HALF __fp16
#endif

// Files with different CPU flags have different code for these, so they must not share a copy.
#ifdef __GNUC__
#define HALFRT_ALWAYS_INLINE __attribute__((__always_inline__)) inline
#else
#define HALFRT_ALWAYS_INLINE inline
#endif

namespace detail {

// The standard traits leave out some of the compiler's own types.
template <class T> using scaling = decltype(std::declval<T>() * 1.0f < 1.0f);
template <class T> inline constexpr bool is_number = is_16_bit<T>
    || (allows<scaling, T> && !std::is_class_v<T> && !std::is_union_v<T> && !std::is_enum_v<T> && std::is_convertible_v<T, bool>);

template <class T, class U> inline constexpr bool have_one_format = (is_half<T> && is_half<U>) || (is_bfloat<T> && is_bfloat<U>);

template <class T, bool IsProduct = false> HALFRT_ALWAYS_INLINE uint16_t of_float(float x) noexcept
{
#ifdef HALFRT_HARDWARE_HALF
    if constexpr (is_half<T>) {
        __extension__ HALFRT_HARDWARE_HALF rounded = static_cast<HALFRT_HARDWARE_HALF>(x);
        uint16_t encoding = bits(rounded);
#if defined __AVX512FP16__ || defined __ARM_FEATURE_FP16_SCALAR_ARITHMETIC || defined __riscv_zfh
        // With half arithmetic, a compiler would fuse a product with a later sum, and so skip its rounding.
        if constexpr (IsProduct)
            __asm__("" : "+r"(encoding));
#endif
        return encoding;
    }
#endif
    return pick<T, halfrt_f32_to_f16, halfrt_f32_to_bf16>()(x);
}

template <class T> HALFRT_ALWAYS_INLINE float to_float(uint16_t encoding) noexcept
{
#ifdef HALFRT_HARDWARE_HALF
    if constexpr (is_half<T>) {
        __extension__ HALFRT_HARDWARE_HALF x;
        std::memcpy(&x, &encoding, sizeof x);
        return static_cast<float>(x);
    }
#endif
    return pick<T, halfrt_f16_to_f32, halfrt_bf16_to_f32>()(encoding);
}

// An integer that a float cannot hold gives up its low bytes for one sticky bit, so it is still rounded once.
template <class T, class Integer> uint16_t of_integer(Integer x) noexcept
{
    int scale = 0;
    // An unsigned integer never has all ones after a shift.
    for (; x >> 24 != 0 && x >> 24 != ~Integer(); scale += 8)
        x = x >> 8 | ((x & 0xff) != 0);
    uint16_t rounded = of_float<T>(static_cast<float>(static_cast<int32_t>(x)));
    return scale == 0 ? rounded : pick<T, halfrt_f16_ldexp, halfrt_bf16_ldexp>()(rounded, scale);
}

// A wider value goes by way of the double beside it whose last bit is odd, so it too is rounded once.
template <class T, class Wide> uint16_t of_wide(Wide x) noexcept
{
    volatile double stored = static_cast<double>(x);
    double nearby = stored;
    uint64_t encoding;
    std::memcpy(&encoding, &nearby, sizeof nearby);
    if (encoding % 2 == 0 && encoding << 1 <= UINT64_C(0x7ff) << 53 && static_cast<Wide>(nearby) != x)
        encoding = (static_cast<Wide>(nearby) < x) == (encoding >> 63 == 0) ? encoding + 1 : encoding - 1;
    std::memcpy(&nearby, &encoding, sizeof nearby);
    return pick<T, halfrt_f64_to_f16, halfrt_f64_to_bf16>()(nearby);
}

template <class T, class From> HALFRT_ALWAYS_INLINE uint16_t rounded(const From &x) noexcept
{
    if constexpr (have_one_format<T, From>)
        return bits(x);
    else if constexpr (is_16_bit<From>)
        return pick<From, halfrt_f16_to_bf16, halfrt_bf16_to_f16>()(bits(x));
    else if constexpr (allows<bitwise_or, From>)
        return of_integer<T>(x + INT32_C(0));
    else if constexpr (sizeof x <= sizeof(float))
        return of_float<T>(static_cast<float>(x));
    else if constexpr (sizeof x == sizeof(double))
        return pick<T, halfrt_f64_to_f16, halfrt_f64_to_bf16>()(static_cast<double>(x));
    else
        return of_wide<T>(x);
}

} // namespace detail

// A binary16 or a bfloat16, as its two bytes. Like a float, it has no value until it is given one.
//
// An operator rounds once, in the mode of the FP environment. With another type beside it, the value is first
// widened to float, which is exact.
template <int FractionBits> class basic_float {
    static_assert(FractionBits == 10 || FractionBits == 7, "use halfrt::half or halfrt::bfloat16");
    using self = basic_float;

    struct encoded {};
    constexpr basic_float(encoded, uint16_t bits) noexcept : encoding(bits) {}

#ifdef HALFRT_HARDWARE_HALF
    static constexpr bool has_instructions = FractionBits == 10;
#else
    static constexpr bool has_instructions = false;
#endif

    uint16_t encoding;

public:
    basic_float() = default;

    // Rounds once.
    template <class T, std::enable_if_t<detail::is_number<T>, int> = 0>
    HALFRT_ALWAYS_INLINE explicit basic_float(T x) noexcept : encoding(detail::rounded<self>(x)) {}

    static constexpr self from_bits(uint16_t bits) noexcept { return self(encoded(), bits); }
    template <class T, detail::unless_integer<T> = 0> static self from_bits(T) = delete;
    constexpr uint16_t to_bits() const noexcept { return encoding; }

    HALFRT_ALWAYS_INLINE operator float() const noexcept { return detail::to_float<self>(encoding); }

    // To _Float16 or __bf16.
    template <class T, std::enable_if_t<detail::is_16_bit<T> && !std::is_class_v<T>, int> = 0>
    HALFRT_ALWAYS_INLINE explicit operator T() const noexcept { return detail::value<T>(detail::rounded<T>(*this)); }

    friend constexpr self operator+(self a) noexcept { return a; }
    friend constexpr self operator-(self a) noexcept { return from_bits(static_cast<uint16_t>(a.encoding ^ 0x8000)); }

    // A float has more than twice the precision, so rounding to it first changes no result.
#define HALFRT_OPERATOR(sign, name)                                                                               \
    friend HALFRT_ALWAYS_INLINE self operator sign(self a, self b) noexcept                                       \
    {                                                                                                             \
        if constexpr (has_instructions)                                                                           \
            return from_bits(detail::of_float<self, *#sign == '*'>(static_cast<float>(a) sign static_cast<float>(b))); \
        else                                                                                                      \
            return from_bits(detail::pick<self, halfrt_f16_##name, halfrt_bf16_##name>()(a.encoding, b.encoding)); \
    }                                                                                                             \
    HALFRT_ALWAYS_INLINE self &operator sign##=(self other) noexcept { return *this = *this sign other; }
    HALFRT_OPERATOR(+, add)
    HALFRT_OPERATOR(-, sub)
    HALFRT_OPERATOR(*, mul)
    HALFRT_OPERATOR(/, div)
#undef HALFRT_OPERATOR

    HALFRT_ALWAYS_INLINE self &operator++() noexcept { return *this += from_bits(0x4000 - (1 << FractionBits)); }
    HALFRT_ALWAYS_INLINE self &operator--() noexcept { return *this -= from_bits(0x4000 - (1 << FractionBits)); }
    HALFRT_ALWAYS_INLINE self operator++(int) noexcept { self before = *this; return ++*this, before; }
    HALFRT_ALWAYS_INLINE self operator--(int) noexcept { self before = *this; return --*this, before; }

    // `order` is -1, 0, 1 or HALFRT_UNORDERED.
#define HALFRT_COMPARISON(sign, test)                                                                         \
    friend HALFRT_ALWAYS_INLINE bool operator sign(self a, self b) noexcept                                   \
    {                                                                                                         \
        if constexpr (has_instructions) {                                                                     \
            return static_cast<float>(a) sign static_cast<float>(b);                                          \
        } else {                                                                                              \
            int order = detail::pick<self, halfrt_f16_compare, halfrt_bf16_compare>()(a.encoding, b.encoding); \
            return test;                                                                                      \
        }                                                                                                     \
    }
    HALFRT_COMPARISON(==, order == 0)
    HALFRT_COMPARISON(!=, order != 0)
    HALFRT_COMPARISON(<, order < 0)
    HALFRT_COMPARISON(<=, order <= 0)
    HALFRT_COMPARISON(>, order == 1)
    HALFRT_COMPARISON(>=, order == 0 || order == 1)
#undef HALFRT_COMPARISON
};

namespace detail {

// The text that a C function has written.
struct text {
    char characters[HALFRT_TEXT_SIZE];
    size_t length;

    text(size_t (*write)(char *, size_t, uint16_t), uint16_t encoding) noexcept : length(write(characters, sizeof characters, encoding)) {}
    std::string_view view() const noexcept { return {characters, length}; }

    std::to_chars_result copy_to(char *first, char *last) const noexcept
    {
        if (length > static_cast<size_t>(last - first))
            return {last, std::errc::value_too_large};
        std::memcpy(first, characters, length);
        return {first + length, std::errc()};
    }
};

template <class T> text shortest(uint16_t encoding) noexcept { return {pick<T, halfrt_f16_to_text, halfrt_bf16_to_text>(), encoding}; }

template <class T> text scientific(uint16_t encoding) noexcept
{
    return {pick<T, halfrt_f16_to_scientific_text, halfrt_bf16_to_scientific_text>(), encoding};
}

// The same value as a double. A float would be subnormal for some, and so depend on the flush settings.
template <class T> double exactly(uint16_t encoding) noexcept { return pick<T, halfrt_load_half, halfrt_load_bfloat>()(&encoding); }

// A double next to the number in a text.
inline double near_to(const text &number) noexcept
{
    // strtod wants the locale's point, so the point is taken out and the exponent makes up for it.
    char digits[2 * HALFRT_TEXT_SIZE] = {};
    std::string_view mantissa = number.view().substr(0, number.view().find('e'));
    size_t point = mantissa.find('.');
    if (point == mantissa.npos)
        return std::strtod(number.characters, nullptr);
    long exponent = mantissa.size() == number.length ? 0 : std::strtol(number.characters + mantissa.size() + 1, nullptr, 10);
    char *end = digits + mantissa.copy(digits, point);
    end += mantissa.copy(end, mantissa.npos, point + 1);
    *end++ = 'e';
    std::to_chars(end, end + 4, exponent - static_cast<long>(mantissa.size() - point - 1));
    return std::strtod(digits, nullptr);
}

// The double whose own shortest digits are those of a value's text, so that the standard library can lay them out.
// strtod follows the rounding mode, so that may be a neighbour of its result. Only the right one has short text.
template <class Double = double> Double with_digits_of(const text &number) noexcept
{
    Double first = near_to(number);
    for (int step : {0, 1, -1}) {
        char room[HALFRT_TEXT_SIZE];
        uint64_t encoding;
        std::memcpy(&encoding, &first, sizeof first);
        encoding += static_cast<uint64_t>(step);
        Double candidate;
        std::memcpy(&candidate, &encoding, sizeof candidate);
        if (std::to_chars(room, room + sizeof room, candidate, std::chars_format::scientific).ec == std::errc())
            return candidate;
    }
    return first;
}

} // namespace detail

// Writes the shortest text that reads back, with the contract of std::to_chars.
template <class T, detail::if_16_bit<T> = 0>
HALFRT_KEEPS_BITS inline std::to_chars_result to_chars(char *first, char *last, T x) noexcept
{
    return detail::shortest<T>(detail::bits(x)).copy_to(first, last);
}

// The same in one notation. This and the next need the standard library's std::to_chars of a double.
template <class T, detail::if_16_bit<T> = 0>
HALFRT_KEEPS_BITS inline std::to_chars_result to_chars(char *first, char *last, T x, std::chars_format format) noexcept
{
    detail::text digits = detail::scientific<T>(detail::bits(x));
    if (format == std::chars_format::scientific)
        return digits.copy_to(first, last);
    auto exact = detail::exactly<T>(detail::bits(x)), size = std::fabs(exact);
    // Where every value is an integer, its true digits are as short as its shortest ones with zeros after them.
    bool is_whole = size >= (detail::is_half<T> ? 1024 : 128) && (format == std::chars_format::fixed || size < 999'000);
    return std::to_chars(first, last, is_whole || format == std::chars_format::hex ? exact : detail::with_digits_of(digits), format);
}

// Writes the exact value, rounded to a precision.
template <class T, detail::if_16_bit<T> = 0>
HALFRT_KEEPS_BITS inline std::to_chars_result to_chars(char *first, char *last, T x, std::chars_format format, int precision) noexcept
{
    return std::to_chars(first, last, detail::exactly<T>(detail::bits(x)), format, precision);
}

// The shortest text, as a string.
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline std::string to_string(T x)
{
    return std::string(detail::shortest<T>(detail::bits(x)).view());
}

// Reads a number and rounds it once, with the contract of std::from_chars. So it takes no leading space,
// no plus sign and no 0x, and a number that overflows or rounds to zero is out of range.
template <class T, detail::if_16_bit<T> = 0>
std::from_chars_result from_chars(const char *first, const char *last, T &x, std::chars_format format = std::chars_format::general) noexcept
{
    std::string_view text(first, static_cast<size_t>(last - first));
    if (text.empty() || text[0] == '+' || text[0] <= ' ')
        return {first, std::errc::invalid_argument};
    size_t start = text[0] == '-';
    bool is_hex = format == std::chars_format::hex, is_word = text.substr(start, 1).find_first_of("iInN") == 0;
    if (text.substr(start, 2) == "0x" || text.substr(start, 2) == "0X")
        text = text.substr(0, start + 1);
    else if (format == std::chars_format::fixed && !is_word)
        text = text.substr(0, text.find_first_not_of("0123456789.", start));

    uint16_t encoding;
    size_t used = is_hex ? detail::pick<T, halfrt_f16_from_hex_text, halfrt_bf16_from_hex_text>()(first, text.size(), &encoding)
                         : detail::pick<T, halfrt_f16_from_text, halfrt_bf16_from_text>()(first, text.size(), &encoding);
    text = text.substr(0, used);
    if (used == 0 || (format == std::chars_format::scientific && !is_word && text.find_first_of("eE") == text.npos))
        return {first, std::errc::invalid_argument};
    int magnitude = encoding & 0x7fff;
    if (magnitude == 0 || magnitude == (detail::is_half<T> ? HALFRT_F16_INFINITY_BITS : HALFRT_BF16_INFINITY_BITS)) {
        std::string_view mantissa = text.substr(0, text.find_first_of(is_hex ? "pP" : "eE"));
        if (!is_word && mantissa.find_first_not_of("-0.") != text.npos)
            return {first + used, std::errc::result_out_of_range};
    }
    std::memcpy(static_cast<void *>(&x), &encoding, sizeof x);
    return {first + used, std::errc()};
}

// Writes the shortest text that reads back. If the stream has a format, a precision or a locale of its own, it
// writes the value as it would a double.
template <class Char, class Traits, int FractionBits>
std::basic_ostream<Char, Traits> &operator<<(std::basic_ostream<Char, Traits> &stream, basic_float<FractionBits> x)
{
    using T = basic_float<FractionBits>;
    using ios = std::basic_ios<Char, Traits>;
    const auto &punctuation = std::use_facet<std::numpunct<Char>>(stream.getloc());
    bool has_format = (stream.flags() & (ios::floatfield | ios::showpoint | ios::showpos | ios::uppercase | ios::internal)) != 0
        || stream.precision() != 6 || punctuation.decimal_point() != stream.widen('.') || !punctuation.grouping().empty();
    return has_format ? stream << detail::exactly<T>(x.to_bits()) : stream << detail::shortest<T>(x.to_bits()).characters;
}

// Reads a decimal number as the stream would a float, or inf or nan, and rounds it once. As for a float, a failure
// stores zero, or the largest value if the number overflows.
template <class Char, class Traits, int FractionBits>
std::basic_istream<Char, Traits> &operator>>(std::basic_istream<Char, Traits> &stream, basic_float<FractionBits> &x)
{
    using T = basic_float<FractionBits>;
    typename std::basic_istream<Char, Traits>::sentry is_ready(stream);
    if (!is_ready)
        return stream;
    const auto &punctuation = std::use_facet<std::numpunct<Char>>(stream.getloc());
    std::string text;
    auto skip = [&](Char wanted) {
        bool is_next = stream.good() && Traits::eq_int_type(stream.peek(), Traits::to_int_type(wanted));
        return is_next && stream.rdbuf()->sbumpc() != Traits::eof();
    };
    auto take = [&](std::string_view any) {
        for (char one : any)
            if (skip(stream.widen(one)))
                return text += one, true;
        return false;
    };
    auto take_digits = [&] { while (take("0123456789")) {} };
    take("+-");
    bool is_word = take("iInN");
    while (is_word && take("aAfFiInNtTyY")) {}
    bool is_well_grouped = true;
    if (!is_word) {
        // The length of each group of digits, from the last.
        std::string groups, grouping = punctuation.grouping();
        do {
            size_t start = text.size();
            take_digits();
            groups.insert(0, 1, static_cast<char>(text.size() - start < 127 ? text.size() - start : 127));
        } while (!grouping.empty() && skip(punctuation.thousands_sep()));
        for (size_t i = 0; groups.size() > 1 && i < groups.size(); i++) {
            char wanted = i < grouping.size() ? grouping[i] : grouping.back();
            is_well_grouped &= i + 1 < groups.size() ? groups[i] == wanted : groups[i] > 0 && (groups[i] <= wanted || wanted <= 0);
        }
        if (skip(punctuation.decimal_point()))
            text += '.', take_digits();
        if (take("eE"))
            take("+-"), take_digits();
    }

    uint16_t encoding = 0;
    size_t used = detail::pick<T, halfrt_f16_from_text, halfrt_bf16_from_text>()(text.data(), text.size(), &encoding);
    bool is_number = is_well_grouped && used != 0 && used == text.size();
    bool overflows = is_number && !is_word && (detail::is_half<T> ? halfrt_f16_isinf(encoding) : halfrt_bf16_isinf(encoding));
    x = T::from_bits(is_number ? static_cast<uint16_t>(encoding - overflows) : uint16_t());
    if (!is_number || overflows)
        stream.setstate(stream.failbit);
    return stream;
}

namespace detail {

[[noreturn]] inline void refuse([[maybe_unused]] const char *reason)
{
#ifdef __cpp_exceptions
    throw std::invalid_argument(reason);
#else
    std::abort();
#endif
}

template <class Range> using strides = decltype(std::declval<Range &>().innerStride() + std::declval<Range &>().outerStride());
template <class Range> using iteration = typename std::iterator_traits<decltype(std::begin(std::declval<Range &>()))>::difference_type;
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

// Converts one contiguous range into another, such as a vector, an array or a span. As in memcpy, the
// destination comes first. One of the two has a 16-bit type, and the other has float, double or
// another 16-bit type. The mode may have `| HALFRT_SATURATE`. If the mode is unknown, the sizes differ, or a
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
        if constexpr (detail::is_half<To> != detail::is_half<From>)
            pick<From, halfrt_f16_to_bf16_array, halfrt_bf16_to_f16_array>()(to_bits, from_bits, n, mode);
        else if (n != 0)
            std::memcpy(to_bits, from_bits, n * sizeof *to);
    }
}

// The exact dot product or sum of contiguous ranges, rounded once to their own type or to float. A mistake
// throws or aborts, as in convert.
template <class A, class B, class T = detail::element<A>, detail::if_16_bit<T> = 0> T dot(const A &a, const B &b)
{
    return detail::value<T>(detail::pick<T, halfrt_f16_dot, halfrt_bf16_dot>()(detail::terms(a), detail::terms(b), detail::common_size(a, b)));
}

template <class A, class B, class T = detail::element<A>, detail::if_16_bit<T> = 0> float dot_f32(const A &a, const B &b)
{
    return detail::pick<T, halfrt_f16_dot_f32, halfrt_bf16_dot_f32>()(detail::terms(a), detail::terms(b), detail::common_size(a, b));
}

template <class A, class T = detail::element<A>, detail::if_16_bit<T> = 0> T sum(const A &a)
{
    return detail::value<T>(detail::pick<T, halfrt_f16_sum, halfrt_bf16_sum>()(detail::terms(a), static_cast<size_t>(std::size(a))));
}

template <class A, class T = detail::element<A>, detail::if_16_bit<T> = 0> float sum_f32(const A &a)
{
    return detail::pick<T, halfrt_f16_sum_f32, halfrt_bf16_sum_f32>()(detail::terms(a), static_cast<size_t>(std::size(a)));
}

// The classification of math.h. It raises no flag.
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr int fpclassify(T x) noexcept
{
    return detail::is_half<T> ? halfrt_f16_fpclassify(detail::bits(x)) : halfrt_bf16_fpclassify(detail::bits(x));
}
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr bool isnan(T x) noexcept { return halfrt::fpclassify(x) == FP_NAN; }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr bool isinf(T x) noexcept { return halfrt::fpclassify(x) == FP_INFINITE; }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr bool isnormal(T x) noexcept { return halfrt::fpclassify(x) == FP_NORMAL; }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr bool isfinite(T x) noexcept { return !halfrt::isnan(x) && !halfrt::isinf(x); }
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS constexpr bool signbit(T x) noexcept { return halfrt_f16_signbit(detail::bits(x)); }

// The real functions of halfrt_math.h, each correctly rounded. Name the type for a NaN: halfrt::nan<half>("").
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
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void ldexp(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T scalbn(T a, int b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_scalbn, halfrt_bf16_scalbn>()(detail::bits(a), b)); }
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void scalbn(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T scalbln(T a, long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_scalbln, halfrt_bf16_scalbln>()(detail::bits(a), b)); }
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void scalbln(T, N) = delete;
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
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void pown(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T rootn(T a, long long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_rootn, halfrt_bf16_rootn>()(detail::bits(a), b)); }
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void rootn(T, N) = delete;
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T compoundn(T a, long long b) noexcept
{ return detail::value<T>(detail::pick<T, halfrt_f16_compoundn, halfrt_bf16_compoundn>()(detail::bits(a), b)); }
template <class T, class N, detail::if_16_bit<T> = 0, detail::unless_integer<N> = 0> void compoundn(T, N) = delete;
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
template <class T, detail::if_16_bit<T> = 0> HALFRT_KEEPS_BITS inline T abs(T a) noexcept { return halfrt::fabs(a); }

} // namespace halfrt

namespace std {

template <int FractionBits> class numeric_limits<halfrt::basic_float<FractionBits>> {
    using T = halfrt::basic_float<FractionBits>;
    static constexpr bool is_half = FractionBits == 10;
    static constexpr T pick(uint16_t of_half, uint16_t of_bfloat) noexcept { return T::from_bits(is_half ? of_half : of_bfloat); }

public:
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false, is_exact = false, is_bounded = true;
    static constexpr bool is_modulo = false, is_iec559 = is_half, traps = false, tinyness_before = numeric_limits<float>::tinyness_before;
    static constexpr bool has_infinity = true, has_quiet_NaN = true, has_signaling_NaN = true;
    static constexpr float_denorm_style has_denorm = denorm_present;
    static constexpr bool has_denorm_loss = false;
    static constexpr float_round_style round_style = round_to_nearest;
    static constexpr int radix = 2, digits = FractionBits + 1, digits10 = is_half ? 3 : 2, max_digits10 = is_half ? 5 : 4;
    static constexpr int min_exponent = is_half ? -13 : -125, min_exponent10 = is_half ? -4 : -37;
    static constexpr int max_exponent = is_half ? 16 : 128, max_exponent10 = is_half ? 4 : 38;

    // The parentheses keep off the macros of windows.h.
    static constexpr T(min)() noexcept { return pick(HALFRT_F16_MIN_BITS, HALFRT_BF16_MIN_BITS); }
    static constexpr T(max)() noexcept { return pick(HALFRT_F16_MAX_BITS, HALFRT_BF16_MAX_BITS); }
    static constexpr T lowest() noexcept { return pick(HALFRT_F16_LOWEST_BITS, HALFRT_BF16_LOWEST_BITS); }
    static constexpr T denorm_min() noexcept { return pick(HALFRT_F16_TRUE_MIN_BITS, HALFRT_BF16_TRUE_MIN_BITS); }
    static constexpr T epsilon() noexcept { return pick(HALFRT_F16_EPSILON_BITS, HALFRT_BF16_EPSILON_BITS); }
    static constexpr T infinity() noexcept { return pick(HALFRT_F16_INFINITY_BITS, HALFRT_BF16_INFINITY_BITS); }
    static constexpr T quiet_NaN() noexcept { return pick(HALFRT_F16_NAN_BITS, HALFRT_BF16_NAN_BITS); }
    static constexpr T signaling_NaN() noexcept { return pick(0x7d00, 0x7fa0); }
    static constexpr T round_error() noexcept { return pick(0x3800, 0x3f00); }
};

// Without these, a call would widen its argument, and give the answer for a float.
template <int Bits> constexpr bool isnormal(halfrt::basic_float<Bits> x) noexcept { return halfrt::isnormal(x); }
template <int Bits> constexpr int fpclassify(halfrt::basic_float<Bits> x) noexcept { return halfrt::fpclassify(x); }
template <int Bits> halfrt::basic_float<Bits> nextafter(halfrt::basic_float<Bits> x, halfrt::basic_float<Bits> y) noexcept
{
    return halfrt::nextafter(x, y);
}

// The two zeros are equal, so they have one hash.
template <int FractionBits> struct hash<halfrt::basic_float<FractionBits>> {
    size_t operator()(halfrt::basic_float<FractionBits> x) const noexcept
    {
        return hash<uint16_t>()(x.to_bits() == 0x8000 ? uint16_t() : x.to_bits());
    }
};

#if defined __cpp_lib_format || (defined _LIBCPP_VERSION && _LIBCPP_VERSION >= 170000 && __cplusplus >= 202002L)
// It takes a double's options. With no precision and no type, it writes the shortest text that reads back.
template <int FractionBits, class Char> struct formatter<halfrt::basic_float<FractionBits>, Char> : formatter<double, Char> {
    bool is_shortest = true;

    constexpr auto parse(basic_format_parse_context<Char> &context)
    {
        auto at = context.begin(), end = formatter<double, Char>::parse(context);
        // Any character may be the fill, which comes before an alignment.
        for (auto next = at; next != end; ++next)
            if (*next == '<' || *next == '>' || *next == '^')
                at = next;
        for (; at != end; ++at)
            is_shortest &= *at != '.' && !(*at >= 'a' && *at <= 'g') && !(*at >= 'A' && *at <= 'G');
        return end;
    }

    template <class Context> auto format(halfrt::basic_float<FractionBits> x, Context &context) const
    {
        using namespace halfrt::detail;
        return formatter<double, Char>::format(
            is_shortest ? with_digits_of(shortest<decltype(x)>(x.to_bits())) : exactly<decltype(x)>(x.to_bits()), context);
    }
};
#endif

} // namespace std

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
