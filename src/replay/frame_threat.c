#include "replay/frame_threat.h"

#include "game/players.h"
#include "rating/form.h"

struct threat_form threat_form_in_frame(const struct replay *replay, int frame, enum side side)
{
	const struct frame *shown = match_frame(replay->match, frame);

	return form_of_side(&replay->match->physics, shown->cycle, shown->goals[side],
		replay->moments[frame].habits, side);
}

enum threat_hold threat_hold_in_frame(const struct replay *replay, int frame, enum side side)
{
	if (mode_is_restart(match_frame(replay->match, frame)->mode.kind))
		return HOLD_RESTART;
	return replay->moments[frame].possession == side_other(side) ? HOLD_JUST_WON : HOLD_SETTLED;
}

struct threat_scene threat_scene_in_frame(
	const struct replay *replay, int frame, enum side side, struct squad *defenders)
{
	const struct frame *shown = match_frame(replay->match, frame);
	int keeper = players_after(
		replay->moments[frame].keepers & players_of_side(side_other(side)), NOBODY);

	squad_in_frame(shown, side_other(side), side, defenders);
	return (struct threat_scene){ pitch_view(side, shown->ball), defenders,
		keeper == NOBODY ? NOBODY : player_unum(keeper) - 1,
		threat_form_in_frame(replay, frame, side),
		threat_hold_in_frame(replay, frame, side) };
}

struct threat_scene threat_scene_against(
	const struct replay *replay, int frame, enum side side, const struct threat_scene *own)
{
	return (struct threat_scene){ .ball = vec_scale(own->ball, -1),
		.form = threat_form_in_frame(replay, frame, side_other(side)),
		.hold = own->hold };
}

double threat_in_frame(
	const struct replay *replay, const struct fitted *fitted, int frame, enum side side)
{
	struct squad defenders;
	struct threat_scene scene = threat_scene_in_frame(replay, frame, side, &defenders);

	return threat_of_scene(fitted, &scene);
}

double worth_in_frame(
	const struct replay *replay, const struct fitted *fitted, int frame, enum side side)
{
	struct squad defenders;
	struct threat_scene own = threat_scene_in_frame(replay, frame, side, &defenders);
	struct threat_scene against = threat_scene_against(replay, frame, side, &own);

	return threat_of_scene(fitted, &own) - threat_of_regain(fitted, &against);
}

bool goal_follows(const struct match *match, int frame, enum side side)
{
	int last = frame + THREAT_FRAMES < match->frames.count ? frame + THREAT_FRAMES
							       : match->frames.count - 1;

	return match_frame(match, last)->goals[side] > match_frame(match, frame)->goals[side];
}
