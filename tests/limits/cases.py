"""Each case writes an input of some amount in the current folder, and returns the arguments."""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import files
from files import doom_room, gltf, level, udmf_room, wad, write

MEGABYTE = 1 << 20
BUILT_IN_TEXTURES = Path(__file__).resolve().parents[2] / "assets/TEXTURES.txt"
SHOT = "shot --out shot.png --size 64x40"

Maker = Callable[[int], str]


@dataclass(frozen=True)
class Case:
    make: Maker
    most: int
    words: str  # That the program prints past the limit, and not at it.


CASES: list[Case] = []


def limit(most: int, words: str) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        CASES.append(Case(make, most, words))
        return make

    return register


def show(path: str, contents: str | bytes, size: int = 0) -> str:
    return f"{SHOT} --file {write(path, contents, size)}"


def show_pack(*items: str) -> str:
    write("pack/levels/room.yaml", level(*items))
    return f"{SHOT} --file pack"


def show_wall(texture: str) -> str:
    return show_pack(f"{{circle: 32, solid: true, sides: {texture}}}")


def show_model(contents: str) -> str:
    write("pack/models/a.gltf", contents)
    return show_pack("{at: [0, 0], components: {model: {file: models/a.gltf}}}")


def show_actor(contents: str) -> str:
    write("pack/actors/thing.yaml", f"version: 1\n{contents}")
    return show_pack("{actor: thing}")


def padded(text: str, size: int) -> str:
    """YAML of exactly that size."""
    rows, rest = divmod(size - len(text), 64)
    return text + ("#" * 63 + "\n") * rows + "#" * rest


# docs/commands.md and docs/renderer.md


@limit(64, "at most 64")
def files_given(count: int) -> str:
    return SHOT + "".join(f" --file {write(f'{i}.yaml', level())}" for i in range(count))


@limit(1024, "1024")
def lights(count: int) -> str:
    return f"{SHOT} --level 2 --lights {count}"


@limit(16384, "--size")
def frame_side(side: int) -> str:
    return f"bench --level 1 --frames 1 --laps 1 --size {side}x{side}"


@limit(256, "--threads")
def workers(count: int) -> str:
    return f"{SHOT} --level 1 --threads {count}"


@limit(32, "--mirror-depth")
def reflections(count: int) -> str:
    return f"{SHOT} --level 5 --mirror-depth {count}"


# docs/engines.md


@limit(MEGABYTE, "layout.yaml")
def layout_bytes(size: int) -> str:
    path = write("layout.yaml", padded("version: 1\n", size))
    return f"sim --level 1 --until 1 --layout {path}"


# docs/formats.md


@limit(1024 * MEGABYTE, "a.wad")
def pack_bytes(size: int) -> str:
    return show("a.wad", wad(doom_room()), size)


