"""Remakes the meshes in presets/meshes. It needs NumPy."""

from pathlib import Path

import drawn
import fuel
import props
import wood
from balrog import balrog
from glb import encode


def main() -> None:
    folder = Path(__file__).resolve().parents[2] / "presets" / "meshes"
    (folder / "balrog.glb").write_bytes(encode(*balrog()))
    things = (props.logs, props.torch, props.candle, props.burner, props.knot, props.fence)
    piles = (wood.firewood, wood.pyre)
    for make in (*things, *piles, fuel.barrel, fuel.taper, drawn.woodpile, drawn.brand):
        (folder / f"{make.__name__}.glb").write_bytes(encode(make()))


if __name__ == "__main__":
    main()
