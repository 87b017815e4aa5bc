from django.db.models import Q
from django.db.models.functions import Lower

from scorekeeper.models import User

MOST_LISTED = 30


def find_accounts(search: str) -> tuple[list[User], bool]:
    """The first few whose name or address holds `search`, and whether there are more."""
    # PostgreSQL refuses a NUL.
    search = search.replace("\0", "").strip()
    matching = User.objects.filter(Q(name__icontains=search) | Q(email__icontains=search))
    found = list(matching.order_by(Lower("name"), "email")[: MOST_LISTED + 1])
    return found[:MOST_LISTED], len(found) > MOST_LISTED
