"""What a game says to its player, with what the board should show meanwhile."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..model import Cell, Frame, Position, Step, Technique, Text, Violation, joined, kind_of
from ..support.groups import groups_in, legend


@dataclass(frozen=True)
class Remark:
    """A heading and some sentences. `tone` is "plain", "hint", "good", "warn" or "bad".

    `position`, if any, is shown instead of the player's; `step` is drawn over it. `examples` are
    solutions to show beside the board. On a stage of a hint, `more` is what asking again gives.
    """

    heading: Text | str
    sentences: Sequence[Text | str] = ()
    tone: str = "hint"
    position: Position[Any] | None = None
    step: Step | None = None
    highlight: Collection[Cell] = ()
    violations: Sequence[Violation] = ()
    examples: Sequence[Position[Any]] = ()
    culprit: Cell | None = None  # the cell of a wrong move
    more: Text | str = ""
    frame: Frame | None = None
    premises: Mapping[Cell, int] = field(default_factory=dict)  # proved, but not on the board

    @cached_property
    def links(self) -> list[Remark]:
        """The inside of its step, if there is more to see."""
        return chain(self.position, self.step) if self.position and self.step else []

    def __repr__(self) -> str:
        return "\n".join(
            filter(
                None, map(str, [self.heading, *self.sentences, *legend(groups_in(*self.sentences))])
            )
        )


def rule_name(step: Step) -> Text:
    """A step's technique, with its level."""
    return Text("{title} (level {level})", title=step.technique.title, level=step.level)


def with_obvious(position: Position[Any]) -> Position[Any]:
    """A position with the marks that nobody should have to make, such as lit Akari cells."""
    return position.place(kind_of(position.puzzle).look.obvious(position))


def why(technique: Technique) -> Text | str:
    return technique.why if str(technique.why) else Text("Can you see what this rule proves here?")


def in_words(step: Step) -> Text | str:
    """A step's sentence. One that brings none has only its technique's docstring to give."""
    return step.text or joined(step.technique.why, step.words)


def with_rule(step: Step) -> Text:
    return Text("{title}: {sentence}", title=rule_name(step), sentence=in_words(step))


def chain(position: Position[Any], step: Step) -> list[Remark]:
    """The inside of a step, a link at a time: a supposition, eliminations, or its own frames."""
    links, now = [], position
    if step.assumed:
        links.append(Remark(step.technique.title, [step.assumed.words], "warn", now, step.assumed))
        now = now.after(step.assumed)
    for substep in step.substeps:
        links += [
            *_moments(now, substep),
            Remark(rule_name(substep), [in_words(substep)], "hint", now, substep),
        ]
        now = now.after(substep)
    if broken := step.contradiction:
        heading = Text("Contradiction")
        links.append(Remark(heading, [broken.text], "bad", now, violations=[broken]))
        now = position
    links += _moments(now, step)
    return (
        [*links, Remark(Text("Conclusion"), [in_words(step)], "good", now, step)] if links else []
    )


def _moments(position: Position[Any], step: Step) -> list[Remark]:
    return [
        Remark(
            step.technique.title,
            [frame.text],
            "bad" if frame.fault else "hint",
            position,
            frame=frame,
        )
        for frame in step.frames
    ]
