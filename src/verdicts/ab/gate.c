#include "verdicts/ab/gate.h"

#include <math.h>

#include "math/sequential.h"

/*
 * The ratio at which one build in ten with the drop is passed, or one with the gain failed. It is
 * below 10 because the game that reaches it also overshoots it.
 */
static const double TO_MISS = 8.5;
/* The logarithm of the ratio from which a companion points at its drop. */
static const double POINTS_AT_DROP = 0.4;
enum { MOST_MORE_GAMES = 1000000 };

/* The differences that are tested against each other, and the ratio that refutes each. */
struct hypotheses {
	double good, bad;
	double to_fail, to_pass;
};

static struct hypotheses hypotheses_of(const struct gate_rule *rule)
{
	if (rule->gain > 0)
		return (struct hypotheses){ rule->better * rule->gain, 0, TO_MISS,
			1 / rule->alpha };
	return (struct hypotheses){ 0, -rule->better * rule->drop, 1 / rule->alpha, TO_MISS };
}

void gate_distrust(const struct gate_rule *rule, struct contrast *contrast)
{
	double least = rule->least_spread / sqrt(contrast->information);

	if (contrast->error < least)
		contrast->error = least;
}

/* Evidence grows with the information: as it has so far, or as it would under either hypothesis. */
static struct ab_need need_of(const struct hypotheses *tested, const struct contrast *contrast)
{
	double lean = sequential_lean(contrast, tested->good, tested->bad);
	double lacking = lean > 0 ? log(tested->to_fail) - lean : log(tested->to_pass) + lean;
	double step = (tested->bad - tested->good) / contrast->error;
	double growth = 1 + fmax(0, lacking) / fmax(step * step / 2, fabs(lean));
	double a = contrast->counts[GROUP_A], b = contrast->counts[GROUP_B];
	double wanted = growth * a * b / (a + b);

	if (!(wanted < MOST_MORE_GAMES))
		return (struct ab_need){ 0 };
	/* Each solves (a + x)(b + y) / (a + x + b + y) = wanted: with x = 0, and with x = y. */
	double alone = wanted < a ? wanted * a / (a - wanted) - b : INFINITY;
	double each = wanted - (a + b) / 2 + hypot(wanted, (a - b) / 2);

	return (struct ab_need){ (int)fmax(1, ceil(alone <= GROUPS * each ? alone : each)),
		alone > GROUPS * each, lean > 0 };
}

static bool passes(const struct gate_rule *rule, const struct hypotheses *tested,
	const struct contrast *contrast)
{
	if (rule->is_companion)
		return !(sequential_lean(contrast, tested->good, tested->bad) > POINTS_AT_DROP);
	return sequential_ratio(contrast, tested->bad, tested->good) >= tested->to_pass;
}

struct gate_verdict gate_decide(
	const struct gate_rule *rule, const struct contrast *contrast, struct hidden_loss hidden)
{
	struct hypotheses tested = hypotheses_of(rule);
	struct contrast at_worst = *contrast;
	double games = contrast->counts[GROUP_B];

	if (sequential_ratio(contrast, tested.good, tested.bad) >= tested.to_fail)
		return (struct gate_verdict){ .outcome = AB_FAILED };
	if (hidden.games > 0)
		at_worst.difference = rule->better *
			fmin(rule->better * contrast->difference,
				(games * rule->better * contrast->difference - hidden.loss) /
					(games + hidden.games));
	if (passes(rule, &tested, &at_worst))
		return (struct gate_verdict){ .outcome = AB_PASSED };
	if (passes(rule, &tested, contrast))
		return (struct gate_verdict){ AB_UNDECIDED, .is_held_by_hidden = true };
	return (struct gate_verdict){ AB_UNDECIDED, .need = need_of(&tested, contrast) };
}
