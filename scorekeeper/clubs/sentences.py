"""What the history says of a club, its tokens and its house rules."""

SENTENCES = {
    "club.created": "{0} is made",
    "club.changed": "The club’s settings are changed",
    "quotas.imposed": "The club is given quotas",
    "quotas.lifted": "The club’s quotas are lifted",
    "club.restored": "The club was restored from a backup",
    "token.created": "The {access} API token “{0}” is made",
    "token.revoked": "The API token “{0}” is revoked",
    "rule_set.created": "The house rules “{0}” are saved",
    "rule_set.changed": "The house rules “{0}” are changed",
    "rule_set.deleted": "The house rules “{0}” are deleted",
}
