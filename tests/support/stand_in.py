#!/usr/bin/env python3
"""Stand-ins for the tests of `onetwo drill` and `onetwo play`, all on the loopback address.

  stand_in.py server OPTION...       rcssserver's protocol, with plain physics and no noise
  stand_in.py team PORT NAME HABIT   eleven agents who stand still; see `decide` and `play`
  stand_in.py agent NAME NUMBER      one of them, or the coach, on the usual ports
  stand_in.py log [PARAMETERS]       print a short game log
  stand_in.py scenes                 print another, of what is hard to set up

Each notes what it sees in the folder $NOTES. $FAULT makes the server misbehave.
"""
import cmath
import fcntl
import math
import os
import random
import re
import select
import signal
import socket
import sys
import time

HOST = "127.0.0.1"
MODES = {"before_kick_off": 1, "play_on": 3, "free_kick_r": 9, "corner_kick_l": 10,
         "corner_kick_r": 11, "goal_l": 14, "goal_r": 15, "drop_ball": 16, "kick_in_r": 7,
         "offside_l": 17, "back_pass_r": 32}
STAND, KICK, KICK_FAULT, GOALIE, CATCH = 0x1, 0x2, 0x4, 0x8, 0x10
REACH = 1.085
TYPE = "(player_type (id {})(player_decay 0.4)(kickable_margin {}))"


def note(name, text):
    with open(os.path.join(os.environ["NOTES"], name), "a") as file:
        print(text, file=file)


def show_life():
    """The lock lasts as long as the process, in whatever PID namespace that is."""
    fcntl.flock(os.open(os.path.join(os.environ["NOTES"], "alive"), os.O_CREAT), fcntl.LOCK_SH)


def first_time(name):
    seen = os.path.exists(os.path.join(os.environ["NOTES"], name))
    note(name, "")
    return not seen


def udp(port=0):
    link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    link.bind((HOST, port))
    return link


class Body:
    def __init__(self, pos=0j, state=0):
        self.pos, self.vel, self.angle, self.state, self.type = pos, 0j, 0.0, state, 0

    def motion(self):
        return f"{self.pos.real:.4f} {self.pos.imag:.4f} {self.vel.real:.4f} {self.vel.imag:.4f}"


def show(ball, players):
    return f"((b) {ball.motion()}) " + " ".join(
        f"(({'lr'[i // 11]} {i % 11 + 1}) {p.type} {p.state:#x} {p.motion()} {p.angle:.3f} 0 "
        "(v h 90) (s 8000 1 1 130600) (c 0 0 0 0 0 0 0 0 0 0 0))" for i, p in enumerate(players))


