"""The arguments of a correction to a passenger's name or date of birth."""

from airline.domain.records import Passenger
from airline.reader.arguments import Arguments
from airline.reader.bookings import named_passengers
from airline.reader.names import birth_dates, names_in
from airline.routines.people import named_in


def read_correction(given: Arguments) -> None:
    passage = given.passage
    party = [person for trip in given.trips for person in trip.booking.passengers]
    found = names_in(passage, asked=given.asked in ("name", "passenger"))
    names = [name.text.removesuffix("'s") for name in found]
    meant = [party[places[0]] for name in names if (places := named_in(party, name))]
    if given.trips and not meant:
        meant = named_passengers(passage, given.trips[0])
    if meant:
        given.fields["passenger"] = meant[0].name
    if births := list(birth_dates(passage, given.turn.now.date()).values()):
        given.fields["born"] = births[-1].isoformat()
    new = _new_names(given, names, party)
    if len(new) == 1 or (new and given.asked == "name"):
        given.fields["name"] = new[-1]


def _new_names(given: Arguments, names: list[str], party: list[Passenger]) -> list[str]:
    if len(names) > 1 and named_in(party, names[-1]):
        return names[-1:]  # "it says Jon, but I am John", although the booking says John
    new = [name for name in names if not named_in(party, name)]
    if given.asked != "name":
        surnames = {person.last_name.casefold() for person in party}
        new = [name for name in new if name.casefold() not in surnames]
    customer = given.turn.customer
    if customer and not new and given.passage.has("me"):
        return [f"{customer.first_name} {customer.last_name}"]
    return new
