"""Everything that is kept, through SQLAlchemy on SQLite or PostgreSQL."""
