"""The rules in players' words: labels, worked examples and the rule sheet. No Django here."""
