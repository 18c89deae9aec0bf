"""Hard cases with a correction, a question or a further request, and one in Spanish."""

from benchmarks.hard.script import (
    JOHN,
    JOHN_TO_LA,
    KENJI,
    KENJI_TO_CHICAGO,
    MARIA,
    MARIA_HOME,
    MARIA_OUT,
    MARIA_TO_MIAMI,
    OLGA,
    OLGA_TO_MIAMI,
    Change,
    HardCase,
    Message,
    call,
    cancel,
    change,
    move,
    search,
    show,
    to,
    yes,
)

DIALOGUES = [
    HardCase(
        "a corrected day",
        JOHN,
        [
            Message(
                "Put me on Friday's 7pm to LA instead",
                [[change("JD1919", {"date": "2027-03-05", "leave_at": ["19:00"]})]],
                [to("changes"), [show("JD1919"), search("LGA", "LAX", "2027-03-05")]],
            ),
            Message(
                "Hang on, Friday night is my daughter's recital. The morning after that, as early as you've got.",
                [[change("JD1919", {"date": "2027-03-06", "prefer": "earliest"})]],
                [[search("LGA", "LAX", "2027-03-06")]],
            ),
            yes([move("JD1919", ["1919"], "1915", "2027-03-06", "4242")]),
        ],
        Change(-44, (JOHN_TO_LA,), ("John 1915 03-06 economy",)),
    ),
    HardCase(
        "a corrected party",
        MARIA,
        [
            Message(
                "I can't make Chicago, please cancel it for credit",
                [[call("initiate_flight_credits", booking="MG4410")]],
                [to("cancellations"), [show("MG4410")]],
            ),
            Message(
                "No no, not his as well! Luis is going without me.",
                [[call("initiate_flight_credits", booking="MG4410", passengers=["Maria Garcia"])]],
                [],
            ),
            yes([cancel("MG4410", "credit", passengers=["Maria Garcia"])]),
        ],
        Change(-208, (MARIA_OUT, MARIA_HOME)),
    ),
    HardCase(
        "questions on an upgrade",
        JOHN,
        [
            Message(
                "My back is acting up, so I'd like to sit up front in business on Thursday",
                [[call("change_flight", booking="JD1919", cabin="business")]],
                [to("changes"), [show("JD1919"), search("LGA", "LAX", "2027-03-04")]],
            ),
            Message(
                "Before I agree, which card would that go on, and how long am I actually in the air?",
                [[call("answer", facts=["method", "duration"], bookings=["JD1919"])]],
                [],
            ),
            yes([move("JD1919", ["1919"], "1919", "2027-03-04", "4242", cabin="business")]),
        ],
        Change(824, (JOHN_TO_LA,), ("John 1919 03-04 business",)),
    ),
    HardCase(
        "questions on a refund",
        KENJI,
        [
            Message(
                "need out of the one at the end of the month, money back if poss",
                [[call("initiate_refund", booking="KS4414")]],
                [to("cancellations"), [show("KS4414")]],
            ),
            Message(
                "do you keep any of it? and rent is due friday, will it have landed by then",
                [[call("answer", facts=["fee", "timing"])]],
                [],
            ),
            yes([cancel("KS4414", "refund")]),
        ],
        Change(-119, (KENJI_TO_CHICAGO,)),
    ),
    HardCase(
        "in Spanish, with a booking left alone",
        MARIA,
        [
            Message(
                "Lo de Chicago no lo toques, pero a Miami prefiero ir dos días más tarde. "
                "Cóbralo de la tarjeta de regalo.",
                [[change("MG7730", {"date": "2027-03-24"}, "7001")]],
                [to("changes"), [show("MG7730"), search("LGA", "MIA", "2027-03-24")]],
            ),
            yes([move("MG7730", ["730"], "730", "2027-03-24", "7001")], text="sí"),
        ],
        Change(75, (MARIA_TO_MIAMI,), ("Maria 730 03-24 economy",)),
    ),
    HardCase(
        "a yes with a further request",
        OLGA,
        [
            Message(
                "I do not need a refund for Wednesday, I need to be in Miami. The next day is acceptable.",
                [[change("OI7730", {"date": "2027-03-04"})]],
                [to("changes"), [show("OI7730"), search("LGA", "MIA", "2027-03-04")]],
            ),
            Message(
                "Yes. Also, add two suitcases to my other trip",
                [[call("add_bags", booking="OI4411", add=2)]],
                [[move("OI7730", ["730"], "730", "2027-03-04", "0005"), show("OI4411")]],
            ),
            yes([call("add_bags", booking="OI4411", count=2, payment="0005")]),
        ],
        Change(0, (OLGA_TO_MIAMI,), ("Olga 730 03-04 economy",), bags=2),
    ),
    HardCase(
        "a refusal, then something else",
        KENJI,
        [
            Message(
                "the wedding in LA slipped a day so my flight needs to as well",
                [[change("KS1915", {"days_later": 1})]],
                [to("changes"), [show("KS1915")]],
            ),
            Message(
                "ugh. leave the date then, but I can't carry the suit on "
                "so I need one bag in the hold for that trip",
                [[call("add_bags", booking="KS1915", add=1)]],
                [],
            ),
            yes([call("add_bags", booking="KS1915", count=1, payment="5556")]),
        ],
        Change(35, bags=1),
    ),
]
