"""Turn a blended portrait into a head with depth, on a clothed body."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.datasets import people
from tools.demo_clips import landmarks
from tools.demo_clips.blending import EYES, PORTRAIT_SHAPE, Portrait, blend
from tools.demo_clips.drawing import (
    Colour,
    Image,
    Points,
    blur,
    curve,
    grain,
    grid,
    paint,
    polygon,
    ramp,
    sample,
    single,
    spot,
    spread,
    stroke,
)

# The body needs a larger canvas than the portrait, which sits at its top, this far from the left.
BODY_SHAPE = (1100, 750)
BODY_MARGIN_PX = 150


@dataclass(frozen=True)
class Casting:
    faces: tuple[str, ...]
    sweater: Colour
    shoulder_px: float
    """Distance from the spine to the tip of a shoulder."""


# Faces within an actor are alike, since a mixed group would average to the same face every time.
OWNER = Casting(("s007", "s014", "s032", "s034", "s086", "s090", "s094"), (0.40, 0.37, 0.21), 178)
STRANGER = Casting(("s029", "s031", "s070", "s105", "s131", "s132", "s017"), (0.20, 0.20, 0.37), 210)


@dataclass(frozen=True)
class Actor:
    points: Points
    head: Image
    head_matte: Image
    depth_px: Image
    """How far each pixel of the head lies in front of the axis it turns on."""
    body: Image
    """Colour, then matte."""


def build_actor(faces: Path, casting: Casting, rng: np.random.Generator) -> Actor:
    allowed = {person.name: person for person in people(faces, "studio", "train")}
    if unknown := sorted(set(casting.faces) - set(allowed)):
        raise ValueError(f"Actors are blended from training people only; got {', '.join(unknown)}.")
    portrait = blend([allowed[name] for name in casting.faces])
    strands = _strands(rng)
    matte = _head_matte(portrait, strands)
    return Actor(
        points=portrait.points,
        head=_comb(portrait, strands),
        head_matte=matte,
        depth_px=_depth(portrait.points),
        body=_body(portrait, matte, casting, rng),
    )


def _strands(rng: np.random.Generator) -> Image:
    """Make streaks that fan out from the forehead, as averaging leaves hair without any."""
    x, y = grid(PORTRAIT_SHAPE)
    across, up = x - EYES[0], EYES[1] - 45 - y
    streaks = grain(rng, (200, 720), 2.5, 22)
    return sample(streaks, 360 + 110 * np.arctan2(across, up), np.hypot(across, up))


def _comb(portrait: Portrait, strands: Image) -> Image:
    _, y = grid(PORTRAIT_SHAPE)
    skin = polygon(PORTRAIT_SHAPE, portrait.points[landmarks.JAW + landmarks.HAIRLINE[::-1]])
    hair = ramp(blur(skin, 4), 0.7, 0.2) * ramp(y, EYES[1], EYES[1] - 25)
    # The studio's lamps leave a sheen that would read as grey hair in a dim room.
    combed = portrait.colour * (1 + 0.12 * strands)[..., None] * single((0.62, 0.7, 0.8))
    return paint(portrait.colour, combed, hair * ramp(portrait.colour[..., 2], 0.65, 0.45))


def _head_matte(portrait: Portrait, strands: Image) -> Image:
    points = portrait.points
    _, y = grid(PORTRAIT_SHAPE)
    ear_top = points[landmarks.EAR_TOPS, 1].mean()
    # Below the ears the hairstyles disagree, so the outline follows the landmarks there.
    hair = blur(portrait.matte, 2.5) * ramp(y, ear_top + 45, ear_top - 5)
    parts = [ramp(hair + 0.05 * strands, 0.35, 0.8), polygon(PORTRAIT_SHAPE, curve(points[landmarks.JAW]))]
    parts += [polygon(PORTRAIT_SHAPE, curve(points[ear])) for ear in landmarks.EARS]
    parts.append(polygon(PORTRAIT_SHAPE, points[landmarks.JAW + landmarks.HAIRLINE[::-1]]))
    return blur(np.max(parts, axis=0), 0.8)


def _depth(points: Points) -> Image:
    """Model a head as a dome with a nose, a muzzle, a chin and eye sockets."""
    x, y = grid(PORTRAIT_SHAPE)
    half_width = np.ptp(points[landmarks.JAW, 0]) / 2 + 6
    radius_squared = ((x - EYES[0]) / half_width) ** 2 + ((y - EYES[1] - 25) / 165) ** 2
    depth = blur(66 * np.clip(1 - radius_squared, 0, 1) ** 0.65, 7)
    nose = points[landmarks.NOSE_BASE]
    depth += 19 * spot(x, y, nose - (0, 12), 11, 11) + 10 * spot(x, y, nose - (0, 35), 8, 17)
    depth += 8 * spot(x, y, points[landmarks.LIP_LINE].mean(axis=0), 24, 18)
    depth += 12 * spot(x, y, points[landmarks.CHIN], 28, 20)
    for pupil in points[landmarks.PUPILS]:
        depth -= 5 * spot(x, y, pupil, 16, 11)
    return depth


def _neck(portrait: Portrait, head_matte: Image) -> Image:
    """Take the bare neck and continue it behind the jaw, which uncovers it when the head turns."""
    x, y = grid(PORTRAIT_SHAPE)
    left, right = portrait.points[landmarks.NECK_SIDES, 0]
    chin = portrait.points[landmarks.CHIN, 1]
    bare = ramp(blur(head_matte, 2), 0.1, 0.01) * ramp(x, left + 2, left + 8) * ramp(x, right - 2, right - 8)
    bare *= ramp(y, chin - 45, chin - 35) * ramp(portrait.matte, 0.7, 0.95)
    rounding = 1 - 0.2 * ramp(abs(x - (left + right) / 2), 25, (right - left) / 2 + 8)
    return single(spread(portrait.colour, bare) * rounding[..., None])


def _body(portrait: Portrait, head_matte: Image, casting: Casting, rng: np.random.Generator) -> Image:
    x, y = grid(BODY_SHAPE)
    left, right = portrait.points[landmarks.NECK_SIDES, 0]
    spine = (left + right) / 2 + BODY_MARGIN_PX
    chin = portrait.points[landmarks.CHIN, 1]
    neck, shoulder = (right - left) / 2 - 1, casting.shoulder_px

    def both_sides(*offsets: tuple[float, float]) -> list[Points]:
        return [curve(np.array(offsets) * (side, 1) + (spine, chin)) for side in (-1, 1)]

    def between(sides: list[Points]) -> Image:
        return polygon(BODY_SHAPE, np.vstack([sides[0], sides[1][::-1]]))

    def lines(sides: list[Points], width_px: int, softness_px: float) -> Image:
        return blur(sum(stroke(BODY_SHAPE, side, width_px) for side in sides), softness_px).clip(0, 1)

    skin = between(both_sides((neck + 3, -110), (neck, -35), (neck, -5), (neck + 9, 22), (neck + 20, 90)))
    torso = between(
        both_sides(
            (neck + 5, 8),
            (neck + 40, 29),
            (shoulder - 28, 55),
            (shoulder + 6, 90),
            (shoulder + 26, 180),
            (shoulder + 42, 400),
            (shoulder + 30, 800),
        )
    )
    neckline = both_sides((neck + 4, 6), (neck + 1, 30), (neck * 0.6, 58), (neck * 0.25, 66), (0, 67))
    cloth = torso * (1 - between(neckline)) * ramp(y, chin + 7, chin + 11)

    shade = 0.5 + 0.55 * blur(torso, 26) + 0.22 * ramp(y, chin + 150, chin + 20)
    shade += 0.05 * grain(rng, BODY_SHAPE, 30, 110) + 0.03 * grain(rng, BODY_SHAPE, 2.5, 2.5)
    shade -= 0.16 * lines(both_sides((shoulder - 24, 58), (shoulder - 34, 120), (shoulder - 42, 190)), 2, 1.5)
    shade -= 0.5 * lines(both_sides((shoulder - 40, 175), (shoulder - 44, 300), (shoulder - 52, 800)), 9, 6)
    for start in (95, 135, 175):
        fold = both_sides((shoulder - 44, start + 55), (shoulder - 62, start + 20), (shoulder - 90, start - 8))
        for side in fold:
            crease = lines([side + rng.normal(0, 7, 2)], 5, 5)
            shade += 0.2 * (np.roll(crease, -9, axis=0) - crease)
    shade += 0.3 * lines(neckline, 22, 1) - 0.22 * lines(neckline, 28, 1)
    shade *= 1 - 0.6 * ramp(y, chin + 500, chin + 508) * ramp(abs(x - spine), shoulder - 40, shoulder - 50)
    shade -= 0.2 * spot(x, y, (spine + 15, chin + 60), 60, 35)

    colour = sample(_neck(portrait, head_matte), x - BODY_MARGIN_PX, y)
    colour *= (1 - 0.5 * blur(cloth, 4))[..., None]
    colour = paint(colour, shade[..., None] * single(casting.sweater), np.maximum(cloth, ramp(blur(skin, 3), 0.1, 0)))
    return blur(np.dstack([colour, np.maximum(skin, cloth)]), 1.0)
