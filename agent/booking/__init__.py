"""From a name on the list to a table: requests, booking links, plans and reminders."""
