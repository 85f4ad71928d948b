from pgref.cli import main

main()
