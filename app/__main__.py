from facespace.app.cli import main

main()
