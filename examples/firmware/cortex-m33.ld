/* qemu's mps2-an505, which boots in the secure state. */
MEMORY
{
    FLASH : ORIGIN = 0x10000000, LENGTH = 256K
    RAM : ORIGIN = 0x30000000, LENGTH = 16K
}
INCLUDE sections.ld
