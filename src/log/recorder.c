#include "log/recorder.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "log/infer.h"
#include "log/repair.h"

static const uint32_t ALL_PLAYERS = (1U << MATCH_PLAYERS) - 1;
static const float NORMAL_VIEW = 90;     /* degrees */
static const double KICK_OFF_RADIUS = 4; /* metres; the ball's farthest after one step */

void recorder_start(
	struct stream *stream, const char *name, struct match *match, struct recorder *recorder)
{
	*recorder = (struct recorder){ .stream = stream,
		.name = name,
		.match = match,
		.mode = { MODE_UNKNOWN, SIDE_NONE },
		.server_type = match->physics.types[0] };
}

static struct frame *open_slot(const struct recorder *recorder)
{
	return &recorder->match->frames.items[recorder->match->frames.count];
}

struct frame *recorder_open_frame(struct recorder *recorder)
{
	match_make_room(recorder->match);
	return memset(open_slot(recorder), 0, offsetof(struct frame, players));
}

struct player *recorder_open_player(const struct recorder *recorder, int index)
{
	const struct physics *physics = &recorder->match->physics;
	struct player *player = &open_slot(recorder)->players[index];

	*player = (struct player){ .view_width = NORMAL_VIEW,
		.stamina = (float)physics->stamina_max,
		.effort = 1,
		.recovery = 1,
		.capacity = recorder->generation >= 5 || recorder->knows_capacity
			? (float)physics->stamina_capacity
			: -1 };
	return player;
}

static void note(const struct recorder *recorder, const char *cause, const char *detail,
	struct incidents *incidents)
{
	if (incidents->count == 0)
		*incidents = (struct incidents){ 0, recorder->place, cause, detail };
	incidents->count++;
}

void recorder_damage(struct recorder *recorder, const char *cause, const char *detail)
{
	if (!recorder->in_gap)
		note(recorder, cause, detail, &recorder->damage);
	recorder->in_gap = true;
}

/* No frame is written while the teams wait to kick off a half, so one cycle is skipped there. */
static bool follows(const struct frame *before, const struct frame *frame)
{
	int step = frame->cycle - before->cycle;

	return step == 0 || step == 1 || (step == 2 && vec_length(frame->ball) < KICK_OFF_RADIUS);
}

static void enforce_limits(struct recorder *recorder)
{
	struct stream *stream = recorder->stream;
	const char *excess = NULL;

	stream->most_bytes += RCG_BYTES_PER_FRAME;
	if (recorder->match->frames.count > RCG_MOST_FRAMES)
		excess = "over the limit of 400,000 frames";
	else if (stream->size > RCG_MOST_BYTES)
		excess = "over the size limit of 1024 MB";
	if (excess) {
		stream_abandon(stream, excess);
		recorder->match->frames.count = 0;
	} else if (recorder->match->frames.count == recorder->most_frames) {
		stream_abandon(stream, "only the opening was wanted");
	}
}

bool recorder_keep_frame(struct recorder *recorder, uint32_t listed)
{
	struct match *match = recorder->match;
	struct frame *frame = open_slot(recorder);
	bool is_first = match->frames.count == 0;
	const struct frame *before = is_first ? NULL : frame - 1;

	if (is_first)
		recorder->lists_all_players = listed == ALL_PLAYERS;
	if (recorder->lists_all_players && listed != ALL_PLAYERS)
		return false;
	for (uint32_t absent = ALL_PLAYERS & ~listed; absent; absent &= absent - 1)
		recorder_open_player(recorder, __builtin_ctz(absent));
	repair_frame(before, frame);
	if (frame->repaired)
		note(recorder, "nan or an impossible number", "the value before is used",
			&recorder->repairs);

	frame->mode = recorder->mode;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		frame->goals[side] = match->teams[side].goals;
	if (!is_first) {
		frame->stopped = frame->cycle == before->cycle ? before->stopped + 1 : 0;
		frame->after_gap = recorder->in_gap || !follows(before, frame) ||
			((before->repaired | frame->repaired) & FRAME_BALL);
	}
	recorder->in_gap = false;
	match->frames.count++;
	enforce_limits(recorder);
	return true;
}

void recorder_team(struct recorder *recorder, enum side side, struct span name, int goals)
{
	struct team *team = &recorder->match->teams[side];

	/* A team keeps its name and goals when a later record has lost it. */
	if (name.size == 0 || span_is(name, "null")) {
		if (recorder->generation >= 4 && goals > team->goals)
			team->goals = goals;
		return;
	}
	if (!span_is(name, team->name))
		utf8_copy(name, team->name, sizeof team->name);
	team->goals = goals;
}

/* "(result 202301021530 A_2_4w-vs-B_2_4)", where w marks the winner of a coin toss. */
void recorder_message(struct recorder *recorder, struct span text)
{
	static const char START[] = "(result ";
	struct match *match = recorder->match;
	char result[256];

	if (span_starts(text, "(drill ") && span_ends(text, ")"))
		match_add_call(match, match->frames.count - 1,
			span_between(text.text + 1, span_end(text) - 1));
	if (!span_starts(text, START))
		return;
	utf8_copy(text, result, sizeof result);
	const char *stamp = result + strlen(START);
	match->has_result = true;
	if (strspn(stamp, "0123456789") >= strlen("202301021530"))
		snprintf(match->date, sizeof match->date, "%.4s-%.2s-%.2sT%.2s:%.2s", stamp,
			stamp + 4, stamp + 6, stamp + 8, stamp + 10);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		char toss[32];

		snprintf(toss, sizeof toss, "_%d_%dw%s", match->teams[side].goals,
			match->teams[side].penalties_scored, side == SIDE_LEFT ? "-vs-" : ")");
		if (strstr(stamp, toss))
			match->toss_winner = side;
	}
}

