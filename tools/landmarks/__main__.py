"""Train the five landmark cascades and their refinement into resources/."""

from pathlib import Path

import click
import numpy as np

from facespace.core.vision.geometry import LANDMARK_NAMES, MIRROR_ORDER
from tools.datasets import RESOURCES, faces_option
from tools.landmarks.boosting import train_cascade
from tools.landmarks.haar import to_xml
from tools.landmarks.regression import train_passes
from tools.landmarks.samples import marked_faces, training_patches


@click.command(help=__doc__)
@faces_option
@click.option("--seed", default=0, show_default=True)
def main(faces: Path, seed: int) -> None:
    rng = np.random.default_rng(seed)
    marked = marked_faces(faces, "office", "train") + marked_faces(faces, "studio", "train")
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
    passes = train_passes(training_patches(marked, 24_000, rng), rng)
    np.savez_compressed(RESOURCES / "refinement.npz", allow_pickle=False, **passes)
    click.echo("Wrote refinement.npz")


if __name__ == "__main__":
    main()
