#include "model/players.h"

uint32_t players_on_pitch(const struct frame *frame)
{
	uint32_t players = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		players |= (uint32_t)player_is_on_pitch(&frame->players[i]) << i;
	return players;
}

int players_nearest(const struct frame *frame, uint32_t players, struct vec point)
{
	double least = INFINITY;
	int nearest = NOBODY;

	EACH_PLAYER (i, players) {
		double squared = vec_distance_squared(frame->players[i].pos, point);

		if (squared < least) {
			least = squared;
			nearest = i;
		}
	}
	return nearest;
}
