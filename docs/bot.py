"""Plays one game. Usage: python3 bot.py [HOST [PORT [NAME [ROOM [BOARD]]]]]"""

import random
import socket
import sys


def choose(state: dict[str, str]) -> str:
    """Returns a legal cell. `cells` is like 'O../.X./...'; the other keys are Ultimate's."""
    smalls, due = state.get("smalls", "").split("/"), state.get("next")
    free = [(x, y) for y, row in enumerate(state["cells"].split("/"))
            for x, mark in enumerate(row) if mark == "."]
    if due:
        free = [(x, y) for x, y in free
                if smalls[y // 3][x // 3] == "." and due in ("any", f"{'abc'[x // 3]}{y // 3 + 1}")]
    x, y = random.choice(free)
    return f"{chr(ord('a') + x)}{y + 1}"


defaults = ["localhost", "7133", "Bot", "", ""]
host, port, name, room, board = sys.argv[1:] + defaults[len(sys.argv) - 1:]

with socket.create_connection((host, int(port))) as server:
    play = f"PLAY {room and 'room=' + room} {board and 'board=' + board}"
    server.sendall(f"NAME {name}\n{play}\n".encode())
    me = None
    for line in server.makefile(encoding="utf-8"):
        head, _, text = line.rstrip().partition(" :")
        verb, *pairs = head.split()
        keys = dict(pair.split("=", 1) for pair in pairs)

        if verb == "ROOM":
            me = keys["you"]
        elif verb == "STATE" and keys.get("turn") == me:
            server.sendall(f"MOVE {choose(keys)}\n".encode())
        elif verb == "STATE" and "winner" in keys:
            print(text)
            server.sendall(b"QUIT\n")
        elif verb == "ERROR" or (verb == "BYE" and keys["reason"] != "quit"):
            sys.exit(text)
