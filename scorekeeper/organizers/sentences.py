"""What the history says of organizers and their invitations."""

SENTENCES = {
    "club.recoded:scoring_keys": "Every game has a new scoring key",
    "invitation.created": "An invitation as {role} is made",
    "invitation.used": "{0} used an invitation as {role}",
    "invitation.withdrawn": "An unused invitation as {role} is withdrawn",
    "member.joined": "{0} joins as {after[role]}",
    "member.changed": "{0} goes from {before[role]} to {after[role]}",
    "member.changed:invited": "{0} goes from {before[role]} to {after[role]}, by an invitation",
    "member.removed": "{0} is removed from the club",
}
