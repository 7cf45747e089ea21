"""The Typer application, and what every command shares: option groups and exit statuses."""

import errno
import functools
import inspect
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from typing import Any

import typer

from harness.report.markdown import printable
from harness.system.errors import HarnessError
from harness.system.locations import cache_folder
from harness.system.progress import inert, tell

AS_BASELINE_SAYS = 0
CHANGED = 1
COULD_NOT_FINISH = 3
DEBUG_VARIABLE = "GA_CONFORMANCE_DEBUG"

app = typer.Typer(
    help="Judges Guitar Alchemist's answers against a music-theory reference.\n\n"
    "It exits with 0 if the answers match the baseline, 1 if any differ, 2 for a mistake in the command "
    "or the set-up, and 3 if the work was cut short.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

_Command = Callable[..., int]


def command(name: str, parent: typer.Typer = app) -> Callable[[_Command], _Command]:
    """Registers a function that returns its exit status. A dataclass parameter is a group of options."""

    def register(function: _Command) -> _Command:
        parameters: list[inspect.Parameter] = []
        groups: dict[str, Any] = {}
        for parameter in inspect.signature(function).parameters.values():
            if is_dataclass(parameter.annotation) and isinstance(parameter.annotation, type):
                groups[parameter.name] = parameter.annotation
                parameters.extend(inspect.signature(parameter.annotation).parameters.values())
            else:
                parameters.append(parameter)

        @functools.wraps(function)
        def run(**values: Any) -> None:
            for group, kind in groups.items():
                values[group] = kind(**{field: values.pop(field) for field in kind.__dataclass_fields__})
            raise typer.Exit(_status_of(lambda: function(**values)))

        keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
        run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        parent.command(name)(run)
        return function

    return register


def _status_of(work: Callable[[], int]) -> int:
    try:
        if sys.stdout is None:
            raise HarnessError(f"Standard output is closed. To discard it, send it to {os.devnull}.")
        status = work()
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        tell("error: Interrupted. The baseline and the cache are whole.")
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        tell("error: " + "\n".join(map(printable, _explain(error).split("\n"))))
        return error.exit_status if isinstance(error, HarnessError) else COULD_NOT_FINISH
    return COULD_NOT_FINISH


def _explain(error: Exception) -> str:
    if isinstance(error, HarnessError):
        return str(error)
    if isinstance(error, shutil.Error) and isinstance(error.args[0], list):
        return f"Cannot copy a file: {error.args[0][0][2]}"  # Copying a folder lists every file that failed.
    if isinstance(error, RecursionError) and "JSON" in str(error):
        return "A JSON file or record is nested too deeply to read, so it is damaged. Restore or remove it."
    if isinstance(error, OSError) and error.strerror:
        if error.filename:
            return f"{error.strerror}: {error.filename}"
        hint = f". The harness also writes to {cache_folder()}." if error.errno == errno.ENOSPC else ""
        return error.strerror + hint
    return f"The harness failed: {type(error).__name__}: {error}. {DEBUG_VARIABLE}=1 shows where."


def say(*lines: str) -> None:
    say_all(lines)


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        print(inert(printable(line)))


def say_json(data: Any) -> None:
    print(json.dumps(data, indent=2).replace("##[", "##\\u005b"))  # As `inert` does, and still JSON.
