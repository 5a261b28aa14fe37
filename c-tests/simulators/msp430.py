"""Runs the probe in mspdebug's simulator, on this process's standard input and output.

The simulator has no input or output, so each batch of records goes through the program's `mailbox`,
in a run of its own that stops at `finished`; see probe/simulated.c.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

RECORD_BYTES = 32
BATCH_BYTES = 32 * RECORD_BYTES


def main(program: Path, folder: Path) -> None:
    requests = sys.stdin.buffer.read()
    batches = [requests[at : at + BATCH_BYTES] for at in range(0, len(requests), BATCH_BYTES)]
    (folder / "program").write_bytes(program.read_bytes())
    script = ["prog program", "setbreak finished"]
    for index, batch in enumerate(batches):
        count = len(batch) // RECORD_BYTES
        (folder / f"{index}.in").write_bytes(count.to_bytes(2, "little") + batch)
        script += [f"load_raw {index}.in mailbox", "set 0 _start", "run"]
        script += [f"save_raw mailbox+2 {len(batch):#x} {index}.out"]
    (folder / "script").write_text("\n".join(script) + "\n")
    command = ["mspdebug", "-n", "sim", "read script"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    for index in range(len(batches)):
        sys.stdout.buffer.write((folder / f"{index}.out").read_bytes())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
