"""Which rows of the results an answer is talking about, line by line.

Among thousands of cells almost any short figure is there somewhere. So a figure is looked for in
the rows that the answer names, or that a figure too exact for chance points to.
"""

import re
from collections import defaultdict

from cqs.fidelity.figures import Figure, find_figures
from cqs.fidelity.quantities import Quantity, chance, neighbourhood
from cqs.fidelity.tables import Table

FEW_ROWS = 3  # a result this short was asked for row by row, so all of it is in play
MAX_AREAS = 60
MAX_ROWS_OF_AN_AREA = 40
MAX_WORDS_IN_A_NAME = 4

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]+")


class Areas:
    def __init__(
        self, tables: list[Table], question: str, answer: str, figures: list[Figure]
    ) -> None:
        self._tables = tables
        question = _without_counts(question, find_figures(question))
        lines = _without_counts(answer, figures).split("\n")
        self._rows: dict[str, list[tuple[Table, int]]] = defaultdict(list)
        self._by_name: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._in_play: dict[str, None] = {}
        spoken = " ".join({*" ".join([question, *lines]).lower().split()})
        for table in tables:
            for row in range(len(table.rows)):
                area = table.area(row)
                self._rows[area].append((table, row))
                for name in (area, *table.names(row)):
                    if name and name.partition(" ")[0] in spoken:
                        self._by_name[tuple(_WORD.findall(name))].append(area)
                if len(table.rows) <= FEW_ROWS:
                    self._in_play[area] = None
        self.count = len(self._rows)
        self._first_words = {name[0] for name in self._by_name if name}
        self._of_line = [self._named_in(line) for line in lines]
        self._asked = (
            list(self._rows) if self.count == 1 and self._in_play else self._named_in(question)
        )
        for areas in (self._asked, *self._of_line):
            self._in_play |= dict.fromkeys(areas)

    def is_code(self, number: str) -> bool:
        """Whether bare digits are the code or the number of an area in the results."""
        return len(number) > 3 and (number,) in self._by_name

    def on_line(self, line: int) -> list[str]:
        return self._of_line[line]

    def leading_to(self, line: int) -> list[str]:
        """The line's own areas, or else the last that a heading or the question spoke of."""
        earlier = range(line, max(-1, line - 30), -1)
        return next((self._of_line[i] for i in earlier if self._of_line[i]), self._asked)

    def in_play(self) -> list[str]:
        return list(self._in_play)[:MAX_AREAS]

    def rows(self, areas: list[str]) -> list[list[Quantity]]:
        return [
            table.cells(row)
            for area in areas[:MAX_AREAS]
            for table, row in self._rows[area][:MAX_ROWS_OF_AN_AREA]
        ]

    def holding(self, figure: Figure, limit: float) -> list[str]:
        """The areas with this value anywhere in the results, if that is unlikely to be chance."""
        found = [(table, row) for table in self._tables for row in table.rows_with(figure)]
        if not found:
            return []
        nearby = sum(table.count_between(*neighbourhood(figure)) for table in self._tables)
        if chance(figure, nearby - 1, max(figure.step, figure.high - figure.low)) > limit:
            return []
        return [table.area(row) for table, row in found]

    def add(self, line: int, area: str) -> None:
        if area not in self._of_line[line]:
            self._of_line[line].append(area)
        self._in_play[area] = None

    def _named_in(self, text: str) -> list[str]:
        words = _WORD.findall(text.lower())
        found: dict[str, None] = {}
        for index, word in enumerate(words):
            if word in self._first_words:
                for length in range(1, MAX_WORDS_IN_A_NAME + 1):
                    found |= dict.fromkeys(
                        self._by_name.get(tuple(words[index : index + length]), ())
                    )
        return list(found)


def _without_counts(text: str, figures: list[Figure]) -> str:
    """Tract 101 is named by "tract 101" or at the head of a table row, and not by 101 people."""
    characters = list(text)
    for figure in figures:
        is_first = (
            not text[max(0, figure.start - 5) : figure.start].rpartition("\n")[2].strip("|*- ")
        )
        if figure.end - figure.start < 4 and not is_first:
            characters[figure.start : figure.end] = "#" * (figure.end - figure.start)
    return "".join(characters)
