"""Proves the archive's machine code for every input. docs/proofs.md says what that covers."""
