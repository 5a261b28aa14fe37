/* qemu's virt. */
MEMORY
{
    FLASH : ORIGIN = 0x80000000, LENGTH = 512K
    RAM : ORIGIN = 0x80100000, LENGTH = 16K
}
INCLUDE sections.ld
