import doctest
from pathlib import Path


def test_the_manuals_example_runs():
    manual = Path(__file__).parents[2] / "docs" / "reference.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 7)
