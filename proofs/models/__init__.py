"""The instructions that the lifter lacks or gets wrong. `agreement` tests each against a real machine."""

from collections.abc import Callable

# For each mnemonic, a function of the state and the operands' text.
Models = dict[str, Callable[..., None]]
