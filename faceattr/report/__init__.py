"""Figures, pages and videos, from finished results."""
