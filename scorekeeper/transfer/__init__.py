"""Files in and out: tables, score sheets and exports. No Django here."""
