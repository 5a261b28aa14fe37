/* qemu's microbit, mps2-an385 and mps2-an386. */
MEMORY
{
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
INCLUDE sections.ld
