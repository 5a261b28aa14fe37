// halfrt::half and halfrt::bfloat16, on any compiler. With BARE it leaves out the streams, and needs no library.
#include <halfrt.hpp>

#ifdef BARE
static int failures;
#define CHECK(...) failures += !(__VA_ARGS__)
#else
#include <array>
#include <cfenv>
#include <cstdio>
#include <iomanip>
#include <sstream>
#include <unordered_set>
static int failures;
#define CHECK(...) ((__VA_ARGS__) ? 0 : failures++ < 20 ? std::printf("line %d: %s\n", __LINE__, #__VA_ARGS__) : 0)
#endif

using halfrt::bfloat16, halfrt::half;

static_assert(sizeof(half) == 2 && std::is_trivially_copyable_v<half> && std::is_standard_layout_v<bfloat16>);
static_assert(!std::is_convertible_v<float, half> && !std::is_convertible_v<int, half> && !std::is_convertible_v<half, bfloat16>);
static_assert(!std::is_constructible_v<half, const char *> && std::is_convertible_v<half, double>);
static_assert(std::is_same_v<decltype(half() + half()), half> && std::is_same_v<decltype(half() * 2), float>);
static_assert((-std::numeric_limits<half>::max()).to_bits() == 0xfbff && half{}.to_bits() == 0);
static_assert(isinf(bfloat16::from_bits(0xff80)) && signbit(half::from_bits(0x8000)) && halfrt_f16_isnan(0x7c01));

// A value that the compiler cannot fold.
template <class T> static T given(T x)
{
    volatile T kept = x;
    return kept;
}

static void check_constructors()
{
    // Each of these is just past a tie, by a bit that a narrower type would lose.
    CHECK(half(given(1 + 0x1p-11 + 0x1p-40)).to_bits() == 0x3c01);
    CHECK(bfloat16(given(1 + 0x1p-8 + 0x1p-40)).to_bits() == 0x3f81);
    CHECK(bfloat16(given((1LL << 62) + (1LL << 54) + 1)).to_bits() == 0x5e81);
    CHECK(bfloat16(given(-(1LL << 62) - (1LL << 54) - 1)).to_bits() == 0xde81);
    CHECK(bfloat16(given(0x80800001u)).to_bits() == 0x4f01);
    const long double tiny = std::numeric_limits<long double>::digits > 53 ? 0x1p-62L : 0x1p-50L;
    CHECK(half(given(1 + 0x1p-11L + tiny)).to_bits() == 0x3c01 && half(given(-1 - 0x3p-11L + tiny)).to_bits() == 0xbc01);
    CHECK(half(given(1 + 0x1p-11L)).to_bits() == 0x3c00 && isinf(half(given(std::numeric_limits<long double>::max()))));
    CHECK(isnan(half(given(std::numeric_limits<long double>::quiet_NaN()))) && isinf(half(given(HUGE_VALL))));
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 huge = 0x101;
    CHECK(bfloat16(given(huge << 119 | 1)).to_bits() == 0x7f01);
#endif
    CHECK(bfloat16(given(~0ull)).to_bits() == 0x5f80 && bfloat16(given(INT64_MIN)).to_bits() == 0xdf00);
    CHECK(half(given(65519)) == 65504 && isinf(half(given(65520))) && isinf(half(given(INT32_MIN))));
    CHECK(half(true) == 1 && half('a') == 97 && half(given<int8_t>(-3)) == -3 && half(0).to_bits() == 0);
    CHECK(bfloat16(half(4)) == 4 && half(bfloat16(1e6f)).to_bits() == 0x7c00 && static_cast<double>(half(0.5f)) == 0.5);
#ifdef HALFRT_HAS_FLOAT16
    CHECK(half(static_cast<_Float16>(half::from_bits(0x3555))).to_bits() == 0x3555 && static_cast<_Float16>(bfloat16(4)) == 4);
    CHECK(halfrt::isinf(static_cast<_Float16>(std::numeric_limits<half>::infinity())));
#endif
#ifdef HALFRT_HAS_BF16
    CHECK(bfloat16(static_cast<__bf16>(bfloat16::from_bits(1))).to_bits() == 1 && half(static_cast<__bf16>(half(4))) == 4);
#endif
}

