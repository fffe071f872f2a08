/* One step of a game: the ball and 22 player slots, in the log's coordinates. */
#ifndef ONETWO_GAME_FRAME_H
#define ONETWO_GAME_FRAME_H

#include <stdint.h>

#include "game/mode.h"

/* A player is known by his index: left 1..11 are 0..10, right 1..11 are 11..21. */
enum { TEAM_PLAYERS = 11, MATCH_PLAYERS = 22, NOBODY = -1 };
enum { FRAME_BALL = 1 << MATCH_PLAYERS };

enum player_state {
	STATE_STAND = 0x1,
	STATE_KICK = 0x2,
	STATE_KICK_FAULT = 0x4,
	STATE_GOALIE = 0x8,
	STATE_CATCH = 0x10,
	STATE_CATCH_FAULT = 0x20,
	STATE_BALL_TO_PLAYER = 0x40,
	STATE_DISCARD = 0x100,
	STATE_BALL_COLLISION = 0x400,
	STATE_PLAYER_COLLISION = 0x800,
	STATE_TACKLE = 0x1000,
	STATE_TACKLE_FAULT = 0x2000,
	STATE_BACK_PASS = 0x4000,
	STATE_FREE_KICK_FAULT = 0x8000,
	STATE_POST_COLLISION = 0x10000,
	STATE_FOUL_CHARGED = 0x20000,
	STATE_YELLOW_CARD = 0x40000,
	STATE_RED_CARD = 0x80000,
};

/* Readers leave every number finite and near the pitch; what a log lacks has its default. */
struct player {
	struct vec pos, vel; /* the velocity is after decay, as logged */
	float body;          /* degrees */
	float neck;          /* degrees from the body */
	float view_width;    /* degrees, the whole cone */
	float stamina, effort, recovery, capacity;
	uint32_t state;                        /* enum player_state */
	uint16_t kicks, tackles, says, points; /* running totals of commands; they may wrap */
	uint16_t steps;                        /* the same for dash, turn and turn_neck together */
	uint8_t type;                          /* below PHYSICS_TYPES */
};

struct frame {
	int cycle;   /* the label a monitor shows */
	int stopped; /* frames that the clock has stood at this cycle */
	struct mode mode;
	int goals[SIDES];
	bool after_gap;    /* damage or missing cycles lie between the frame before and this one */
	uint32_t repaired; /* bit i, or FRAME_BALL: an impossible number gave way to an earlier one
			    */
	struct vec ball, ball_vel;
	struct player players[MATCH_PLAYERS];
};

static inline enum side player_side(int index)
{
	return index < TEAM_PLAYERS ? SIDE_LEFT : SIDE_RIGHT;
}

static inline int player_unum(int index)
{
	return index % TEAM_PLAYERS + 1;
}

static inline int player_index(enum side side, int unum)
{
	return side * TEAM_PLAYERS + unum - 1;
}

static inline bool player_is_on_pitch(const struct player *player)
{
	return player->state & STATE_STAND;
}

static inline bool player_is_goalie(const struct player *player)
{
	return player->state & STATE_GOALIE;
}

static inline bool player_is_outfield(const struct player *player)
{
	return player_is_on_pitch(player) && !player_is_goalie(player);
}

/* Where he looks, as a unit vector. */
static inline struct vec player_face(const struct player *player)
{
	return vec_polar(1, player->body + player->neck);
}

/* As the team on `side` sees him, attacking +x. */
static inline struct player player_in_view(enum side side, const struct player *player)
{
	struct player seen = *player;

	seen.pos = pitch_view(side, player->pos);
	seen.vel = pitch_view(side, player->vel);
	if (side == SIDE_RIGHT)
		seen.body += player->body > 0 ? -180 : 180;
	return seen;
}

static inline bool frame_is_play_on(const struct frame *frame)
{
	return frame->mode.kind == MODE_PLAY_ON;
}

#endif
