"""The event's page before the start: on a phone, in a calendar and on paper."""
