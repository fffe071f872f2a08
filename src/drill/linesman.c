#include "drill/linesman.h"

#include "game/players.h"
#include "replay/scenes.h"

/* Metres from the ball within which a kick or tackle that misses is offside too, by default. */
static const double ACTIVE_AREA = 2.5;

struct linesman linesman_after_kick(const struct replay *replay, int frame, int kicker)
{
	const struct match *match = replay->match;
	bool is_keeper = player_is_goalie(&match_frame(match, frame)->players[kicker]);
	bool forbids_back_passes = match_parameter(match, "back_passes", 1) != 0;

	return (struct linesman){ scene_offside_players(replay, frame, kicker),
		forbids_back_passes && !is_keeper ? players_of_side(player_side(kicker)) : 0 };
}

struct linesman linesman_at(const struct replay *replay, int frame)
{
	int player = replay->moments[frame].last_toucher;
	enum touch_kind kind;

	if (player == NOBODY)
		return (struct linesman){ 0 };
	while (frame > 0 && !replay->moments[frame].touchers)
		frame--;
	/* A kick is made in the frame before the one that shows it. */
	if (frame > 0 && touch_find(replay->match, frame, player, &kind) && touch_is_strike(kind))
		return linesman_after_kick(replay, frame - 1, player);
	return (struct linesman){ .offside = scene_offside_players(replay, frame, player) };
}

static bool has_missed_ball(const struct match *live, int index, int player)
{
	const struct frame *now = match_frame(live, index);
	uint32_t state = now->players[player].state;

	return (state & STATE_KICK_FAULT ||
		       (state & STATE_TACKLE_FAULT && touch_starts_tackle(live, index, player))) &&
		vec_is_within(now[-1].players[player].pos, now[-1].ball, ACTIVE_AREA);
}

bool linesman_watch(struct linesman *linesman, const struct match *live, struct mode *call)
{
	int index = live->frames.count - 1;
	uint32_t touchers = 0, strikers = 0, catchers = 0, missers = 0;
	enum touch_kind kind;

	if (!linesman->offside && !linesman->may_not_catch)
		return false;
	for (int player = 0; player < MATCH_PLAYERS; player++) {
		uint32_t bit = 1U << player;
		bool touches = touch_find(live, index, player, &kind);

		touchers |= touches ? bit : 0;
		strikers |= touches && touch_is_strike(kind) ? bit : 0;
		catchers |= touches && kind == TOUCH_CATCH ? bit : 0;
		missers |= has_missed_ball(live, index, player) ? bit : 0;
	}
	/* Two who play the ball at once cancel an offside. */
	uint32_t offside = linesman->offside &
		(touchers ? (players_sole(touchers) == NOBODY ? 0 : touchers) : missers);
	uint32_t offenders = offside ? offside : catchers & linesman->may_not_catch;
	bool is_stopped = offenders || !frame_is_play_on(match_frame(live, index));

	if (touchers || is_stopped)
		linesman->offside = 0;
	if (strikers || is_stopped)
		linesman->may_not_catch = 0;
	if (offenders)
		*call = (struct mode){ offside ? MODE_OFFSIDE : MODE_BACK_PASS,
			players_common_side(offenders) };
	return offenders;
}
