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

const char *onetwo_sequel_name(enum onetwo_sequel sequel)
{
	static const char *const NAMES[] = { "kept", "goal", "shot", "loss", "stoppage" };

	return NAMES[sequel];
}
