"""The lesson's pictures, and the first round that the engine plays for it."""
