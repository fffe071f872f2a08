/* The commands in a datagram, split as the server's parser splits them. */
#ifndef ONETWO_LOG_REQUEST_H
#define ONETWO_LOG_REQUEST_H

#include "log/datagram.h"

/* What a number in a command means. */
enum request_field {
	REQUEST_POWER,
	REQUEST_DIRECTION,
	REQUEST_MOMENT,
	REQUEST_DISTANCE,
	REQUEST_X,
	REQUEST_Y,
	REQUEST_LEFT_POWER,
	REQUEST_LEFT_DIRECTION,
	REQUEST_RIGHT_POWER,
	REQUEST_RIGHT_DIRECTION,
	REQUEST_FOUL,
	REQUEST_FIELDS
};

struct request {
	struct span text;    /* all of it, with its brackets */
	struct span name;    /* empty if the text is no command at all */
	struct span message; /* of a player's say */
	bool is_valid;       /* neither it nor anything before it is a syntax error */
	enum command_kind kind;
	double fields[REQUEST_FIELDS]; /* a player's numbers, as sent; NAN where absent */
	float args[3];                 /* the same, as in struct command */
};

struct request_cursor {
	const char *at; /* in a datagram */
	enum sender_role role;
	bool has_failed;
};

/* False after the last. */
bool request_next(struct request_cursor *cursor, struct request *request);

#endif
