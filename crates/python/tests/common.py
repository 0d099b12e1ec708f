"""The files that the tests read, and the command to set results against."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
SHARED = Path(os.environ.get("EARMARK_SHARED", ROOT.parent / "shared"))
HARBOR = ROOT / "fixtures/harbor"
SAID = HARBOR / "reference.json"
HEARD = HARBOR / "whisper-base.json"
RTTM = HARBOR / "speakers.rttm"
COMMAND = Path(sys.executable).with_name("earmark")


def command(*arguments: object) -> str:
    """What the installed command prints."""
    line = [str(part) for part in (COMMAND, *arguments)]
    environment = os.environ | {"COLUMNS": "100"}
    return subprocess.check_output(line, env=environment, encoding="utf-8")


def command_json(*arguments: object) -> Any:  # noqa: ANN401
    return json.loads(command(*arguments, "--format", "json"))


def load(file: Path) -> Any:  # noqa: ANN401
    return json.loads(file.read_text(encoding="utf-8"))


def python(code: str) -> str:
    """What `code` prints in a new interpreter."""
    line = [sys.executable, "-c", code]
    return subprocess.check_output(line, text=True, timeout=120)
