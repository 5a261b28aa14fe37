# Run with `julia -C x86-64`, with and without LD_AUDIT=libhalfrt_julia.so, and compare the output.

# These are compiled by the JIT, and are not in the system image.
@noinline narrow(x) = Float16(x)
@noinline widen(x) = Float32(x)
@noinline arithmetic(a, b) = (a + b, a - b, a * b, a / b, sqrt(abs(a)), narrow(Float64(a) / 3))

bits(x) = string(reinterpret(UInt16, x), base = 16)
setround(mode) = ccall(:fesetround, Cint, (Cint,), mode)

# Julia's own routines ignore the rounding mode, so this shows whose were called.
function upward(x)
    narrow(x)
    setround(0x800)
    result = narrow(x)
    setround(0)
    bits(result)
end

# A NaN comes back quiet, with its sign and payload.
function round_trips(half)
    expected = reinterpret(UInt16, half) | (isnan(half) ? 0x0200 : 0x0000)
    all(wide -> reinterpret(UInt16, narrow(wide)) == expected, (widen(half), Float64(widen(half))))
end

function checksum(finite)
    sum = UInt64(0)
    for a in finite, b in finite[1:997:end], result in arithmetic(a, b)
        sum = 31sum + (isnan(result) ? 1 : reinterpret(UInt16, result))
    end
    sum
end

halves = reinterpret.(Float16, 0x0000:0xffff)
println("1/3 upward: ", upward(1f0 / 3), " ", upward(1 / 3))
println("round trips: ", count(round_trips, halves))
println("NaN 7f800001: ", bits(narrow(reinterpret(Float32, 0x7f800001))))
println("arithmetic: ", checksum(filter(isfinite, halves)))
