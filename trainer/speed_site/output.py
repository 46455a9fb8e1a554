"""Writing a site into a folder without harming anything else that is there."""

import contextlib
from pathlib import Path

from speed_site.errors import BuildError
from speed_site.files import FileBytes, read_folder

MANIFEST = ".speedskolen"
"""The file that lists a build's files. The next build may replace only the files listed there."""
_HEADER = "speedskolen files, version 1"


def write(folder: Path, files: FileBytes) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_manifest(site: Path) -> None:
    """List the built files. Hidden ones are left out: MkDocs keeps those when it cleans a folder,
    so they may be someone else's."""
    names = sorted(name for name in _file_names(site) if not name.startswith("."))
    (site / MANIFEST).write_text("\n".join([_HEADER, *names]) + "\n", "utf-8")


def check_target(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file. Choose a new or empty folder.")
    visible = sorted(name for name in _file_names(out) if not name.startswith("."))
    if visible and not (out / MANIFEST).is_file():
        raise BuildError(
            f"{out} holds files that Speedskolen did not write, such as {visible[0]}. "
            "Choose a new or empty folder."
        )


def replace_site(built: Path, out: Path) -> None:
    """Swap the last build for this one. Files that someone added, such as CNAME, stay."""
    present = _file_names(out)
    listed = (out / MANIFEST).read_text("utf-8", "replace") if MANIFEST in present else ""
    last_build = present & {*listed.splitlines(), MANIFEST}
    replaceable = {name for name in last_build if not (out / name).is_symlink()}
    files = read_folder(built)
    for name in sorted(files):
        _check_path_is_free(out, name, replaceable)
    for name in replaceable - files.keys():
        (out / name).unlink()
        for folder in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):  # The folder is not empty.
                (out / folder).rmdir()
    write(out, files)


def _check_path_is_free(out: Path, name: str, replaceable: set[str]) -> None:
    """Refuse to write `name` through a symbolic link, or over a file that we did not build."""
    folders = Path(name).parents[:-1]
    for relative_path in (*folders, Path(name)):
        path = out / relative_path
        if path.is_symlink():
            raise BuildError(
                f"{path} is a link, and building would overwrite what it leads to. "
                "Remove the link, then build again."
            )
        is_taken = path.exists() if relative_path == Path(name) else path.is_file()
        if is_taken and relative_path.as_posix() not in replaceable:
            raise BuildError(f"{path} is not Speedskolen's. Move it, then build again.")


def _file_names(folder: Path) -> set[str]:
    """The relative paths of the folder's files and symbolic links."""
    paths = [path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()]
    return {path.relative_to(folder).as_posix() for path in paths}
