/* The bodies of binary records: C structs as dumped, big-endian. */
#ifndef ONETWO_LOG_BINARY_H
#define ONETWO_LOG_BINARY_H

#include "log/recorder.h"

/* Sizes in bytes. v1 and v2 have the short frame, v3 the long one. */
enum {
	BINARY_SHORT_FRAME = 316,
	BINARY_LONG_FRAME = 1428,
	BINARY_TEAMS = 36,
	BINARY_PLAYER_TYPE = 88,
	BINARY_SERVER_PARAMETERS = 396,
	BINARY_PLAYER_PARAMETERS = 132,
};

static inline int binary_short(const uint8_t *at)
{
	return (int16_t)(at[0] << 8 | at[1]);
}

/* An int32 that holds 65536 times its value; NAN for what a cast of NAN leaves. */
static inline double binary_fixed(const uint8_t *at)
{
	int32_t scaled = binary_short(at) * 65536 + (at[2] << 8 | at[3]);

	return scaled == INT32_MIN ? NAN : scaled / 65536.0;
}

/* The format has no checksum, so only its values tell a frame from other bytes. */
bool binary_frame_is_sound(const uint8_t *body, int generation);
/* Whether someone is on the pitch, with values that chance does not produce. */
bool binary_frame_is_peopled(const uint8_t *body, int generation);
bool binary_teams_are_sound(const uint8_t *body);
/* The low 16 bits of its cycle. */
int binary_frame_clock(const uint8_t *body, int generation);

void binary_read_frame(const uint8_t *body, int cycle, struct recorder *recorder);
void binary_read_teams(const uint8_t *body, struct recorder *recorder);
void binary_read_player_type(const uint8_t *body, struct recorder *recorder);
void binary_read_server_parameters(const uint8_t *body, struct recorder *recorder);

#endif
