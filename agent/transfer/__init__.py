"""A list in and out: files and pasted names in, CSV and JSON out."""
