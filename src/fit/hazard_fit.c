/* The cues are blurred anew every time, so that the networks learn no flight by heart. */
#include "fit/hazard_fit.h"

#include "base/memory.h"
#include "math/network_fit.h"

enum { EPOCHS = 22, LESSONS_PER_STEP = 64, FEWEST_STEPS = 300 };
enum { BLUR_STARTS = 1 << 16, BLUR_SIZE = BLUR_STARTS + CUES * LANES };

static const float RATE = 0.02F, DECAY = 0.03F;
/* In standard deviations. The rules are blurred less than the rest, so that they carry more. */
static const float RULE_BLUR = 0.22F, OTHER_BLUR = 0.36F;
/* A believed scene is blurred already. */
static const float BELIEF_BLUR = 0.6F;
/* Defenders seldom get a pass, so they also learn from its receivers, who obey the same rules. */
static const float RECEIVER_WEIGHT = 0.5F;

/* LANES trials, with standardised cues. */
struct lesson {
	struct cues cues;
	float prior[LANES], target[LANES], weight[LANES];
};

struct school {
	enum camp camp;
	const struct network_shape *shape;
	struct lesson *lessons;
	int lesson_count;
	double mean[CUES], spread[CUES];
	float blur_share;
	float blur[BLUR_SIZE]; /* random, of unit variance; a lesson takes a stretch of it */
};

static float weight_for(const struct hazard_case *trial, enum camp camp)
{
	if (trial->camp == camp)
		return trial->weight;
	return camp == CAMP_DEFENDER && trial->of_pass ? trial->weight * RECEIVER_WEIGHT : 0;
}

static void measure_cues(
	const struct trials *trials, const int *chosen, int count, struct school *school)
{
	for (int cue = 0; cue < CUES; cue++) {
		double sum = 0, squares = 0;

		for (int i = 0; i < count; i++) {
			double value = trials->list.items[chosen[i]].cues[cue];

			sum += value;
			squares += value * value;
		}
		double mean = school->mean[cue] = sum / fmax(count, 1);

		/* The floor keeps a cue that hardly varies here from blowing up in other games. */
		school->spread[cue] = sqrt(fmax(squares / fmax(count, 1) - mean * mean, 0.01));
	}
}

static void make_lessons(const struct trials *trials, struct school *school)
{
	int *chosen = MEMORY_NEW(int, trials->list.count);
	struct random random = { 1 };
	int count = 0;

	for (int i = 0; i < trials->list.count; i++)
		if (weight_for(&trials->list.items[i], school->camp) > 0) {
			int place = random_below(&random, count + 1);

			chosen[count++] = chosen[place];
			chosen[place] = i;
		}
	measure_cues(trials, chosen, count, school);
	school->lesson_count = count / LANES;
	school->lessons = MEMORY_NEW(struct lesson, school->lesson_count);
	for (int i = 0; i < school->lesson_count * LANES; i++) {
		const struct hazard_case *trial = &trials->list.items[chosen[i]];
		struct lesson *lesson = &school->lessons[i / LANES];

		for (int cue = 0; cue < CUES; cue++)
			lesson->cues.value[cue][i % LANES] =
				(float)((trial->cues[cue] - school->mean[cue]) /
					school->spread[cue]);
		lesson->prior[i % LANES] = hazard_form_prior(trial->cues[CUE_FORM_RELIABLE]);
		lesson->target[i % LANES] = trial->touched;
		lesson->weight[i % LANES] = weight_for(trial, school->camp);
	}
	for (int i = 0; i < BLUR_SIZE; i++)
		school->blur[i] = (float)random_between(&random, -sqrt(3), sqrt(3));
	free(chosen);
}

LANE_KERNEL static void blur_cues(const struct school *school, const struct cues *cues,
	const float *blur, float (*restrict inputs)[LANES])
{
	for (int cue = 0; cue < school->shape->widths[0]; cue++, blur += LANES) {
		float size = school->blur_share * (cue < RULE_CUES ? RULE_BLUR : OTHER_BLUR);

		EACH_LANE (lane)
			inputs[cue][lane] = cues->value[cue][lane] + size * blur[lane];
	}
}

static void pose(const void *context, int lesson, struct random *random, float (*inputs)[LANES])
{
	const struct school *school = context;

	blur_cues(school, &school->lessons[lesson].cues,
		school->blur + random_below(random, BLUR_STARTS), inputs);
}

LANE_INLINE float chance_of(float log_odds)
{
	return 1 / (1 + lane_exp(-log_odds));
}

static void mark(const void *context, int index, float (*outputs)[LANES])
{
	const struct lesson *lesson = &((const struct school *)context)->lessons[index];

	EACH_LANE (lane)
		outputs[0][lane] = lesson->weight[lane] *
			(chance_of(outputs[0][lane] + lesson->prior[lane]) - lesson->target[lane]);
}

static void learn(const struct school *school, float *weights)
{
	int steps = EPOCHS * school->lesson_count / LESSONS_PER_STEP;

	network_fit(&(struct network_course){ .shape = school->shape,
			    .context = school,
			    .lessons = school->lesson_count,
			    .pose = pose,
			    .mark = mark,
			    .rising = school->camp == CAMP_DEFENDER ? RISING_CUES : 0,
			    .steps = steps > FEWEST_STEPS ? steps : FEWEST_STEPS,
			    .lessons_per_step = LESSONS_PER_STEP,
			    .rate = RATE,
			    .decay = DECAY },
		weights);
}

/* So that the network takes cues as they come. */
static void fold_in_scaling(const struct school *school, float *weights)
{
	int units = school->shape->widths[1];

	for (int cue = 0; cue < school->shape->widths[0]; cue++)
		for (int unit = 0; unit < units; unit++) {
			float *weight = &weights[(cue + 1) * units + unit];

			*weight = (float)(*weight / school->spread[cue]);
			weights[unit] -= (float)(*weight * school->mean[cue]);
		}
}

static void fit_camp(const struct trials *trials, enum camp camp, float *weights)
{
	struct school *school = MEMORY_NEW(struct school, 1);

	school->camp = camp;
	school->shape = &HAZARD_SHAPES[camp];
	school->blur_share = trials->believed ? BELIEF_BLUR : 1;
	make_lessons(trials, school);
	learn(school, weights);
	fold_in_scaling(school, weights);
	free(school->lessons);
	free(school);
}

void hazard_fit(const struct trials *trials, struct hazard *hazard)
{
	fit_camp(trials, CAMP_ATTACKER, hazard->attacker);
	fit_camp(trials, CAMP_DEFENDER, hazard->defender);
}
