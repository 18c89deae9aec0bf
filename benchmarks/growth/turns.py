"""A turn should cost the same however much came before it."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benchmarks.cases import case, check
from benchmarks.growth.measuring import desk_of, median_ms, resident_mb, timed

MESSAGES = (
    "What is my flight?",
    "Move it to Friday",
    "the evening one",
    "no",
    "Cancel my flight, refund to my card",
)


def memory(folder, turns):
    """In a process of its own, or it would count what the other sizes and parts have left behind."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield "Memory, MB", pool.submit(_memory_after, folder, turns).result()


def _memory_after(folder, turns):
    desk = desk_of(folder, customers=turns // 2)
    served = number = 0
    while served < turns:
        _, customer, (first, *rest) = case(number)
        for text in (f"{first} (ref {number})", *rest):  # no two alike, so that a cache would fill
            desk.send(customer, text, customer=customer)
            served += 1
        number += 1
    return resident_mb()


def among_bookings(folder, bookings):
    customers = bookings // 2
    desk, runs = desk_of(folder, customers), []
    _, _, messages = case(0, ("cancel",))
    for number in range(0, customers, max(customers // 400, 1)):
        turns = [timed(desk.send, f"c{number}", text, customer=f"c{number}") for text in messages]
        check("cancel", [turn.result.model_dump() for turn in turns])
        runs += turns
    yield "A turn of a cancellation, mean ms", sum(run.ms for run in runs) / len(runs)


def late_in_a_conversation(folder, turns):
    desk, lasts = desk_of(folder, customers=20), []
    *earlier, last = MESSAGES * (turns // len(MESSAGES))
    for customer in (f"c{number}" for number in range(20)):
        for text in earlier:
            desk.send(customer, text, customer=customer)
        lasts.append(timed(desk.send, customer, last, customer=customer))
    assert all(run.result.offer for run in lasts)
    yield "The last turn, ms", median_ms(lasts)
