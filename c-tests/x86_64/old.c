/* For Clang 14, which reads this result from an integer register. */
static volatile double pi = 3.14;
static volatile union { __fp16 value; unsigned short bits; } half;

int main(void)
{
    half.value = pi;
    return half.bits != 0x4248;
}
