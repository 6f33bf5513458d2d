"""The house venues' reservation book."""

from adapters.postgres.connections import Connection
from adapters.postgres.venues.enquiries import PostgresEnquiries
from adapters.postgres.venues.occupancies import PostgresOccupancies
from adapters.postgres.venues.people import PostgresGuests, PostgresStaff
from adapters.postgres.venues.reservations import PostgresReservations
from adapters.postgres.venues.venues import PostgresVenues


class PostgresVenueRepositories:
    def __init__(self, connection: Connection) -> None:
        self.venues = PostgresVenues(connection)
        self.occupancies = PostgresOccupancies(connection)
        self.reservations = PostgresReservations(connection)
        self.guests = PostgresGuests(connection)
        self.staff = PostgresStaff(connection)
        self.enquiries = PostgresEnquiries(connection)
