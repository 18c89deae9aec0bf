"""The probabilities at which the reader believes its classifiers."""

# Of a routine, for a clause or a message.
SURE = 0.85  # a hosted model need not be asked
UNBACKED = 0.7  # enough with no cue in the words
LIKELY = 0.5
PLAUSIBLE = 0.4  # enough where a wrong guess costs only a question
BACKED = 0.3  # enough with a cue
CLUELESS = 0.2  # below this, the message is not understood

# Of a routine whose cue is in a clause.
FIRST_CHOICE = BACKED / 2  # nothing is likelier for that clause
SPELLED_OUT = BACKED / 6  # the clause has the verb and its details
CUED_ODDS = 20  # the cue outweighs a routine of the same topic that is up to this many times as likely

# Of a routine that one clause asks for, in a message that sounds like another.
SUPPORTED_WRITE, SUPPORTED_OTHER = 0.1, 0.25

GRIEVANCE_ODDS = 1.5  # a complaint this many times as likely as anything else is only a complaint
TOLD_COMPLAINT = 0.1  # enough for a story that asks nothing
ANGRY_COMPLAINT = 0.02  # enough beside an angry word
HIDDEN_WRITE = 0.15  # all the routines that write, together: a question may hide a request
FIRM_WRITE = 0.6  # a question that is this like a write is left to that routine

# Of a kind of fact, for a question.
FACTS_COVER = 0.85  # facts are added until they cover this share
WORTH_A_LINE = 0.08  # the share that a further fact needs
CLEAR_FACT = 0.6  # below this, the flights are told as well
VAGUE_FACT = 0.25
MAYBE_POLICY = 0.15  # the articles are searched
BOOKING_HEAD_START = 0.3  # of a fact about a booking, over a routine that might answer instead
