#include "words/phrases.h"

#include <stdio.h>
#include <string.h>

#include "game/players.h"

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

struct words phrase_chance(double p)
{
	static const double MARGIN = 0.01;
	struct words words;

	if (p > 1 - MARGIN || p < MARGIN)
		return p < MARGIN ? (struct words){ "under 1%" } : (struct words){ "over 99%" };
	snprintf(words.text, sizeof words.text, "%.0f%%", 100 * p);
	return words;
}

struct words phrase_odds(const struct leg *leg)
{
	struct words chance = phrase_chance(leg->p), words;

	if (leg->spoiler == NOBODY)
		return chance;
	snprintf(words.text, sizeof words.text, "%.10s, most at risk from their No. %d",
		chance.text, player_unum(leg->spoiler));
	return words;
}

static const struct choice_name {
	const char *cell, *name;
	const char *partner; /* the word before the team-mate's number; NULL if there is none */
} CHOICE_NAMES[] = {
	{ "pass", "pass", "to" },
	{ "space_pass", "pass into space", "for" },
	{ "onetwo", "one-two", "with" },
	{ "shot", "shot", NULL },
	{ "carry", "carry", NULL },
	{ "dribble", "carry", NULL },
	{ "hold", "hold", NULL },
	{ "clearance", "clearance", NULL },
	{ "clear", "clearance", NULL },
	{ NULL, NULL, NULL },
};

static const struct choice_name *find_name(const char *cell)
{
	const struct choice_name *name = CHOICE_NAMES;

	while (name->cell && strcmp(name->cell, cell) != 0)
		name++;
	return name;
}

const char *phrase_kind(const char *cell)
{
	const char *name = find_name(cell)->name;

	return name ? name : cell;
}

const char *phrase_partner(const char *cell)
{
	return find_name(cell)->partner;
}

struct words phrase_beaten(uint32_t opponents)
{
	struct words words = { "nobody" };

	if (opponents)
		snprintf(words.text, sizeof words.text, "their No. %.80s",
			phrase_unums(opponents).text);
	return words;
}
