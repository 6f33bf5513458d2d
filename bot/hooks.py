"""What follows a change: sync the sheet, refresh the search index, settle the place's card."""

from agent.discovery.cards.decisions import settle_card
from agent.hooks import Hooks
from agent.search.indexing_jobs import refresh_later
from agent.sheets.repository import request_sync

HOOKS = Hooks(list_changed=request_sync, places_added=refresh_later, entry_added=settle_card)
