"""Train the five landmark cascades and their refinement into resources/.

The refinement also learns from faces that the models already there have marked, so each run builds on the last.
"""

from pathlib import Path

import click
import numpy as np

from facespace.core.vision.geometry import LANDMARK_NAMES, MIRROR_ORDER
from tools.datasets import RESOURCES, faces_option
from tools.landmarks.boosting import train_cascade
from tools.landmarks.haar import to_xml
from tools.landmarks.regression import train_passes
from tools.landmarks.samples import MarkedFace, marked_faces, self_marked_faces, training_patches


def write_cascades(marked: list[MarkedFace], rng: np.random.Generator) -> None:
    patches = training_patches(marked, 12_000, rng)
    for landmark, twin in enumerate(MIRROR_ORDER):
        if twin < landmark:
            continue
        # Half the patches are flipped, so each side's cascade is the other's mirror image.
        stages = train_cascade(patches, landmark, rng)
        for index in {landmark, twin}:
            path = RESOURCES / "cascades" / f"{LANDMARK_NAMES[index]}.xml"
            path.write_text(to_xml(stages, mirror=index != landmark), "utf-8")
            click.echo(f"Wrote {path.name}")


def write_refinement(marked: list[MarkedFace], self_marked: list[MarkedFace], rng: np.random.Generator) -> None:
    patches = training_patches(marked, 26_000, rng, disguised=True)
    patches += training_patches(self_marked, 12_000, rng, disguised=True)
    np.savez_compressed(RESOURCES / "refinement.npz", allow_pickle=False, **train_passes(patches, rng))
    click.echo("Wrote refinement.npz")


@click.command(help=__doc__)
@faces_option
@click.option("--seed", default=0, show_default=True)
@click.option("--keep-cascades", is_flag=True, help="Train the refinement alone.")
def main(faces: Path, seed: int, keep_cascades: bool) -> None:
    marked = marked_faces(faces, "office", "train") + marked_faces(faces, "studio", "train")
    if not keep_cascades:
        write_cascades(marked, np.random.default_rng(seed))
    write_refinement(marked, self_marked_faces(faces), np.random.default_rng(seed))


if __name__ == "__main__":
    main()
