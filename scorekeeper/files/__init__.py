"""Tables as files: CSV, pasted text and workbooks, in and out."""
