; Rounds x to a half, and y to a float and then to a half, and multiplies them. The result holds
; the two factors in its low 32 bits, and above them the product as a float.
define i64 @compute(double %x, double %y) #0 {
  %a = fptrunc double %x to half
  %single = fptrunc double %y to float
  %b = fptrunc float %single to half
  %product = fmul half %a, %b
  ; Passing through memory keeps LLVM 15 from skipping the rounding of the product.
  %slot = alloca half
  store volatile half %product, half* %slot
  %rounded = load volatile half, half* %slot
  %wide = fpext half %rounded to float

  %a16 = bitcast half %a to i16
  %b16 = bitcast half %b to i16
  %wide32 = bitcast float %wide to i32
  %a64 = zext i16 %a16 to i64
  %b64 = zext i16 %b16 to i64
  %wide64 = zext i32 %wide32 to i64
  %middle = shl i64 %b64, 16
  %top = shl i64 %wide64, 32
  %low = or i64 %a64, %middle
  %all = or i64 %low, %top
  ret i64 %all
}

; Without F16C, each conversion is a call.
attributes #0 = { "target-cpu"="x86-64" "target-features"="-f16c" }
