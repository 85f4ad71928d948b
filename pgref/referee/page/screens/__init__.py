"""One module for each screen: how it is drawn, and the actions of its own controls."""
