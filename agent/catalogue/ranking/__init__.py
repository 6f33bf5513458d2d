"""What a restaurant's mentions add up to, whether it is offered, and in what order."""

from agent.catalogue.ranking.eligibility import left_out_because
from agent.catalogue.ranking.order import in_card_order
from agent.catalogue.ranking.profile import Conflict, conflicts, profile_of
from agent.catalogue.ranking.taste import Taste

__all__ = ["Conflict", "Taste", "conflicts", "in_card_order", "left_out_because", "profile_of"]
