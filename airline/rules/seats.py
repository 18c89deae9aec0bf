"""A cabin's seat map, and the best free seats for a wish."""

from collections.abc import Collection

from airline.domain.airline import Seating


def rows(seating: Seating) -> range:
    return range(seating.rows[0], seating.rows[1] + 1)


def all_seats(seating: Seating) -> list[str]:
    return [f"{row}{letter}" for row in rows(seating) for letter in seating.letters.replace(" ", "")]


def kind_of(seating: Seating, seat: str) -> str:
    letters, position = seating.letters, seating.letters.index(seat[-1])
    if position in (0, len(letters) - 1):
        return "window"
    return "aisle" if " " in letters[position - 1 : position + 2] else "middle"


def best_seats(seating: Seating, taken: Collection[str], party: int, wishes: Collection[str]) -> list[str]:
    """Side by side, from the front unless the back is wished for. Empty if there are none."""
    blocks = seating.letters.split()
    if party > max(map(len, blocks)):  # they sit across the aisle
        blocks = ["".join(blocks)]
    side_by_side = [block[n : n + party] for block in blocks for n in range(len(block) - party + 1)]
    kinds = {"window", "aisle", "middle"} & set(wishes)
    for row in reversed(rows(seating)) if "back" in wishes else rows(seating):
        for letters in side_by_side:
            seats = [f"{row}{letter}" for letter in letters]
            found = {kind_of(seating, seat) for seat in seats}
            suits = bool(kinds & found) if kinds else found != {"middle"}
            if suits and set(seats).isdisjoint(taken):
                return sorted(seats, key=lambda seat: kind_of(seating, seat) not in kinds)
    return []


def seat_map(seating: Seating, free: Collection[str]) -> list[tuple[int, str]]:
    """Each row, with a dot for a seat that is not free and a bar for an aisle."""

    def mark(row: int, letter: str) -> str:
        if letter == " ":
            return "|"
        return letter if f"{row}{letter}" in free else "·"

    return [(row, " ".join(mark(row, letter) for letter in seating.letters)) for row in rows(seating)]
