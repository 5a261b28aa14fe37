"""Proves the archive's machine code for every input. docs/reference/proofs.md says what that covers."""
