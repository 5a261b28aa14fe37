// An implementation unit, which must start with its declaration too.
module widen;

float widened(unsigned short bits)
{
    volatile __bf16 value = __builtin_bit_cast(__bf16, bits);
    return value;
}
