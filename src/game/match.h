/* One game as its logs record it, whatever their generation. */
#ifndef ONETWO_GAME_MATCH_H
#define ONETWO_GAME_MATCH_H

#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "game/command.h"
#include "game/frame.h"
#include "game/physics.h"

enum match_status { MATCH_OK, MATCH_PARTIAL, MATCH_FAILED };

struct team {
	char name[64]; /* empty if the team never connected */
	int goals;
	int penalties_scored, penalties_missed; /* in a shoot-out */
};

enum {
	MATCH_MOST_PARAMETERS = 512,
	MATCH_MOST_TYPE_PARAMETERS = 64 * PHYSICS_TYPES,
	MATCH_MOST_CALLS = 400000
};

/* A tie-break match has a normal time of at most two halves of a second. */
enum { TIE_BREAK_CYCLES = 20 };
#define TIE_BREAK_WORDS "a tie-break match"

/* The cycles of play_on in which a player's commands did not arrive one in each. */
struct lateness {
	int holes;   /* nothing arrived */
	int clashes; /* two body commands did */
};

/* A number of server_param, player_param or player_type, as logged. */
struct match_parameter {
	char name[48];
	bool of_players;
	int type; /* in `type_parameters`, whose it is */
	double value;
};

/* What a referee said other than a play mode, such as "GOAL-11"; or a "drill ..." message. */
struct call {
	int frame; /* that shows what is called */
	char text[48];
};

struct match {
	char *name; /* as in the tables; NULL unless it was read as one of a batch's inputs */
	enum match_status status;
	struct error message; /* damage or a left-out .rcl: file, place and cause; else empty */
	const char *format;   /* "v1" to "v6" or "json"; NULL if unknown */
	char date[20];        /* "2024-03-25T10:00"; empty if unknown */
	bool has_result;      /* the log ends with the server's result message */
	bool has_commands;    /* an .rcl was read */
	bool has_parameters;  /* otherwise `physics` holds defaults */
	bool has_velocities;  /* otherwise they are estimated, and stamina and view are defaults */
	bool has_counters;    /* otherwise (before v4) tackles are inferred and points are 0 */
	bool has_capacity;    /* his stamina capacity is logged (v5 and later) */
	struct team teams[SIDES]; /* as at the end */
	enum side toss_winner;    /* of a drawn shoot-out; else SIDE_NONE */
	struct physics physics;
	ARRAY(struct frame) frames;
	ARRAY(struct command) commands;          /* in order of frame */
	struct lateness lateness[MATCH_PLAYERS]; /* only if it has commands */
	ARRAY(struct match_parameter) parameters, type_parameters;
	ARRAY(struct call) calls; /* in order of frame */
};

/* An empty match with default physics. */
void match_init(struct match *match);
void match_free(struct match *match);

/* Add to the message, and lower the status to `status` if it is better than that. */
void match_report(struct match *match, enum match_status status, const char *format, ...)
	__attribute__((format(printf, 3, 4)));

/* For one more frame. */
void match_make_room(struct match *match);
/* Give their memory back, and keep the rest. */
void match_drop_frames(struct match *match);

/* Memory has run out: drop the frames and make it `failed`, naming `file`. */
void match_give_up(struct match *match, const char *file);

/* These ignore what is past the limit. A call's text is cut to fit. */
void match_add_parameter(struct match *match, struct span name, bool of_players, double value);
void match_add_type_parameter(struct match *match, int type, struct span name, double value);
void match_add_call(struct match *match, int frame, struct span text);

/* The logged value of a parameter, or `otherwise` if the log lacks it. */
double match_parameter(const struct match *match, const char *name, double otherwise);

/* Whether the referee ended the game. */
bool match_is_finished(const struct match *match);
bool match_has_shoot_out(const struct match *match);
/* By goals, then shoot-out, then coin toss; SIDE_NONE if level. */
enum side match_leader(const struct match *match);

/* Whose goal this frame shows, or SIDE_NONE. After a golden goal the mode is time_over at once. */
enum side match_goal_side(const struct match *match, int frame);

/* A bit for each player who is ever on the pitch. */
uint32_t match_players(const struct match *match);
/* How many of a side's vanished from it, other than by a red card or at the end of the game. */
int match_count_disconnected(const struct match *match, enum side side);

/* Its name, or its side's if it has none. */
static inline const char *match_team_label(const struct match *match, enum side side)
{
	return match->teams[side].name[0] ? match->teams[side].name : side_name(side);
}

static inline const struct frame *match_frame(const struct match *match, int frame)
{
	return &match->frames.items[frame];
}

/*
 * A match outgrows the processor's cache, so a light pass over it mostly waits for memory. This
 * starts to fetch a side's players in a frame that is needed soon, which may lie past the last.
 * GCC would drop a real call, as it has no effect.
 */
static inline __attribute__((always_inline)) void match_prefetch(
	const struct match *match, int frame, enum side side)
{
	enum { CACHE_LINE = 64 };

	if (frame >= match->frames.count)
		return;
	const char *first =
		(const char *)&match_frame(match, frame)->players[player_index(side, 1)];

	__builtin_prefetch(&match_frame(match, frame)->ball);
	for (size_t at = 0; at < TEAM_PLAYERS * sizeof(struct player) + CACHE_LINE - 1;
		at += CACHE_LINE)
		__builtin_prefetch(first + at);
}

static inline __attribute__((always_inline)) void match_prefetch_all(
	const struct match *match, int frame)
{
	match_prefetch(match, frame, SIDE_LEFT);
	match_prefetch(match, frame, SIDE_RIGHT);
}

static inline const struct player_type *match_type(
	const struct match *match, const struct player *player)
{
	return &match->physics.types[player->type];
}

#endif