@limit(256 * MEGABYTE, "256 MB")
def zipped_bytes(size: int) -> str:
    with zipfile.ZipFile("a.pk3", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(write("maps/room.wad", wad(doom_room()), size))
    return f"{SHOT} --file a.pk3"


@limit(250_000, "more than 250000")
def lumps(count: int) -> str:
    room = doom_room()
    return show("a.wad", wad(room + [(f"L{i}", b"") for i in range(count - len(room))]))


@limit(32, "deep")
def folders(depth: int) -> str:
    write("pack/" + "a/" * depth + "note.txt", "")
    return show_pack()


@limit(2_000_000, "2000000")
def vertices(count: int) -> str:
    return show("a.wad", wad(doom_room(VERTEXES=files.VERTEX * (count - 4))))


@limit(2_000_000, "2000000")
def lines(count: int) -> str:
    return show("a.wad", wad(doom_room(LINEDEFS=files.doom_line(0, 1) * (count - 4))))


@limit(2_000_000, "2000000")
def sides(count: int) -> str:
    return show("a.wad", wad(doom_room(SIDEDEFS=files.SIDE * (count - 1))))


@limit(2_000_000, "2000000")
def sectors(count: int) -> str:
    return show("a.wad", wad(doom_room(SECTORS=files.SECTOR * (count - 1))))


@limit(2_000_000, "2000000")
def things(count: int) -> str:
    return show("a.wad", wad(doom_room(THINGS=files.CANDLE * (count - 1))))


@limit(131_072, "not within")
def map_reach(distance: int) -> str:
    return show("a.wad", udmf_room(reach=distance))


@limit(64, "more than 64 3D floors")
def floors_in_a_sector(count: int) -> str:
    return show("a.wad", udmf_room("linedef{v1=0;v2=0;sidefront=0;special=303;id=1;}" * count))


@limit(4096, "after the first 4096")
def plane_portals(count: int) -> str:
    pair = "linedef{{v1=0;v2=0;sidefront=0;special=361;id={0};user_portal={0};}}"
    pair += "linedef{{v1=1;v2=1;sidefront=0;special=359;id={0};}}"
    return show("a.wad", udmf_room("".join(pair.format(i + 2) for i in range(count))))


@limit(16_383, "16383")
def udmf_string(length: int) -> str:
    return show("a.wad", udmf_room(f'comment="{"a" * length}";'))


@limit(64 * MEGABYTE, "64 MB")
def yaml_bytes(size: int) -> str:
    return show("a.yaml", padded(level(), size))


@limit(8192, "8193")
def picture_side(side: int) -> str:
    write("pack/textures/big.png", files.png(side, side))
    return show_wall("big")


@limit(1_000_000, "1000000")
def textures_defined(count: int) -> str:
    count -= BUILT_IN_TEXTURES.read_text().count("Patch ")  # All the packs count together.
    write("base/textures/dot.png", files.png(1, 1))
    write("pack/TEXTURES.txt", "".join(f"Texture T{i},1,1{{Patch dot,0,0}}" for i in range(count)))
    return show_wall("T1") + " --iwad base"


@limit(8, "deep")
def textures_within(depth: int) -> str:
    write("pack/textures/T0.png", files.png(1, 1))
    text = "".join(f"Texture T{i + 1},1,1{{Patch T{i},0,0}}\n" for i in range(depth + 1))
    write("pack/TEXTURES.txt", text)
    return show_wall(f"T{depth + 1}")


@limit(256, "256")
def textures_included(count: int) -> str:
    write("pack/more.txt", "")
    write("pack/TEXTURES.txt", '#include "more.txt"\n' * count)
    return show_pack()


# docs/levels.md


@limit(131_072, "131072")
def level_reach(distance: int) -> str:
    return show("a.yaml", level(f"{{box: [256, -64, {distance}, 64]}}"))


@limit(100_000, "100000")
def polygons(count: int) -> str:
    rows, rest = divmod(count - 1, 500)
    tile = "polygon: [[0, 0], [16, 0], [0, 16]]"
    grid = f"[{{count: 500, step: [32, 0]}}, {{count: {rows}, step: [0, 32]}}]"
    items = [f"{{{tile}, at: [512, 0], repeat: {grid}}}"]
    items += [f"{{{tile}, at: [{512 + 32 * i}, -32]}}" for i in range(rest)]
    return show("a.yaml", level(*items))


@limit(64, "at most 64 slabs")
def slabs(count: int) -> str:
    slab = f"box: [0, 0, 64, 64], slab: 16, repeat: {{count: {count}, step: [0, 0, 1]}}"
    return show("a.yaml", level(f"{{{slab}}}"))


@limit(4096, "4096")
def corners(count: int) -> str:
    return show("a.yaml", level(f"{{circle: {{radius: 4000, sides: {count}}}}}"))


@limit(500_000, "500000")
def items(count: int) -> str:
    return show("a.yaml", level(*["{at: [0, 0]}"] * (count - 2)))


@limit(4096, "4096 textures")
def level_textures(count: int) -> str:
    cells = [  # The room has three more.
        f"{{box: [0, 0, 16, 16], at: [{512 + i % 64 * 32}, {i // 64 * 32}], walls: t{i}}}"
        for i in range(count - 3)
    ]
    return show("a.yaml", level(*cells))


@limit(7, "templates")
def templates_in_a_chain(count: int) -> str:
    chain = "".join(f"t{i + 1}: {{use: t{i}}}, " for i in range(1, count))
    return show("a.yaml", level(f"{{use: t{count}}}", head=f"templates: {{{chain}t1: {{}}}}"))


@limit(32, "32")
def nesting(depth: int) -> str:
    lists = depth - 3  # Within the file, its templates and one of them.
    head = f"templates: {{unused: {{at: {'[' * lists}{']' * lists}}}}}"
    return show("a.yaml", level(head=head))


# docs/models.md


@limit(256 * MEGABYTE, "a.gltf")
def model_bytes(size: int) -> str:
    return show_model(gltf([{"mesh": 0}]).ljust(size))


@limit(2000, "triangles")
def model_kilotriangles(count: int) -> str:
    root: dict[str, object] = {"children": list(range(1, count + 1))}
    return show_model(gltf([root] + [{"mesh": 0}] * count, triangles=1000))


@limit(65_536, "nodes")
def model_nodes(count: int) -> str:
    root: dict[str, object] = {"mesh": 0, "children": list(range(1, count))}
    return show_model(gltf([root] + [{}] * (count - 1)))


@limit(512, "deep")
def model_depth(depth: int) -> str:
    chain: list[dict[str, object]] = [{"children": [i]} for i in range(1, depth)]
    return show_model(gltf([*chain, {"mesh": 0}]))


@limit(4096, "materials")
def model_materials(count: int) -> str:
    return show_model(gltf([{"mesh": 0}], materials=count - 1))  # There is a default one.


# docs/actors.md and docs/playing.md


@limit(1024, "1024")
def states(count: int) -> str:
    row = f"{{sprite: CAND, frames: {'A' * 256}, ticks: 1, next: s0}}"
    return show_actor("states:\n" + "".join(f"  s{i}: {row}\n" for i in range(count)))


@limit(256, "256")
def frames(count: int) -> str:
    return show_actor(f"states: {{s: {{sprite: CAND, frames: {'A' * count}, ticks: 1}}}}")


# docs/scripts.md


def show_script(text: str) -> str:
    write("pack/scripts/a.lua", text)
    return show_pack()


@limit(1 << 20, "1 MiB")
def script_bytes(size: int) -> str:
    return show_script("-" * size)


@limit(1024, "1024")
def script_files(count: int) -> str:
    for i in range(1, count):
        write(f"pack/scripts/s{i}.lua", "return {}")
    return show_script("")


@limit(4096, "4096")
def script_declarations(count: int) -> str:
    return show_script(f"for i = 1, {count} do stoa.on_signal('s' .. i, print) end")


@limit(256, "256")
def script_systems(count: int) -> str:
    return show_script(f"for i = 1, {count} do stoa.system('s' .. i, type) end")


@limit(256, "256")
def script_fields(count: int) -> str:
    fields = ", ".join(f"f{i} = 0" for i in range(count))
    return show_script(f"stoa.component('wide', {{{fields}}})")
