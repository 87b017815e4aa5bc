"""The director's desk: rounds, clocks, slips and held matches."""
