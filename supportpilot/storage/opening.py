"""Opens the database that the settings name."""

from sqlalchemy import select

from supportpilot.settings import Settings
from supportpilot.storage import demo
from supportpilot.storage.database import Database
from supportpilot.storage.tables import customers

_ANY_CUSTOMER = select(customers.c.id).limit(1)


def open_database(settings: Settings) -> Database:
    """The default database starts with the demo customers. A configured one gets none."""
    database = Database(settings.database_url)
    if settings.supportpilot_database_url is None:
        with database.write() as connection:
            if connection.scalar(_ANY_CUSTOMER) is None:
                demo.reset(connection, settings.project)
    return database
