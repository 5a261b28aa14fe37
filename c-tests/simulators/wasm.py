"""Runs a WASI program on this process's standard input and output."""

import sys

import wasmtime


def main(path: str) -> int:
    wasi = wasmtime.WasiConfig()
    wasi.inherit_stdin()
    wasi.inherit_stdout()
    store = wasmtime.Store()
    store.set_wasi(wasi)
    linker = wasmtime.Linker(store.engine)
    linker.define_wasi()
    instance = linker.instantiate(store, wasmtime.Module.from_file(store.engine, path))
    start = instance.exports(store)["_start"]
    assert isinstance(start, wasmtime.Func)
    try:
        start(store)
    except wasmtime.ExitTrap as ending:
        return int(ending.code)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
