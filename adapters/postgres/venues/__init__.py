"""The repositories of the house venues."""

from adapters.postgres.connections import Connection
from adapters.postgres.venues.enquiries import PostgresEnquiries
from adapters.postgres.venues.reservations import PostgresOccupancies, PostgresReservations
from adapters.postgres.venues.staff import PostgresStaff
from adapters.postgres.venues.venues import PostgresVenues


class PostgresVenueRepositories:
    def __init__(self, connection: Connection) -> None:
        self.venues = PostgresVenues(connection)
        self.occupancies = PostgresOccupancies(connection)
        self.reservations = PostgresReservations(connection)
        self.staff = PostgresStaff(connection)
        self.enquiries = PostgresEnquiries(connection)
