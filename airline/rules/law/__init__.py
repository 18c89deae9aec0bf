"""Passenger rights, with dated figures. Sources and limits are in docs/rights.md."""
