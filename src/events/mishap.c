#include "events/mishap.h"

#include <ctype.h>

const char *mishap_name(enum mishap_kind kind)
{
	static const char *const NAMES[MISHAP_KINDS] = { "", "lost_ball", "lost_restart", "offside",
		"foul", "chance_conceded", "goal_conceded", "catch_not_tried", "choice", "strike" };

	return NAMES[kind];
}

static bool spells(struct span text, const char *name)
{
	for (size_t i = 0; i < text.size; i++)
		if (!name[i] ||
			name[i] !=
				(text.text[i] == ' ' ? '_' : tolower((unsigned char)text.text[i])))
			return false;
	return !name[text.size];
}

enum mishap_kind mishap_named(struct span name)
{
	for (enum mishap_kind kind = MISHAP_NONE; kind < MISHAP_KINDS; kind++)
		if (spells(name, mishap_name(kind)))
			return kind;
	return MISHAP_NONE;
}
