"""The process: command line, settings, wiring and HTTP."""

__version__ = "0.1.0"
