/* Valid as C89 and as C++98. A header that is forced in must not settle the C library's features. */
#define _GNU_SOURCE 1
#include <math.h>
#include <string.h>

int main(int count, char **words)
{
    return *strchrnul(words[0], 0) != 0 || count != 1;
}
