"""An instrument's text in one language, and how an item is shown to a model."""
