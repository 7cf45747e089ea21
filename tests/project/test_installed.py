"""The package works away from its clone."""

import os
import subprocess
import sys

import pytest
from sample_tools import PROJECT


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_run_works_from_any_folder(tmp_path, origin):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)

    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if origin == "wheel":
        python("pip", "wheel", *offline, "--wheel-dir", tmp_path, PROJECT)
        (package,) = tmp_path.glob("*.whl")
    elif (PROJECT / ".git").exists():
        package = f"git+{PROJECT.as_uri()}"
    else:
        pytest.skip("needs a git clone of this project")
    python("pip", "install", *offline, "--target", tmp_path / "site", package)

    # A user's folder may hold a package that has the name of one of ours.
    (tmp_path / "elsewhere" / "probes").mkdir(parents=True)
    (tmp_path / "elsewhere" / "probes" / "__init__.py").write_text("raise SystemExit('not ours')")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GA_")}
    options = {"cwd": tmp_path / "elsewhere", "env": environment | {"PYTHONPATH": str(tmp_path / "site")}}
    (program,) = (tmp_path / "site" / "bin").glob("ga-conformance*")
    done = subprocess.run([program, "run", "mixture", "--html"], capture_output=True, text=True, **options)
    assert (done.returncode, done.stdout[:9]) == (0, "recorded:"), done.stderr
    assert (tmp_path / "elsewhere" / "ga-results" / "mixture.md").exists()
    refused = subprocess.run([program, "accept", "ga-results"], capture_output=True, text=True, **options)
    assert "installed package is read-only" in refused.stderr
