"""Validates with glslang, for GLSL 3.30 and ES 3.00, each variant that the tests compiled: check-shaders.py FOLDER

Mesa has written them to FOLDER. A shader file or a switch that is in none of them is an error too.
"""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DESKTOP = "#version 330 core\n"
# As render/gl/programs.cpp has it.
WEB = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
STAGES = {"VS": "vert", "FS": "frag"}
FILES_IN_A_CALL = 100


def squeezed(source: str) -> str:
    """Without comments and blanks, and without what render/gl/flat_uniforms.cpp rewrites."""
    return re.sub(r"//.*|uniform .*|flat in \w+ flat_.*|#define (has_)?u_.*|\[slot\]|\s", "", source)


def never_compiled(variants: list[str]) -> list[str]:
    files = {file.name: file.read_text() for file in sorted((ROOT / "shaders").iterdir())}
    # Variants of one program differ only in their first lines.
    bodies = {squeezed(body) for body in {variant[variant.index("const float TAU"):] for variant in variants}}
    tested = {name for source in files.values() for name in re.findall(r"(?:#ifn?def |defined\()(\w+)", source)}
    defined = {name for variant in variants for name in re.findall(r"#define (\w+)", variant)}
    missing = [name for name, source in files.items() if not any(squeezed(source) in body for body in bodies)]
    return [f"no test compiles {name}" for name in missing + sorted(tested - defined)]


def complaints(files: list[Path]) -> str:
    done = subprocess.run(["glslangValidator", "--quiet", *files], capture_output=True, text=True, check=False)
    return done.stdout + done.stderr if done.returncode != 0 else ""


def main() -> None:
    dumps = {file: file.read_text() for file in Path(sys.argv[1]).glob("[VF]S_*")}
    variants = {file: source for file, source in dumps.items() if "const float TAU" in source}
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for dump, source in variants.items():
            for version, preamble in (("330", DESKTOP), ("es300", WEB)):
                files.append(Path(folder) / f"{dump.stem}.{version}.{STAGES[dump.name[:2]]}")
                files[-1].write_text(source.replace(DESKTOP, preamble))
        calls = [files[first:first + FILES_IN_A_CALL] for first in range(0, len(files), FILES_IN_A_CALL)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            found = [text for text in pool.map(complaints, calls) if text] + never_compiled(list(variants.values()))
    if found:
        sys.exit("\n".join(found))
    print(f"glslang takes all {len(variants)} variants, for 3.30 and for ES 3.00.")


if __name__ == "__main__":
    main()
