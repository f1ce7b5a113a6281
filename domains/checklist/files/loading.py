"""From a path to a Checklist, whatever the kind of file."""

import unicodedata
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from domains.checklist.files import soundalikes, yaml_outline
from domains.checklist.files.assembly import assemble
from domains.checklist.files.diagnostics import Diagnostics, FaultError
from domains.checklist.files.sheet.delimited import read_delimited
from domains.checklist.files.sheet.outline import sheet_outline
from domains.checklist.files.sheet.workbook import read_workbook
from domains.checklist.files.size_limits import MAX_BYTES, TOO_LARGE
from domains.checklist.files.xlsform.form import as_form, read_form
from domains.checklist.model import Checklist

BUNDLED = Path(__file__).parent.with_name("bundled")

_YAML = (".yml", ".yaml")
_DELIMITED = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Excel and Notepad save, in English
SUFFIXES = (*_YAML, *_DELIMITED, *_WORKBOOKS)


def read(path: Path) -> Checklist:
    """The checklist in a file. Raises DomainError, with a line for each fault."""
    return _read(path, Diagnostics(path.name))


def advice(path: Path) -> list[str]:
    """What the author of a readable file should know: nothing here stops a run."""
    diagnostics = Diagnostics(path.name)
    checklist = _read(path, diagnostics)
    soundalikes.advise(checklist.steps, diagnostics)
    return diagnostics.advice


def _read(path: Path, diagnostics: Diagnostics) -> Checklist:
    with diagnostics.at(""):
        checklist = _parse(path, _content(path), diagnostics)
    diagnostics.raise_faults()
    return checklist


def _parse(path: Path, content: bytes, diagnostics: Diagnostics) -> Checklist:
    title = " ".join(path.stem.replace("_", " ").split()) or path.name
    suffix = path.suffix.lower()
    if suffix in _YAML:
        return assemble(yaml_outline.outline(_text(content), title, diagnostics), diagnostics)
    tables = read_workbook(content) if suffix in _WORKBOOKS else [read_delimited(_text(content))]
    if form := as_form(tables):
        return read_form(form, title, diagnostics)
    return assemble(sheet_outline(tables, title, diagnostics), diagnostics)


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise FaultError("it is a folder. Name a checklist file inside it.")
        if not path.is_file():
            raise FaultError(f"there is no such file in {path.parent.absolute()}. Check the path.")
        if path.suffix.lower() not in SUFFIXES:
            raise FaultError(f"its ending is not a checklist's. Save it as {', '.join(SUFFIXES)}.")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FaultError(
            f"it cannot be read ({error.strerror}). Check its path and permissions."
        ) from error
    if len(content) > MAX_BYTES:
        raise FaultError(TOO_LARGE)
    if not content.strip():
        raise FaultError("it is empty. Add the steps, one to a line.")
    return content


def _text(content: bytes) -> str:
    # The library's own ranking would take a UTF-8 sheet that is full of ticks for cp1252.
    found = from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    first = min(found, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if first is None or "\0" in (text := str(first)):
        raise FaultError('it is not readable text. Save it as UTF-8 ("CSV UTF-8" in Excel).')
    return unicodedata.normalize("NFC", text)
