"""What the history says of webhooks."""

SENTENCES = {
    "webhook.created": "{0} is added",
    "webhook.changed:url": "{0} has a new address",
    "webhook.changed:types": "{0} is sent other events",
    "webhook.changed:secret": "{0} has a new secret",
    "webhook.enabled": "{0} is switched on",
    "webhook.disabled": "{0} is switched off",
    "webhook.deleted": "{0} is deleted",
    "webhook.test": "A test",
}
