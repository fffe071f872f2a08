#include "rating/proposal.h"

#include "math/logistic.h"

static const double LONG_RUN = 10; /* metres */

void proposal_terms(const struct situation *situation, const struct plan *plan,
	float chance[PROPOSAL_TERMS], float threat[PROPOSAL_TERMS])
{
	const struct threat_form *form = &situation->backdrop.own_form;
	const struct leg *leg = plan->legs;

	chance[PROPOSAL_BASE] = threat[PROPOSAL_BASE] = 1;
	chance[PROPOSAL_DEFENCE] = threat[PROPOSAL_DEFENCE] = fmaxf(form->pressed, form->marking);
	chance[PROPOSAL_RATED] = logistic_inverse(plan->p_success);
	chance[PROPOSAL_STRETCH] =
		(float)(situation_run(situation, leg->receiver, leg->to).length / LONG_RUN);
	threat[PROPOSAL_RATED] = logistic_inverse(situation->threat + plan->gain);
	threat[PROPOSAL_STRETCH] = threat[PROPOSAL_RATED] - logistic_inverse(situation->threat);
}

void proposal_correct(const struct situation *situation, struct plan *plan)
{
	const struct fitted *fitted = situation->fitted;
	float chance[PROPOSAL_TERMS], threat[PROPOSAL_TERMS];

	if (plan->kind == PLAN_SHOT)
		return;
	proposal_terms(situation, plan, chance, threat);
	double gain = logistic(logistic_log_odds(fitted->proposal_threat, threat, PROPOSAL_TERMS)) -
		situation->threat;
	double doubt = plan->p_success - plan->cautious_p, lost = plan->worth_lost;

	plan->worth += gain - plan->gain;
	plan->gain = gain;
	/* One who carries the ball needs no telling. */
	if (plan->legs[0].kind == LEG_PASS)
		plan->p_success = plan->legs[0].p = logistic(
			logistic_log_odds(fitted->proposal_chance, chance, PROPOSAL_TERMS));
	plan->cautious_p = fmax(plan->p_success - doubt, 0);
	plan->value = lost + plan->p_success * (plan->worth - lost);
	plan->cautious_value = fmin(lost + plan->cautious_p * (plan->worth - lost), plan->value);
}