// Doubles have enough precision to be the oracle of each operator.
template <class T> static void check_operators(unsigned step)
{
    auto is = [](T got, double right) { return right != right ? isnan(got) : got.to_bits() == T(right).to_bits(); };
    for (unsigned i = 0; i < 0x10000; i += step)
        for (unsigned j : {0u, 0x8000u, i, i ^ 0x8155, i * 31 % 0x10000, 0x7fffu}) {
            T a = T::from_bits(static_cast<uint16_t>(i)), b = T::from_bits(static_cast<uint16_t>(j)), c = a;
            double x = a, y = b;
            CHECK(is(a + b, x + y) && is(a - b, x - y) && is(a * b, x * y) && is(a / b, x / y) && is(-a, -x));
            CHECK(is(c += b, x + y) && is((c = a) /= b, x / y) && is((c = a)++, x) && is(c, x + 1) && is(--(c = a), x - 1));
            CHECK((a == b) == (x == y) && (a != b) == (x != y) && (a < b) == (x < y) && (a <= b) == (x <= y));
            CHECK((a > b) == (x > y) && (a >= b) == (x >= y));
            CHECK(isnan(a) == std::isnan(x) && isinf(a) == std::isinf(x) && isfinite(a) == std::isfinite(x) && signbit(a) == i >> 15);
            CHECK(isnormal(a) == (std::isfinite(x) && std::fabs(x) >= std::numeric_limits<T>::min()));
        }
}

template <class T> static void check_limits_and_functions()
{
    using limits = std::numeric_limits<T>;
    using std::exp, std::abs;
    CHECK(nextup(T(1)) - T(1) == limits::epsilon() && limits::epsilon() == ldexp(T(1), 1 - limits::digits));
    CHECK(nextup(limits::max()) == limits::infinity() && limits::lowest() == -limits::max() && nextup(T(0)) == limits::denorm_min());
    CHECK(ilogb(limits::min()) == limits::min_exponent - 1 && ilogb(limits::max()) == limits::max_exponent - 1);
    CHECK(fpclassify(nextdown(limits::min())) == FP_SUBNORMAL && fpclassify(T(0)) == FP_ZERO && limits::round_error() == 0.5f);
    CHECK(isnan(limits::quiet_NaN()) && limits::signaling_NaN().to_bits() == halfrt::nans<T>("").to_bits());
    using std::isnormal;
    const T least = limits::denorm_min();
    CHECK(!std::isnormal(least) && !isnormal(least) && std::fpclassify(least) == FP_SUBNORMAL && std::nextafter(T(0), T(1)) == least);
    // Fused, this would leave the square of epsilon.
    T above_one = T::from_bits(given(nextup(T(1)).to_bits())), square = T::from_bits(given((above_one * above_one).to_bits()));
    CHECK(above_one * above_one - square == 0);
    static_assert(std::is_same_v<decltype(exp(T())), T> && std::is_same_v<decltype(abs(T())), T>);
    T terms[] = {limits::max(), T(3), limits::lowest()};
    CHECK(halfrt::sum(terms) == 3);
}

#ifndef BARE
struct commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

template <class... Items> static std::string written(Items... items)
{
    std::ostringstream stream;
    (stream << ... << items);
    return stream.str();
}

static void check_streams()
{
    CHECK(written(half(0.1f), ' ', half(65504), ' ', std::setw(7), bfloat16(0.1f)) == "0.1 65504     0.1");
    CHECK(written(std::fixed, half(0.1f)) == "0.099976" && written(std::setprecision(9), half(0.1f)) == "0.0999755859");
    std::wostringstream wide;
    wide << half(0.1f);
    CHECK(wide.str() == L"0.1");

    // Where each stops, and whether it fails, is as for a float.
    for (const char *text : {"", " 1.5z", "-.5e1 ", "+2", "1e", "1e+", "z", "-", "1e99", "-1e99", "3.", "1.5.2"}) {
        std::istringstream ours(text), theirs(text);
        half x(7);
        float right = 7;
        ours >> x, theirs >> right;
        CHECK(ours.rdstate() == theirs.rdstate() && ours.rdbuf()->sgetc() == theirs.rdbuf()->sgetc());
        CHECK(x == std::fmax(-65504, std::fmin(right, 65504)));
    }
    half x, y, z;
    std::istringstream stream("1.00048828125000001 -inf nan");
    CHECK(stream >> x >> y >> z && x.to_bits() == 0x3c01 && y.to_bits() == 0xfc00 && isnan(z));
    std::stringstream local;
    local.imbue(std::locale(local.getloc(), new commas));
    local << half(1000.5f);
    CHECK(local.str() == "1.000,5" && local >> x && x == 1000.5f);
    for (const char *text : {"1.5", "0.25", ".5", "1..000", "1000.000"}) {
        local.clear(), local.str(text);
        CHECK(!(local >> x));
    }
}

