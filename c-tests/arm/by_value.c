/* __fp16 as an argument and as a result. The compiler converts it by calling us. */
#define FOUR(type, name) __attribute__((unused)) type name##0, __attribute__((unused)) type name##1, \
                         __attribute__((unused)) type name##2, __attribute__((unused)) type name##3

#define BY_VALUE(name, convention, ...)                                                        \
    __attribute__((pcs(convention))) float name##_in_register(__fp16 half) { return half; }    \
    __attribute__((pcs(convention))) float name##_on_stack(__VA_ARGS__, __fp16 half) { return half; } \
    __attribute__((pcs(convention))) __fp16 name##_returned(float value) { return value; }

BY_VALUE(base, "aapcs", FOUR(int, r))
#ifdef __ARM_PCS_VFP
BY_VALUE(vfp, "aapcs-vfp", FOUR(double, low), FOUR(double, high))
#endif
