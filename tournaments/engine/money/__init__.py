"""Prize arithmetic. Every amount is a whole number of the currency's minor unit."""
