/* Valid as C and as C++. It includes nothing of halfrt's, so only the link decides who serves it. */
static volatile double pi = 3.141592653589793;
static volatile __int128 wide = -2051;
static volatile _Float16 half;

int main(void)
{
    half = pi;
    half = half * half;
    float square = half;
    half = wide;
    wide = half;
    return square != 9.8671875f || wide != -2052;
}
