"""Writes a skinned, animated figure as a GLB file. y is up, and the figure faces along z."""

import io
import json
import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt
from PIL import Image

Array = npt.NDArray[Any]
Point = tuple[float, float, float]
Skeleton = dict[str, tuple[str, Point]]  # Each bone's parent and place at rest, the root first.

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


@dataclass
class Material:
    name: str
    picture: Array  # Rows of red, green and blue, 0 to 1.
    glows: bool = False


@dataclass
class Part:
    material: str
    positions: Array
    normals: Array
    uvs: Array
    triangles: Array
    weights: dict[str, Array]  # By bone, four at the most.


@dataclass
class Clip:
    name: str
    times: Array
    turns: dict[str, Array]  # By bone: a quaternion for each time.
    root_places: Array


class Document:
    def __init__(self) -> None:
        self.json: dict[str, Any] = {"asset": {"version": "2.0", "generator": "Stoa"}}
        self.blob = b""

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data: bytes) -> int:
        view = {"buffer": 0, "byteOffset": len(self.blob), "byteLength": len(data)}
        self.blob += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, rows: Array, kind: str = "float32") -> int:
        rows = rows.reshape(len(rows), -1).astype(kind)
        accessor = {
            "bufferView": self.view(rows.tobytes()),
            "componentType": COMPONENT_TYPES[kind],
            "type": ELEMENT_TYPES[rows.shape[1]],
            "count": len(rows),
            "min": rows.min(axis=0).tolist(),
            "max": rows.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)

    def add_material(self, material: Material) -> int:
        file = io.BytesIO()
        pixels = (material.picture.clip(0, 1) * 255).round().astype("uint8")
        Image.fromarray(pixels).save(file, "JPEG", quality=90, subsampling=0)
        image = {"bufferView": self.view(file.getvalue()), "mimeType": "image/jpeg"}
        texture = self.add("textures", {"source": self.add("images", image)})
        surface = {"baseColorTexture": {"index": texture}, "metallicFactor": 0}
        item = {"name": material.name, "pbrMetallicRoughness": surface}
        if material.glows:
            item["extensions"] = {"KHR_materials_unlit": {}}
            self.json["extensionsUsed"] = ["KHR_materials_unlit"]
        return self.add("materials", item)

    def primitive(self, material: Material, parts: list[Part], bones: list[str]) -> dict[str, Any]:
        starts = np.cumsum([0] + [len(part.positions) for part in parts])
        joints, weights = np.zeros((2, starts[-1], 4))
        for start, end, part in zip(starts, starts[1:], parts, strict=False):
            for slot, (bone, weight) in enumerate(part.weights.items()):
                joints[start:end, slot] = bones.index(bone) * (weight > 0)
                weights[start:end, slot] = weight
        corners = [part.triangles.ravel() + starts[i] for i, part in enumerate(parts)]
        return {
            "material": self.add_material(material),
            "indices": self.accessor(np.concatenate(corners), "uint16"),
            "attributes": {
                "POSITION": self.accessor(np.concatenate([part.positions for part in parts])),
                "NORMAL": self.accessor(np.concatenate([part.normals for part in parts])),
                "TEXCOORD_0": self.accessor(np.concatenate([part.uvs for part in parts])),
                "JOINTS_0": self.accessor(joints, "uint8"),
                "WEIGHTS_0": self.accessor(weights),
            },
        }

    def add_skeleton(self, skeleton: Skeleton) -> int:
        unbind = np.tile(np.eye(4), (len(skeleton), 1, 1))
        for bone, (name, (parent, place)) in enumerate(skeleton.items()):
            offset = np.subtract(place, skeleton[parent][1] if parent else 0)
            self.add("nodes", {"name": name, "translation": offset.tolist()})
            unbind[bone, 3, :3] = np.negative(place)  # Matrices are stored by column.
            if parent:
                above = self.json["nodes"][list(skeleton).index(parent)]
                above.setdefault("children", []).append(bone)
        joints = list(range(len(skeleton)))
        return self.add("skins", {"joints": joints, "inverseBindMatrices": self.accessor(unbind)})

    def add_clip(self, clip: Clip, bones: list[str]) -> None:
        tracks = [(bones.index(bone), "rotation", keys) for bone, keys in clip.turns.items()]
        tracks.append((0, "translation", clip.root_places))
        times = self.accessor(clip.times)
        samplers = [{"input": times, "output": self.accessor(keys)} for _, _, keys in tracks]
        channels = [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path, _) in enumerate(tracks)
        ]
        self.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})

    def encode(self) -> bytes:
        whole = self.json | {"buffers": [{"byteLength": len(self.blob)}]}
        text = json.dumps(whole, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.blob), b"BIN") + self.blob
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def encode_figure(
    skeleton: Skeleton, materials: list[Material], parts: list[Part], clips: list[Clip]
) -> bytes:
    document, bones = Document(), list(skeleton)
    skin = document.add_skeleton(skeleton)
    primitives = [
        document.primitive(material, [p for p in parts if p.material == material.name], bones)
        for material in materials
    ]
    mesh = document.add("meshes", {"primitives": primitives})
    figure = document.add("nodes", {"name": "figure", "mesh": mesh, "skin": skin})
    document.json["scene"] = document.add("scenes", {"nodes": [0, figure]})
    for clip in clips:
        document.add_clip(clip, bones)
    return document.encode()
