"""Writes a reference file whole, and never over something that it does not contain."""

from pathlib import Path

from lm_eval_moral.errors import InputError
from lm_eval_moral.files import write_whole
from lm_eval_moral.instruments.reference import Reference, read_reference


def save_reference(reference: Reference, path: Path) -> None:
    if path.exists():
        try:
            earlier = read_reference(path)
        except InputError:
            raise InputError(f"{path} exists and is no reference file; choose another --out") from None
        if lost := earlier.samples - (reference.samples if earlier.instrument == reference.instrument else set()):
            raise InputError(
                f"{path} holds {', '.join(sorted(lost))}, which this import lacks; "
                "name all the data files in one command, or choose another --out"
            )
    write_whole(path, reference.model_dump_json(exclude_none=True))
