"""A seed is a promise: see recording.py, which wrote the list from the first release."""

import json

import pytest

from authoring.sources import ROOT
from tests.engine.recording import digest, seeded

RECORDED = (ROOT / "tests/data/released/seeds.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", RECORDED, ids=lambda line: str(json.loads(line)[:5]))
def test_a_seed_gives_the_same_puzzle_steps_and_work(line):
    *case, logic = json.loads(line)
    assert digest(seeded(*case)[0]) == logic
