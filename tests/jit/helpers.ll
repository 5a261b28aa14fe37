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

  %quad.bits = bitcast fp128 %quad to i128
  %quad.top = lshr i128 %quad.bits, 64
  %top = trunc i128 %quad.top to i64
  %power.bits = bitcast half %power to i16
  %back.bits = bitcast half %back to i16
  %first = zext i16 %power.bits to i64
  %back.wide = zext i16 %back.bits to i64
  %second = shl i64 %back.wide, 16
  %low = or i64 %first, %second
  %result = or i64 %top, %low
  ret i64 %result
}
