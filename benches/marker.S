/* Linked after the harness, so that all library code follows this address. */
    .text
    .globl libraries_start
libraries_start:
