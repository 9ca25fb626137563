from rugby.cli import main

main()
