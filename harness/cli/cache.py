"""`cache list` and `cache clear`."""

from datetime import datetime

import typer

from harness.cli.app import AS_BASELINE_SAYS, app, command, say, say_json
from harness.cli.options import Json
from harness.system.limits import MEGABYTE
from harness.system.locations import cache_folder

cache_app = typer.Typer(help="List or clear the cached clones, builds and runs.", no_args_is_help=True)
app.add_typer(cache_app, name="cache")


@command("list", cache_app)
def list_entries(*, as_json: Json = False) -> int:
    """List the entries, the least recently used first."""
    from harness.system.cache import entries, size_limit

    sizes = {entry: entry.size() for entry in entries()}
    if as_json:
        listed = [
            {"kind": e.kind, "key": e.key, "of": e.label, "bytes": size, "last_used": e.last_used}
            for e, size in sizes.items()
        ]
        say_json({"folder": str(cache_folder()), "limit": size_limit(), "entries": listed})
        return AS_BASELINE_SAYS
    for entry, size in sizes.items():
        used = datetime.fromtimestamp(entry.last_used).strftime("%Y-%m-%d %H:%M")
        say(f"{entry.kind:7} {entry.key:16} {size / MEGABYTE:8.1f} MB  {used}  {entry.label}")
    say(f"{sum(sizes.values()) / MEGABYTE:,.1f} of {size_limit() // MEGABYTE:,} MB in {cache_folder()}")
    return AS_BASELINE_SAYS


@command("clear", cache_app)
def clear(*, as_json: Json = False) -> int:
    """Remove every entry that no run is using."""
    from harness.system.cache import entries

    outcomes = [entry.remove_if_idle() for entry in entries()]
    removed, in_use = outcomes.count(True), outcomes.count(False)
    if as_json:
        say_json({"removed": removed, "in_use": in_use})
    else:
        say(f"Removed {removed}; left {in_use} in use.")
    return AS_BASELINE_SAYS
