"""Rooms: tables that several tournaments share."""
