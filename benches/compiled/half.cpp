// The same loop of sums on halfrt::half and on _Float16. It prints each one's name and its least nanoseconds an element.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <halfrt.hpp>

static float floats[COUNT];
template <class T> T x[COUNT];
template <class T> T y[COUNT];
template <class T> T z[COUNT];

template <class T> __attribute__((noipa, aligned(64))) static void add()
{
    for (size_t i = 0; i < COUNT; i++)
        z<T>[i] = x<T>[i] + y<T>[i];
}

template <class T> static void report(const char *name)
{
    halfrt::convert(x<T>, floats);
    std::rotate_copy(x<T>, x<T> + 1009, x<T> + COUNT, y<T>);
    std::chrono::duration<double, std::nano> least(1e30);
    for (int pass = 0; pass < 5; pass++) {
        auto start = std::chrono::steady_clock::now();
        add<T>();
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    std::printf("%s %f\n", name, least.count() / COUNT);
}

int main()
{
    if (std::fread(floats, sizeof floats, 1, stdin) != 1)
        return 2;
    report<halfrt::half>("half"), report<_Float16>("_Float16");
}
