"""DOCX and ODT: one line for each paragraph, written back into the runs that it came from."""
