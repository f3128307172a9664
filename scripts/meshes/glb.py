"""Writes one mesh, with its skin and an animation if it has them, as binary glTF 2.0."""

import json
import struct
from dataclasses import dataclass
from typing import Any, Optional

import numpy as np

from geometry import Array, Part

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
SHAPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


@dataclass
class Bone:
    name: str
    parent: Optional[int]
    head: Array
    rotations: Array  # A quaternion, x y z w, at each of the rig's times.


@dataclass
class Rig:
    bones: list[Bone]
    joints: Array
    weights: Array
    animation: str
    times: Array


class Builder:
    def __init__(self) -> None:
        self.data = b""
        self.json: dict[str, Any] = {"asset": {"version": "2.0"}, "bufferViews": [], "accessors": []}

    def add(self, values: Array, dtype: str, normalized: bool = False) -> int:
        rows = values.astype(dtype).reshape(len(values), -1)
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self.data), "byteLength": rows.nbytes})
        self.data += rows.tobytes() + bytes(-rows.nbytes % 4)
        index = len(self.json["accessors"])
        self.json["accessors"].append(
            {
                "bufferView": index,
                "componentType": COMPONENT_TYPES[dtype],
                "normalized": normalized,
                "count": len(rows),
                "type": SHAPES[rows.shape[1]],
                "min": rows.min(axis=0).tolist(),
                "max": rows.max(axis=0).tolist(),
            }
        )
        return index

    def add_rig(self, rig: Rig) -> None:
        nodes = self.json["nodes"]
        nodes[0]["skin"] = 0
        times = self.add(rig.times, "float32")
        samplers, channels, unbind = [], [], []
        for index, bone in enumerate(rig.bones):
            offset = bone.head if bone.parent is None else bone.head - rig.bones[bone.parent].head
            nodes.append({"name": bone.name, "translation": offset.tolist()})
            if bone.parent is not None:
                nodes[bone.parent + 1].setdefault("children", []).append(index + 1)
            samplers.append({"input": times, "output": self.add(bone.rotations, "float32")})
            channels.append({"sampler": index, "target": {"node": index + 1, "path": "rotation"}})
            unbind.append(np.vstack([np.eye(4)[:3], np.append(-bone.head, 1)]))
        matrices = self.add(np.array(unbind), "float32")
        self.json["scenes"][0]["nodes"].append(1)
        self.json["skins"] = [{"joints": list(range(1, len(nodes))), "inverseBindMatrices": matrices}]
        self.json["animations"] = [{"name": rig.animation, "samplers": samplers, "channels": channels}]


def encode(part: Part, rig: Optional[Rig] = None) -> bytes:
    assert len(part.positions) < 65535, "indices are 16 bits wide"
    out = Builder()
    attributes = {
        "POSITION": out.add(part.positions, "float32"),
        "NORMAL": out.add(part.normals(), "float32"),
        "COLOR_0": out.add(np.round(np.clip(part.colors, 0, 1) * 255), "uint8", normalized=True),
    }
    indices = out.add(part.triangles.ravel(), "uint16")
    out.json.update(scene=0, scenes=[{"nodes": [0]}], nodes=[{"mesh": 0}])
    out.json["meshes"] = [{"primitives": [{"attributes": attributes, "indices": indices}]}]
    if rig:
        attributes.update(JOINTS_0=out.add(rig.joints, "uint8"), WEIGHTS_0=out.add(rig.weights, "float32"))
        out.add_rig(rig)
    out.json["buffers"] = [{"byteLength": len(out.data)}]
    text = json.dumps(out.json).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(out.data), b"BIN") + out.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
