"""Which index GA's voicing tools search."""

import shutil
import struct
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from harness import GaThrewError, SetupError
from harness.dotnet.worker import Worker
from probes.ga import voicing_index
from probes.ga.voicing_index import SMALL_INDEX, TIME_LIMIT, VARIABLE, use_voicing_index


@pytest.fixture
def index_used(catalog, real_build):
    def description():
        with Worker(catalog, real_build, catalog.subject.hosts[0], TIME_LIMIT) as worker:
            assert worker.run(use_voicing_index).status == "replied"
            return worker.inputs["voicing index"]

    return description


def test_a_missing_index_stops_the_run(index_used, monkeypatch, tmp_path):
    monkeypatch.setenv(VARIABLE, str(tmp_path / "gone.index"))
    with pytest.raises(SetupError, match="gone.index, which is not a file"):
        index_used()


def test_the_users_index_comes_before_the_generated_one(index_used, real_build, monkeypatch, tmp_path):
    monkeypatch.delenv(VARIABLE, raising=False)
    assert index_used() == f"15,360 voicings, {SMALL_INDEX}"
    own = shutil.copy(next(real_build.store.glob("*.index")), tmp_path / "own.index")
    monkeypatch.setenv(VARIABLE, str(own))
    assert index_used() == f"15,360 voicings, from the file that {VARIABLE} names"


def whole_index(body=b"voicings"):
    return struct.pack("<4sI96xQQ", b"OPTK", 4, 120, len(body)) + body


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "is not a file"),
        (b"", "is empty"),
        (b"a shopping list", "is not a voicing index"),
        (whole_index()[:50], "is cut short"),
        (whole_index()[:-1], "is cut short"),
    ],
)
def test_an_unusable_index_is_never_given_to_ga(content, fault, monkeypatch, tmp_path):
    path = tmp_path / "own.index"
    if content is not None:
        path.write_bytes(content)
    monkeypatch.setenv(VARIABLE, str(path))
    with pytest.raises(SetupError, match=f"own.index, which {fault}"):
        use_voicing_index(object())


@pytest.mark.parametrize(
    ("opening", "fault"),
    [(0, "holds no voicings"), (GaThrewError("InvalidDataException", "old"), "cannot be")],
)
def test_an_index_that_ga_cannot_use_is_not_its_error(opening, fault, monkeypatch, tmp_path):
    (tmp_path / "own.index").write_bytes(whole_index())
    monkeypatch.setenv(VARIABLE, str(tmp_path / "own.index"))
    monkeypatch.setattr(voicing_index, "_open", Mock(side_effect=[opening]))
    with pytest.raises(SetupError, match=fault):
        use_voicing_index(object())


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: data[:-1], "is cut short"),
        (lambda data: data[:12] + bytes(4) + data[16:], "cannot be opened"),
    ],
)
def test_a_damaged_copy_of_a_real_index_stops_the_run(
    damage, fault, index_used, real_build, monkeypatch, tmp_path
):
    monkeypatch.delenv(VARIABLE, raising=False)
    index_used()
    (tmp_path / "own.index").write_bytes(damage(next(real_build.store.glob("*.index")).read_bytes()))
    monkeypatch.setenv(VARIABLE, str(tmp_path / "own.index"))
    with pytest.raises(SetupError, match=fault):
        index_used()


@pytest.mark.parametrize("damaged", ["", "who", "wholf"])
def test_a_damaged_cached_index_is_written_again(damaged, monkeypatch, tmp_path):
    ga = SimpleNamespace(store=tmp_path)
    monkeypatch.setattr(voicing_index, "_write_index", lambda ga, path: path.write_text("whole"))
    voicing_index._small_index(ga).write_text(damaged)
    assert voicing_index._small_index(ga).read_text() == "whole"


def test_a_half_written_index_is_never_used(monkeypatch, tmp_path):
    def cut_short(ga, path):
        path.write_text("half")
        raise OSError

    ga = SimpleNamespace(store=tmp_path)
    monkeypatch.setattr(voicing_index, "_write_index", cut_short)
    with pytest.raises(OSError):
        voicing_index._small_index(ga)
    monkeypatch.setattr(voicing_index, "_write_index", lambda ga, path: path.write_text("whole"))
    assert voicing_index._small_index(ga).read_text() == "whole"
    monkeypatch.setattr(voicing_index, "_write_index", cut_short)
    assert voicing_index._small_index(ga).read_text() == "whole"
