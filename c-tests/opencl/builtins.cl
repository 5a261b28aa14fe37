/* Clang's half builtins, which need no cl_khr_fp16. Each function suits the probe's BY_POINTER. */
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

void cl_f16_to_f32(const half *in, float *out) { *out = __builtin_load_halff(in); }
void cl_f16_to_f64(const half *in, double *out) { *out = __builtin_load_half(in); }
void cl_f32_to_f16(const float *in, half *out) { __builtin_store_halff(*in, out); }
void cl_f64_to_f16(const double *in, half *out) { __builtin_store_half(*in, out); }
