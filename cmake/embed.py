"""Writes a C++ source that holds files: embed.py OUTPUT FUNCTION NAME=PATH..."""

import re
import sys
from pathlib import Path

ESCAPES = [chr(byte) if 32 <= byte < 127 and chr(byte) not in '"?\\' else f"\\{byte:03o}" for byte in range(256)]
PIECE = 2000


def literal(data: bytes) -> str:
    """Compilers read a string many times faster than a list of numbers. MSVC wants it in short pieces."""
    pieces = re.findall(b"(?s).{1,%d}" % PIECE, data) or [b""]
    return "\n".join('"' + "".join(map(ESCAPES.__getitem__, piece)) + '"' for piece in pieces)


def contents(path: Path) -> bytes:
    """A shader loses its comments and the spaces that part no words, and keeps its line numbers."""
    data = path.read_bytes()
    if path.suffix not in (".glsl", ".vert", ".frag"):
        return data
    lines = re.sub(rb"(?m)^ +| *//.*", b"", data).split(b"\n")
    spare = re.compile(rb" (?=[=*/<>?:{&|])|(?<=[=*/<>?:,;)&|]) |(?<![-+]) (?=[-+])|(?<=[-+]) (?![-+])")
    return b"\n".join(line if line.startswith(b"#") else spare.sub(b"", line) for line in lines)


def main() -> None:
    output, function, *entries = sys.argv[1:]
    arrays = []
    rows = []
    for index, entry in enumerate(sorted(entries)):
        name, path = entry.split("=", 1)
        data = contents(Path(path))
        arrays.append(f"alignas(8) static const char kFile{index}[] = {literal(data)};")
        rows.append(f'{{"{name}", {{kFile{index}, {len(data)}}}}},')
    lines = [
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
