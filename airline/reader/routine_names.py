"""The bundled routines that the reader knows by name."""

CANCEL, CHANGE, SALES = "flight_cancel", "flight_change", "sales"
VAGUE = "flight_modification"  # asks whether to cancel or to change
EXTRAS, EXTRA_BAGS, SEATS = "extras", "extra_bags", "seats"
LOST_BAGGAGE, LOST_PROPERTY = "lost_baggage", "lost_property"
COMPENSATION, COMPLAINT, EMERGENCY = "compensation", "complaint", "emergency"
FACTS, HELP, STATUS = "booking_facts", "help_centre", "flight_status"
OTHER_THINGS = "other_things"  # says that hotels and cars are not the airline's to arrange
PASSENGER_DETAILS = "passenger_details"
