#include "model/match.h"

void match_init(struct match *match)
{
	*match = (struct match){ 0 };
	physics_defaults(&match->physics);
}

void match_free(struct match *match)
{
	free(match->frames.items);
	free(match->commands.items);
}
