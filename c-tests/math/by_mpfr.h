/* MPFR's results, as doubles that round to 16 bits as the true values do. */
#ifndef BY_MPFR_H
#define BY_MPFR_H

#include <math.h>
#include <mpfr.h>

typedef int mpfr_binary(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

typedef int mpfr_with_count(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t);

static inline double sticky(mpfr_srcptr result, int is_inexact)
{
    double value = mpfr_get_d(result, MPFR_RNDZ);
    if (is_inexact || mpfr_regular_p(result))
        value = copysign(fmin(fmax(fabs(value), 0x1p-300), 0x1p300), value);
    return is_inexact ? value * (1 + 0x1p-30) : value;
}

static inline double by_mpfr(mpfr_binary *function, double x, double y)
{
    MPFR_DECL_INIT(a, 11);
    MPFR_DECL_INIT(b, 11);
    MPFR_DECL_INIT(result, 20);
    mpfr_set_d(a, x, MPFR_RNDN);
    mpfr_set_d(b, y, MPFR_RNDN);
    return sticky(result, function(result, a, b, MPFR_RNDZ));
}

static inline double with_count(mpfr_with_count *function, double x, long count)
{
    MPFR_DECL_INIT(a, 11);
    MPFR_DECL_INIT(result, 20);
    mpfr_set_d(a, x, MPFR_RNDN);
    return sticky(result, function(result, a, count, MPFR_RNDZ));
}

#endif
