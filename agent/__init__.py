"""What the product knows and decides, one folder per capability."""

from agent.moved import forward_old_paths

forward_old_paths()
