from django.dispatch import Signal

# Sent with `game`, inside the transaction, when it ends, reopens or ends differently.
result_changed = Signal()
# Sent with `game` and `link_id`. The receiver returns the side that the link is for now, or None.
asking_side = Signal()

# Sent with `club`. A receiver returns which of its kinds of code the club has.
listing_codes = Signal()
# Sent with `actor`, `club` and `kinds`, under the club's lock. A receiver replaces its own.
replacing_codes = Signal()
# Sent with `club`, before it goes away or its file is made. A receiver finishes what it has begun.
going_away = Signal()
# Sent with `arrival`, a club's file against what is stored, before any lock. Receivers may refuse.
checking_arrival = Signal()
# Sent with a checked `arrival`. A receiver returns pairs of a quota and what the file holds of it.
counting_arrival = Signal()
# Sent with `arrival`, under the club's lock, just before its rows are stored.
storing_arrival = Signal()
# Sent with `events`, which are one club's, in the transaction that wrote them.
events_logged = Signal()
