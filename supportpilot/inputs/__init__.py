"""Users' data files as people save them: CSV, workbooks, JSON Lines, field names and dates."""
