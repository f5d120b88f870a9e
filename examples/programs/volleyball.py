"""Plays volleyball in a room: python3 volleyball.py http://localhost:9001/r/CODE"""

import sys
from urllib.parse import urlsplit

import msgpack
from websockets.sync.client import connect


def landing_x(view: dict, rules: dict) -> float:
    """Where the ball will be when it comes down onto a standing blob."""
    x, y, vx, vy = (view["ball"][part] for part in ("x", "y", "vx", "vy"))
    reach = 0.9 * (rules["head_radius"] + rules["ball_radius"])
    while y + vy / 2 < rules["standing_y"] + rules["head_offset_y"] - reach or vy < 0:
        x, y, vy = x + vx, y + vy, vy + rules["ball_gravity"]
        if not rules["ball_radius"] < x < view["width"] - rules["ball_radius"]:
            vx = -vx
    return x


def choose(view: dict, seat: int, rules: dict) -> dict:
    blob, net = view["blobs"][seat], view["width"] / 2
    back = -1 if blob["side"] == 0 else 1
    serving = view["phase"] == "serve"
    x = view["ball"]["x"] if serving else landing_x(view, rules)
    is_mine = (x - net) * back > 0
    # The further behind the ball it stands, the flatter and longer the shot.
    behind = 12 + 0.06 * abs(x - net)
    gap = (x + behind * back if is_mine else net + 200 * back) - blob["x"]
    step = rules["walk_speed"]
    is_there = abs(gap) <= step / 2
    return {"left": gap < -step / 2, "right": gap > step / 2, "up": serving and is_mine and is_there}


def main(link: str) -> None:
    url = urlsplit(link)
    base, _, room = url.path.rstrip("/").rpartition("/r/")
    with connect(f"{url.scheme.replace('http', 'ws')}://{url.netloc}{base}/ws?room={room}") as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(msgpack.packb({"type": kind, **fields}))

        send("HELLO", name="Python", program=True, plain=True)
        send("JOIN_ROOM", room=room)
        for message in map(msgpack.unpackb, socket):
            if message["type"] == "WELCOME":
                rules = next(it for it in message["games"] if it["game"] == "volleyball")["constants"]
            elif message["type"] == "STATE" and message["seat"] is not None:
                send("INPUT", input=choose(message["view"], message["seat"], rules))
            elif message["type"] == "ERROR":
                sys.exit(message["message"])


main(sys.argv[1])