static void note_odd_parameter(struct recorder *recorder, struct span name, double value)
{
	if (!recorder->odd_parameters.count)
		snprintf(recorder->odd_parameter, sizeof recorder->odd_parameter,
			isnan(value) ? "the parameter %.*s is no number"
				     : "the parameter %.*s is out of range, at %g",
			(int)name.size, name.text, value);
	note(recorder, recorder->odd_parameter, "its default is used", &recorder->odd_parameters);
}

void recorder_type_parameter(
	struct recorder *recorder, struct player_type *type, struct span name, double value)
{
	if (type != &recorder->server_type)
		match_add_type_parameter(
			recorder->match, (int)(type - recorder->match->physics.types), name, value);
	if (!physics_set_type(type, name.text, name.size, value))
		note_odd_parameter(recorder, name, value);
}

void recorder_server_parameter(struct recorder *recorder, struct span name, double value)
{
	recorder->match->has_parameters = true;
	match_add_parameter(recorder->match, name, false, value);
	recorder->knows_tackle_power |= span_is(name, "max_tackle_power");
	recorder->knows_capacity |= span_is(name, "stamina_capacity");
	if (!physics_set(&recorder->match->physics, name.text, name.size, value))
		note_odd_parameter(recorder, name, value);
	recorder_type_parameter(recorder, &recorder->server_type, name, value);
	recorder->knows_catch_angle |= span_is(name, "max_catch_angle");
	recorder->knows_view_noise |= span_is(name, "dist_noise_rate");
}

struct player_type *recorder_open_type(struct recorder *recorder, double id)
{
	if (!(id >= 0 && id < PHYSICS_TYPES))
		return NULL;
	struct player_type *type = &recorder->match->physics.types[(int)id];

	recorder->defined_types |= (uint64_t)1 << (int)id;
	*type = recorder->server_type;
	return type;
}

static void complete_physics(const struct recorder *recorder)
{
	struct physics *physics = &recorder->match->physics;

	for (int id = 0; id < PHYSICS_TYPES; id++)
		if (!(recorder->defined_types >> id & 1))
			physics->types[id] = id == 0 ? recorder->server_type : physics->types[0];
	if (recorder->match->has_parameters) {
		physics->two_legs = recorder->knows_view_noise; /* both came with server 19 */
		if (!recorder->knows_catch_angle)
			physics->max_catch_angle = 180;
	}
	if (!recorder->match->has_parameters || recorder->generation >= 5 ||
		recorder->knows_capacity)
		return;
	/* Before server 13 stamina never ran dry, and a dash went straight forward or back. */
	physics->stamina_capacity = -1;
	physics->min_dash_power = -physics->max_dash_power;
	physics->side_dash_rate = 0;
	physics->back_dash_rate = 1;
	physics->square_noise = recorder->generation < 4 && !recorder->knows_tackle_power;
}

static void report(const struct recorder *recorder, const struct incidents *incidents,
	enum match_status status)
{
	char others[48] = "";

	if (incidents->count > 1)
		snprintf(others, sizeof others, " (and in %d more place%s)", incidents->count - 1,
			incidents->count > 2 ? "s" : "");
	if (incidents->count > 0)
		match_report(recorder->match, status, "%s: %s %lld: %s%s%s%s", recorder->name,
			recorder->generation >= 4 ? "line" : "byte", incidents->place,
			incidents->cause, incidents->detail ? ": " : "",
			incidents->detail ? incidents->detail : "", others);
}

static void report_all(const struct recorder *recorder)
{
	struct match *match = recorder->match;
	const char *problem = recorder->stream->problem.text;
	enum match_status if_damaged = match->frames.count > 0 ? MATCH_PARTIAL : MATCH_FAILED;

	/* A record that the stream's own end cut needs no word of its own. */
	if (!*problem || recorder->damage.place < recorder->place)
		report(recorder, &recorder->damage, if_damaged);
	if (*problem)
		report(recorder, &(struct incidents){ 1, recorder->place, problem, NULL },
			if_damaged);
	else if (match->frames.count == 0 && recorder->damage.count == 0)
		match_report(match, MATCH_FAILED, "%s: the log holds no frame", recorder->name);
	report(recorder, &recorder->odd_parameters, MATCH_OK);
	report(recorder, &recorder->repairs, MATCH_OK);
}

void recorder_finish(struct recorder *recorder)
{
	struct match *match = recorder->match;

	report_all(recorder);
	if (match->frames.count == 0)
		match->calls.count = 0;
	match->has_velocities = recorder->generation >= 3;
	match->has_counters = recorder->generation >= 4;
	match->has_capacity = recorder->generation >= 5;
	complete_physics(recorder);
	if (!match->has_velocities)
		infer_velocities(match);
	else if (recorder->generation == 3 && infer_ball_vy(match))
		match_report(match, MATCH_OK,
			"%s: the ball's vy only repeats its vx, and is estimated from positions",
			recorder->name);
	if (!match->has_counters) {
		infer_tackles(match);
		infer_shoot_out(match);
	}
}
