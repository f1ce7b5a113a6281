from textwrap import dedent

import openpyxl
import pytest

from domains.checklist.files import read
from domains.errors import DomainError


@pytest.fixture(scope="session")
def file(tmp_path_factory):
    """Writes text or bytes to a file of this name."""
    folder = tmp_path_factory.mktemp("checklists")

    def write(content, name="pumps.yml"):
        data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        (folder / name).write_bytes(data)
        return folder / name

    return write


@pytest.fixture
def book(tmp_path):
    """Writes an xlsx file from rows by sheet name. `edit` may change the first sheet."""

    def write(edit=None, **sheets):
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
        if edit:
            edit(workbook.worksheets[0])
        workbook.save(tmp_path / "pumps.xlsx")
        return tmp_path / "pumps.xlsx"

    return write


@pytest.fixture(scope="session")
def refusal():
    """The message with which a file is refused."""

    def message(path):
        with pytest.raises(DomainError) as caught:
            read(path)
        return str(caught.value)

    return message
