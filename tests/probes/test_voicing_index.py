"""Which index GA's voicing tools search."""

import shutil
from types import SimpleNamespace

import pytest

from harness import SetupError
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
