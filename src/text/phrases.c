#include "text/phrases.h"

#include <stdio.h>

#include "model/players.h"

struct words phrase_unums(uint32_t players)
{
	struct words words = { "nobody" };
	size_t used = 0;

	EACH_PLAYER (i, players) {
		const char *joint = used == 0                 ? ""
			: players_after(players, i) == NOBODY ? " and "
							      : ", ";

		used += (size_t)snprintf(
			words.text + used, sizeof words.text - used, "%s%d", joint, player_unum(i));
	}
	return words;
}

struct words phrase_point(struct vec point)
{
	struct words words;

	snprintf(words.text, sizeof words.text, "(%.1f, %.1f)", point.x, point.y);
	return words;
}

struct words phrase_odds(const struct leg *leg)
{
	struct words words;

	if (leg->spoiler == NOBODY)
		snprintf(words.text, sizeof words.text, "%.0f%%", 100 * leg->p);
	else
		snprintf(words.text, sizeof words.text, "%.0f%%, most at risk from %d",
			100 * leg->p, player_unum(leg->spoiler));
	return words;
}
