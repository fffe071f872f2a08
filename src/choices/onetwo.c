#include "choices/onetwo.h"

const char *onetwo_status_name(enum onetwo_status status)
{
	static const char *const NAMES[] = { "completed", "attempted", "missed" };

	return NAMES[status];
}

const char *onetwo_reason_name(enum onetwo_reason reason)
{
	static const char *const NAMES[] = { "", "give_lost", "return_lost", "return_not_played",
		"offside" };

	return NAMES[reason];
}

const char *onetwo_followed_name(enum followed followed)
{
	static const char *const NAMES[] = { "kept", "goal", "shot", "loss", "stoppage" };

	return NAMES[followed];
}
