"""What follows a change, such as a sync of the sheet, and what comes before a reply."""

from agent.discovery.cards.decisions import settle_card
from agent.hooks import Hooks
from agent.people.allergy_warnings import WarningOutbox
from agent.search.indexing_jobs import refresh_later
from agent.sheets.repository import request_sync

HOOKS = Hooks(
    list_changed=request_sync,
    places_added=refresh_later,
    entry_added=settle_card,
    around_outbox=WarningOutbox,
)
