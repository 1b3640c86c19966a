"""A proof in words: given sentences to put in order, then the pupil's own, beside a model."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from hashlib import sha256
from itertools import count
from typing import Any

from ...display.picture import picture
from ...display.widgets.view import NO_BOARD, Button, View
from ...model import Plural, Position, Puzzle, PuzzleError, Text, joined
from ...shapes import Drawing
from .answering import Answering, with_feedback
from .exercise import Exercise, Words, declaration, listed
from .feedback import Feedback
from .forms import PARAGRAPH, Boxes, Choice, Form, Pair

Shown = Callable[[], Drawing | Position[Any] | Puzzle]  # made only when it is needed
OWN_WORDS = Text("In your own words")


def drawing_of(shown: Shown | None) -> Drawing | None:
    made = shown and shown()
    return picture(made) if isinstance(made, Position | Puzzle) else made


def refuted(sentence: Words, why: Words | None) -> list[Words]:
    return [Text("This is false: “{sentence}”", sentence=sentence), why or ""]


@dataclass(eq=False, repr=False)
class Proof(Exercise):
    """`steps` are in their right order, and those in a tuple may come in any. `wrong` are false.

    The answer is a pair: the sentences that were chosen, and a free text, which is never judged.
    `then` asks for that text, and `in_words` is its model; by default, the same proof.
    """

    steps: Sequence[Words | tuple[Words, ...]] | Words = ()
    _: KW_ONLY
    question: Words = ""
    then: Words = ""
    in_words: Words = ""
    shown: Shown | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.steps, Text | str):
            self.in_words = self.steps
            self.steps = []
        self.groups = [s if isinstance(s, tuple) else (s,) for s in listed(self.steps)]
        self.true = [sentence for group in self.groups for sentence in group]
        sentences = [*self.true, *(sentence for sentence, _ in self.mistakes)]
        if len(set(map(str, sentences))) < len(sentences) or not (self.groups[1:] or self.in_words):
            raise PuzzleError(Text("A proof needs its model: a text, or different sentences."))
        self.in_words = self.in_words or joined(*self.true)

    def _is_named(self, item: Any) -> bool:
        return isinstance(item, tuple)

    @functools.cached_property
    def sentences(self) -> list[Words]:
        """Never in the right order. The course's stay in place when one is mended or translated."""
        given = [*self.true, *(sentence for sentence, _ in self.mistakes)]
        keys = {words: (self.name, i) if self.listing else words for i, words in enumerate(given)}
        for salt in count():
            given.sort(key=lambda words: sha256(f"{salt} {keys[words]}".encode()).digest())
            true = [str(words) for words in given if words in self.true]
            if not self.groups[1:] or self._in_place(true) < len(true):
                break
        return given

    @property
    def widget_form(self) -> Form:
        words = Boxes([PARAGRAPH], [self.then or OWN_WORDS])
        order = Choice(self.sentences, in_order=True, note=self.how_many_false())
        return Pair(order, words) if self.steps else words

    def ambiguity(self) -> Text | None:
        above = Text("Ask `{name}` in the text above it, with its picture.", name=self.name)
        return above if self.question or self.shown else None

    def solution_source(self) -> str:
        steps = (f"{rank}. {words}" for rank, words in enumerate(self.true, 1))
        return "\n".join([*steps, str(self.in_words)])

    def ask(self, place: str = "") -> "Proving":
        return Proving(place or self.place, self.name, self.widget_form, self)

    def model(self) -> Any:
        return [list(map(str, self.true)), str(self.in_words)] if self.steps else str(self.in_words)

    def how_many_false(self) -> Words:
        return (
            Plural(
                "{n} sentence is false: leave it out.",
                "{n} sentences are false: leave them out.",
                len(self.mistakes),
            )
            if self.mistakes
            else ""
        )

    def _in_place(self, chosen: Sequence[str]) -> int:
        """How many sentences at the start are right."""
        allowed = [list(map(str, group)) for group in self.groups for _ in group]
        fits = [words in group for words, group in zip(chosen, allowed)]
        return [*fits, False].index(False)

    def judge(self, answer: Any) -> Feedback:
        if not self.steps:
            return Feedback("right")
        chosen = answer[0]
        for sentence, why in self.mistakes:
            if str(sentence) in chosen:
                return Feedback("wrong", *refuted(sentence, why))
        right = self._in_place(chosen)
        if right == len(chosen) == len(self.true):
            return Feedback("right")
        if right == len(chosen):
            return Feedback("wrong", Text("So far so good, but the proof is not finished."))
        late = Text("Look again at sentence {n}: each rests on those before it.", n=right + 1)
        return Feedback("wrong", late)


class Proving(Answering):
    """One stage at a time. The sentences go while the pupil writes; the model fixes the text."""

    stage, checked = "order", False

    def __init__(self, place: str, name: str, form: Form, exercise: Proof) -> None:
        self.stage = "order" if exercise.steps else "write"
        super().__init__(place, name, form, exercise)

    @property
    def own_words(self) -> str:
        return str((self.entry[1] if self.exercise.steps else self.entry)[0])

    def _edit(self, *event: Any) -> None:
        if (self.stage, event[0]) in (("order", "press"), ("write", "write")):
            self.checked = False
            super()._edit(*event)

    def _verdict(self) -> Feedback:
        chosen = [str(self.exercise.sentences[index]) for index in self.entry[0]]
        verdict: Feedback = self.exercise.judge([chosen, ""])
        return verdict

    def on_button(self, name: str) -> None:
        if name != "next":
            super().on_button(name)
        elif self.stage != "order":
            self.stage = "compare" if self.own_words.strip() else self.stage
        elif self.checked and self._verdict():
            self.stage = "write"
        else:
            self.checked = True

    def view(self) -> View:
        proof = self.exercise
        view = View(drawing_of(proof.shown) or NO_BOARD, (), Text("Prove it"))
        if self.stage == "order":
            view = self._shown(replace(view, prompt=[proof.question]))
            verdict = self._verdict() if self.checked else Feedback(None)
            label = Text("Now in my own words") if verdict else Text("Check")
            button = Button("next", label, bool(self.entry[0]), primary=True)
            return replace(with_feedback(view, verdict, verdict.parts), fields=(), choices=[button])
        view = replace(self._shown(view), options=(), prompt=[proof.then or proof.question])
        field = view.fields[0]._replace(label=OWN_WORDS)
        if self.stage == "write":
            label = Text("I have finished: show a model")
            button = Button("next", label, bool(field.text.strip()), primary=True)
            return replace(view, fields=[field], choices=[button])
        model = field._replace(label=Text("A model"), text=str(proof.in_words))
        compare = Text("Your words need not be the same. Does each step have its reason?")
        fields = [each._replace(sort="fixed") for each in (field, model)]
        return replace(view, fields=fields, message=[compare, proof.why or ""], tone="hint")

    def without_widgets(self) -> Words:
        return Text("There are no widgets here, so write this proof in a text cell, or on paper.")


proof = declaration(Proof)
