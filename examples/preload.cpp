// A program that knows nothing of halfrt. g++ takes its half routines from libgcc_s, so
//     LD_PRELOAD=PREFIX/lib/libhalfrt_preload.so ./a.out
// replaces them. It prints a checksum, and the nanoseconds that an element took.
#include <chrono>
#include <cstdio>
#include <random>
#include <vector>

int main()
{
    const int passes = 20;
    std::mt19937 generator(16);
    std::normal_distribution<float> normal;
    std::vector<_Float16> x(65536), y(x.size());
    for (auto &value : x)
        value = normal(generator);

    auto start = std::chrono::steady_clock::now();
    for (int pass = 0; pass < passes; pass++)
        for (size_t i = 0; i < x.size(); i++)
            y[i] = 0.75f * y[i] + x[i];
    std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;

    double checksum = 0;
    for (auto value : y)
        checksum += value;
    std::printf("%a %.2f\n", checksum, took.count() / passes / x.size());
}
