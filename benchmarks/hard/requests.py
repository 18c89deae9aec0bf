"""Hard cases of one message and a yes."""

from benchmarks.hard.script import (
    JOHN,
    JOHN_TO_LA,
    KENJI,
    KENJI_TO_CHICAGO,
    LUIS_HOME,
    LUIS_OUT,
    MARIA,
    MARIA_HOME,
    MARIA_OUT,
    MARIA_TO_MIAMI,
    OLGA,
    OLGA_TO_MIAMI,
    PRIYA,
    Change,
    HardCase,
    Message,
    call,
    cancel,
    change,
    move,
    routes,
    search,
    show,
    to,
    yes,
)

REQUESTS = [
    HardCase(
        "several bookings",
        MARIA,
        [
            Message(
                "We've had to rethink the whole of March, so Chicago and Miami are both off. "
                "Nobody's ill, it's just a change of plans. Credit is fine.",
                [
                    [
                        call("initiate_flight_credits", booking=code, reason="change_of_plan")
                        for code in ("MG4410", "MG7730")
                    ]
                ],
                [to("cancellations"), [show("MG4410", "MG7730")]],
            ),
            yes([cancel("MG4410", "credit"), cancel("MG7730", "credit")]),
        ],
        Change(-535, (MARIA_OUT, MARIA_HOME, LUIS_OUT, LUIS_HOME, MARIA_TO_MIAMI)),
    ),
    HardCase(
        "one booking of two",
        KENJI,
        [
            Message(
                "I have two trips with you. Los Angeles stays. The other was a slip of the thumb, "
                "so put that one back on my card",
                [[call("initiate_refund", booking="KS4414")]],
                [to("cancellations"), [show("KS4414")]],
            ),
            yes([cancel("KS4414", "refund")], text="yes please"),
        ],
        Change(-119, (KENJI_TO_CHICAGO,)),
    ),
    HardCase(
        "part of a party",
        MARIA,
        [
            Message(
                "Luis got called in to work that weekend and has to drop out of Chicago. I'm still going. "
                "He'll take whatever credit he can get",
                [[call("initiate_flight_credits", booking="MG4410", passengers=["Luis Garcia"])]],
                [to("cancellations"), [show("MG4410")]],
            ),
            yes([cancel("MG4410", "credit", passengers=["Luis Garcia"])]),
        ],
        Change(-208, (LUIS_OUT, LUIS_HOME)),
    ),
    HardCase(
        "one passenger, one direction",
        MARIA,
        [
            Message(
                "Luis wants two more days with his cousins. Put him on the 2pm home on the 17th, "
                "I'll come back as planned. Use the card ending 1881.",
                [
                    [
                        change(
                            "MG4410",
                            {"leg": "return", "date": "2027-03-17", "leave_at": ["14:00"]},
                            "1881",
                            passengers=["Luis Garcia"],
                        )
                    ]
                ],
                [to("changes"), [show("MG4410"), search("ORD", "LGA", "2027-03-17")]],
            ),
            yes(
                [move("MG4410", ["411"], "411", "2027-03-17", "1881", ["Luis Garcia"])], text="Yes, go ahead"
            ),
        ],
        Change(75, (LUIS_HOME,), ("Luis 411 03-17 economy",)),
    ),
    HardCase(
        "one direction given up",
        MARIA,
        [
            Message(
                "My sister is driving us back from Chicago, so we only need the flight out now. "
                "Credit for the rest is ok",
                [[call("initiate_flight_credits", booking="MG4410", leg="return")]],
                [to("cancellations"), [show("MG4410")]],
            ),
            yes([cancel("MG4410", "credit", flights=["411"])]),
        ],
        Change(-118, (MARIA_HOME, LUIS_HOME)),
    ),
    HardCase(
        "one direction moved",
        MARIA,
        [
            Message(
                "Coming home on the 15th is fine, it's getting to Chicago that's the problem. "
                "Can we both go the evening before instead? Card 1881",
                [
                    [routes("LGA", "ORD", "2027-03-10")],
                    [change("MG4410", {"leg": "outbound", "date": "2027-03-10", "numbers": ["414"]}, "1881")],
                ],
                [to("changes"), [show("MG4410"), search("LGA", "ORD", "2027-03-10")]],
            ),
            yes([move("MG4410", ["410"], "414", "2027-03-10", "1881")]),
        ],
        Change(230, (MARIA_OUT, LUIS_OUT), ("Maria 414 03-10 economy", "Luis 414 03-10 economy")),
    ),
    HardCase(
        "flights ruled out",
        JOHN,
        [
            Message(
                "Don't cancel anything! I just can't do Thursday any more. Friday works, "
                "but not at the crack of dawn and not in the evening.",
                [
                    [routes("LGA", "LAX", "2027-03-05")],
                    [change("JD1919", {"date": "2027-03-05", "numbers": ["1919"]})],
                ],
                [to("changes"), [show("JD1919"), search("LGA", "LAX", "2027-03-05")]],
            ),
            yes([move("JD1919", ["1919"], "1919", "2027-03-05", "4242")]),
        ],
        Change(0, (JOHN_TO_LA,), ("John 1919 03-05 economy",)),
    ),
    HardCase(
        "credit ruled out",
        JOHN,
        [
            Message(
                "I don't want a voucher or credit or whatever you call it, and I don't want another date. "
                "LA isn't happening and I'd like it back the way I paid.",
                [[call("initiate_refund", booking="JD1919")]],
                [to("cancellations"), [show("JD1919")]],
            ),
            yes([cancel("JD1919", "refund")], text="yep"),
        ],
        Change(-412, (JOHN_TO_LA,)),
    ),
    HardCase(
        "a change and bags",
        JOHN,
        [
            Message(
                "two things: swap thursday for the 7pm on saturday, and I'll be checking three bags on that trip",
                [
                    [
                        change("JD1919", {"date": "2027-03-06", "leave_at": ["19:00"]}),
                        call("add_bags", booking="JD1919", total=3),
                    ]
                ],
                [to("changes"), [show("JD1919"), search("LGA", "LAX", "2027-03-06")]],
            ),
            yes(
                [
                    move("JD1919", ["1919"], "1923", "2027-03-06", "4242"),
                    call("add_bags", booking="JD1919", count=3, payment="4242"),
                ]
            ),
        ],
        Change(71, (JOHN_TO_LA,), ("John 1923 03-06 economy",), bags=3),
    ),
    HardCase(
        "a refund and a change",
        OLGA,
        [
            Message(
                "Since you cancelled Miami, I will take my money back for it. And on Saturday I prefer "
                "to fly to Chicago in the morning, not at five.",
                [
                    [
                        call("initiate_refund", booking="OI7730"),
                        change("OI4411", {"leg": "return", "date": "2027-03-06", "leave_before": "12:00"}),
                    ]
                ],
                [to("changes"), [show("OI7730", "OI4411"), search("LGA", "ORD", "2027-03-06")]],
            ),
            yes(
                [move("OI4411", ["414"], "410", "2027-03-06", "0005"), *to("cancellations")],
                [cancel("OI7730", "refund")],
            ),
        ],
        Change(-259, (OLGA_TO_MIAMI, "Olga 414 03-06 economy"), ("Olga 410 03-06 economy",)),
    ),
    HardCase(
        "a booking to look up",
        MARIA,
        [
            Message(
                "I've come down with pneumonia and the doctor says no flying. Refund whichever trip I bought "
                "the insurance for, I'll decide about the other later.",
                [[call("look_up_bookings")], [call("initiate_refund", booking="MG7730", reason="health")]],
                [to("cancellations"), [show("MG4410", "MG7730")]],
            ),
            yes([cancel("MG7730", "refund", reason="health")]),
        ],
        Change(-219, (MARIA_TO_MIAMI,)),
    ),
    HardCase(
        "fares to look up",
        JOHN,
        [
            Message(
                "Is there anything to LA on Friday or Saturday for less than I paid, same cabin? "
                "If there is, put me on the first one.",
                [
                    [
                        call("look_up_bookings", bookings=["JD1919"]),
                        routes("LGA", "LAX", "2027-03-05", "2027-03-06"),
                    ],
                    [
                        call(
                            "change_flight",
                            booking="JD1919",
                            flights=[{"flight": "1915", "date": "2027-03-05"}],
                        )
                    ],
                ],
                [to("changes"), [show("JD1919"), search("LGA", "LAX", "2027-03-05", "2027-03-06")]],
            ),
            yes([move("JD1919", ["1919"], "1915", "2027-03-05", "4242")]),
        ],
        Change(-44, (JOHN_TO_LA,), ("John 1915 03-05 economy",)),
    ),
    HardCase(
        "times to look up",
        PRIYA,
        [
            Message(
                "That delay kills my connection tomorrow. Get me to LA without a stop, as late in the day "
                "as you can while still landing in time for an 8pm dinner there.",
                [
                    [routes("LGA", "LAX", "2027-03-02")],
                    [
                        call(
                            "change_flight",
                            booking="PS4520",
                            flights=[{"flight": "1919", "date": "2027-03-02"}],
                        )
                    ],
                ],
                [to("changes"), [show("PS4520"), search("LGA", "LAX", "2027-03-02")]],
            ),
            yes([move("PS4520", ["410", "520"], "1919", "2027-03-02", "6011")]),
        ],
        Change(0, ("Priya 410 03-02 economy", "Priya 520 03-02 economy"), ("Priya 1919 03-02 economy",)),
    ),
]
