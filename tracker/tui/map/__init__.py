"""The hex map: a view model (`scene`), its painter, and the widget that shows it."""
