import struct
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domains.checklist.files import BUNDLED, SUFFIXES, read
from domains.errors import DomainError


def test_what_is_not_a_file(tmp_path, refusal, file):
    assert "no such file" in refusal(tmp_path / "pumps.yml")
    assert "is a folder" in refusal(tmp_path)
    assert "Save it as .yml" in refusal(file("- a", "pumps.pdf"))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_empty_junk_and_oversized_files(file, refusal, suffix):
    assert "is empty" in refusal(file(b"", f"pumps{suffix}"))
    assert "ave it" in refusal(file(bytes(range(256)) * 8, f"pumps{suffix}"))
    assert "5 MB" in refusal(file(b"- a\n" * 1_400_000, f"pumps{suffix}"))


@pytest.mark.parametrize(
    ("name", "line"), [("many.yml", "- valve {}\n"), ("many.txt", "valve {}\n")]
)
def test_five_thousand_steps_and_no_more(file, refusal, name, line):
    assert len(read(file("".join(map(line.format, range(5000))), name)).steps) == 5000
    assert "5,000 steps" in refusal(file("".join(map(line.format, range(5001))), name))


def test_steps_are_counted_after_repeating(file, refusal):
    text = "[a]"
    for _ in range(9):
        text = f"[{{for_each: [a, b, c, d, e, f, g, h], steps: {text}}}]"
    assert "5,000 steps" in refusal(file(text))


def test_size_is_counted_after_aliases_expand(file, refusal):
    lines = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(12)]
    assert "5 MB" in refusal(file("\n".join(["a0: &a0 [x]", *lines, "steps: *a12"])))


def test_deep_nesting_written_or_aliased(file, refusal):
    assert "nested" in refusal(file("[" * 100 + "]" * 100))
    assert "nest" in refusal(file("[" * 100_000))
    lines = [f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(2000)]
    assert "nested" in refusal(file("\n".join(["a0: &a0 [x]", *lines, "steps: *a2000"])))


def test_a_workbook_that_unpacks_to_gigabytes(book, file, refusal):
    content = bytearray(book(round=[["Horn"]]).read_bytes())
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, 3 * 1024**3)
    assert "2 GB" in refusal(file(bytes(content), "large.xlsx"))


def test_a_stray_cell_in_the_far_corner(book, refusal):
    path = book(lambda sheet: sheet.cell(1_048_576, 16_384, "x"), round=[["Horn"]])
    assert "far outside" in refusal(path)


def test_yaml_loads_no_slow_library():
    script = (
        "import sys, pathlib, domains.checklist.files as files;"
        "files.read(pathlib.Path(sys.argv[1]));"
        "print({'pint', 'pyxform', 'python_calamine', 'openpyxl'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, BUNDLED / "boiler_room.yml"]
    assert subprocess.check_output(command, text=True).strip() == "set()"


@given(st.binary(max_size=60) | st.text(max_size=60).map(str.encode), st.sampled_from(SUFFIXES))
def test_any_bytes_are_read_or_refused(file, content, suffix):
    try:
        assert read(file(content, f"any{suffix}")).steps
    except DomainError as error:
        assert str(error).startswith(f"any{suffix}")
