"""The display for a big screen."""
