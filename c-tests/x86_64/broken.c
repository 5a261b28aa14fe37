/* A runtime with one routine that crashes and one that never returns. */
_Float16 __truncdfhf2(double value)
{
    (void)value;
    __builtin_trap();
}

_Float16 __truncxfhf2(long double value)
{
    for (volatile long double forever = value;; forever = value)
        (void)forever;
}
