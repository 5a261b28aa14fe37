/* avr PROGRAM: runs an AVR program in simavr until it sleeps. Two spare registers stand for this
   process's standard input and output; see probe/simulated.c. */
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>
#include <stdio.h>

enum { DATA_PORT = 0x3e, MORE_PORT = 0x4a };

static uint8_t on_read(avr_t *core, avr_io_addr_t port, void *unused)
{
    (void)core, (void)unused;
    return port == DATA_PORT ? getchar() : ungetc(getchar(), stdin) != EOF;
}

static void on_write(avr_t *core, avr_io_addr_t port, uint8_t byte, void *output)
{
    (void)core, (void)port;
    fputc(byte, output);
}

int main(int argc, char **argv)
{
    /* simavr prints its own remarks on the standard output. */
    FILE *output = stdout;
    stdout = stderr;
    static elf_firmware_t program;
    avr_t *core = avr_make_mcu_by_name("atmega1284");
    if (argc != 2 || !core || elf_read_firmware(argv[1], &program) || avr_init(core))
        return 2;
    avr_load_firmware(core, &program);
    avr_register_io_read(core, DATA_PORT, on_read, NULL);
    avr_register_io_read(core, MORE_PORT, on_read, NULL);
    avr_register_io_write(core, DATA_PORT, on_write, output);
    while (core->state != cpu_Done && core->state != cpu_Crashed)
        avr_run(core);
    return fclose(output) || core->state == cpu_Crashed;
}
