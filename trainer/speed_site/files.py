"""Files held in memory, by their path."""

import hashlib
import io
import zipfile
import zlib
from pathlib import Path

FileBytes = dict[str, bytes]


def read_folder(folder: Path, pattern: str = "**/*") -> FileBytes:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def in_folder(folder: str, files: FileBytes) -> FileBytes:
    return {f"{folder}/{name}": content for name, content in files.items()}


def fingerprint(files: FileBytes) -> str:
    """A short hash of the names and contents."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:10]


def zipped(files: FileBytes) -> bytes:
    """An uncompressed zip file without dates, so that an unchanged runtime keeps its address."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def deflated_zip(files: FileBytes) -> bytes:
    """A zip file that is compressed as a whole, which for small modules is a quarter smaller than
    compressing each file. The format is zlib, because a host may serve a gzip file with
    `Content-Encoding`, and the browser would then unpack it."""
    return zlib.compress(zipped(files), 9)


def unzipped(content: bytes) -> FileBytes:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
