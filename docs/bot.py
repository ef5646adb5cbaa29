"""Plays one game. Usage: python3 bot.py [HOST [PORT]]"""

import random
import socket
import sys


def choose(cells: str) -> int:
    """Returns the number of a free cell. `cells` is like 'O../.X./...'."""
    free = [n for n, mark in enumerate(cells.replace("/", ""), 1) if mark == "."]
    return random.choice(free)


host = sys.argv[1] if len(sys.argv) > 1 else "localhost"
port = int(sys.argv[2]) if len(sys.argv) > 2 else 7133

with socket.create_connection((host, port)) as server:
    server.sendall(b"NAME Bot\nPLAY\n")
    me = None
    for line in server.makefile(encoding="utf-8"):
        head, _, text = line.rstrip().partition(" :")
        verb, *pairs = head.split()
        keys = dict(pair.split("=", 1) for pair in pairs)

        if verb == "ROOM":
            me = keys["you"]
        elif verb == "STATE" and keys.get("turn") == me:
            server.sendall(f"MOVE {choose(keys['cells'])}\n".encode())
        elif verb == "STATE" and "winner" in keys:
            print(text)
            server.sendall(b"QUIT\n")
        elif verb == "ERROR" or (verb == "BYE" and keys["reason"] != "quit"):
            sys.exit(text)
