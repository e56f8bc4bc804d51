"""Link a set's test people, whom no bundled model was trained on, into a new folder for `facespace evaluate`."""

from pathlib import Path

import click

from tools.datasets import SETS_WITH_TEST_PEOPLE, faces_option, people


@click.command(help=__doc__)
@faces_option
@click.argument("name", type=click.Choice(SETS_WITH_TEST_PEOPLE))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(faces: Path, name: str, folder: Path) -> None:
    if folder.exists():
        raise click.BadParameter(f"{folder} exists already.")
    folder.mkdir(parents=True)
    for path in (*people(faces, name, "test"), *(faces / name).glob("points.csv")):
        (folder / path.name).symlink_to(path.resolve())


if __name__ == "__main__":
    main()
