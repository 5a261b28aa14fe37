/* Every load and store of the half families. Valid as OpenCL C, and with halfrt_cl.h as C and C++.

   Item i takes the 16 inputs from 16 * i on. Each function in turn gets a region of the output with
   room for all items, and works at offset i in it. */
#ifdef __OPENCL_VERSION__
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
/* PoCL lacks the aligned forms of width 1, which are the same as the others. */
#undef vloada_half
#undef vstorea_half
#define vloada_half vload_half
#define vstorea_half vstore_half
#define TYPE(element, n) element##n
#else
#define TYPE(element, n) halfrt_##element##n
#endif
#define ELEMENTS(element, value) ((element *)(void *)&(value))

#define STORE(name, type, element, count)                      \
    {                                                          \
        type data;                                             \
        for (int k = 0; k < count; k++)                        \
            ELEMENTS(element, data)[k] = element##s[16 * i + k]; \
        name(data, i, stored);                                 \
        stored += 16 * items;                                  \
    }

#define STORES(name, type, element, count)                                                  \
    STORE(name, type, element, count) STORE(name##_rte, type, element, count)               \
    STORE(name##_rtz, type, element, count) STORE(name##_rtp, type, element, count)         \
    STORE(name##_rtn, type, element, count)

#define FAMILY(load, store, floats, doubles, count)                  \
    STORES(store, floats, float, count)                              \
    STORES(store, doubles, double, count)                            \
    {                                                                \
        floats data = load(i, halves);                               \
        for (int k = 0; k < count; k++)                              \
            loaded[16 * i + k] = ELEMENTS(float, data)[k];           \
        loaded += 16 * items;                                        \
    }

#define WIDTH(a, n) FAMILY(vload##a##_half##n, vstore##a##_half##n, TYPE(float, n), TYPE(double, n), n)
#define WIDTHS(a) \
    FAMILY(vload##a##_half, vstore##a##_half, float, double, 1) \
    WIDTH(a, 2) WIDTH(a, 3) WIDTH(a, 4) WIDTH(a, 8) WIDTH(a, 16)

kernel void families(global const float *floats, global const double *doubles,
                     global const half *halves, global half *stored, global float *loaded)
{
    size_t i = get_global_id(0), items = get_global_size(0);
    WIDTHS()
    WIDTHS(a)
}
