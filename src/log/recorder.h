/* Builds a match from the records of an .rcg, whatever their syntax. */
#ifndef ONETWO_LOG_RECORDER_H
#define ONETWO_LOG_RECORDER_H

#include "base/stream.h"
#include "game/match.h"

/* Eleven hours of play, and 730 MB in memory. */
enum { RCG_MOST_FRAMES = 400000 };
/* Inflated. A log may take up the spare bytes, and more with each frame, up to the most. */
enum { RCG_SPARE_BYTES = 64 << 20, RCG_BYTES_PER_FRAME = 64 << 10 };
enum { RCG_MOST_BYTES = 1 << 30 };

/* How often something went wrong, and where and how it first did. */
struct incidents {
	int count;
	long long place;
	const char *cause, *detail; /* they last as long as the recorder; the detail may be NULL */
};

struct recorder {
	struct stream *stream;
	const char *name;
	struct match *match;
	int generation;  /* 1 to 6; JSON counts as 6 */
	long long place; /* the parser's: the record's line, or its byte in a binary log */
	struct mode mode;
	int most_frames; /* the reading stops there; 0 if it never does */

	struct player_type server_type; /* what server_param says of all players */
	uint64_t defined_types;
	bool knows_tackle_power, knows_capacity, knows_catch_angle,
		knows_view_noise; /* these date the server */
	bool lists_all_players;
	bool in_gap;
	struct incidents damage, repairs, odd_parameters;
	char odd_parameter[96]; /* the first, in words */
};

void recorder_start(
	struct stream *stream, const char *name, struct match *match, struct recorder *recorder);
/* Complete the match, and set its status and message. */
void recorder_finish(struct recorder *recorder);

/* Room for the next frame, with the ball at rest on the centre spot. */
struct frame *recorder_open_frame(struct recorder *recorder);
/* One of its players, with the defaults for whatever the log will not say. */
struct player *recorder_open_player(const struct recorder *recorder, int index);
/* Keep it. `listed` has a bit for each player opened. False if too few are, for this log. */
bool recorder_keep_frame(struct recorder *recorder, uint32_t listed);

/* The record at `place` is lost. Cause and detail are as in struct incidents. */
void recorder_damage(struct recorder *recorder, const char *cause, const char *detail);

void recorder_team(struct recorder *recorder, enum side side, struct span name, int goals);
void recorder_message(struct recorder *recorder, struct span text);

void recorder_server_parameter(struct recorder *recorder, struct span name, double value);
/* A type to be filled by recorder_type_parameter; NULL if the model has no room for this id. */
struct player_type *recorder_open_type(struct recorder *recorder, double id);
void recorder_type_parameter(
	struct recorder *recorder, struct player_type *type, struct span name, double value);

/* A type number as the model can hold it. */
static inline uint8_t recorder_type_id(double id)
{
	return (uint8_t)(id >= 0 && id < PHYSICS_TYPES ? id : 0);
}

#endif
