"""Runs a probe for 32- or 64-bit WebAssembly, on this process's standard input and output."""

import sys

import wasmtime


def main(path: str) -> int:
    config = wasmtime.Config()
    config.wasm_memory64 = True
    store = wasmtime.Store(wasmtime.Engine(config))
    module = wasmtime.Module.from_file(store.engine, path)

    def move(caller: wasmtime.Caller, is_write: int, address: int, size: int) -> int:
        memory = caller["memory"]
        assert isinstance(memory, wasmtime.Memory)
        if is_write:
            return sys.stdout.buffer.write(memory.read(caller, address, address + size))
        data = sys.stdin.buffer.read(size)
        return memory.write(caller, data, address) if data else 0

    (wanted,) = module.imports
    assert isinstance(wanted.type, wasmtime.FuncType)
    host = wasmtime.Func(store, wanted.type, move, access_caller=True)
    start = wasmtime.Instance(store, module, [host]).exports(store)["_start"]
    assert isinstance(start, wasmtime.Func)
    start(store)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
