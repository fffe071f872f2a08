/* What an agent told the server, from the .rcl. */
#ifndef ONETWO_GAME_COMMAND_H
#define ONETWO_GAME_COMMAND_H

enum command_kind {
	COMMAND_KICK,
	COMMAND_TACKLE, /* direction, and 1 for a foul */
	COMMAND_CATCH,
	COMMAND_SAY, /* held only where the frames do not count it: in v1 and v2 */
	COMMAND_POINTTO,
	COMMAND_POS,   /* FerSML: x, y, power, as sent */
	COMMAND_OTHER, /* never held in a match */
};

struct command {
	enum command_kind kind;
	int frame;     /* the frame that shows its effect */
	int player;    /* his index */
	float args[3]; /* in the order sent; NAN where absent, as in (pointto off) */
};

#endif