class Server:
    """For a trainer."""
    HEADER = "ULG\3"

    def __init__(self, options):
        self.doors = {udp(int(options[f"server::{name}"])): name
                      for name in ("port", "coach_port", "olcoach_port")}
        self.log = open(options["server::game_log_fixed_name"] + ".rcg", "wb", buffering=0)
        self.log.write(self.HEADER.encode())
        self.clients, self.awaited, self.names = {}, set(), []
        self.ball, self.players = Body(), [Body() for _ in range(22)]
        self.cycle, self.mode, self.watching, self.has_acted = 0, "before_kick_off", False, False
        self.recovered = 0

    def send(self, link, text):
        try:
            link.send(text.encode() + b"\0")
        except OSError:
            self.drop(link)

    def drop(self, link):
        role = self.clients.pop(link, None)
        self.awaited.discard(link)
        if isinstance(role, Body):
            role.state = 0

    def admit(self, door):
        data, address = door.recvfrom(8192)
        link, words = udp(), re.findall(r"[^ ()\0]+", data.decode())
        link.connect(address)
        if words[0] == "dispinit":
            self.clients[link] = "monitor"
            for text in ("(server_param (ball_decay 0.94))", TYPE.format(0, 0.7),
                         TYPE.format(1, 0.8)):
                self.send(link, text)
        elif self.doors[door] == "coach_port":
            self.clients[link] = "trainer"
            self.send(link, "(init ok)")
        elif self.doors[door] == "olcoach_port":
            print(f"A new (v18) online coach ({words[1]}) connected.", flush=True)
        elif words[0] == "init":
            self.names += [words[1]] * (words[1] not in self.names)
            team = self.players[11 * self.names.index(words[1]):][:11]
            player = next((p for p in team if not p.state), None)
            if player:
                player.state = STAND | GOALIE * ("goalie" in words)
                self.clients[link] = player
                print(f"A new (v18) player ({words[1]} {team.index(player) + 1}) connected.",
                      flush=True)
            self.send(link, "(init l 1 before_kick_off)" if player else "(error no_more_player)")

    def player(self, team, unum):
        return self.players[11 * self.names.index(team) + int(unum) - 1]

    def obey_trainer(self, link, words):
        if words[0] == "move":
            body = self.ball if words[1] == "ball" else self.player(*words[2:4])
            x, y, body.angle, vx, vy = map(float, words[-5:])
            body.pos, body.vel = complex(x, y), complex(vx, vy)
            if self.has_acted and body is self.ball and self.cycle > self.recovered:
                note("overruled", self.cycle)
        elif words[0] == "recover":
            self.recovered = self.cycle
        elif words[0] == "change_mode":
            self.mode = words[1]
        elif words[0] == "change_player_type":
            self.player(*words[1:3]).type = int(words[3])
        self.watching |= words[0] == "eye"
        self.send(link, f"(ok {words[0]})")

    def obey_player(self, player, name, numbers):
        offset, facing = self.ball.pos - player.pos, cmath.rect(1, math.radians(player.angle))
        way = facing * cmath.rect(1, math.radians(numbers[1] if len(numbers) > 1 else 0))
        if name == "turn":
            player.angle += numbers[0] / (1 + 5 * abs(player.vel))
        elif name == "dash":
            player.vel += way * numbers[0] * 0.006 * (1 if len(numbers) == 1 else 0.4)
        elif name == "kick" and abs(offset) < REACH:
            rate = 1 - abs(cmath.phase(offset / facing)) / math.pi / 4 - (abs(offset) - 0.385) / 2.8
            self.ball.vel += way * numbers[0] * 0.027 * rate
            player.state |= KICK
        elif name == "catch" and abs(offset) < 2:
            self.ball.vel, self.mode = 0j, "free_kick_r"
            player.state |= CATCH

    def listen(self, link):
        try:
            text = link.recv(8192).decode()
        except OSError:
            return self.drop(link)
        self.obey(link, self.clients[link], text)

    def obey(self, link, role, text):
        if text.endswith("(done)\0"):
            self.awaited.discard(link)
        if role == "trainer" and not text.startswith("(done"):
            self.obey_trainer(link, re.findall(r"[^ ()\0]+", text))
        elif isinstance(role, Body):
            self.has_acted = True
            for name, numbers in re.findall(r"\((\w+)([^()]*)\)", text):
                self.obey_player(role, name, [float(n) for n in numbers.split()])

    def think(self):
        self.has_acted = False
        self.awaited = {link for link, role in self.clients.items()
                        if isinstance(role, Body) or role == "trainer" and self.watching}
        for link in list(self.awaited):
            self.send(link, "(think)")
        if self.cycle == 0 and not all(p.state for p in self.players):
            time.sleep(0.05)
        while True:
            patience = 0.05 if self.awaited else 0
            ready = select.select([*self.doors, *self.clients], [], [], patience)[0]
            for link in ready:
                self.admit(link) if link in self.doors else self.listen(link)
            if not ready and not self.awaited:
                return
            for link in list(self.awaited) * (not ready):
                self.send(link, "(ok still there)")

    def misbehave(self):
        fault = os.environ.get("FAULT")
        if fault == "crash" and self.cycle == 40 and first_time("crashed"):
            sys.exit("the roof fell in")
        if fault == "mute":
            print(f"Someone missed a cycle at {self.cycle}", file=sys.stderr, flush=True)
        if fault == "late" and self.cycle == 13:
            print("Someone missed a cycle at 13", file=sys.stderr, flush=True)
            self.mode = "kick_in_r"

    def step(self):
        if self.mode != "before_kick_off":
            self.cycle += 1
            for body in (self.ball, *self.players):
                body.pos += body.vel
                body.vel *= 0.94 if body is self.ball else 0.4
            if abs(self.ball.pos.real) > 52.6 and abs(self.ball.pos.imag) < 7:
                self.mode = "goal_l" if self.ball.pos.real > 0 else "goal_r"
            self.misbehave()
        names = " ".join((self.names + ["null", "null"])[:2])
        text = (f"(show {self.cycle} (pm {MODES[self.mode]}) (tm {names} 0 0) "
                f"{show(self.ball, self.players)})")
        for link in [link for link, role in self.clients.items() if role == "monitor"]:
            self.send(link, text)
        if self.mode != "before_kick_off":
            self.log.write(b"frame")
        for player in self.players:
            player.state &= STAND | GOALIE


