from django.dispatch import Signal

# Sent with `game`, inside the transaction, when it ends, reopens or ends differently.
result_changed = Signal()
