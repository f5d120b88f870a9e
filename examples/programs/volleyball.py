"""Plays volleyball in a room: python3 volleyball.py http://localhost:9001/r/CODE"""

import sys
from urllib.parse import urlsplit

import msgpack
from websockets.sync.client import connect

# How far behind the ball to stand, so that it goes towards the net.
BEHIND = 22


def landing_x(view: dict, rules: dict) -> float:
    """Where the ball will be when it comes down to the top of a standing blob."""
    x, y, vx, vy = (view["ball"][part] for part in ("x", "y", "vx", "vy"))
    top = rules["standing_y"] + rules["head_offset_y"] - rules["head_radius"]
    while y < top - rules["ball_radius"] or vy < 0:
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
    gap = (x + BEHIND * back if is_mine else net + 200 * back) - blob["x"]
    step = rules["walk_speed"]
    return {"left": gap < -step, "right": gap > step, "up": serving and is_mine and abs(gap) <= step}


def main(link: str) -> None:
    url = urlsplit(link)
    room = url.path.rstrip("/").split("/")[-1]
    with connect(f"{url.scheme.replace('http', 'ws')}://{url.netloc}/ws?room={room}") as socket:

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
