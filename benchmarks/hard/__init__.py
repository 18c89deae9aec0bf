"""The hard mix: model-written conversations on the demo airline, on Monday, March 1, 2027.

No case ends in a goodbye, which would be cheap for our desk and not for the peer.
"""

from benchmarks.hard.dialogues import DIALOGUES
from benchmarks.hard.requests import REQUESTS

CASES = [*REQUESTS, *DIALOGUES]
