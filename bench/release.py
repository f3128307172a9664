"""Times what an artist waits for beside the first release, and rewrites its table in docs/performance.md.

It needs a finished build, git and libtinyexr-dev, and builds that release once, in build/first-release. Both programs
get the release's own preset files, and take turns. Arguments choose rows by a word of theirs, and leave the page alone.
`gallery` prints a frame of each sprite preset over one of that release's campfire instead.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "93d3062"
OLD_TREE = ROOT / "build/first-release"


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def build_release() -> Path:
    if not OLD_TREE.exists():
        run("git", "clone", "--quiet", "--no-checkout", ROOT, OLD_TREE)
        run("git", "-C", OLD_TREE, "checkout", "--quiet", RELEASE)
    program = OLD_TREE / "build/flamewright"
    if not program.exists():
        run("cmake", "-S", OLD_TREE, "-B", program.parent, "-G", "Ninja", "-DFLAMEWRIGHT_TESTS=OFF")
        run("cmake", "--build", program.parent, "--target", "flamewright")
    return program


@dataclass
class Row:
    label: str
    milliseconds: Callable[[Path, Path], float]  # Of a program, which also leaves a picture under that name.
    turns: int
    same_picture: bool = True


def command(*words: str) -> Callable[[Path, Path], float]:
    def milliseconds(program: Path, picture: Path) -> float:
        start = time.perf_counter()
        run(program, *words, "-o", picture)
        return (time.perf_counter() - start) * 1000

    return milliseconds


def frame_time(program: Path, preset: str) -> float:
    return float(json.loads(run(program, "bench", "--json", "--frames", preset))["frames"][preset]["frame_ms"])


def frame_of(preset: str) -> Callable[[Path, Path], float]:
    def milliseconds(program: Path, picture: Path) -> float:
        if not picture.exists():
            run(program, "render", preset, "-o", picture)
        return frame_time(program, preset)

    return milliseconds


def decibels(first: Path, second: Path) -> str:
    graph = "[0]format=rgba,premultiply=inplace=1[a];[1]format=rgba,premultiply=inplace=1[b];[a][b]psnr"
    said = run("ffmpeg", "-nostdin", "-i", first, "-i", second, "-lavfi", graph, "-f", "null", "-")
    found = re.findall(r"average:(\S+)", said)[0]
    return "The same" if found == "inf" else f"{float(found):.0f} dB"


def measure(row: Row, old: Path, new: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        sides = [(old, Path(folder, "old.png")), (new, Path(folder, "new.png"))]
        turns = [[row.milliseconds(*side) for side in sides] for _ in range(row.turns)]
        likeness = decibels(sides[0][1], sides[1][1]) if row.same_picture else "Another solver"
    before, after = (statistics.median(times) for times in zip(*turns))
    line = f"| {row.label} | {before:,.0f} | {after:,.0f} | {before / after:.2f} | {likeness} |"
    print(line, flush=True)
    return line


def time_gallery(old: Path, new: Path, campfire: str) -> None:
    for path in sorted(ROOT.glob("presets/*.json")):
        if all(layer["type"] == "sprites" for layer in json.loads(path.read_text(encoding="utf-8"))["layers"]):
            ratio = statistics.median(frame_time(new, path.stem) / frame_time(old, campfire) for _ in range(3))
            print(f"{path.stem:20}{ratio:.2f}", flush=True)


def main() -> None:
    old = build_release()
    campfire, balrog = (str(OLD_TREE / f"presets/{name}.json") for name in ("campfire", "balrog"))
    new = ROOT / "build/flamewright"
    if sys.argv[1:] == ["gallery"]:
        time_gallery(old, new, campfire)
        return
    rows = [
        Row("Start to a first frame of `campfire`, at 64×36", command("render", campfire, "--size", "64x36"), 11),
        Row("`bake campfire --loop`", command("bake", campfire, "--loop"), 5),
        Row("A 720p frame of `campfire`", frame_of(campfire), 9),
        Row("A 720p frame of `balrog`", frame_of(balrog), 5),
        Row("`clip simulate flame`", command("clip", "simulate", "flame"), 2, same_picture=False),
    ]
    chosen = [row for row in rows if not sys.argv[1:] or any(word in row.label for word in sys.argv[1:])]
    lines = [measure(row, old, new) for row in chosen]
    if chosen != rows:
        return
    head = "| Milliseconds | First release | Now | Ratio | Pictures' PSNR |"
    table = "\n".join([head, "|---|---|---|---|---|", *lines]) + "\n"
    page = ROOT / "docs/performance.md"
    page.write_text(re.sub(re.escape(head) + r"\n(\|.*\n)*", table, page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