class Game(Server):
    """In auto mode. A team scores the goals that its players announce, and one more by chance."""
    HEADER = f"ULG5\n(server_param (ball_decay 0.94))\n{TYPE.format(0, 0.7)}\n"

    def __init__(self, options):
        self.text = open(options["server::text_log_fixed_name"] + ".rcl", "w", buffering=1)
        super().__init__(options)
        self.length = 2 * int(options.get("server::half_time", 5))
        self.seed = options["player::random_seed"]
        self.is_synchronous = options["server::synch_mode"] == "true"
        self.steps, self.goals = 0, [0, 0]
        for body in self.players:
            body.pos = complex(random.uniform(-50, 50), random.uniform(-30, 30))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())

    def name_of(self, player):
        index = self.players.index(player)
        return self.names[index // 11], index % 11 + 1

    def drop(self, link):
        if isinstance(self.clients.get(link), Body):
            print("A player disconnected : ({} {})".format(*self.name_of(self.clients[link])),
                  flush=True)
        super().drop(link)

    def obey(self, link, role, text):
        if text.startswith("(dispstart)") and self.mode == "before_kick_off":
            self.mode = "play_on"
            print("Kick_off_left", flush=True)
            note("games", " ".join([self.seed, *self.names]))
        elif text.startswith("(dispbye)"):
            self.drop(link)
        elif isinstance(role, Body):
            print(f"{self.cycle},{self.steps}\tRecv", "{}_{}:".format(*self.name_of(role)),
                  text.rstrip("\0"), file=self.text)
            for goals in re.findall(r'\(say "(\d+)"\)', text):
                self.goals[self.players.index(role) // 11] = int(goals)
            if "(done)" in text:
                self.awaited.discard(link)

    def think(self):
        """It is as patient with a working agent as a busy machine needs."""
        self.awaited = {link for link, role in self.clients.items() if isinstance(role, Body)}
        for link in list(self.awaited):
            self.send(link, f"(think {self.cycle})")
        while True:
            is_stuck = os.path.exists(os.path.join(os.environ["NOTES"], "stuck"))
            patience = 0.05 if self.awaited else 0.002
            ready = select.select([*self.doors, *self.clients], [], [], patience)[0]
            for link in ready:
                self.admit(link) if link in self.doors else self.listen(link)
            if not ready and (not self.awaited or not self.is_synchronous):
                return
            if not ready and is_stuck and all(map(self.is_stuck, self.awaited)):
                if self.cycle:
                    print(f"Someone missed a cycle at {self.cycle}", file=sys.stderr, flush=True)
                return
            for link in list(self.awaited) * (not ready):
                self.send(link, "(ok still there)")

    def is_stuck(self, link):
        with open(os.path.join(os.environ["NOTES"], "stuck")) as file:
            return str(link.getpeername()[1]) in file.read().split()

    def step(self):
        self.steps += 1
        for link in [link for link, role in self.clients.items() if role == "monitor"]:
            self.send(link, "(show 0)")
        if self.mode == "before_kick_off":
            return
        self.cycle += 1
        if os.environ.get("FAULT") == "crash" and self.cycle == 3 and first_time("crashed") or \
                os.environ.get("FAULT") == "crashes" and self.cycle == 3:
            sys.exit("the roof fell in")
        is_over = self.cycle == self.length
        goals = [(goals + random.randrange(2)) * is_over for goals in self.goals]
        names = " ".join((self.names + ["null", "null"])[:2])
        self.log.write(f"(playmode {self.cycle} {'time_over' if is_over else 'play_on'})\n"
                       f"(team {self.cycle} {names} {goals[0]} {goals[1]})\n"
                       f"(show {self.cycle} {show(self.ball, self.players)})\n".encode())
        if is_over:
            print("\nGame Over. Exiting...")
            sys.exit()


def serve(arguments):
    show_life()
    note("arguments", "\n".join(arguments))
    note("homes", os.environ["HOME"])
    if os.environ.get("FAULT") == "port" and first_time("refused"):
        sys.exit("Error initializing sockets: port=1")
    if os.environ.get("FAULT") == "options":
        sys.exit("no such option")
    options = dict(argument.split("=", 1) for argument in arguments)
    note("networks", os.readlink("/proc/self/ns/net"))
    server = (Game if options["server::auto_mode"] == "true" else Server)(options)
    while True:
        server.step()
        server.think()


def decide(habit, unum):
    """Whoever has the ball in reach kicks it away, and the keeper catches it unless he is weak."""
    if habit.isdigit():
        return f'(say "{habit}")'
    if habit == "garbled":
        return "(dash)" * (unum == 7)
    if habit == "still" or habit == "weak" and unum == 1:
        return ""
    return "(catch 0)" if unum == 1 else "(kick 100 90)"


def connect(port, name, is_goalie):
    link = udp()
    link.sendto(f"(init {name} (version 18){' (goalie)' * is_goalie})\0".encode(), (HOST, port))
    answer, address = link.recvfrom(8192)
    if answer.startswith(b"(error"):
        sys.exit("turned away")
    link.connect(address)
    return link


def act(links, habit):
    """No. 7 of a frail team dies, once, and that of a hanging or tiring one stops answering."""
    thoughts, silent = 0, set(links if habit == "mute" else ())
    for link in silent:
        note("stuck", link.getsockname()[1])
    while True:
        for link in select.select([link for link in links if link.fileno() >= 0], [], [])[0]:
            message, address = link.recvfrom(8192)
            if not message.startswith(b"(think") or link in silent:
                continue
            unum = links.index(link) + 1
            thoughts += unum == 7
            if unum == 7 and thoughts == 80 and habit == "frail" and first_time("died"):
                print("segmentation fault", flush=True)
                link.close()
            elif message.startswith(b"(think 2)") and habit == "dying":
                sys.exit("out of memory")
            elif unum == 7 and (message.startswith(b"(think 2)") and habit == "hanging" or
                                thoughts == 200 and habit == "tiring"):
                silent.add(link)
                note("stuck", link.getsockname()[1])
            else:
                link.sendto(f"{decide(habit, unum) * (unum < 12)}(done)\0".encode(), address)


def call_coach(port, name):
    link = udp()
    link.sendto(f"(init {name} (version 18))\0".encode(), (HOST, port + 2))
    return link


def play(port, name, habit):
    show_life()
    links = [connect(int(port), name, unum == 1) for unum in range(1, 12)]
    try:
        act([*links, call_coach(int(port), name)], habit)
    except ConnectionError:
        time.sleep(600)  # as real agents may, it outlives the server


def play_as_agent(name, number):
    show_life()
    note("agents", number)
    if number == "12":
        call_coach(6000, name)
    else:
        act([connect(6000, name, number == "1")], "still")


def write_log(parameters=""):
    """Left 9 has the ball at (30, 0), 10 is free, and 11 stands behind right 2. Frame 20 has a
    shot on its way, 21 a corner, and 22 a dead ball."""
    players = [Body(complex(-40 + 3 * i, 25), STAND) for i in range(22)]
    spots = {0: -50, 8: 29.4, 9: 34 + 8j, 10: 34 - 8j, 11: 50, 12: 32 - 4j, 13: 48 + 20j}
    for index, spot in spots.items():
        players[index].pos = complex(spot)
    players[0].state = players[11].state = STAND | GOALIE
    players[13].type = 1
    ball = Body(30 + 0j)
    print(f"ULG5\n(server_param (ball_decay 0.94)(ball_rand 0){parameters})")
    print("(player_param (random_seed 1798375109))", TYPE.format(0, 0.7), TYPE.format(1, 0.8),
          "(playmode 1 play_on)", "(team 1 Reds Blues 0 0)", sep="\n")
    for frame in range(23):
        players[8].state = STAND | KICK * (frame == 20)
        if frame == 20:
            ball.pos, ball.vel = 32.6 + 1.5j, 2.5 + 0j
        if frame == 21:
            ball.pos, ball.vel = 51.5 + 33j, 0j
        if frame > 20:
            print(f"(playmode {frame + 1} {'corner_kick_l' if frame == 21 else 'offside_l'})")
        print(f"(show {frame + 1} {show(ball, players)})")


def write_scenes():
    """Frame 12 shows a pass to left 9, who is offside, and 24 a back pass by right 2. In 25 the
    right keeper has caught the ball."""
    players = [Body(complex(-40 + 3 * i, 25), STAND) for i in range(22)]
    for index, spot in {0: -50, 7: 19.4, 8: 36, 11: 50, 12: 33 - 9j}.items():
        players[index].pos = complex(spot)
    players[0].state = players[11].state = STAND | GOALIE
    ball = Body(20 + 0j)
    print("ULG5", "(server_param (ball_decay 0.94)(ball_rand 0)(kick_rand 0)(player_rand 0))",
          TYPE.format(0, 0.7), "(playmode 1 play_on)", "(team 1 Reds Blues 0 0)", sep="\n")
    for frame in range(26):
        players[7].state = STAND | KICK * (frame == 12)
        players[12].state = STAND | KICK * (frame == 24)
        if frame == 12:
            ball.pos, ball.vel = 22 + 0j, 1.88 + 0j
        if frame == 13:
            ball.pos, ball.vel, players[12].pos = 40 + 0j, 0j, 39.4 + 0j
        if frame == 24:
            ball.pos, ball.vel = 41.5 + 0j, 1.41 + 0j
        if frame == 25:
            players[11].state |= CATCH
            print("(playmode 26 free_kick_r)")
        print(f"(show {frame + 1} {show(ball, players)})")


if __name__ == "__main__":
    if sys.argv[1] == "server":
        serve(sys.argv[2:])
    else:
        {"team": play, "agent": play_as_agent, "log": write_log,
         "scenes": write_scenes}[sys.argv[1]](*sys.argv[2:])
