# Prints the assembly that this Julia compiles for three casts, under the names that the probe calls.
using InteractiveUtils

for (name, from, to) in (("widen", Float16, Float32), ("narrow", Float32, Float16), ("narrow_double", Float64, Float16))
    # Taking pointers, the code shows nothing but how it calls the routine.
    cast = @eval $(Symbol(name))(input, output) = (unsafe_store!(output, $to(unsafe_load(input))); nothing)
    text = sprint(io -> code_native(io, cast, (Ptr{from}, Ptr{to}); syntax = :att, debuginfo = :none))
    text = replace(text, Regex("julia_$(name)_[0-9]+") => name, ".L" => ".L$name", ".ltext" => ".text")
    foreach(println, filter(line -> !occursin(r"^;|^\s*\.(file|section)", line), split(text, '\n')))
end
println(".section .note.GNU-stack, \"\", @progbits")
