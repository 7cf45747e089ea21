"""Findings as YAML: a mapping from each name to its fields."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path, PurePosixPath
from typing import Any

from harness.model.findings import Aside, Finding, Inputs, Reach, Severity
from harness.system.errors import SetupError
from harness.system.files import write_atomically

NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_SEVERITIES = {severity.label: severity for severity in Severity}
_TEXTS = ("title", "cause", "file", "symbol")
_OPTIONAL_TEXTS = ("through", "theme", "change")
_CHOICES: dict[str, type[StrEnum]] = {"reach": Reach, "inputs": Inputs, "aside": Aside}


def component_file(finding: Finding) -> str:
    """The data file for the findings of one source file: `chord_info_skill.yaml`."""
    path = PurePosixPath(finding.file)
    stem = f"{path.parent.name}-{path.stem}".lower() if path.stem.isupper() else path.stem
    words = re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", stem)
    return f"{'_'.join(words).lower() or 'other'}.yaml"


def severity_named(label: str) -> Severity:
    if label not in _SEVERITIES:
        raise ValueError(f"the severity is one of {', '.join(_SEVERITIES)}, not {label!r}")
    return _SEVERITIES[label]


def choice_named(field: str, label: object) -> Any:
    if label not in list(choices := _CHOICES[field]):
        raise ValueError(f"its {field} is one of {', '.join(choices)}, not {label!r}")
    return choices(str(label))


def read_mapping(path: Path, what: str) -> dict[Any, Any]:
    import yaml

    try:
        entries = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or {}
    except yaml.YAMLError as error:
        raise SetupError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(entries, dict):
        raise SetupError(f"{path} must map each {what} to its fields.")
    return entries


def read_findings(path: Path) -> dict[str, Finding]:
    findings = {}
    for name, fields in read_mapping(path, "finding's name").items():
        try:
            findings[name] = _finding(name, fields)
        except (TypeError, ValueError) as error:
            reason = str(error).removeprefix("Finding.__init__() ")
            raise SetupError(f"{path}: the finding {name!r} is not well formed: {reason}.") from None
    return findings


def write_findings(path: Path, findings: Iterable[Finding]) -> None:
    import yaml

    texts = (
        yaml.safe_dump({finding.name: _fields(finding)}, sort_keys=False, allow_unicode=True, width=100)
        for finding in findings
    )
    write_atomically(path, "\n".join(texts))


def _finding(name: Any, fields: Any) -> Finding:
    if not isinstance(name, str) or not isinstance(fields, dict):
        raise ValueError("it needs a name and a mapping of fields")
    if missing := [field for field in _TEXTS if not isinstance(fields.get(field), str)]:
        raise ValueError(f"its {missing[0]} must be text")
    if odd := [field for field in _OPTIONAL_TEXTS if not isinstance(fields.get(field, ""), str)]:
        raise ValueError(f"its {odd[0]} must be text")
    also = fields.get("also", [])
    if not isinstance(also, list) or any(type(number) is not int or number < 1 for number in also):
        raise ValueError("its also must be a list of numbers")
    fields["also"] = tuple(also)
    fields |= {name: choice_named(name, fields[name]) for name in _CHOICES if fields.get(name) is not None}
    fields["severity"] = severity_named(str(fields.get("severity")))
    return Finding(name, **fields)


def _fields(finding: Finding) -> dict[str, Any]:
    fields = asdict(finding) | {"severity": finding.severity.label, "also": list(finding.also)}
    fields |= {name: str(fields[name]) for name in _CHOICES if fields[name]}
    return {key: value for key, value in fields.items() if key != "name" and (value or key in _TEXTS)}
