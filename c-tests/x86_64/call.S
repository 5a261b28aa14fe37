/* void call_with(struct machine *, routine *): see machine.c. State that must outlive the call is
   static, because the callee may wreck any register. */
#define STACK 256
#define GPR 288
#define STACK_MOVED 408
#define RFLAGS 416
#define MXCSR 424
#define X87_CONTROL 428
#define X87_STATUS 430
#define ST0 432
#define XMMS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define GPRS rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11, rbx, rbp, r12, r13, r14, r15

    .lcomm machine, 8
    .lcomm callee, 8
    .lcomm stack_pointer, 8
    .section .rodata
default_mxcsr: .long 0x1f80
default_x87: .short 0x37f

    .text
    .globl call_with
call_with:
    .irp name, rbx, rbp, r12, r13, r14, r15, rax
    push %\name
    .endr
    mov %rdi, machine(%rip)
    mov %rsi, callee(%rip)
    .irp offset, 24, 16, 8, 0
    push STACK+\offset(%rdi)
    .endr
    mov %rsp, stack_pointer(%rip)
    ldmxcsr MXCSR(%rdi)
    fldcw X87_CONTROL(%rdi)
    .irp n, XMMS
    movups 16*\n(%rdi), %xmm\n
    .endr
    mov %rdi, %r15
    .set at, GPR
    .irp name, GPRS
    mov at(%r15), %\name
    .set at, at + 8
    .endr

    call *callee(%rip)

    mov machine(%rip), %r11
    .set at, GPR
    .irp name, GPRS
    mov %\name, at(%r11)
    .set at, at + 8
    .endr
    movups %xmm0, (%r11)
    sub stack_pointer(%rip), %rsp
    mov %rsp, STACK_MOVED(%r11)
    mov stack_pointer(%rip), %rsp
    pushf
    pop RFLAGS(%r11)
    cld
    stmxcsr MXCSR(%r11)
    fnstcw X87_CONTROL(%r11)
    fnstsw %ax
    mov %ax, X87_STATUS(%r11)
    test $0x3800, %ax
    jz 1f
    fstpt ST0(%r11)
1:  test $0x3f, %ax
    jz 2f
    fnclex
2:  ldmxcsr default_mxcsr(%rip)
    fldcw default_x87(%rip)
    .irp offset, 0, 8, 16, 24
    pop STACK+\offset(%r11)
    .endr
    .irp name, rax, r15, r14, r13, r12, rbp, rbx
    pop %\name
    .endr
    ret

    .section .note.GNU-stack, "", @progbits
