import widen;

int main()
{
    return of_bits(0x4049) != 3.140625f || widened(0xc049) != -3.140625f;
}
