/* A loop of sums as a user writes it, for C's _Float16 and for halfrt::half. */
void NAME(HALF *sums, const HALF *terms, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] = terms[i] + terms[i + 1];
}
