"""Pictures, numbers and widgets for the pages, made with the engine. Start at `fences.py`."""
