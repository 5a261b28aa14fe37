/* An archive member that the audit must refuse. */
    .section .note.GNU-stack, "x", %progbits
