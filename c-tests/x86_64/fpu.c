/* The x87's own narrowing, as the authority on its invalid encodings. */
void x87_to_f32(const void *in, void *out)
{
    __asm__ volatile("fldt (%0); fstps (%1)" : : "r"(in), "r"(out) : "memory", "st(7)");
}
