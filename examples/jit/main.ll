; For lli: reads pairs of doubles, and prints what @compute makes of each.
@pair = private constant [8 x i8] c"%lf %lf\00"
@word = private constant [9 x i8] c"%016llx\0A\00"

declare i64 @compute(double, double)
declare i32 @scanf(i8*, ...)
declare i32 @printf(i8*, ...)

define i32 @main() {
  %x.slot = alloca double
  %y.slot = alloca double
  %reading = bitcast [8 x i8]* @pair to i8*
  %writing = bitcast [9 x i8]* @word to i8*
  br label %read
read:
  %count = call i32 (i8*, ...) @scanf(i8* %reading, double* %x.slot, double* %y.slot)
  %more = icmp eq i32 %count, 2
  br i1 %more, label %write, label %done
write:
  %x = load double, double* %x.slot
  %y = load double, double* %y.slot
  %result = call i64 @compute(double %x, double %y)
  call i32 (i8*, ...) @printf(i8* %writing, i64 %result)
  br label %read
done:
  ret i32 0
}
