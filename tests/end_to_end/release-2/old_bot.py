"""Plays one game, or with --enter a whole tournament."""

import argparse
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


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("words", nargs="*", help="ADDRESS [PORT [NAME [ROOM [BOARD]]]]")
parser.add_argument("--name")
parser.add_argument("--enter", metavar="TOURNAMENT")
args = parser.parse_intermixed_args()
host, port, name, room, board = args.words + ["localhost", "7133", "Bot", "", ""][len(args.words):]
if host.count(":") == 1:
    host, port = host.split(":")
entry = f"ENTER {args.enter}" if args.enter else f"PLAY {room and 'room=' + room}"

with socket.create_connection((host, int(port))) as server:
    server.sendall(f"NAME {args.name or name}\n{entry} {board and 'board=' + board}\n".encode())
    me = None
    for line in server.makefile(encoding="utf-8"):
        head, _, text = line.rstrip().partition(" :")
        verb, *pairs = head.split()
        keys = dict(pair.split("=", 1) for pair in pairs)

        if verb == "ROOM":
            me = keys["you"]
        elif verb == "STATE" and keys.get("turn") == me:
            # With its position named, a move that comes too late cannot land in the next game.
            position = f"game={keys['game']} moves={keys['moves']}"
            server.sendall(f"MOVE {choose(keys)} {position}\n".encode())
        elif verb == "STATE" and "winner" in keys:
            print(text)
        elif verb == "STANDING":
            print(keys["rank"], text, keys["points"], sep="\t")
        elif verb == "ERROR" and keys["code"] == "other-board" and not board:
            server.sendall(f"{entry} board={keys['board']}\n".encode())
        elif verb == "ERROR" and keys.get("verb") == "MOVE" and args.enter:
            print(text, file=sys.stderr)
        elif verb == "ERROR" or (verb == "BYE" and keys["reason"] != "quit"):
            sys.exit(text)

        if verb == "FINISHED" or ("winner" in keys and not args.enter):
            server.sendall(b"QUIT\n")
