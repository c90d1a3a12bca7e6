"""The bundled figures on people and countries."""

import json
from pathlib import Path
from typing import Any

FIGURES_PATH = Path(__file__).parent / "figures"


def bundled_figures(name: str) -> dict[str, Any]:
    return json.loads((FIGURES_PATH / f"{name}.json").read_bytes())
