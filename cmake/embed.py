"""Writes a C++ source that holds files: embed.py OUTPUT FUNCTION NAME=PATH..."""

import re
import struct
import sys
from pathlib import Path


def words(data: bytes) -> str:
    """Compilers read 64-bit words many times faster than single bytes."""
    padded = data + bytes(8 - len(data) % 8)
    return ",\n".join(hex(word) for (word,) in struct.iter_unpack("<Q", padded))


def contents(path: Path) -> bytes:
    """A shader loses its comments and indents, and keeps its line numbers."""
    data = path.read_bytes()
    return re.sub(rb"(?m)^ +| *//.*", b"", data) if path.suffix in (".glsl", ".vert", ".frag") else data


def main() -> None:
    output, function, *entries = sys.argv[1:]
    arrays = []
    rows = []
    for index, entry in enumerate(sorted(entries)):
        name, path = entry.split("=", 1)
        data = contents(Path(path))
        arrays.append(f"static const uint64_t kFile{index}[] = {{{words(data)}}};")
        rows.append(f'{{"{name}", {{reinterpret_cast<const char*>(kFile{index}), {len(data)}}}}},')
    lines = [
        "#include <cstdint>",
        '#include "core/base/embedded.h"',
        "namespace fw {",
        *arrays,
        f"const EmbeddedFiles& {function}() {{",
        "static const EmbeddedFiles files{",
        *rows,
        "};",
        "return files;",
        "}",
        "}",
    ]
    Path(output).write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
