/* Compiled by Clang and by GCC into one program. Each calls __extendbfsf2 in its own convention. */
float by_clang(const __bf16 *);

#ifdef __clang__
#pragma STDC FENV_ACCESS ON
float by_clang(const __bf16 *value) { return *value; }
#else
__attribute__((noipa, optimize("signaling-nans"))) static float by_gcc(const __bf16 *value)
{
    return *value;
}

int main(void)
{
    static const __bf16 pi = 3.140625f, two = 2;
    return by_clang(&pi) != 3.140625f || by_gcc(&two) != 2;
}
#endif
