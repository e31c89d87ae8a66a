"""Makes this mod's sheets from the Kingdom's: the same shapes, in the colours of the grave."""

import colorsys
import zlib
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
KINGDOM = HERE / "../../../base_game/rts/art"

Colour = tuple[int, int, int, int]
Ramp = list[tuple[int, int, int]]

# From dark to light.
SLATE: Ramp = [(13, 11, 24), (30, 32, 46), (48, 56, 68), (72, 88, 94), (104, 128, 124), (150, 176, 164)]
BONE: Ramp = [(13, 11, 24), (44, 44, 52), (96, 98, 92), (168, 172, 152), (226, 230, 208), (248, 250, 236)]
GHOST: Ramp = [(10, 24, 30), (20, 64, 62), (44, 122, 104), (96, 196, 156), (168, 244, 204), (226, 255, 236)]


def recoloured(colour: Colour, only: Ramp | None) -> Colour:
    red, green, blue, alpha = colour
    if alpha < 255 or (red == blue and green == 0):  # Shadows, and the pixels that take a team's colour.
        return colour if alpha else (0, 0, 0, 0)
    hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    warm = 0.03 < hue < 0.17 and saturation > 0.25
    ramp = only or (GHOST if warm and saturation > 0.55 and value > 0.8 else BONE if warm else SLATE)
    place = (0.3 * red + 0.59 * green + 0.11 * blue) / 256 * (len(ramp) - 1)
    low, high = ramp[int(place)], ramp[int(place) + 1]
    return (*(round(a + (b - a) * (place % 1)) for a, b in zip(low, high)), 255)


def cut(sheet: str, box: tuple[int, int, int, int] | None = None, only: Ramp | None = None) -> Image.Image:
    image = Image.open(KINGDOM / f"{sheet}.png").convert("RGBA").crop(box)
    swaps = {colour: recoloured(colour, only) for _, colour in image.getcolors(1 << 16)}
    image.putdata([swaps[colour] for colour in image.get_flattened_data()])
    return image


def save(image: Image.Image, name: str) -> None:
    """With a palette, a sheet takes half the room in a browser's download."""
    places = {colour: place for place, (_, colour) in enumerate(image.getcolors(256))}
    indexed = Image.frombytes("P", image.size, bytes(places[colour] for colour in image.get_flattened_data()))
    indexed.putpalette([channel for colour in places for channel in colour], "RGBA")
    indexed.save(HERE / f"{name}.png", optimize=True)


def swap_palette(sheet: str, name: str, only: Ramp | None = None) -> None:
    """The pixels' own bytes stay as they are, so a download that holds both sheets holds them once."""
    png = (KINGDOM / f"{sheet}.png").read_bytes()
    start, clear = png.index(b"PLTE"), png.index(b"tRNS")
    alphas = png[clear + 4 :][: int.from_bytes(png[clear - 4 : clear])].ljust(256, b"\xff")
    end = start + 4 + int.from_bytes(png[start - 4 : start])
    colours = [(*png[at : at + 3], alpha) for at, alpha in zip(range(start + 4, end, 3), alphas)]
    chunk = b"PLTE" + bytes(channel for colour in colours for channel in recoloured(colour, only)[:3])
    (HERE / f"{name}.png").write_bytes(png[:start] + chunk + zlib.crc32(chunk).to_bytes(4) + png[end + 4 :])


SHEETS = {
    "thrall": "worker",
    "wight": "footman",
    "bone_archer": "archer",
    "pale_rider": "knight",
    "bone_thrower": "ballista",
    "lich": "cleric",
    "large_buildings": "large_buildings",
    "small_buildings": "small_buildings",
}
for ours, theirs in SHEETS.items():
    swap_palette(theirs, ours)
swap_palette("worker", "risen", GHOST)

icons = Image.new("RGBA", (9 * 40, 2 * 40))
icons.paste(cut("icons", (0, 0, 240, 40), BONE), (0, 0))
icons.paste(cut("icons", (0, 0, 40, 40), GHOST), (240, 0))
icons.paste(cut("icons", (480, 160, 520, 200), GHOST), (280, 0))
icons.paste(cut("icons", (0, 80, 360, 120), BONE), (0, 40))
save(icons, "icons")
