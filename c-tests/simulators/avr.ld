/* Constants are read from RAM, which a linker addresses from 0x800000. */
ENTRY(_start)
SECTIONS
{
    .text 0 : { KEEP(*(.start)) *(.text*) . = ALIGN(2); }
    .data 0x800100 : AT(SIZEOF(.text)) { data_start = .; *(.rodata* .data* .bss*) data_end = .; }
    data_image = SIZEOF(.text);
}
