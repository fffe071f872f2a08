#include "fit/risk_fit.h"

#include "events/find.h"
#include "events/kick_plan.h"
#include "math/network_fit.h"
#include "replay/beliefs.h"

enum { ENOUGH_TRIALS = 2000 /* to start afresh */, PER_STEP = 64 };
enum { ROUNDS = 40, BELIEF_ROUNDS = 20 /* over its far more lessons */ };

static const struct network_shape SHAPE = { { RISK_CUES, RISK_FIRST, RISK_SECOND, 1 } };
static const struct network_shape BELIEF_SHAPE = { { BELIEF_RISK_CUES, BELIEF_RISK_FIRST,
	RISK_SECOND, 1 } };

static const float NOISE =
	0.3F; /* the most that is added to a cue, so that no trial is learned by heart */
static const float KICK_WEIGHT =
	0.25F; /* against a trial's leg; players pick their kicks, trials do not */

static void add_lesson(const struct risk_question *question, bool failed, int spoiler,
	bool from_trial, struct risk_lessons *lessons)
{
	struct risk_lesson lesson = { .spoiling_lane = failed ? 0 : LANES,
		.from_trial = from_trial };

	while (lesson.spoiling_lane < RISK_UNFORCED &&
		question->opponents[lesson.spoiling_lane] != spoiler)
		lesson.spoiling_lane++;
	memcpy(lesson.cues, question->cues,
		(question->believed ? BELIEF_RISK_CUES : RISK_CUES) * sizeof *lesson.cues);
	ARRAY_PUSH(&lessons->list, lesson);
}

static void add_kick(struct scouting *scouting, const struct fitted *fitted,
	const struct event *kick, struct risk_lessons *lessons)
{
	const struct replay *replay = scouting->replay;
	uint32_t takers =
		replay->moments[kick->end_frame].touchers & players_of_side(side_other(kick->side));
	struct risk_question questions[MOST_LEGS];
	struct situation situation;
	struct defence end;
	struct plan plan;

	if (lessons->believed) {
		beliefs_situation(replay, fitted, kick->frame - 1, kick->player, &situation);
		if (kick->kind == EVENT_PASS && !(situation.mates >> kick->receiver & 1))
			return;
		plan = kick_plan_in(replay, kick, &situation);
	} else {
		plan = kick_plan_open(scouting, fitted, kick, &situation);
	}
	rating_pose(&situation, &plan, questions, &end);
	add_lesson(questions, !kick->came_off,
		players_nearest(match_frame(replay->match, kick->end_frame), takers, kick->end),
		false, lessons);
}

void risk_gather_kicks(const struct replay *replay, const struct fitted *fitted, int most,
	struct risk_lessons *lessons)
{
	struct scouting scouting = { .replay = replay };
	ARRAY(int) kicks = { 0 };
	struct events events;

	events_read(replay, fitted, &events);
	ARRAY_EACH (kick, &events.list)
		if (kick->deliberate && kick->kind != EVENT_SHOT &&
			kick->outcome != ENDED_STOPPAGE && kick->outcome != ENDED_UNFINISHED &&
			replay_is_open_play(replay, kick->frame - 1) &&
			(!lessons->believed || kick->kind != EVENT_HOLD || kick->frame % 2))
			ARRAY_PUSH(&kicks, (int)(kick - events.list.items));
	for (int n = 0, taken = kicks.count < most ? kicks.count : most; n < taken; n++)
		add_kick(&scouting, fitted,
			&events.list.items[kicks.items[(long long)n * kicks.count / taken]],
			lessons);
	free(kicks.items);
	events_free(&events);
}

void risk_gather_trial(const struct situation *situation, const struct plan *plan,
	struct trial_result result, struct risk_lessons *lessons)
{
	struct risk_question questions[MOST_LEGS];
	struct defence end;

	if (plan->kind == PLAN_SHOT)
		return;
	lessons->trials++;
	rating_pose(situation, plan, questions, &end);
	for (int leg = 0; leg < plan->leg_count && leg <= result.failed_leg; leg++)
		add_lesson(
			&questions[leg], leg == result.failed_leg, result.spoiler, true, lessons);
}

static void pose(const void *context, int lesson, struct random *random, float (*inputs)[LANES])
{
	const struct risk_lesson *posed = (const struct risk_lesson *)context + lesson;

	memcpy(inputs, posed->cues, sizeof posed->cues);
	for (int cue = 0; cue < BELIEF_RISK_CUES; cue++) {
		uint64_t bits = random_bits(random);
		int8_t draws[LANES];

		memcpy(draws, &bits, sizeof draws);
		EACH_LANE (lane)
			inputs[cue][lane] += NOISE / 128 * draws[lane];
	}
}

static void mark(const void *context, int lesson, float (*outputs)[LANES])
{
	const struct risk_lesson *posed = (const struct risk_lesson *)context + lesson;
	float shares[LANES];

	risk_shares(outputs[0], shares);
	EACH_LANE (lane)
		outputs[0][lane] = (shares[lane] - (float)(lane == posed->spoiling_lane)) *
			(posed->from_trial ? 1 : KICK_WEIGHT);
}

bool risk_starts_afresh(const struct risk_lessons *lessons)
{
	return lessons->trials >= ENOUGH_TRIALS;
}

void risk_fit(const struct risk_lessons *lessons, const struct choice_weights *fallback,
	struct choice_weights *weights)
{
	bool afresh = risk_starts_afresh(lessons), believed = lessons->believed;
	struct network_shape *shape = believed ? &weights->belief_risk_shape : &weights->risk_shape;
	int rounds = afresh ? (believed ? BELIEF_ROUNDS : ROUNDS) : 2;

	*shape = believed ? fallback->belief_risk_shape : fallback->risk_shape;
	if (afresh)
		*shape = believed ? BELIEF_SHAPE : SHAPE;
	for (int network = 0; network < RISK_NETWORKS; network++) {
		float *learned = believed ? weights->belief_risk[network] : weights->risk[network];

		memcpy(learned, believed ? fallback->belief_risk[network] : fallback->risk[network],
			(size_t)network_weight_count(shape) * sizeof *learned);
		network_fit(&(struct network_course){ .shape = shape,
				    .context = lessons->list.items,
				    .lessons = lessons->list.count,
				    .pose = pose,
				    .mark = mark,
				    .steps = (lessons->list.count / PER_STEP + 1) * rounds,
				    .lessons_per_step = PER_STEP,
				    .rate = afresh ? 0.0025F : 0.0005F,
				    .decay = 0.05F,
				    .resume = !afresh,
				    .seed = (uint64_t)network },
			learned);
	}
}
