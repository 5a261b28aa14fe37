; Operations on halves for which LLVM calls routines on floats.
declare half @llvm.powi.f16.i32(half, i32)
declare i128 @llvm.fptosi.sat.i128.f16(half)

define i64 @compute(double %x, double %y) {
  %base = fptrunc double %x to half
  %n = fptosi double %y to i32
  %power = call half @llvm.powi.f16.i32(half %base, i32 %n)
  %whole = call i128 @llvm.fptosi.sat.i128.f16(half %power)
  %back = sitofp i128 %whole to half
  %quad = fpext half %power to fp128

  %quad.words = bitcast fp128 %quad to <4 x i32>
  %top = extractelement <4 x i32> %quad.words, i32 3
  %one = insertelement <2 x half> undef, half %power, i32 0
  %both = insertelement <2 x half> %one, half %back, i32 1
  %low = bitcast <2 x half> %both to i32
  %first = insertelement <2 x i32> undef, i32 %low, i32 0
  %all = insertelement <2 x i32> %first, i32 %top, i32 1
  %result = bitcast <2 x i32> %all to i64
  ret i64 %result
}