static void check_modes()
{
    char text[8];
    for (int mode : {FE_UPWARD, FE_DOWNWARD, FE_TONEAREST}) {
        std::fesetround(mode);
        for (uint16_t bits : {0x2e66, 0x34cd}) {
            char *end = halfrt::to_chars(text, text + sizeof text, half::from_bits(bits), std::chars_format::fixed).ptr;
            CHECK(std::string(text, end) == (bits == 0x2e66 ? "0.1" : "0.3"));
        }
    }
#if !defined HALFRT_HARDWARE_HALF && !defined __arm__
    half one(given(1)), three(given(3));
    std::fesetround(FE_DOWNWARD);
    half low = one / three;
    std::fesetround(FE_UPWARD);
    half high = one / three;
    std::fesetround(FE_TONEAREST);
    CHECK(low.to_bits() == 0x3555 && high.to_bits() == 0x3556);
#endif
}

// Code that has no use for halves must not meet halfrt's overloads.
namespace unrelated {
using namespace halfrt;
template <class Range> float sum(const Range &range) { return range[0]; }
static void check() { CHECK(ldexp(1.0, given(2.0)) == 4 && sum(std::array{1.0f}) == 1); }
}

// Its iterator is only good for a range-based for.
struct bare_range {
    struct iterator { const float *at; float operator*() const { return *at; } };
    float value = 3;
    const float *data() const { return &value; }
    size_t size() const { return 1; }
    iterator begin() const { return {&value}; }
};

static void check_containers()
{
    CHECK(std::unordered_set<half>{half(0), -half(0), half(1)}.size() == 2);
    std::array<half, 2> halves;
    std::array<bfloat16, 2> bfloats;
    halfrt::convert(halves, std::array{0.1, 4.0});
    halfrt::convert(bfloats, halves);
    half three[1];
    halfrt::convert(three, bare_range());
    CHECK(three[0] == 3);
    CHECK(halfrt::to_string(halves[0]) == "0.1" && bfloats[1] == 4 && halfrt::dot(bfloats, bfloats) == 16);
#ifdef HALFRT_HAS_FLOAT16
    _Float16 own[2];
    halfrt::convert(own, halves);
    CHECK(own[1] == 4);
#endif
#ifdef __cpp_lib_format
    CHECK(std::format("{} {:.>+6} {:.5} {:e} {}", half(0.1f), half(0.1f), half(0.1f), half(0.1f), half(65504))
          == "0.1 ..+0.1 0.099976 9.997559e-02 65504");
    for (unsigned i = 0; i < 0x10000; i++) {
        CHECK(std::format("{}", half::from_bits(i)) == halfrt::to_string(half::from_bits(i)));
        CHECK(std::format("{}", bfloat16::from_bits(i)) == halfrt::to_string(bfloat16::from_bits(i)));
    }
#endif
}
#endif

int main()
{
    check_constructors();
    check_operators<half>(37), check_operators<bfloat16>(37);
    check_limits_and_functions<half>(), check_limits_and_functions<bfloat16>();
    // Through a float, this is 3c08.
    CHECK(exp(half::from_bits(0x1f79)).to_bits() == 0x3c07);
#ifndef BARE
    check_streams(), check_modes(), check_containers(), unrelated::check();
#endif
#ifdef CONTROL
    CHECK(half(given(1.0f)) + half(0.0001f) > 1);
#endif
    return failures != 0;
}
