"""What the history says of tables, their cards and sign-up links."""

SENTENCES = {
    "club.recoded:entry_links": "Every entry’s own link is stopped",
    "club.recoded:sign_up_links": "Every sign-up link is replaced",
    "club.recoded:table_cards": "Every table card is replaced",
    "table.closed": "Table {table} is closed",
    "table.closed:room": "Table {table} of {0} is closed",
    "table.opened": "Table {table} is opened",
    "table.opened:room": "Table {table} of {0} is opened",
    "table.recoded": "Table {table} has a new code",
    "table.recoded:all": "Every table of {0} has a new code",
    "table.recoded:room": "Table {table} of {0} has a new code",
    "tournament.recoded": "{0} has a new sign-up link",
}
