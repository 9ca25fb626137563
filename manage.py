#!/usr/bin/env python3
from rugby.cli import main

if __name__ == "__main__":
    main()
