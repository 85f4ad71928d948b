"""The site's search: the box, and the script that it loads on first use."""
