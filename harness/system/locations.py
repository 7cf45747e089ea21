"""Where the project's own data and the per-user cache are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = PACKAGE / "bundled"

# A wheel carries the pin and the baseline inside the package; a clone has them at its root.
INSTALLED = _BUNDLED.is_dir()
PROJECT = _BUNDLED if INSTALLED else PACKAGE.parent
PIN_FILE = PROJECT / "ga-pin.txt"
RESULTS_NAME = "results.jsonl"
SUMMARY_NAME = "summary.md"
ENVELOPE_NAME = "quality-snapshot.json"
JUNIT_NAME = "junit.xml"
BASELINE = PROJECT / "reports" / "baseline" / RESULTS_NAME
BASELINE_VARIABLE = "GA_CONFORMANCE_BASELINE"
CACHE_VARIABLE = "GA_CONFORMANCE_CACHE"


def cache_folder() -> Path:
    import platformdirs

    named = os.environ.get(CACHE_VARIABLE)
    return Path(named).resolve() if named else platformdirs.user_cache_path("ga-conformance")
