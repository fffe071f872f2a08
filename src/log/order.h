/* The commands in a datagram, split as the server's parser splits them. */
#ifndef ONETWO_LOG_ORDER_H
#define ONETWO_LOG_ORDER_H

#include "log/datagram.h"

/* What a number in a command means. */
enum order_field {
	ORDER_POWER,
	ORDER_DIRECTION,
	ORDER_MOMENT,
	ORDER_DISTANCE,
	ORDER_X,
	ORDER_Y,
	ORDER_LEFT_POWER,
	ORDER_LEFT_DIRECTION,
	ORDER_RIGHT_POWER,
	ORDER_RIGHT_DIRECTION,
	ORDER_FOUL,
	ORDER_FIELDS
};

struct order {
	struct span text;    /* all of it, with its brackets */
	struct span name;    /* empty if the text is no command at all */
	struct span message; /* of a player's say */
	bool is_valid;       /* neither it nor anything before it is a syntax error */
	enum command_kind kind;
	double fields[ORDER_FIELDS]; /* a player's numbers, as sent; NAN where absent */
	float args[3];               /* the same, as in struct command */
};

struct order_cursor {
	const char *at; /* in a line from stream_line */
	enum sender_role role;
	bool has_failed;
};

/* False after the last. */
bool order_next(struct order_cursor *cursor, struct order *order);

/* A quick look: false only if every command in this part of a line is COMMAND_OTHER. */
bool order_may_matter(struct span text);

#endif
