# Prints the nanoseconds of three conversions in JIT-compiled loops, on N(0,1).
using Random

# Julia would vectorise the loop around the scalar calls, and its shuffling then hides their cost.
@eval function convert_all!(outputs, inputs)
    for i in eachindex(inputs, outputs)
        @inbounds outputs[i] = inputs[i]
        $(Expr(:loopinfo, (Symbol("llvm.loop.vectorize.enable"), false)))
    end
end

doubles = randn(Xoshiro(16), 65536)
for (from, to) in ((Float64, Float16), (Float32, Float16), (Float16, Float32))
    inputs = from.(doubles)
    outputs = similar(inputs, to)
    best = minimum(_ -> @elapsed(convert_all!(outputs, inputs)), 1:100)
    println(best * 1e9 / length(inputs))
end
