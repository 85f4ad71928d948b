"""What the command line, the shell and the API share: text layout, output and files."""
