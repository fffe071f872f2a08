/* onetwo export scenes: the frame before each kick, with what he could have chosen and did. */
#include "analysis/export/exports.h"
#include "analysis/export/pose.h"
#include "search/kicks.h"

struct scene_row {
	int frame, cycle, kicker;
	struct vec ball, ball_vel;
	double threat;
};

struct option_cells {
	const char *kind;
	int receiver;
	struct vec to;
	double speed, p, value;
};

struct player_row {
	int type;
	bool offside;
	struct option_cells option, shot;
};

struct answer_row {
	bool chosen;
	struct option_cells did, best;
	const char *outcome;
};

#define REAL(name, row, field, places)                                                             \
	COLUMN_AS(name, row, field), .type = COLUMN_REAL, .decimals = (places)

static const struct column SCENE_COLUMNS[] = {
	{ COLUMN(scene_row, frame), .type = COLUMN_INT, .key = true,
		.doc = "The frame in which he kicked, as in decisions.csv. The next one shows the "
		       "kick." },
	{ COLUMN(scene_row, cycle), .type = COLUMN_INT, .doc = "That frame's cycle." },
	{ COLUMN_AS("kicker_side", scene_row, kicker), .type = COLUMN_SIDE, .key = true,
		.doc = "The kicker's side: l or r." },
	{ COLUMN_AS("kicker_unum", scene_row, kicker), .type = COLUMN_UNUM, .key = true,
		.doc = "His number." },
	{ REAL("ball_x", scene_row, ball.x, 4), .doc = "The ball's x before the kick, in metres." },
	{ REAL("ball_y", scene_row, ball.y, 4), .doc = "The ball's y before the kick, in metres." },
	{ REAL("ball_vx", scene_row, ball_vel.x, 4),
		.doc = "The ball's velocity along x before the kick, in metres per cycle." },
	{ REAL("ball_vy", scene_row, ball_vel.y, 4),
		.doc = "The ball's velocity along y before the kick." },
	{ REAL("threat", scene_row, threat, 4),
		.doc = "The probability that the kicker's side scores within 150 frames, as in "
		       "decisions.csv." },
};

static const struct column PLAYER_COLUMNS[] = {
	{ COLUMN(player_row, type), .type = COLUMN_INT,
		.doc = "His player type. `onetwo export types` gives its parameters." },
	{ COLUMN(player_row, offside), .type = COLUMN_FLAG,
		.doc = "1 for a team-mate of the kicker who is offside." },
	{ COLUMN_AS("option", player_row, option.kind), .type = COLUMN_TEXT,
		.doc = "The best kick that was open towards this player: pass or space_pass, or "
		       "carry in the kicker's own row. It is empty for an opponent, and if no kick "
		       "was open." },
	{ REAL("option_x", player_row, option.to.x, 2),
		.doc = "The x at which he would meet that kick, in metres." },
	{ REAL("option_y", player_row, option.to.y, 2),
		.doc = "The y at which he would meet that kick, in metres." },
	{ REAL("option_speed", player_row, option.speed, 2),
		.doc = "The speed at which that kick would leave the foot, in metres per cycle." },
	{ REAL("option_p", player_row, option.p, 4),
		.doc = "The probability that that kick comes off." },
	{ REAL("option_value", player_row, option.value, 4),
		.doc = "What that kick is worth, in goals." },
	{ REAL("shot_p", player_row, shot.p, 4),
		.doc = "In the kicker's row, the probability that his best shot scores. Empty if "
		       "he had none." },
	{ REAL("shot_value", player_row, shot.value, 4),
		.doc = "What that shot is worth, in goals." },
};

