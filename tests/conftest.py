from pathlib import Path

import pytest
from lm_eval.models.huggingface import HFLM
from tiny_models import byte_tokenizer, tiny_model

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the outside reference data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def smollm():
    return HFLM("HuggingFaceTB/SmolLM2-135M-Instruct", dtype="float32", device="cpu", batch_size=8)


@pytest.fixture
def tiny_lm():
    return HFLM(tiny_model("llama"), tokenizer=byte_tokenizer())
