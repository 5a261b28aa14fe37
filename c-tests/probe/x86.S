/* void call_with(struct machine *, routine *): see x86.c. State that must outlive the call is
   static, because the callee may wreck any register. */
#ifdef __i386__
#define WORD 4
#define XMMS 0, 1, 2, 3, 4, 5, 6, 7
#define STACK 128
#define OURS ebx, ebp, esi, edi, eax, eax, eax
#define OURS_REVERSED eax, eax, eax, edi, esi, ebp, ebx
#define GPRS eax, ecx, edx, ebx, ebp, esi, edi
#define STACK_MOVED (GPR + 7 * WORD)
#define SP %esp
#define LAST %edi
#define SCRATCH %ecx
#define STATIC(name) name
#else
#define WORD 8
#define XMMS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define STACK 256
#define OURS rbx, rbp, r12, r13, r14, r15, rax
#define OURS_REVERSED rax, r15, r14, r13, r12, rbp, rbx
#define GPRS rax, rcx, rdx, r8, r9, r10, r11, rsi, rdi, rbx, rbp, r12, r13, r14, r15
#define STACK_MOVED (GPR + 15 * WORD)
#define SP %rsp
#define LAST %r15
#define SCRATCH %r11
#define STATIC(name) name(%rip)
#endif
#define STACK_BYTES 48
#define GPR (STACK + STACK_BYTES)
#define EFLAGS (STACK_MOVED + WORD)
#define MXCSR (EFLAGS + WORD)
#define X87_CONTROL (MXCSR + 4)
#define X87_STATUS (MXCSR + 6)
#define ST0 (MXCSR + 8)

    .data
machine: .quad 0
callee: .quad 0
stack_pointer: .quad 0
default_mxcsr: .long 0x1f80
default_x87: .short 0x37f

    .text
    .globl call_with
call_with:
#ifdef __i386__
    mov 4(%esp), %ecx
    mov 8(%esp), %edx
    mov %edx, callee
#else
    mov %rdi, SCRATCH
    mov %rsi, STATIC(callee)
#endif
    .irp name, OURS /* Seven, which aligns the stack. */
    push %\name
    .endr
    mov SCRATCH, STATIC(machine)
    mov SCRATCH, LAST
    .set at, GPR
    .rept STACK_BYTES / WORD
    .set at, at - WORD
    push at(LAST)
    .endr
    mov SP, STATIC(stack_pointer)
    ldmxcsr MXCSR(LAST)
    fldcw X87_CONTROL(LAST)
    .irp n, XMMS
    movups 16*\n(LAST), %xmm\n
    .endr
    .set at, GPR
    .irp name, GPRS
    mov at(LAST), %\name
    .set at, at + WORD
    .endr

    call *STATIC(callee)

    mov STATIC(machine), SCRATCH
    .set at, GPR
    .irp name, GPRS
    mov %\name, at(SCRATCH)
    .set at, at + WORD
    .endr
    .irp n, XMMS
    movups %xmm\n, 16*\n(SCRATCH)
    .endr
    sub STATIC(stack_pointer), SP
    mov SP, STACK_MOVED(SCRATCH)
    mov STATIC(stack_pointer), SP
    pushf
    pop EFLAGS(SCRATCH)
    cld
    stmxcsr MXCSR(SCRATCH)
    fnstcw X87_CONTROL(SCRATCH)
    fnstsw %ax
    mov %ax, X87_STATUS(SCRATCH)
    test $0x3800, %ax
    jz 1f
    fstpt ST0(SCRATCH)
1:  test $0x3f, %ax
    jz 2f
    fnclex
2:  ldmxcsr STATIC(default_mxcsr)
    fldcw STATIC(default_x87)
    .set at, STACK
    .rept STACK_BYTES / WORD
    pop at(SCRATCH)
    .set at, at + WORD
    .endr
    .irp name, OURS_REVERSED
    pop %\name
    .endr
    ret

#ifdef __ELF__
    .section .note.GNU-stack, "", @progbits
#endif