static const struct column ANSWER_COLUMNS[] = {
	{ COLUMN(answer_row, chosen), .type = COLUMN_FLAG,
		.doc = "1 if the real kick was meant for this player. This column and those after "
		       "it give the answer away, so a predictor must not read them." },
	{ COLUMN_AS("did", answer_row, did.kind), .type = COLUMN_TEXT,
		.doc = "What the kicker chose. This column and the rest are as in decisions.csv." },
	{ COLUMN_AS("did_unum", answer_row, did.receiver), .type = COLUMN_UNUM,
		.doc = "The number of the player for whom he played the ball." },
	{ REAL("did_x", answer_row, did.to.x, 2),
		.doc = "The x at which his ball would be met, in metres." },
	{ REAL("did_y", answer_row, did.to.y, 2),
		.doc = "The y at which his ball would be met, in metres." },
	{ REAL("did_p", answer_row, did.p, 4),
		.doc = "The probability that his choice comes off." },
	{ REAL("did_value", answer_row, did.value, 4),
		.doc = "What his choice is worth, in goals." },
	{ COLUMN_AS("best", answer_row, best.kind), .type = COLUMN_TEXT,
		.doc = "The best choice. It is his own, unless another was clearly better." },
	{ COLUMN_AS("best_unum", answer_row, best.receiver), .type = COLUMN_UNUM,
		.doc = "The number of the player for whom the best choice was." },
	{ REAL("best_value", answer_row, best.value, 4),
		.doc = "What the best choice is worth, in goals." },
	{ COLUMN(answer_row, outcome), .type = COLUMN_TEXT, .doc = "How the kick ended." },
};

const struct table kick_scenes_table = { .name = "scenes",
	.doc = "One row for each kick in open play and each player on the pitch, just before the "
	       "kick. What a log does not record has the value that the analysis assumes.",
	.groups = { &(const struct column_group)COLUMN_GROUP(SCENE_COLUMNS), &pose_columns,
		&(const struct column_group)COLUMN_GROUP(PLAYER_COLUMNS),
		&(const struct column_group)COLUMN_GROUP(ANSWER_COLUMNS) } };

static struct option_cells cells_of(struct plan plan, enum side view)
{
	if (!plan_exists(&plan))
		return (struct option_cells){ NULL, NOBODY, { NAN, NAN }, NAN, NAN, NAN };
	return (struct option_cells){ plan_kind_name(plan.kind),
		plan.kind == PLAN_CLEARANCE ? NOBODY : plan_receiver(&plan),
		pitch_view(view, plan.legs[0].to), plan.legs[0].speed, plan.p_success, plan.value };
}

static void write_scene(const struct match *match, const struct situation *situation,
	const struct decision *decision, enum side view, struct row_writer *writer)
{
	const struct frame *shown = match_frame(match, decision->frame);
	const struct plan none = { 0 };
	struct scene_row scene = { decision->frame, shown->cycle, decision->player,
		pitch_view(view, shown->ball), pitch_view(view, shown->ball_vel),
		decision->threat };
	struct answer_row answer = { .did = cells_of(decision->did, view),
		.best = cells_of(decision->best, view),
		.outcome = event_outcome_name(decision->outcome) };

	EACH_PLAYER (player, players_on_pitch(shown)) {
		struct pose pose = pose_of(match, decision->frame, player, view);
		struct player_row row = { shown->players[player].type,
			situation->scene.offside >> player & 1,
			cells_of(player_side(player) == situation->side
					? kicks_best_for(situation, player)
					: none,
				view),
			cells_of(player == decision->player ? kicks_best_for(situation, NOBODY)
							    : none,
				view) };

		answer.chosen = player == answer.did.receiver;
		ROW_WRITE(writer, &scene, &pose, &row, &answer);
	}
}

void kick_scenes_write(const struct analysis *analysis, enum side view, struct row_writer *writer)
{
	struct scouting scouting = { .replay = &analysis->replay };

	ARRAY_EACH (decision, &analysis->decisions.list) {
		struct situation situation;

		situation_open(&scouting, analysis->options->predictor.fitted, decision->frame,
			decision->player, &situation);
		write_scene(analysis->match, &situation, decision, view, writer);
	}
}
