"""Players entering themselves: the form, the terms, each entry's own link, and e-mail."""
